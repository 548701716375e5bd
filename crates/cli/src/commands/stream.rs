//! `find --every-pattern`, which may list too many steps to hold.

use std::io;
use std::ops::ControlFlow;

use krakoku_api::Question;
use krakoku_grid::Position;
use krakoku_solver::{Report, Status};

use super::printer::Printer;

/// Prints the steps as they are found, after the first `skipped`. The report has the last step,
/// unless an interruption ended the listing.
pub(super) fn list(
    question: &Question,
    position: &Position,
    skipped: usize,
    printer: &mut Printer<'_, '_>,
) -> io::Result<Report> {
    // The latest step is held back, so that a resumed listing has at least that one to show.
    let mut latest = None;
    let mut found = 0;
    let mut printed = Ok(());
    let mut report = question.find_each(position, &mut |step| {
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
        report.exocets.clear();
    } else {
        report.steps.extend(latest);
    }
    Ok(report)
}
