//! `krakoku find`.

use std::io;
use std::ops::ControlFlow;

use krakoku_grid::{DigitSet, Query};
use krakoku_solver::{Note, Report, Solver, State, Status, Task};

use super::steps::{self, Printer};
use crate::args::{FindArgs, StepFormat};
use crate::batch::interruption;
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
    let steps_written_before = args.input.share.skip.steps;

    let tally = steps::run(&args.input, args.show, move |position, printer| {
        let state = solver.start(position);
        if let Some(free) = finishing {
            let mut report = state.finishing_steps(query.clone(), free.into());
            if wants_only_first {
                report.steps.truncate(1);
            }
            return Ok(report);
        }

        let mut report = if is_streamed && !wants_only_first {
            let skipped = if printer.is_first() {
                steps_written_before
            } else {
                0
            };
            stream(state.clone(), query.clone(), skipped, printer)?
        } else {
            let mut steps = Vec::new();
            let mut report = state.find_each(query.clone(), |step| {
                steps.push(step);
                if wants_only_first {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
            report.steps = steps;
            report
        };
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
        Ok(report)
    })?;
    Ok(tally.search_outcome())
}

/// Writes the steps as they are found, after the first `skipped`. An interruption ends the listing
/// properly, and notes how many steps are out.
fn stream(
    state: State,
    query: Query,
    skipped: usize,
    printer: &mut Printer<'_, '_>,
) -> io::Result<Report> {
    // The latest step is held back, so that a resumed listing has at least that one to show.
    let mut latest = None;
    let mut found = 0;
    let mut printed = Ok(());
    let state = state.cancelled_by(interruption());
    let mut report = state.find_each(query, |step| {
        found += 1;
        if found > skipped
            && let Some(earlier) = latest.replace(step)
        {
            printed = printer.step(earlier).and_then(|()| printer.flush());
        }
        if printed.is_ok() {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    printed?;
    if report.status == Status::Cancelled {
        printer.cut_short(skipped);
        report.exocets.clear();
    } else {
        report.steps.extend(latest);
    }
    Ok(report)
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
