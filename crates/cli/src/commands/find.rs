//! `krakoku find`.

use std::io;
use std::ops::ControlFlow;

use krakoku_grid::{DigitSet, Query};
use krakoku_solver::{Links, Solver, Technique};

use super::{each_position, listing};
use crate::args::{FindArgs, StepFormat};
use crate::outcome::Outcome;

pub(super) fn run(args: &FindArgs) -> io::Result<Outcome> {
    let solver = Solver::new(args.logic.options(Technique::ALL, Links::Group));
    let (query, first, show) = (query(args), args.first, args.show);
    let tally = each_position(&args.input, show.format == StepFormat::Json, move |origin, entry, out| {
        let mut steps = Vec::new();
        let mut report = solver.find_each(&entry.position, query.clone(), |step| {
            steps.push(step);
            if first { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        report.steps = steps;
        out.tally().note(report.status.into());
        out.tally().hits += u64::from(!report.steps.is_empty());
        listing::write(out, &show, origin, &entry.position, &report)
    })?;
    Ok(tally.of_search())
}

fn query(args: &FindArgs) -> Query {
    let mut query = Query::new().digits(args.digit.map_or(DigitSet::full(), DigitSet::of));
    if let Some(target) = args.target {
        query = query.target(target);
    }
    if args.every_pattern { query.every_pattern() } else { query }
}
