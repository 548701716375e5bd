//! Plain fish, templates and krakens.

use serde_json::{Value, json};

use crate::chains::{EMPTY_RECTANGLE, KITE, SKYSCRAPER};
use crate::story::{Story, names};

const X_WING: &str = "1r2: 1r2c2 1r2c7; 1r5: 1r5c2 1r5c7";

fn body(kind: &str, base: &str, cover: &str, fins: &str) -> Value {
    json!({"kind": kind, "digit": 1, "base": names(base), "cover": names(cover), "fins": names(fins)})
}

fn fish(sketch: &str, victims: &str, body: Value) -> Story {
    let technique = format!("{}-fish", body["kind"].as_str().unwrap());
    Story::new(&technique, sketch, victims)
        .set("/fish", body)
        .holds()
}

fn x_wing() -> Story {
    fish(X_WING, "1r1c2 1r9c7", body("basic", "r2 r5", "c2 c7", ""))
}

fn finned() -> Story {
    let sketch = "1r2: 1r2c2 1r2c7 1r2c8; 1r5: 1r5c2 1r5c7";
    fish(sketch, "1r1c7", body("finned", "r2 r5", "c2 c7", "1r2c8"))
}

fn sashimi() -> Story {
    fish(
        SKYSCRAPER,
        "1r4c4",
        body("sashimi", "r1 r5", "c1 c4", "1r5c5"),
    )
}

fn franken() -> Story {
    fish(
        EMPTY_RECTANGLE,
        "1r7c1",
        body("franken", "c5 b1", "r1 r7", "1r2c1 1r3c1"),
    )
}

fn mutant() -> Story {
    fish(KITE, "1r7c7", body("mutant", "r1 c1", "c7 b1", "1r7c1"))
}

#[test]
fn a_fish_has_one_kind() {
    let all = [x_wing(), finned(), sashimi(), franken(), mutant()];
    let kind = |story: &Story| story.step["fish"]["kind"].as_str().unwrap().to_owned();
    for story in &all {
        for other in all.iter().map(kind).filter(|other| *other != kind(story)) {
            let renamed = story.called(&format!("{other}-fish"));
            renamed.fails(&format!("its fish is {}, and not {other}", kind(story)));
            renamed
                .set("/fish/kind", other.into())
                .fails(&format!("its kind is {}", kind(story)));
        }
    }
}

#[test]
fn a_cover_that_mixes_rows_and_columns_makes_a_mutant() {
    let sketch = "1b1: 1r1c1 1r1c2; 1b5: 1r4c4 1r5c4";
    fish(sketch, "1r1c9 1r9c4", body("mutant", "b1 b5", "r1 c4", ""));
}

#[test]
fn the_houses_of_a_fish_must_give_its_fins() {
    finned().list("/fish/fins", "").fails("its fins are [r2c8]");
    finned()
        .list("/fish/endo_fins", "1r2c8")
        .fails("its endo-fins are []");
    finned()
        .list("/fish/cannibals", "1r1c7")
        .fails("its cannibals are []");
    finned()
        .list("/fish/base", "r2")
        .fails("2 to 7 base houses, and has 1");
    finned()
        .list("/fish/cover", "")
        .fails("2 base houses and 0 covers");
    finned()
        .list("/fish/cover", "c2 c7 c8")
        .fails("2 base houses and 3 covers");
    finned()
        .list("/fish/cover", "c2 r2")
        .fails("r2 is both a base and a cover");
    finned().set("/fish", json!(null)).fails("it has no `fish`");
    finned()
        .add("/truths", "1r9")
        .fails("its truths must be 1r2 1r5");

    let mut placed = finned().list("/fish/base", "r2 r9");
    placed.position.place("1r9c4".parse().unwrap());
    placed.fails("its base r9 has no candidate 1");
}

#[test]
fn a_victim_lies_in_a_cover_and_sees_every_fin() {
    sashimi()
        .add("/eliminations", "1r2c5")
        .fails("its pattern does not eliminate 1r2c5");
    let lacking = body("sashimi", "r1 r5", "c1", "1r1c4 1r5c5");
    fish(SKYSCRAPER, "1r4c4 1r2c5", lacking);

    let elsewhere = body("sashimi", "r2 r5", "c2 c9", "1r2c7 1r5c7");
    x_wing()
        .called("sashimi-fish")
        .set("/fish", elsewhere)
        .fails("does not eliminate 1r1c2");
}

