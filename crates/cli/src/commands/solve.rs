//! `krakoku solve`.

use std::io;

use krakoku_solver::{Links, Solver, Technique};

use super::each_position;
use super::printer::Printer;
use crate::args::{SolveArgs, StepFormat};
use crate::outcome::Outcome;

pub(super) fn run(args: &SolveArgs) -> io::Result<Outcome> {
    let solver = Solver::new(args.logic.options(Technique::ALL, Links::Als));
    let (until, show) = (args.until.clone().map(|until| until.0).unwrap_or_default(), args.show);
    let tally = each_position(&args.input, show.format == StepFormat::Json, move |origin, entry, out| {
        let report = solver.solve_until(&entry.position, |step| until.contains(&step.technique()));
        out.tally().note(report.status.into());
        Printer::start(out, &show, origin, &entry.position)?.finish(&report)
    })?;
    Ok(tally.worst)
}
