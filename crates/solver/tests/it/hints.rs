//! The next step from a player's position, and the mistakes in its way.

use krakoku_grid::{Candidate, CellSet, Pattern, Position};
use krakoku_solver::{Mistake, Status};
use krakoku_testdata::{kraken, settled, solution};

use crate::solver;

/// A true candidate and a false one, in the first and the last empty cell.
fn right_and_wrong(position: &Position) -> (Candidate, Candidate) {
    let (solution, open) = (solution(position), Vec::from_iter(!position.filled()));
    let [first, last] =
        [open[0], open[open.len() - 1]].map(|cell| position.marks_in(CellSet::of(cell)));
    (
        (first & solution).first().unwrap(),
        (last - solution).first().unwrap(),
    )
}

#[test]
fn there_is_no_hint_beyond_the_techniques() {
    let hint = solver("naked-single,hidden-single").hint(&settled(kraken()));
    assert_eq!((hint.status, hint.steps.len()), (Status::NotFound, 0));
}

#[test]
fn mistakes_take_the_place_of_a_step() {
    let mut position = settled(kraken());
    let (right, wrong) = right_and_wrong(&position);
    position.eliminate(right);
    assert_eq!(
        solver("all").hint(&position).mistakes,
        [Mistake::Removed(right)]
    );

    position.place(wrong);
    let hint = solver("all").hint(&position);
    assert_eq!((hint.status, hint.steps.len()), (Status::NoSolution, 0));
    assert_eq!(
        hint.mistakes,
        [Mistake::Placed(wrong), Mistake::Removed(right)]
    );
}

#[test]
fn without_givens_the_filled_cells_are_the_judge() {
    let puzzle = settled(kraken());
    let mut position = Position::new(&puzzle.values(), CellSet::EMPTY, puzzle.removed()).unwrap();
    let (right, wrong) = right_and_wrong(&position);
    position.eliminate(right);
    assert_eq!(Mistake::all_in(&position), [Mistake::Removed(right)]);

    position.place(wrong);
    assert_eq!(
        Mistake::all_in(&position),
        [],
        "nothing tells which digit is the wrong one"
    );
}

#[test]
fn an_applied_hint_ends_where_its_step_leads() {
    let report = solver("all").start(&kraken()).hint_applied();
    let mut after = kraken();
    after.apply(report.steps[0].deduction());
    assert_eq!(
        (report.status, report.end_position),
        (Status::Found, Some(after))
    );
}
