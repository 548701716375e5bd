//! The exit status.

use std::process::ExitCode;

use krakoku_solver::Status;

/// How a command ended. The variants are ordered: of several outcomes, the last in this list decides
/// the exit status.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Outcome {
    #[default]
    Yes,
    /// The output was closed before every claim had been checked.
    Unfinished,
    No,
    TimedOut,
    BadInput,
}

/// As a shell reports a process that a closed pipe ended.
const CLOSED_PIPE_STATUS: u8 = 141;

impl From<Status> for Outcome {
    fn from(status: Status) -> Self {
        match status {
            Status::Solved | Status::Found | Status::Stopped => Self::Yes,
            Status::Timeout | Status::Cancelled => Self::TimedOut,
            _ => Self::No,
        }
    }
}

impl From<Outcome> for ExitCode {
    fn from(outcome: Outcome) -> Self {
        Self::from(match outcome {
            Outcome::Yes => 0,
            Outcome::No => 1,
            Outcome::BadInput => 2,
            Outcome::TimedOut => 3,
            Outcome::Unfinished => CLOSED_PIPE_STATUS,
        })
    }
}

/// What the inputs came to, together.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub(crate) worst: Outcome,
    /// The inputs in which a search found something.
    pub(crate) hits: u64,
    /// The inputs whose whole answers were written.
    pub(crate) answered: u64,
    /// The steps that the last answer had listed, if an interruption ended it early. That answer
    /// does not count as answered.
    pub(crate) cut_short_after: Option<usize>,
    pub(crate) is_interrupted: bool,
    /// Whether the reader of the output went away before the end.
    pub(crate) is_output_closed: bool,
}

impl Tally {
    pub(crate) fn note(&mut self, outcome: Outcome) {
        self.worst = self.worst.max(outcome);
    }

    pub(crate) fn add(&mut self, other: Self) {
        self.note(other.worst);
        self.hits += other.hits;
        self.cut_short_after = other.cut_short_after;
    }

    /// The outcome of a command that checks claims, whose yes must cover all of them.
    pub(crate) fn verdict(self) -> Outcome {
        if self.is_output_closed {
            self.worst.max(Outcome::Unfinished)
        } else {
            self.worst
        }
    }

    /// As grep has it: yes if anything was found in any input.
    pub(crate) fn search_outcome(self) -> Outcome {
        match self.worst {
            Outcome::Yes | Outcome::No if self.hits > 0 => Outcome::Yes,
            worst => worst.max(Outcome::No),
        }
    }
}
