//! `krakoku find`.

use std::ops::ControlFlow;

use krakoku_grid::{DigitSet, Query};
use krakoku_solver::{Links, Options, Solver, Status, Technique};

use super::steps;
use crate::args::{FindArgs, StepFormat};
use crate::batch::is_interrupted;
use crate::outcome::Outcome;

pub(super) fn run(args: &FindArgs) -> anyhow::Result<Outcome> {
    let (solver, query, first, streams) = (
        Solver::new(options(args)),
        query(args),
        args.first,
        args.every_pattern,
    );
    let is_drawn = matches!(args.show.format, StepFormat::Svg | StepFormat::Html);
    anyhow::ensure!(
        !(streams && is_drawn),
        "--every-pattern can list millions of steps, so it writes only text or JSON"
    );
    // Someone who asks for one step or one candidate does not want a list of patterns with it.
    let (digit, is_narrowed_text) = (
        args.digit,
        args.show.format == StepFormat::Text && (first || args.target.is_some()),
    );
    let tally = steps::run(&args.input, args.show, move |position, printer| {
        let (mut printed, mut is_cut_short) = (Ok(()), false);
        let mut report = solver.find_each(position, query.clone(), |step| {
            printed = printer
                .step(step)
                .and_then(|()| if streams { printer.flush() } else { Ok(()) });
            // Part of the record is out already, so it has to be ended.
            is_cut_short = streams && !first && is_interrupted();
            if first || is_cut_short || printed.is_err() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        report.exocets.retain(|exocet| {
            !is_narrowed_text && digit.is_none_or(|digit| exocet.digits().contains(digit))
        });
        if is_cut_short {
            // The nearest status that a record has: the listing is incomplete.
            report.status = Status::Timeout;
            printer.cut_short();
        }
        printed.map(|()| report)
    })?;
    Ok(tally.of_search())
}

/// Forcing chains and nets conclude something nearly everywhere, so they are left out unless named.
fn options(args: &FindArgs) -> Options {
    let mut options = args.logic.options(Links::Group);
    let is_named = |technique: Technique| args.logic.technique.iter().any(|id| id.0 == [technique]);
    options.techniques.retain(|&it| {
        !matches!(it, Technique::ForcingChain | Technique::ForcingNet) || is_named(it)
    });
    options
}

fn query(args: &FindArgs) -> Query {
    let mut query = Query::new().digits(args.digit.map_or(DigitSet::full(), DigitSet::of));
    if let Some(target) = args.target {
        query = query.target(target);
    }
    if args.every_pattern {
        query.every_pattern()
    } else {
        query
    }
}
