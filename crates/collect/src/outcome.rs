//! Tells a finished report from one whose budget ran out.

use krakoku_grid::{Budget, Stop, Stoppable};
use krakoku_solver::{Report, Solver, State, Status, Step};

/// Breaks if the budget ran out before the report was complete.
pub(crate) fn completed(report: Report) -> Stoppable<Report> {
    match report.status {
        Status::Timeout => Stoppable::Break(Stop::TimedOut),
        Status::Cancelled => Stoppable::Break(Stop::Cancelled),
        _ => Stoppable::Continue(report),
    }
}

/// The whole path that this solver takes by the allowed steps, with none of them trimmed away.
pub(crate) fn path(
    start: &State,
    solver: &Solver,
    is_allowed: &dyn Fn(&Step) -> bool,
    budget: &Budget,
) -> Stoppable<Report> {
    completed(
        start
            .scratch_copy(solver)
            .untrimmed_path(budget, &mut |_| false, is_allowed),
    )
}
