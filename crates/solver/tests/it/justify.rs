//! The verdict on a player's move.

use krakoku_solver::{HintOptions, Judgement, Move, Pattern, Position, Report, proof, read_move};
use krakoku_testdata::{any_position, golden_nugget, parse, seeded, solution};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::next_digit::NEEDS_A_PAIR;
use crate::solver;

fn justify(position: &Position, made: Move) -> Report {
    solver("all").start(position).justify(made)
}

fn words(position: &Position, made: &str) -> String {
    justify(position, read_move(made).unwrap()).notes[0].to_string()
}

#[test]
fn each_verdict_is_given_with_its_reason() {
    let position = parse(NEEDS_A_PAIR);
    for (made, expected) in [
        (
            "r6c8<>6",
            "r6c8<>6 follows by logic, in one step: Locked Candidates (Pointing).",
        ),
        (
            "r4c9=2",
            "r4c9=2 follows by logic, in 2 steps, of which the hardest is Naked Pair.",
        ),
        ("r4c9=1", "r4c9=1 is wrong."),
        ("r4c9=5", "r4c9=5 is wrong."),
        ("r4c9<>2", "r4c9<>2 is wrong."),
        ("r1c1=4", "4r1c1 is true: it fills its cell already."),
        ("r4c9<>5", "5r4c9 is not a candidate in this position."),
    ] {
        assert_eq!(words(&position, made), expected);
    }
    let guess = words(&position, "r1c2=8");
    assert!(
        guess.starts_with("r1c2=8 is right, but was likely a guess."),
        "{guess}"
    );
    assert!(
        guess.ends_with("a far simpler way forward: Naked Pair."),
        "{guess}"
    );

    assert!(words(&golden_nugget(), "r1c1=7").contains("no short reasoning"));
    assert!(words(&Position::empty(), "r1c1=7").contains("only some solutions"));
}

#[test]
fn a_hard_step_is_no_guess_where_nothing_is_simpler() {
    let report = justify(&golden_nugget(), read_move("3r7c9").unwrap());
    assert_eq!(report.judgement().map(Judgement::id), Some("justified"));
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_move_is_wrong_or_its_steps_prove_it(position in any_position(), pick: Index, places: bool) {
        prop_assume!(!position.is_solved());
        let candidate = *pick.get(&Vec::from_iter(position.live()));
        let made = if places { Move::Place(candidate) } else { Move::Eliminate(candidate) };
        let is_right = solution(&position).contains(candidate) == places;
        let (right, wrong) = if is_right { (made, made.opposite()) } else { (made.opposite(), made) };
        let refusal = justify(&position, wrong);
        prop_assert_eq!(refusal.judgement(), Some(&Judgement::Wrong));

        let report = justify(&position, right);
        for (position, step) in report.walk() {
            prop_assert!(proof::check(&position, step.deduction()).is_ok(), "{step}");
        }
        match report.steps.last() {
            Some(last) => prop_assert!(right.follows_from(last.deduction())),
            None => prop_assert_eq!(report.judgement(), Some(&Judgement::Unexplained)),
        }
    }

    #[test]
    fn what_a_hint_leads_to_is_justified(position in any_position()) {
        let options = HintOptions { gives_all_steps: true, ..HintOptions::default() };
        let steps = solver("all").start(&position).hint_with(&options).steps;
        let victim = steps.first().and_then(|it| it.deduction().eliminations.first());
        let digit = steps.last().and_then(|it| it.deduction().placements.first());
        for made in [victim.map(Move::Eliminate), digit.map(Move::Place)].into_iter().flatten() {
            let report = justify(&position, made);
            prop_assert_eq!(report.judgement().map(Judgement::id), Some("justified"), "{}", made);
        }
    }
}
