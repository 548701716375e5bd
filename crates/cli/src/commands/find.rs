//! `krakoku find`.

use std::io;
use std::ops::ControlFlow;

use krakoku_grid::{DigitSet, Query};
use krakoku_solver::{Links, Solver, Status, Technique};

use super::each_position;
use super::printer::Printer;
use crate::args::FindArgs;
use crate::batch::is_interrupted;
use crate::outcome::Outcome;

pub(super) fn run(args: &FindArgs) -> io::Result<Outcome> {
    let is_last_resort =
        |technique: &Technique| matches!(technique, Technique::ForcingChain | Technique::ForcingNet);
    let mut options = args.logic.options(Links::Group);
    // These conclude something nearly everywhere, so `all` leaves them out here.
    options.techniques.retain(|technique| {
        !is_last_resort(technique) || args.logic.technique.iter().any(|id| id.0 == [*technique])
    });
    let (solver, query, first, show) = (Solver::new(options), query(args), args.first, args.show);
    let tally = each_position(&args.input, super::step_errors(&show), move |origin, entry, out| {
        let (mut printer, mut printed, mut steps) =
            (Printer::start(&mut *out, &show, origin, &entry.position)?, Ok(()), 0);
        let mut is_cut_short = false;
        let mut report = solver.find_each(&entry.position, query.clone(), |step| {
            steps += 1;
            printed = printer
                .step(&step)
                .and_then(|()| if query.wants_every_pattern() { printer.flush() } else { Ok(()) });
            is_cut_short = query.wants_every_pattern() && is_interrupted();
            if first || is_cut_short || printed.is_err() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        if is_cut_short {
            report.status = Status::Timeout;
        }
        printed.and_then(|()| printer.finish(&report))?;
        out.tally().note(report.status.into());
        out.tally().hits += u64::from(steps > 0);
        Ok(())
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
