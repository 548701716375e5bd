//! When a record's status is true.

use krakoku_grid::{Position, Solutions};
use krakoku_record::Status;

/// What a record's steps came to.
pub(crate) struct Outcome {
    /// Where the steps lead if they are a path, and otherwise the position that they apply to. No
    /// step gains or loses a solution, and a later position is quicker to count.
    pub(crate) end: Position,
    pub(crate) is_path: bool,
    pub(crate) steps: usize,
    /// Whether it answers `hint` or `why`, whose steps may be a path to one conclusion.
    pub(crate) may_stop_early: bool,
}

/// Whether only a path can have this status.
pub(crate) fn is_of_path(status: Status) -> bool {
    matches!(status, Status::Solved | Status::Stuck | Status::Stopped)
}

/// What the status says that only a search could confirm.
pub(crate) fn unchecked_claim(status: Status) -> Option<&'static str> {
    match status {
        Status::Stuck => Some("that no further step exists"),
        Status::None => Some("that no step exists"),
        Status::Stopped | Status::Timeout | Status::Interrupted => Some("why the search ended"),
        _ => None,
    }
}

/// Why the status is untrue, if it is.
pub(crate) fn check(status: Status, outcome: &Outcome) -> Result<(), &'static str> {
    check_solutions(status, outcome)?;
    match status {
        Status::Solved if !outcome.end.is_solved() => Err("the steps do not fill the grid"),
        Status::Stuck | Status::Stopped if outcome.end.is_solved() => {
            Err("the steps fill the grid")
        }
        Status::Found if outcome.may_stop_early && outcome.steps > 0 => Ok(()),
        // A hint that is applied has an end position, even in a record that states no request.
        Status::Found | Status::None if outcome.is_path && outcome.steps > 1 => {
            Err("a path is solved or stuck")
        }
        Status::Found if outcome.steps == 0 => Err("it has no step"),
        Status::None if outcome.steps > 0 => Err("it has steps"),
        _ => Ok(()),
    }
}

/// A puzzle without exactly one solution has a status that says so, unless the time ran out.
fn check_solutions(status: Status, outcome: &Outcome) -> Result<(), &'static str> {
    match (status, outcome.end.solutions()) {
        (Status::NoSolution, Solutions::None) => Ok(()),
        // The time may run out before the solutions are counted, but no step is sought by then.
        (Status::Timeout | Status::Interrupted, Solutions::None) if outcome.steps == 0 => Ok(()),
        (_, Solutions::None) => Err("the position has no solution"),
        (
            Status::SeveralSolutions | Status::Timeout | Status::Interrupted,
            Solutions::Several(_),
        ) => Ok(()),
        (_, Solutions::Several(_)) => Err("the position has several solutions"),
        (Status::NoSolution | Status::SeveralSolutions, Solutions::One(_)) => {
            Err("the position has one solution")
        }
        (_, Solutions::One(_)) => Ok(()),
    }
}
