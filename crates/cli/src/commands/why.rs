//! `krakoku why`.

use std::io;

use krakoku_solver::{Solver, Task};

use super::steps;
use crate::args::WhyArgs;
use crate::outcome::Outcome;

pub(super) fn run(args: &WhyArgs) -> io::Result<Outcome> {
    let solver = Solver::new(args.logic.options(Task::Solve));
    let candidate = args.candidate;
    let tally = steps::run(&args.input, args.show, move |position, _| {
        Ok(solver.start(position).why(candidate))
    })?;
    Ok(tally.worst)
}
