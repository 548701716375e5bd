//! Whole paths, and the ways in which they end.

use std::time::Duration;

use krakoku_grid::{Pattern, Position};
use krakoku_solver::{Solver, Status, Technique};
use krakoku_testdata::{golden_nugget, kraken, parse, puzzles, settled, solution};

use crate::{options, solver};

#[test]
fn the_basics_finish_none_of_the_puzzles() {
    for puzzle in puzzles() {
        assert_eq!(solver("basics").solve(&puzzle).status, Status::Stuck, "{puzzle}");
    }
}

#[test]
fn krakens_finish_what_aics_do_not() {
    assert_eq!(solver("basics,aic").solve(&kraken()).status, Status::Stuck);
    assert_eq!(solver("basics,aic,kraken-fish").solve(&kraken()).status, Status::Solved);
}

#[test]
fn a_path_can_stop_before_a_step() {
    let solver = solver("basics,aic,kraken-fish");
    let whole = solver.solve(&kraken());
    let part = solver.solve_until(&kraken(), |step| step.technique() == Technique::KrakenFish);
    assert_eq!(part.status, Status::Stopped);
    assert!(whole.steps.starts_with(&part.steps));
    assert_eq!(whole.steps[part.steps.len()].technique(), Technique::KrakenFish);
}

#[test]
fn the_techniques_are_tried_in_the_order_given() {
    let first = |ids| solver(ids).solve(&settled(kraken())).steps[0].technique();
    assert_eq!(first("kraken-fish,aic"), Technique::KrakenFish);
    assert_eq!(first("aic,kraken-fish"), Technique::Aic);
}

#[test]
fn golden_nugget_has_its_exocet() {
    let report = solver("exocet").find(&golden_nugget());
    assert!(report.exocets.iter().any(|exocet| exocet.base().to_string() == "r12c7"));
    assert!(report.steps.iter().any(|step| step.deduction().eliminations.contains(parse("3r7c9"))));
}

#[test]
fn a_position_without_a_solution_gets_no_steps() {
    let mut position: Position = kraken();
    position.place((position.live() - solution(&position)).first().unwrap());
    for report in [solver("all").solve(&position), solver("all").find(&position)] {
        assert_eq!((report.status, report.steps.len()), (Status::NoSolution, 0));
    }
}

#[test]
fn running_out_of_time_differs_from_finding_nothing() {
    let (mut options, position) = (options("naked-single"), settled(kraken()));
    let statuses = |solver: Solver| [solver.solve(&position).status, solver.find(&position).status];
    assert_eq!(statuses(Solver::new(options.clone())), [Status::Stuck, Status::NotFound]);
    options.time_limit = Some(Duration::ZERO);
    assert_eq!(statuses(Solver::new(options)), [Status::Timeout; 2]);
}
