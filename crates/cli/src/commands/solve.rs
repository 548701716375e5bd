//! `krakoku solve`.

use std::io;

use krakoku_solver::{Links, Solver, Status};

use super::each_position;
use super::printer::Printer;
use crate::args::SolveArgs;
use crate::outcome::Outcome;

pub(super) fn run(args: &SolveArgs) -> io::Result<Outcome> {
    let solver = Solver::new(args.logic.options(Links::Als));
    let (until, show) = (args.until.clone().map(|until| until.0).unwrap_or_default(), args.show);
    let tally = each_position(&args.input, super::step_errors(&show), move |origin, entry, out| {
        let report = solver.solve_until(&entry.position, |step| until.contains(&step.technique()));
        let is_unrated = report.status == Status::Solved && report.difficulty.is_none();
        out.tally().note(if is_unrated { Outcome::TimedOut } else { report.status.into() });
        Printer::start(out, &show, origin, &entry.position)?.finish(&report)
    })?;
    Ok(tally.worst)
}
