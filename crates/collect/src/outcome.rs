//! Tells a finished report from one whose budget ran out.

use krakoku_grid::{Stop, Stoppable};
use krakoku_solver::{Report, Status};

/// Breaks if the budget ran out before the report was complete.
pub(crate) fn completed(report: Report) -> Stoppable<Report> {
    match report.status {
        Status::Timeout => Stoppable::Break(Stop::TimedOut),
        Status::Cancelled => Stoppable::Break(Stop::Cancelled),
        _ => Stoppable::Continue(report),
    }
}
