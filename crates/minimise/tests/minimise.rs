//! Minimised proofs, held against the independent checker.

use std::time::Duration;

use krakoku_minimise::grid::{CandidateSet, Deadline, Truth};
use krakoku_minimise::{Budget, Deduction, Position, Stop, Stoppable, TruthSet};
use krakoku_minimise::{minimise, minimise_within};
use krakoku_proof::check;
use krakoku_testdata::{any_position, golden_nugget, parse, seeded, set, sketch, solution};
use proptest::prelude::*;
use proptest::sample::Index;

fn minimised(position: &Position, mut deduction: Deduction, kept: TruthSet) -> Deduction {
    minimise(position, &mut deduction, kept);
    deduction
}

/// The proof holds, and fails without any one of its truths that is not `kept`.
#[track_caller]
fn assert_minimal(position: &Position, deduction: &Deduction, kept: TruthSet) {
    assert_eq!(check(position, deduction), Ok(()), "{position}");
    for truth in deduction.truths - kept {
        let mut weaker = deduction.clone();
        weaker.truths.remove(truth);
        assert!(
            check(position, &weaker).is_err(),
            "{deduction} can spare {truth} in {position}"
        );
    }
}

/// A false candidate of Golden Nugget, with every rule of the puzzle for its proof.
fn brute_force_in_golden_nugget() -> Deduction {
    Deduction::eliminating(set("3r7c9"), TruthSet::full())
}

#[test]
fn a_proof_of_hundreds_of_truths_shrinks_and_still_holds() {
    let position = golden_nugget();
    let unsolved = TruthSet::full().filter(|truth| !position.satisfies(truth));
    assert_eq!(unsolved.len(), 240);

    let minimal = minimised(&position, brute_force_in_golden_nugget(), TruthSet::EMPTY);
    assert!(minimal.truths.len() < unsolved.len() / 2);
    assert_minimal(&position, &minimal, TruthSet::EMPTY);
}

#[test]
fn a_proof_is_unchanged_when_the_time_is_up() {
    let budget = Budget::from(Deadline::after(Duration::ZERO));
    let small = Deduction::eliminating(set("3r7c9"), set("r1c1 r1c2"));
    for original in [small, brute_force_in_golden_nugget()] {
        let mut deduction = original.clone();
        let end = minimise_within(&golden_nugget(), &mut deduction, TruthSet::EMPTY, &budget);
        assert_eq!(end, Stoppable::Break(Stop::TimedOut));
        assert_eq!(deduction, original);
    }
}

#[test]
fn each_placement_keeps_the_truth_that_it_needs() {
    let position = sketch("r1c1:1 r5c5:6");
    for truths in [set("r1c1 r2c2 r5c5 r9c9"), TruthSet::full()] {
        let mut deduction = Deduction::placing(parse("1r1c1"), truths);
        deduction.placements.insert(parse("6r5c5"));
        let minimal = minimised(&position, deduction, TruthSet::EMPTY);
        assert_eq!(minimal.truths, set("r1c1 r5c5"));
    }
}

#[test]
fn one_deadly_pattern_stays_even_if_the_truths_suffice() {
    let position = sketch("r1c1:1");
    let rectangle: CandidateSet = set("1r4c2 2r4c2 1r4c4 2r4c4 1r5c2 2r5c2 1r5c4 2r5c4");
    for count in [1, 3, 600] {
        let mut deduction = Deduction::eliminating(set("1r1c9"), set("r1c1 r9c9"));
        deduction.deadly = vec![rectangle; count];
        let minimal = minimised(&position, deduction, TruthSet::EMPTY);
        assert_eq!(minimal.truths, set("r1c1"));
        assert_eq!(minimal.deadly, [rectangle]);
    }
}

/// Three corners of the rectangle have only 1 and 2, so the fourth has neither.
#[test]
fn the_deadly_pattern_that_is_needed_stays() {
    let position = sketch("r1c1:12 r1c4:12 r2c1:12");
    let needed: CandidateSet = set("1r1c1 2r1c1 1r1c4 2r1c4 1r2c1 2r2c1 1r2c4 2r2c4");
    let idle: CandidateSet = set("3r4c2 4r4c2 3r4c5 4r4c5 3r5c2 4r5c2 3r5c5 4r5c5");
    for idle_count in [1, 200] {
        let mut deduction = Deduction::eliminating(set("1r2c4"), set("r9c9"));
        deduction.deadly = vec![idle; idle_count];
        deduction.deadly.insert(1, needed);
        let minimal = minimised(&position, deduction, TruthSet::EMPTY);
        assert_eq!(minimal.truths, TruthSet::EMPTY);
        assert_eq!(minimal.deadly, [needed]);
    }
}

#[test]
fn a_false_proof_stays_false() {
    let position = Position::empty();
    for truths in [set("r1c1 1r1"), TruthSet::full()] {
        let forged = Deduction::eliminating(set("1r1c1"), truths);
        let result = minimised(&position, forged, TruthSet::EMPTY);
        assert!(check(&position, &result).is_err());
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    /// The truths of the cells alone prove any false candidate false, and are few enough for the
    /// fast search. All the truths together are mostly too many for it.
    #[test]
    fn any_elimination_gets_a_minimal_proof(
        position in any_position(),
        victim in any::<Index>(),
        kept in any::<Index>(),
        uses_houses in any::<bool>(),
    ) {
        let victims = Vec::from_iter(position.live() - solution(&position));
        let victims = CandidateSet::of(*victim.get(&victims));
        let mut truths = TruthSet::of_cells(!position.filled());
        if uses_houses {
            truths = TruthSet::full();
        }
        let kept: Truth = *kept.get(&Vec::from_iter(truths));

        let deduction = Deduction::eliminating(victims, truths);
        let minimal = minimised(&position, deduction, TruthSet::of(kept));
        prop_assert!(minimal.truths.contains(kept));
        prop_assert!(minimal.truths.is_subset(truths));
        assert_minimal(&position, &minimal, TruthSet::of(kept));
    }
}
