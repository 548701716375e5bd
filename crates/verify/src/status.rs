//! When a record's status is true.

use krakoku_grid::{Position, Solutions};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Status {
    Solved,
    Stuck,
    Stopped,
    Timeout,
    Interrupted,
    NoSolution,
    SeveralSolutions,
    Found,
    None,
    Error,
}

/// What a record's steps came to.
pub(crate) struct Outcome {
    /// Where the steps lead if they are a path, and otherwise the position that they apply to. No
    /// step gains or loses a solution, and a later position is quicker to count.
    pub(crate) end: Position,
    pub(crate) is_path: bool,
    pub(crate) steps: usize,
}

impl Status {
    /// Whether only a path can have this status.
    pub(crate) fn is_of_path(self) -> bool {
        matches!(self, Self::Solved | Self::Stuck | Self::Stopped)
    }

    /// What the status says that only a search could confirm.
    pub(crate) fn unchecked_claim(self) -> Option<&'static str> {
        match self {
            Self::Stuck => Some("that no further step exists"),
            Self::None => Some("that no step exists"),
            Self::Stopped | Self::Timeout | Self::Interrupted => Some("why the search ended"),
            _ => None,
        }
    }

    /// Why the status is untrue, if it is.
    pub(crate) fn check(self, outcome: &Outcome) -> Result<(), &'static str> {
        self.check_solutions(outcome)?;
        match self {
            Self::Solved if !outcome.end.is_solved() => Err("the steps do not fill the grid"),
            Self::Stuck | Self::Stopped if outcome.end.is_solved() => {
                Err("the steps fill the grid")
            }
            // A hint that is applied has an end position, but is no longer than one step.
            Self::Found | Self::None if outcome.is_path && outcome.steps > 1 => {
                Err("a path is solved or stuck")
            }
            Self::Found if outcome.steps == 0 => Err("it has no step"),
            Self::None if outcome.steps > 0 => Err("it has steps"),
            _ => Ok(()),
        }
    }

    /// A puzzle without exactly one solution has a status that says so, unless the time ran out.
    fn check_solutions(self, outcome: &Outcome) -> Result<(), &'static str> {
        match (self, outcome.end.solutions()) {
            (Self::NoSolution, Solutions::None) => Ok(()),
            // The time may run out before the solutions are counted, but no step is sought by then.
            (Self::Timeout | Self::Interrupted, Solutions::None) if outcome.steps == 0 => Ok(()),
            (_, Solutions::None) => Err("the position has no solution"),
            (Self::SeveralSolutions | Self::Timeout | Self::Interrupted, Solutions::Several(_)) => {
                Ok(())
            }
            (_, Solutions::Several(_)) => Err("the position has several solutions"),
            (Self::NoSolution | Self::SeveralSolutions, Solutions::One(_)) => {
                Err("the position has one solution")
            }
            (_, Solutions::One(_)) => Ok(()),
        }
    }
}
