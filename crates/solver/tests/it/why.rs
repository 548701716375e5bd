//! Why a candidate is false, and why a position has no solution.

use krakoku_grid::{Pattern, Position};
use krakoku_solver::{Note, Status};
use krakoku_testdata::{golden_nugget, kraken, parse, settled, solution};

use crate::solver;

#[test]
fn every_false_candidate_has_a_proven_step_and_every_true_one_a_note() {
    let position = settled(kraken());
    let state = solver("all").start(&position);
    for candidate in position.live() {
        let report = state.why(candidate);
        if solution(&position).contains(candidate) {
            assert_eq!(
                (report.status, report.notes),
                (Status::NotFound, vec![Note::TrueCandidate(candidate)])
            );
        } else {
            let [step] = &report.steps[..] else {
                panic!("nothing removes {candidate}")
            };
            assert!(step.deduction().falsified().contains(candidate), "{step}");
            assert_eq!(
                krakoku_proof::check(&position, step.deduction()),
                Ok(()),
                "{step}"
            );
        }
    }
}

#[test]
fn a_candidate_without_a_step_gets_the_reason() {
    let notes = |ids, puzzle: &Position, name| solver(ids).start(puzzle).why(parse(name)).notes;
    let nugget = golden_nugget();
    assert_eq!(
        notes("all", &nugget, "3r1c8"),
        [Note::AlreadyPlaced(parse("3r1c8"))]
    );
    assert_eq!(
        notes("all", &nugget, "3r1c1"),
        [Note::NoSuchCandidate(parse("3r1c1"))]
    );
    assert_eq!(
        notes("basics", &nugget, "3r7c9"),
        [Note::OutOfReach(parse("3r7c9"))]
    );
    assert_eq!(
        notes("all", &Position::empty(), "1r1c1"),
        [Note::PossibleCandidate(parse("1r1c1"))]
    );
}

#[test]
fn the_digits_that_spoil_a_puzzle_are_named() {
    let spoiled: Position = parse(&golden_nugget().to_string().replacen('.', "2", 1));
    for report in [solver("all").hint(&spoiled), solver("all").solve(&spoiled)] {
        let [
            Note::SuspectDigits {
                leaving_one,
                leaving_several,
                ..
            },
        ] = report.notes[..]
        else {
            panic!("{:?}", report.notes);
        };
        assert!(leaving_one.contains(parse("2r1c1")));
        for digit in spoiled.marks_in(spoiled.filled()) {
            let solutions = spoiled
                .keeping(spoiled.filled().without(digit.cell()))
                .count_solutions(2);
            assert_eq!(
                (leaving_one.contains(digit), leaving_several.contains(digit)),
                (solutions == 1, solutions > 1)
            );
        }
    }
}

#[test]
fn notes_that_lack_three_right_digits_are_partial() {
    let mut position = kraken();
    let right = position.live() & solution(&position);
    let mut notes = Vec::new();
    for candidate in right.iter().take(3) {
        position.eliminate(candidate);
        notes.push(solver("all").hint(&position).notes);
    }
    assert_eq!(notes, [vec![], vec![], vec![Note::PartialNotes(3)]]);
}
