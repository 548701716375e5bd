//! `krakoku solve`.

use std::io;

use krakoku_solver::{Solver, Status, Step, Task};

use super::steps;
use crate::args::SolveArgs;
use crate::outcome::Outcome;

pub(super) fn run(args: &SolveArgs) -> io::Result<Outcome> {
    let solver = Solver::new(args.logic.options(Task::Solve));
    let until = args.until.clone();
    let wants_rating = !args.no_rating;
    let tally = steps::run(&args.input, args.show, move |position, printer| {
        let start = solver.start(position);
        let is_goal = |step: &Step| until.as_ref().is_some_and(|feature| feature.is_in(step));
        if !wants_rating {
            return Ok(start.path_until(is_goal));
        }
        let report = start.solve_until(is_goal);
        if report.status == Status::Solved && report.difficulty.is_none() {
            // The time ran out between solving the puzzle and rating it.
            printer.note(Outcome::TimedOut);
        }
        Ok(report)
    })?;
    Ok(tally.worst)
}