#[test]
fn endo_fins_and_cannibals_are_listed() {
    let sketch = "1r1: 1r1c1 1r1c5; 1b1: 1r1c1 1r2c1";
    let mut with_endo_fin = body("franken", "r1 b1", "c1 c5", "1r1c1");
    with_endo_fin["endo_fins"] = names("1r1c1");
    let story = Story::new("franken-fish", sketch, "1r9c1")
        .set("/fish", with_endo_fin)
        .holds();
    story
        .list("/fish/endo_fins", "")
        .fails("its endo-fins are [r1c1]");

    let sketch = "1r1: 1r1c1 1r1c2; 1r5: 1r5c1";
    let story = Story::new("franken-fish", sketch, "1r1c1");
    let story = story.set("/fish", body("franken", "r1 r5", "c1 b1", ""));
    story.list("/fish/cannibals", "1r1c1").holds();
    story.fails("its cannibals are [1r1c1]");
}

#[test]
fn a_siamese_pair_differs_in_one_cover() {
    let first = body("sashimi", "r1 r5", "c1 c4", "1r5c5");
    let second = body("sashimi", "r1 r5", "c1 c5", "1r1c4");
    let mut shared = body("sashimi", "r1 r5", "c1", "1r1c4 1r5c5");
    shared["siamese"] = json!([first, second]);
    let pair = fish(SKYSCRAPER, "1r4c4 1r2c5", shared.clone());

    pair.set("/fish/siamese", json!([first]))
        .fails("a siamese pair has two fish");
    pair.set("/fish/siamese/1", first)
        .fails("must differ in one cover");
    pair.set("/fish/siamese/1/kind", json!("finned"))
        .fails("its kind is sashimi");
    pair.set("/fish/kind", json!("finned"))
        .fails("its kind is sashimi");
    pair.list("/fish/siamese/1/fins", "")
        .fails("its fins are [r1c4]");
    let idle = body("sashimi", "r1 r5", "c1 c9", "1r1c4 1r5c5");
    pair.set("/fish/siamese/1", idle)
        .fails("does not eliminate 1r2c5");

    let cause = "each fish of a siamese pair has the pair's digit and base, and all its covers";
    pair.set("/fish/siamese/1/siamese", json!([second]))
        .fails(cause);
    shared["siamese"] = json!([]);
    pair.set("/fish/siamese/1", shared).fails(cause);
    let other_base = body("sashimi", "r1 r9", "c1 c5", "1r1c4");
    pair.beside("1r9: 1r9c1 1r9c5")
        .set("/fish/siamese/1", other_base)
        .fails(cause);
}

#[test]
fn a_turbot_fish_may_be_given_as_a_fish() {
    sashimi()
        .called("skyscraper")
        .holds()
        .called("two-string-kite")
        .fails("a row and a column");
    mutant()
        .called("two-string-kite")
        .holds()
        .called("empty-rectangle")
        .fails("form a cross");
    franken()
        .called("empty-rectangle")
        .holds()
        .called("skyscraper")
        .fails("two parallel");
    x_wing().called("skyscraper").fails("its fish has no fin");
    let both = sashimi()
        .called("skyscraper")
        .chains("1r1c4 1r1c1 1r5c1 1r5c5");
    both.fails("it has both a fish and a chain");
}

#[test]
fn a_template_is_one_digit_in_rows() {
    let template = Story::new("template", X_WING, "1r1c2").holds();
    template.add("/truths", "2r1").fails("must be of one digit");
    template.add("/truths", "1c1").fails("must be rows");
    Story::new("template", "1r1: 1r1c1", "2r1c1").fails("must be of one digit");
    Story::new("template", "1r1: 1r1c1", "")
        .list("/placements", "1r1c1")
        .holds();
}

