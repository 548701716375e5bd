//! When a step may assume that there is one solution.

use krakoku_grid::{CellSet, Pattern, Position};
use krakoku_solver::Solver;
use krakoku_testdata::{golden_nugget, parse, solution};

use crate::{options, solver, unfilled};

const RECTANGLE: &str = concat!(
    ":0000:x:4..713896897264315...895724...9274.....4516.994.638.726.4.729....9.86.43.18.49267",
    ":351 581 582:::",
);
const AVOIDABLE: &str = concat!(
    ":0000:x:+25+46+1+3+8+9+77+3+6+489+1+5+28+91.+7..+4+6+9+8+75+412+6+3+5..36+8...1+63...\
     +5844.+5.+2+69+3+8+6.+9+8..+425..8.+5+467+1",
    ":964:::"
);

/// Whether some step assumes uniqueness. All must be true and proven.
#[track_caller]
fn assumes(solver: &Solver, position: &Position) -> bool {
    let steps = solver.find(position).steps;
    for step in &steps {
        assert!(
            !step.deduction().falsified().intersects(solution(position)),
            "{step}"
        );
        assert_eq!(
            krakoku_proof::check(position, step.deduction()),
            Ok(()),
            "{step}"
        );
    }
    steps.iter().any(|step| step.deduction().assumes_unique())
}

#[test]
fn not_when_only_removed_candidates_make_the_solution_unique() {
    for (id, position) in [
        ("unique-rectangle", parse(RECTANGLE)),
        ("exocet", golden_nugget()),
    ] {
        assert!(assumes(&solver(id), &position), "{id}");
        assert!(!assumes(&solver(id), &unfilled(&position)), "{id}");
    }
}

#[test]
fn not_when_it_is_switched_off() {
    let cases = [
        ("unique-rectangle", parse(RECTANGLE)),
        ("avoidable-rectangle", parse(AVOIDABLE)),
        ("exocet", golden_nugget()),
    ];
    for (id, position) in cases {
        let mut options = options(id);
        options.uniqueness = false;
        assert!(!assumes(&Solver::new(options), &position), "{id}");
    }
}

#[test]
fn an_avoidable_rectangle_needs_givens_that_are_known_and_enough() {
    let position: Position = parse(AVOIDABLE);
    let is_found_with = |givens| {
        let position = Position::new(&position.values(), givens, position.removed()).unwrap();
        assumes(&solver("avoidable-rectangle"), &position)
    };
    let givens = position.givens();
    assert!(is_found_with(givens));
    assert!(!is_found_with(position.filled()));
    assert!(!is_found_with(CellSet::EMPTY));
    assert!(
        !is_found_with(givens.without(givens.first().unwrap())),
        "the puzzle is minimal"
    );
}
