//! Proofs from truths alone.

use std::time::Duration;

use krakoku_grid::{CandidateSet, Deadline, Deduction, Position, Truth, TruthSet};
use krakoku_proof::{Checker, Fault, check};
use krakoku_testdata::{any_element, any_position, parse, seeded, set, sketch, solution};
use proptest::prelude::*;
use proptest::sample::Index;

/// `1 r25\c27 f:r2c8`.
fn finned_x_wing() -> (Position, Deduction) {
    let position = sketch("1r2:278 1r5:27");
    (
        position,
        Deduction::eliminating(set("1r1c7 1r3c7"), set("1r2 1r5")),
    )
}

#[test]
fn a_proof_needs_every_one_of_its_truths() {
    let (position, fish) = finned_x_wing();
    assert_eq!(check(&position, &fish), Ok(()));
    for dropped in fish.truths {
        let forged = Deduction::eliminating(fish.eliminations, fish.truths.without(dropped));
        assert_eq!(
            check(&position, &forged),
            Err(Fault::UnprovenElimination(parse("1r1c7")))
        );
    }
}

#[test]
fn one_elimination_too_many_is_rejected() {
    let (position, fish) = finned_x_wing();
    for extra in position.live() - fish.eliminations {
        let forged = Deduction::eliminating(fish.eliminations.with(extra), fish.truths);
        assert_eq!(
            check(&position, &forged),
            Err(Fault::UnprovenElimination(extra))
        );
    }
}

#[test]
fn an_overlooked_fin_spoils_a_proof() {
    let position = sketch("1r2:278 1r5:247");
    assert_eq!(
        check(&position, &finned_x_wing().1),
        Err(Fault::UnprovenElimination(parse("1r1c7")))
    );
}

#[test]
fn only_the_forced_candidate_can_be_placed() {
    let position = sketch("r1c1:1 r1c2:12 r1c3:34");
    let place = |name| {
        check(
            &position,
            &Deduction::placing(parse(name), set("r1c1 r1c2 r1c3")),
        )
    };
    assert_eq!(place("2r1c2"), Ok(()));
    for wrong in ["1r1c2", "3r1c3"] {
        assert_eq!(place(wrong), Err(Fault::UnprovenPlacement(parse(wrong))));
    }
}

#[test]
fn one_pick_may_serve_several_truths() {
    let position = sketch("1r1:15 1c1:15");
    let forged = Deduction::eliminating(set("1r5c5"), set("1r1 1c1"));
    assert_eq!(
        check(&position, &forged),
        Err(Fault::UnprovenElimination(parse("1r5c5")))
    );
}

#[test]
fn a_step_must_conclude_something_about_a_candidate() {
    let (position, fish) = finned_x_wing();
    let eliminate = |names| check(&position, &Deduction::eliminating(set(names), fish.truths));
    assert_eq!(eliminate(""), Err(Fault::NoConclusion));
    assert_eq!(
        eliminate("1r2c1"),
        Err(Fault::NotACandidate(parse("1r2c1")))
    );
}

#[test]
fn a_passed_deadline_gives_no_verdict() {
    let (position, fish) = finned_x_wing();
    assert_eq!(
        Checker::new(Deadline::after(Duration::ZERO).into()).check(&position, &fish),
        Err(Fault::TimedOut)
    );
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn no_truths_prove_what_the_solution_contradicts(
        position in any_position(),
        truths in prop::collection::vec(any_element::<Truth>(), 0..60),
        pick: Index,
    ) {
        let truths = TruthSet::from_iter(truths);
        let candidate = *pick.get(&Vec::from_iter(position.live()));
        let (forged, fault) = if solution(&position).contains(candidate) {
            let victims = CandidateSet::of(candidate);
            (Deduction::eliminating(victims, truths), Fault::UnprovenElimination(candidate))
        } else {
            (Deduction::placing(candidate, truths), Fault::UnprovenPlacement(candidate))
        };
        prop_assert_eq!(check(&position, &forged), Err(fault));
    }

    #[test]
    fn all_truths_together_prove_any_elimination_that_is_right(
        position in any_position(),
        pick: Index,
    ) {
        let victim = *pick.get(&Vec::from_iter(position.live() - solution(&position)));
        let deduction = Deduction::eliminating(CandidateSet::of(victim), TruthSet::full());
        prop_assert_eq!(check(&position, &deduction), Ok(()));
    }
}
