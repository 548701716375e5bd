//! `krakoku find`.

use std::ops::ControlFlow;

use krakoku_grid::{DigitSet, Query};
use krakoku_solver::{Note, Solver, Status, Task};

use super::steps;
use crate::args::{FindArgs, StepFormat};
use crate::batch::is_interrupted;
use crate::outcome::Outcome;

pub(super) fn run(args: &FindArgs) -> anyhow::Result<Outcome> {
    let solver = Solver::new(args.logic.options(Task::Find));
    let query = query(args);
    let digit = args.digit;
    let target = args.target;
    let finishing = args.finishing;
    let wants_only_first = args.first;
    // There can be too many steps to hold, so each is written out as it is found.
    let is_streamed = args.every_pattern;
    let can_stream = matches!(args.show.format, StepFormat::Text | StepFormat::Json);
    anyhow::ensure!(
        can_stream || !is_streamed,
        "--every-pattern can list millions of steps, so it writes only text or JSON"
    );
    // Someone who asks for one step or one candidate does not want a list of patterns with it.
    let is_narrowed = args.first || args.target.is_some();
    let lists_exocets = !(is_narrowed && args.show.format == StepFormat::Text);

    let tally = steps::run(&args.input, args.show, move |position, printer| {
        let state = solver.start(position);
        if let Some(free) = finishing {
            let mut report = state.finishing_steps(query.clone(), free.into());
            if wants_only_first {
                report.steps.truncate(1);
            }
            return Ok(report);
        }

        let mut printed = Ok(());
        let mut is_cut_short = false;
        let mut report = state.find_each(query.clone(), |step| {
            printed = printer.step(step);
            if is_streamed && printed.is_ok() {
                printed = printer.flush();
            }
            // Part of the record is out already, so an interruption must end it properly.
            is_cut_short = is_streamed && !wants_only_first && is_interrupted();
            if wants_only_first || is_cut_short || printed.is_err() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        report.exocets.retain(|exocet| {
            lists_exocets && digit.is_none_or(|digit| exocet.digits().contains(digit))
        });
        if let Some(target) = target.filter(|_| report.status == Status::NotFound) {
            report.notes.push(
                state
                    .why_not_removable(target)
                    .unwrap_or(Note::OutOfReach(target)),
            );
        }
        if is_cut_short {
            report.status = Status::Cancelled;
            printer.cut_short();
        }
        printed.map(|()| report)
    })?;
    Ok(tally.search_outcome())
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
