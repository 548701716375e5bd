//! A step that is carried to a position with more candidates is what its finder gives there.

use std::fmt::Debug;

use krakoku_grid::{CandidateSet, DigitSet, Pattern, Position, Query, Restate, Sink, Stoppable};
use krakoku_patterns::{
    avoidable_rectangles, hidden_singles, locked_candidates, naked_singles, naked_subsets, subsets,
    sue_de_coqs, unique_rectangles,
};
use krakoku_testdata::{any_position, parse, seeded, set};
use proptest::prelude::*;

use crate::sketch::sketch;

type Finder<P> = fn(&Position, &mut Sink<'_, P>) -> Stoppable;

fn every<P: Pattern>(position: &Position, finder: Finder<P>) -> Vec<P> {
    Query::new()
        .every_pattern()
        .collect(|sink| finder(position, sink))
}

/// The position with every removed candidate back, but for those that the step needs gone.
fn loosened(position: &Position, step: &impl Pattern) -> Position {
    let deduction = step.deduction();
    let mut needed = deduction.truths.candidates();
    for pattern in &deduction.deadly {
        needed |= CandidateSet::product(DigitSet::full(), pattern.cells());
    }
    Position::new(
        &position.values(),
        position.givens(),
        position.removed() & needed,
    )
    .unwrap()
}

#[track_caller]
fn check_against_finder<P: Restate + PartialEq + Debug>(position: &Position, finder: Finder<P>) {
    for step in every(position, finder) {
        assert_eq!(step.restate(position), step);
        let loose = loosened(position, &step);
        assert!(
            every(&loose, finder).contains(&step.restate(&loose)),
            "{step} in {loose}"
        );
    }
}

/// Finds the steps without one of their victims, and checks that each takes it on again.
#[track_caller]
fn check_regains<P: Restate + PartialEq + Debug>(
    position: &Position,
    victim: &str,
    finder: Finder<P>,
) {
    let victim = parse(victim);
    let mut tight = *position;
    tight.eliminate(victim);
    let restated = every(&tight, finder).remove(0).restate(position);
    assert!(
        restated.deduction().eliminations.contains(victim),
        "{restated}"
    );
    assert!(every(position, finder).contains(&restated), "{restated}");
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn restating_equals_finding_afresh(position in any_position()) {
        check_against_finder(&position, naked_singles);
        check_against_finder(&position, hidden_singles);
        check_against_finder(&position, locked_candidates);
        check_against_finder(&position, subsets);
        check_against_finder(&position, sue_de_coqs);
        check_against_finder(&position, unique_rectangles);
        check_against_finder(&position, avoidable_rectangles);
    }
}

#[test]
fn a_victim_that_comes_back_is_listed() {
    check_regains(&sketch("1b1:123"), "1r1c9", locked_candidates);
    check_regains(&sketch("r1c1:12 r1c5:12"), "1r1c9", subsets);
    check_regains(&sketch("1r1:15 2r1:15"), "7r1c5", subsets);
    check_regains(
        &sketch("r1c1:1234 r1c2:1234 r1c5:12 r2c3:34"),
        "3r3c3",
        sue_de_coqs,
    );

    let type_2 = sketch("r1c1:12 r1c4:12 r2c1:123 r2c4:123");
    check_regains(&type_2, "3r2c8", unique_rectangles);
    let type_3 = sketch("r1c1:12 r1c4:12 r2c1:123 r2c4:124 r2c9:34");
    check_regains(&type_3, "4r2c8", unique_rectangles);
    let type_5 = sketch("r1c1:12 r2c4:12 r2c1:123 r1c4:123");
    check_regains(&type_5, "3r1c2", unique_rectangles);

    let mut avoidable = sketch("r2c1:23 r2c4:13");
    avoidable.place(parse("1r1c1"));
    avoidable.place(parse("2r1c4"));
    check_regains(&avoidable, "3r2c8", avoidable_rectangles);
}

#[test]
fn a_naked_pair_becomes_locked_when_its_box_has_victims_again() {
    let loose = sketch("r1c1:12 r1c2:12");
    let mut tight = loose;
    let rest_of_box = set("r2c1 r2c2 r2c3 r3c1 r3c2 r3c3");
    for candidate in CandidateSet::product(set("1 2"), rest_of_box) {
        tight.eliminate(candidate);
    }
    let pair = every(&tight, naked_subsets).remove(0);
    assert_eq!(pair.name(), "Naked Pair");
    assert_eq!(pair.restate(&loose).name(), "Locked Pair");
}
