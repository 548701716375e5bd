//! `krakoku solve`.

use std::io;

use krakoku_solver::{Links, Solver};

use super::steps;
use crate::args::SolveArgs;
use crate::outcome::Outcome;

pub(super) fn run(args: &SolveArgs) -> io::Result<Outcome> {
    let (solver, until) = (
        Solver::new(args.logic.options(Links::Als)),
        args.until.clone(),
    );
    let tally = steps::run(&args.input, args.show, move |position, _| {
        Ok(solver.solve_until(position, |step| {
            until.as_ref().is_some_and(|feature| feature.is_in(step))
        }))
    })?;
    Ok(tally.worst)
}