const TO_THE_FIN: &str = "1r8c7 1r8c4 2r8c4 2r9c5 1r9c5 1r2c5";

fn type_1() -> Story {
    let sketch = "1r2: 1r2c2 1r2c5 1r2c7; 1r5: 1r5c2 1r5c7; r8c4: 1r8c4 2r8c4; r9c5: 1r9c5 2r9c5";
    Story::new("kraken-fish", sketch, "1r8c7")
        .set("/fish", body("finned", "r2 r5", "c2 c7", "1r2c5"))
        .set("/kraken_type", json!(1))
        .chains(TO_THE_FIN)
        .holds()
}

fn type_2() -> Story {
    Story::new(
        "kraken-fish",
        &format!("{X_WING}; r9c2: 1r9c2 2r9c2"),
        "2r8c2",
    )
    .set("/fish", body("basic", "r2 r5", "c2 c7", ""))
    .set("/kraken_type", json!(2))
    .chains("2r8c2 2r9c2 1r9c2 1r2c2; 2r8c2 2r9c2 1r9c2 1r5c2")
    .holds()
}

#[test]
fn a_krakens_links_must_hold() {
    type_1()
        .chains("1r8c7 1r2c5")
        .fails("link 1: 1r8c7 - 1r2c5 is no weak link");
    type_1()
        .chains("1r8c7 1r8c4 1r9c5 1r2c5")
        .fails("link 2: 1r8c4 = 1r9c5 is no strong link");
}

#[test]
fn an_empty_exocet_excuses_no_link() {
    let forged = type_1().set("/exocet", json!({}));
    forged.fails("its base must be two cells where a box meets a line");
    forged
        .chains("1r8c7 1r2c5")
        .fails("1r8c7 - 1r2c5 is no weak link");
}

#[test]
fn a_krakens_chains_lead_from_its_victim_to_every_fin() {
    type_1()
        .chains("1r8c7 1r8c4")
        .fails("none leads from 1r8c7 to the fin 1r2c5");
    type_1()
        .chains("1r9c5 1r2c5")
        .fails("chain 1 does not start at a victim");
    type_1()
        .chains(&format!("{TO_THE_FIN}; 1r8c7 1r8c8"))
        .fails("ends at 1r8c8, which is no fin");
    type_1()
        .add("/truths", "r1c1")
        .fails("does not use its truth r1c1");
    // A second victim, which has no chain of its own.
    let second = type_1().add("/eliminations", "1r8c2");
    second.fails("none leads from 1r8c2 to the fin 1r2c5");
}

#[test]
fn a_krakens_fish_must_be_what_it_says() {
    type_1().set("/fish", json!(null)).fails("it has no `fish`");
    type_1()
        .set("/fish/kind", json!("basic"))
        .fails("its kind is finned");
    type_1()
        .list("/fish/cannibals", "1r8c7")
        .fails("no siamese pair and no cannibals");
    let twin = type_1().step["fish"].clone();
    type_1()
        .set("/fish/siamese", json!([twin]))
        .fails("no siamese pair and no cannibals");
    let unlisted = type_1()
        .beside("1r6: 1r6c2 1r6c7")
        .list("/fish/base", "r2 r6");
    unlisted.fails("its truths lack 1r6");
}

#[test]
fn a_krakens_type_must_fit_its_chains() {
    type_1()
        .set("/kraken_type", json!(2))
        .fails("do not end at the base candidates of one cover");
    type_1()
        .set("/kraken_type", json!(3))
        .fails("must be 1 or 2");
    type_2()
        .set("/kraken_type", json!(1))
        .fails("which is no fin");
    type_2()
        .chains("2r8c2 2r9c2 1r9c2 1r2c2")
        .fails("the base candidates of one cover");

    let outside = body("sashimi", "r2 r5", "c7 c9", "1r2c2 1r5c2");
    let as_type_1 = type_2().set("/kraken_type", json!(1)).set("/fish", outside);
    as_type_1.fails("no cover holds its victim 2r8c2");
    as_type_1
        .set("/kraken_type", json!(2))
        .fails("the base candidates of one cover");
    as_type_1.list("/fish/cover", "c7").holds();
}
