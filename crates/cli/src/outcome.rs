//! The exit status.

use std::process::ExitCode;

use krakoku_solver::Status;

/// How a command ended. The variants are ordered: of several outcomes, the last in this list decides
/// the exit status.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Outcome {
    #[default]
    Yes,
    No,
    TimedOut,
    BadInput,
    Interrupted,
}

/// As a shell reports a process that Ctrl-C ended.
pub(crate) const INTERRUPTED: u8 = 130;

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
            Outcome::Interrupted => INTERRUPTED,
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
    /// Whether an interruption ended the last answer early. That answer does not count as answered.
    pub(crate) is_cut_short: bool,
}

impl Tally {
    pub(crate) fn note(&mut self, outcome: Outcome) {
        self.worst = self.worst.max(outcome);
    }

    pub(crate) fn add(&mut self, other: Self) {
        self.note(other.worst);
        self.hits += other.hits;
        self.answered += other.answered;
        self.is_cut_short |= other.is_cut_short;
    }

    /// As grep has it: yes if anything was found in any input.
    pub(crate) fn search_outcome(self) -> Outcome {
        match self.worst {
            Outcome::Yes | Outcome::No if self.hits > 0 => Outcome::Yes,
            worst => worst.max(Outcome::No),
        }
    }
}
