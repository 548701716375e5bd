//! Hints for a person: they head for the easiest digit, and give only what that needs.

use krakoku_grid::{Candidate, CandidateSet, Cell, Deduction, Digit, Element, HouseKind, Query};
use krakoku_solver::basics::{Singles, locked_candidates};
use krakoku_solver::{
    HintOptions, Note, Pattern, Position, Report, Status, Step, Technique, proof,
};
use krakoku_testdata::{any_position, any_puzzle, golden_nugget, parse, seeded, settled};
use proptest::prelude::*;

use crate::solver;

/// Its simplest step is a pointing pair that leads nowhere.
pub(crate) const NEEDS_A_PAIR: &str =
    "4.9.312.....894.3......2.94..5347.8...725934..4.1..9..61.9.3....3..25.19..241...3";

fn hint(position: &Position, options: HintOptions) -> Report {
    solver("all").start(position).hint_with(&options)
}

fn all_steps(position: &Position) -> Report {
    let options = HintOptions {
        gives_all_steps: true,
        ..HintOptions::default()
    };
    hint(position, options)
}

fn without_singles(mut position: Position) -> Position {
    Singles::ALL.place_all(&mut position);
    position
}

fn is_single(position: &Position, digit: Candidate) -> bool {
    let mut truths = digit.truths().into_iter();
    truths.any(|truth| truth.candidates() & position.live() == CandidateSet::of(digit))
}

/// The position after those conclusions of the steps that their proofs still give.
fn after_what_holds<'a>(mut position: Position, steps: impl Iterator<Item = &'a Step>) -> Position {
    for step in steps {
        let whole = step.deduction();
        let holds = |eliminations, placements| {
            let part = Deduction {
                eliminations,
                placements,
                ..whole.clone()
            };
            proof::check(&position, &part).is_ok()
        };
        let none = CandidateSet::EMPTY;
        let eliminations = whole
            .eliminations
            .filter(|it| holds(CandidateSet::of(it), none));
        let placements = whole
            .placements
            .filter(|it| holds(none, CandidateSet::of(it)));
        position.apply(&Deduction {
            eliminations,
            placements,
            ..Deduction::default()
        });
    }
    position
}

#[test]
fn an_elimination_that_the_next_digit_can_do_without_is_passed_over() {
    let position = parse(NEEDS_A_PAIR);
    let simplest = &solver("all").hint(&position).steps[0];
    assert_eq!(simplest.technique(), Technique::LockedCandidates);

    let way = all_steps(&position);
    let names = Vec::from_iter(way.steps.iter().map(Step::name));
    assert_eq!(names, ["Naked Pair", "Naked Single"]);
    assert_eq!(way.heads_for(), Some((parse("2r4c9"), 2)));
}

#[test]
fn among_equal_steps_the_nearest_is_given() {
    let conclusion = |position: &Position, near| {
        let options = HintOptions {
            near: Some(near),
            ..HintOptions::default()
        };
        hint(position, options).steps[0].deduction().clone()
    };
    // Each row of this grid lacks one digit, so each is a full house.
    let full = solver("all")
        .solve(&parse(NEEDS_A_PAIR))
        .end_position
        .unwrap();
    let diagonal = (0..9).map(|index| Cell::at(index, index)).collect();
    let position = full.keeping(full.filled() - diagonal);
    for cell in diagonal {
        assert_eq!(
            conclusion(&position, cell).placements.cells().single(),
            Some(cell)
        );
    }

    let pointing_near = |near| {
        let options = HintOptions {
            looks_ahead: false,
            near: Some(parse(near)),
            ..HintOptions::default()
        };
        hint(&parse(NEEDS_A_PAIR), options).steps[0]
            .deduction()
            .to_string()
    };
    assert_eq!(pointing_near("r6c1"), "r6c13<>8");
    assert_eq!(pointing_near("r9c8"), "r9c78<>5");
}

#[test]
fn with_no_digit_in_reach_the_hint_is_the_simplest_step_and_says_so() {
    let report = hint(&golden_nugget(), HintOptions::default());
    assert_eq!(report.steps, solver("all").hint(&golden_nugget()).steps);
    assert_eq!(report.notes, [Note::NoDigitInReach]);
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn singles_come_in_the_order_in_which_people_see_them(position in any_position()) {
        let is_alone_in = |kind| {
            let mut digits = Digit::all();
            digits.any(|digit| !position.places(digit).alone_in(kind).is_empty())
        };
        let kinds = [HouseKind::Box, HouseKind::Row, HouseKind::Column];
        let has_full_house = kinds.iter().any(|&it| !(!position.filled()).alone_in(it).is_empty());
        let expected = match kinds.map(is_alone_in) {
            _ if has_full_house => "Full House",
            [true, ..] => "Hidden Single: in b",
            [_, true, _] | [_, _, true] => "Hidden Single",
            _ => return Ok(()),
        };
        let step = &hint(&position, HintOptions::default()).steps[0];
        let seen = format!("{}:{}", step.name(), &step.to_string()[1..]);
        prop_assert!(seen.starts_with(expected), "{seen}");
        prop_assert_eq!(step.technique(), Technique::HiddenSingle);
    }

    #[test]
    fn the_digit_needs_every_step_on_the_way(position in any_position(), past_basics: bool) {
        let position = if past_basics { settled(position) } else { without_singles(position) };
        let way = all_steps(&position);
        let first = hint(&position, HintOptions::default());
        prop_assert_eq!(first.steps.first(), way.steps.first());
        let Some((digit, count)) = first.heads_for() else {
            return Ok(());
        };
        prop_assert_eq!(count, way.steps.len());
        let is_reached = |end: Position| end.filled().contains(digit.cell()) || is_single(&end, digit);
        prop_assert!(is_reached(after_what_holds(position, way.steps.iter())));
        for spared in 0..count - 1 {
            let others = way.steps[..spared].iter().chain(&way.steps[spared + 1..]);
            prop_assert!(!is_reached(after_what_holds(position, others)), "step {spared}");
        }
    }

    #[test]
    fn one_pointing_that_gives_a_digit_is_never_missed(puzzle in any_puzzle()) {
        let position = without_singles(puzzle);
        let patterns = Query::new().every_pattern().collect(|it| locked_candidates(&position, it));
        let mut pointings = patterns.iter().filter(|it| it.base().kind() == HouseKind::Box);
        if pointings.any(|pointing| {
            let mut after = position;
            after.apply(pointing.deduction());
            without_singles(after) != after
        }) {
            let steps = all_steps(&position).steps;
            prop_assert_eq!((steps[0].technique(), steps.len()), (Technique::LockedCandidates, 2));
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn hints_that_are_each_asked_afresh_finish_the_puzzle(mut position in any_puzzle()) {
        while !position.is_solved() {
            let report = hint(&position, HintOptions::default());
            prop_assert_eq!(report.status, Status::Found);
            let before = position;
            prop_assert!(proof::check(&position, report.steps[0].deduction()).is_ok());
            position.apply(report.steps[0].deduction());
            prop_assert_ne!(position, before);
        }
    }

    #[test]
    fn the_path_of_the_hints_is_proven(puzzle in any_puzzle()) {
        let path = solver("all").start(&puzzle).path_by_hints(&HintOptions::default());
        prop_assert_eq!(path.status, Status::Solved);
        for (position, step) in path.walk() {
            prop_assert!(proof::check(&position, step.deduction()).is_ok(), "{step}");
        }
    }
}
