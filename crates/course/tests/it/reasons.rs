//! The very words of the verdicts, on patterns that stand alone on an empty grid.

use krakoku_course::{Answer, Outcome, lesson};
use krakoku_grid::{CandidateSet, Position};
use krakoku_solver::Technique;
use krakoku_testdata::{parse, set, sketch};

/// `answer` has the pattern's candidates, `=>`, and the eliminations.
fn verdict(id: &str, position: &Position, answer: &str) -> (Outcome, String) {
    let (pattern, eliminations) = answer.split_once("=>").unwrap();
    let answer = Answer {
        pattern: set(pattern),
        eliminations: set(eliminations),
        placements: CandidateSet::EMPTY,
    };
    let verdict = lesson(id).unwrap().check(position, &answer);
    (verdict.outcome, verdict.reason)
}

#[track_caller]
fn assert_wrong(id: &str, position: &Position, answer: &str, reason: &str) {
    assert_eq!(
        verdict(id, position, answer),
        (Outcome::Wrong, reason.to_owned())
    );
}

const X_WING: &str = "7r2c4 7r2c8 7r5c4 7r5c8";

#[test]
fn a_fish_with_a_place_too_many_is_not_covered() {
    assert_wrong(
        "x-wing",
        &sketch("7r2:48 7r5:248"),
        &format!("{X_WING} => 7r9c4"),
        "r5c2 also holds a 7, so row 5 is not covered.",
    );
}

#[test]
fn a_victim_outside_the_cover_gets_a_counterexample() {
    assert_wrong(
        "x-wing",
        &sketch("7r2:48 7r5:48"),
        &format!("{X_WING} => 7r9c1"),
        "Your marks do not decide it: r9c1 can still be 7, with 7 in r2c4 and 7 in r5c8.",
    );
}

#[test]
fn a_sound_argument_of_another_technique_is_named() {
    let position = sketch("7r2:48 7r5:49");
    assert_eq!(
        verdict("x-wing", &position, "7r2c4 7r2c8 7r5c4 7r5c9 => 7r1c9"),
        (
            Outcome::OtherTechnique,
            String::from(
                "That is sound, but it is another technique (Skyscraper). Now find the X-Wing."
            )
        )
    );
}

#[test]
fn a_subset_with_a_digit_too_many_is_told_its_digits() {
    assert_wrong(
        "naked-pair",
        &sketch("r1c1:12 r1c5:129"),
        "1r1c1 1r1c5 => 1r1c9",
        "The Naked Pair has 2 digits, and yours has 1, 2 and 9.",
    );
}

#[test]
fn a_chain_is_told_its_false_link() {
    let chain = "7r1c1 7r1c5 7r4c5 7r4c9 7r8c9 7r8c2 => 7r2c2";
    assert_wrong(
        "x-chain",
        &sketch("7r1:15 7r4:579 7r8:29"),
        chain,
        "r4c7 also holds a 7, so row 4 is no strong link.",
    );
    let whole = sketch("7r1:15 7r4:59 7r8:29");
    assert_eq!(verdict("x-chain", &whole, chain).0, Outcome::Right);
}

#[test]
fn a_chain_that_is_longer_than_the_solver_would_seek_is_right() {
    let cells = [
        "r1c1:12", "r1c4:23", "r4c4:34", "r4c7:45", "r7c7:56", "r7c5:67", "r9c5:78", "r9c9:89",
        "r5c9:91",
    ];
    let marks = cells.map(|cell| format!("{}{}", &cell[5..6], &cell[..4]));
    let answer = format!("{} => 1r5c1", marks.join(" "));
    let position = sketch(&cells.join(" "));
    assert_eq!(verdict("xy-chain", &position, &answer).0, Outcome::Right);
}

#[test]
fn a_digit_that_is_ruled_out_is_shown_what_rules_it_out() {
    let position = parse(&format!("{:.<81}", "8"));
    let answer = Answer {
        placements: set("8r1c9"),
        ..Answer::default()
    };
    let verdict = lesson("full-house").unwrap().check(&position, &answer);
    assert_eq!(
        verdict.reason,
        "r1c9 cannot be 8: row 1 has an 8 in r1c1 already."
    );
    assert_eq!(verdict.shown, set("8r1c1"));
}

#[test]
fn a_false_exocet_is_told_the_condition_that_it_fails() {
    let golden_nugget = Technique::Exocet.example();
    let reason = |cells| {
        verdict(
            "junior-exocet",
            &golden_nugget,
            &format!("{cells} => 3r7c9"),
        )
        .1
    };
    assert!(reason("1r1c7 2r2c7 4r4c8 4r7c9").starts_with("Right."));
    assert_eq!(
        reason("1r1c7 7r1c1 4r4c8 4r7c9"),
        "Two of the cells must be the base: they share a box, and a row or a column."
    );
    assert_eq!(
        reason("1r1c7 2r2c7 4r5c8 4r7c9"),
        "r5c9, the companion of the target r5c8, holds the base digit 1."
    );
}

#[test]
fn half_an_answer_is_asked_for_the_rest() {
    let position = sketch("7r2:48 7r5:48");
    for answer in [&format!("{X_WING} =>"), "=> 7r9c4"] {
        assert_eq!(verdict("x-wing", &position, answer).0, Outcome::Unfinished);
    }
}
