//! Proofs that assume a unique solution.

use krakoku_grid::{Candidate, CandidateSet, CellSet, Deduction, Position, TruthSet};
use krakoku_proof::{Fault, check};
use krakoku_testdata::{lacking, parse, set, solution};

/// A proper puzzle in which three corners of a rectangle have only its two digits.
const POSITION: &str =
    "724..8639.5...9217.91.2.8451.98.6572......398.7..9.16498.27145.5.7.8.921.1.9..78.";
const RECTANGLE: &str = "3r7c3 3r7c9 3r9c3 3r9c9 6r7c3 6r7c9 6r9c3 6r9c9";
const VICTIMS: &str = "3r9c3 6r9c3";

fn step(victims: CandidateSet, pattern: CandidateSet) -> Deduction {
    let mut deduction = Deduction::eliminating(victims, TruthSet::EMPTY);
    deduction.deadly = vec![pattern];
    deduction
}

fn rectangle() -> Deduction {
    step(set(VICTIMS), set(RECTANGLE))
}

#[test]
fn a_unique_rectangle_holds_by_its_pattern_alone() {
    assert_eq!(check(&parse(POSITION), &rectangle()), Ok(()));
    let bare = Deduction::eliminating(set(VICTIMS), TruthSet::EMPTY);
    assert!(matches!(
        check(&parse(POSITION), &bare),
        Err(Fault::UnprovenElimination(_))
    ));
}

#[test]
fn its_guardians_cannot_be_eliminated() {
    let position: Position = parse(POSITION);
    let guardians = position.marks_in(set::<Candidate>(VICTIMS).cells()) - set(VICTIMS);
    let fault = Fault::UnprovenElimination(guardians.first().unwrap());
    assert_eq!(
        check(&position, &step(guardians, set(RECTANGLE))),
        Err(fault)
    );
}

#[test]
fn a_pattern_that_cannot_be_swapped_is_not_deadly() {
    let verdict = |pattern| check(&parse(POSITION), &step(set(VICTIMS), pattern));
    assert_eq!(verdict(CandidateSet::EMPTY), Err(Fault::EmptyPattern));

    let whole: CandidateSet = set(RECTANGLE);
    let over_four_boxes = CandidateSet::product(set("1 2"), set("r1c1 r1c4 r4c1 r4c4"));
    let of_three_digits = CandidateSet::product(set("1 2 3"), whole.cells());
    for pattern in whole
        .iter()
        .map(|lost| whole.without(lost))
        .chain([over_four_boxes, of_three_digits])
    {
        assert!(
            matches!(verdict(pattern), Err(Fault::NotDeadly(_))),
            "{pattern}"
        );
    }
}

/// The position with one of the rectangle's corners filled in rightly, and that corner.
fn with_a_corner_filled() -> (Position, Candidate) {
    let mut position: Position = parse(POSITION);
    let fourth = rectangle().eliminations.cells();
    let corners = solution(&position) & set(RECTANGLE) & position.marks_in(fourth.common_peers());
    let corner = corners.first().unwrap();
    position.place(corner);
    (position, corner)
}

/// What is left to eliminate once a corner is filled.
fn avoidable_rectangle(position: &Position) -> Deduction {
    step(position.live() & set(VICTIMS), set(RECTANGLE))
}

#[test]
fn a_placed_digit_may_stand_in_a_pattern_and_a_given_may_not() {
    let (placed, corner) = with_a_corner_filled();
    assert_eq!(check(&placed, &avoidable_rectangle(&placed)), Ok(()));

    let given = Position::new(&placed.values(), placed.filled(), placed.removed()).unwrap();
    assert_eq!(
        check(&given, &avoidable_rectangle(&given)),
        Err(Fault::GivenInPattern(corner.cell()))
    );
}

#[test]
fn a_pattern_with_a_placed_digit_needs_the_givens_to_promise_uniqueness() {
    let (placed, _) = with_a_corner_filled();
    let without_givens = Position::new(&placed.values(), CellSet::EMPTY, placed.removed()).unwrap();
    assert_eq!(
        check(&without_givens, &avoidable_rectangle(&placed)),
        Err(Fault::NotUniqueByGivens)
    );
}

#[test]
fn removed_candidates_do_not_promise_uniqueness() {
    let pencil_marks_only = lacking(!parse::<Position>(POSITION).marks());
    assert_eq!(pencil_marks_only.count_solutions(2), 1);
    assert_eq!(
        check(&pencil_marks_only, &rectangle()),
        Err(Fault::NotUnique)
    );
}
