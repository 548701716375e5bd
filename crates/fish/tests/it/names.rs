//! Each kind of fish by name, most beside a near miss.

use insta::assert_snapshot;
use krakoku_chains::{LinkGraph, Links, Reach};
use krakoku_fish::{Fish, FishFinder, FishKind, Houses};
use krakoku_grid::{Pattern, Position, Query, Sink, Stoppable};
use krakoku_testdata::checks::{found, shown, with_near_miss};
use krakoku_testdata::{parse, set, sketch};

use crate::search::{fish, kraken_limits, krakens, limits, reach, up_to};

pub(crate) const ENDO_FIN: &str =
    "9487325616..9813477315..9282.3.7918.17.32869....15.732.....72533..8.54.95..2.38.6";
const CANNIBAL: &str = "\
    ..42...5...6..9..3...3.4.81........4.4.7.5.39697413.2...1.38.............8...7.9.:\
    277 287 297 547 841 847 851 857";

fn small_fish(position: &Position, sink: &mut Sink<'_, Fish>) -> Stoppable {
    FishFinder::new(position).fish(&up_to(Houses::Mutant, 3), sink)
}

/// Checks the only fish of a sketch, and that its near miss has none.
#[track_caller]
fn check(text: &str, expected: &str) {
    let results = with_near_miss(text).map(|it| shown(&found(&it, small_fish)));
    assert_eq!(results, [expected, ""]);
}

/// Likewise the kraken of one victim.
#[track_caller]
fn check_kraken(victim: &str, text: &str, expected: &str) {
    let query = Query::new().target(parse(victim));
    let limits = kraken_limits(Houses::Basic, 2);
    let find = |position| krakens(&reach(&position, 14), &limits, query.clone());
    assert_eq!(
        with_near_miss(text).map(|it| shown(&find(it))),
        [expected, ""]
    );
}

#[test]
fn x_wings() {
    check("1r2:27 1r5:27(4)", r"X-Wing: 1 r25\c27 => r1346789c27<>1");
    check(
        "1r2:27 1r5:278(4)",
        r"Finned X-Wing: 1 r25\c27 f:r5c8 => r46c7<>1",
    );
    check(
        "1r2:27 1r5:289(4)",
        r"Sashimi X-Wing: 1 r25\c27 f:r5c89 => r46c7<>1",
    );
}

#[test]
fn a_skyscraper_is_a_siamese_pair() {
    let found = found(&sketch("1r2:27 1r5:28"), small_fish);
    assert_snapshot!(
        shown(&found),
        @r"Siamese Sashimi X-Wing: 1 r25\c28 f:r2c7 / 1 r25\c27 f:r5c8 => r13c8,r46c7<>1"
    );
    assert!(found[0].is_skyscraper());
}

#[test]
fn every_size_has_its_name() {
    let names = [
        "X-Wing",
        "Swordfish",
        "Jellyfish",
        "Squirmbag",
        "Whale",
        "Leviathan",
    ];
    for (size, name) in (2..).zip(names) {
        // A ring of rows, each of which shares a column with the next.
        let column = |row: usize| [1, 4, 7, 2, 5, 8, 3][row % size];
        let rows = (1..=size).map(|row| format!("1r{row}:{}{} ", column(row - 1), column(row)));
        let position = sketch(&String::from_iter(rows));
        let found = fish(
            &position,
            &limits(&[FishKind::Basic], 7),
            Query::new().every_pattern(),
        );
        let is_named = |fish: &Fish| fish.body().size() == size && fish.name() == name;
        assert!(found.iter().any(is_named), "{name}");
    }
}

#[test]
fn two_string_kite() {
    check(
        "1r1:27 1c1:27(4)",
        r"Finned Mutant X-Wing (Two-String Kite): 1 r1c1\r7b1 f:r1c7 => r7c7<>1",
    );
}

#[test]
fn empty_rectangle() {
    check(
        "1b1:2347(9) 1r5:17",
        r"Finned Franken X-Wing (Empty Rectangle): 1 r5b1\c17 f:r1c23 => r1c7<>1",
    );
}

#[test]
fn endo_fin() {
    let found = fish(
        &parse(ENDO_FIN),
        &up_to(Houses::Franken, 3),
        Query::new().target(parse("4r4c9")),
    );
    assert_snapshot!(shown(&found), @r"Finned Franken Swordfish: 4 c14b5\r467 ef:r4c4 => r4c9<>4");
    assert_eq!(found[0].body().endo_fins(), set("r4c4"));
}

#[test]
fn cannibal() {
    let found = fish(&parse(CANNIBAL), &up_to(Houses::Mutant, 4), Query::new());
    let cannibalistic = Vec::from_iter(
        found
            .into_iter()
            .filter(|fish| !fish.cannibals().is_empty()),
    );
    assert_snapshot!(
        shown(&cannibalistic),
        @r"Finned Mutant Jellyfish: 6 r359c8\r4c57b9 f:r9c4 => r4c4,r8c5,r9c7<>6"
    );
    assert_eq!(cannibalistic[0].cannibals(), set("r9c7"));
}

#[test]
fn kraken_type_1() {
    let expected = concat!(
        r"Kraken Finned X-Wing (Type 1): 1 r25\c27 f:r5c4; ",
        "(1)r8c7 - (1)r8c5 = (1)r7c4 - (1)r5c4 => r8c7<>1"
    );
    check_kraken("1r8c7", "1r2:27 1r5:247 1b8:15(9)", expected);
}

#[test]
fn kraken_type_2() {
    let expected = concat!(
        r"Kraken X-Wing (Type 2): 1 r25\c27; (2)r8c8 - (2=1)r8c7 - (1)r2c7; ",
        "(2)r8c8 - (2=1)r8c7 - (1)r5c7 => r8c8<>2"
    );
    check_kraken("2r8c8", "1r2:27 1r5:27 r8c7:12(3)", expected);
}

#[test]
fn a_franken_kraken_needs_franken_houses() {
    let position =
        parse("...3....776..19....957..4....1.875.9.....371.....51.....8.7.6..4...3...2.2.1....5");
    let plain = Reach::new(LinkGraph::new(&position, Links::Plain), 14);
    let with = |houses| {
        shown(&krakens(
            &plain,
            &kraken_limits(houses, 2),
            Query::new().target(parse("8r1c7")),
        ))
    };
    let expected = concat!(
        r"Kraken Finned Franken X-Wing (Type 1): 8 r23\b23 f:r3c1; ",
        "(8)r1c7 - (8=3)r2c9 - (3)r2c3 = (3-8)r3c1 => r1c7<>8"
    );
    assert_eq!(with(Houses::Franken), expected);
    assert_eq!(with(Houses::Basic), "");
}
