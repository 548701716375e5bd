//! The options of each command.

mod book;
mod filters;
mod find;
mod generate;
mod logic;
mod solve;
mod steps;
mod values;
mod vicinity;

use std::time::Duration;

use clap::{Args, Subcommand};
use krakoku_collect::{Measure, Measured, measure_all};
use krakoku_grid::{Position, Stoppable};
use krakoku_solver::{Report, State, Status};

pub use self::book::Book;
pub(crate) use self::book::{Section, Subject};
pub use self::filters::{Filters, Scan};
pub use self::find::Find;
pub use self::generate::{Generate, Practice};
pub use self::logic::Logic;
pub use self::solve::Solve;
pub use self::steps::{Check, Hint, Steps, Why};
pub use self::values::{LIST, RANGE, one_of};
pub use self::vicinity::{Expand, Minimise, Neighbours};

/// A command that asks about one position, with its options.
#[derive(Clone, Debug, Subcommand)]
pub enum Request {
    /// The whole path
    Solve(Solve),
    /// The next step
    Hint(Hint),
    /// Every step in the position
    Find(Find),
    /// A step that removes a candidate
    Why(Why),
    /// The verdict on a chain
    Check(Check),
    /// The puzzle's difficulty
    Rate(Rate),
}

/// The options of `rate`.
#[derive(Clone, Debug, Args)]
pub struct Rate {
    /// The further figures.
    #[command(flatten)]
    pub columns: Columns,
    /// Leave out Krakoku's own rating, and the time that it takes
    #[arg(long)]
    pub no_rating: bool,
    /// The techniques and their limits.
    #[command(flatten)]
    pub logic: Logic,
}

impl Rate {
    /// The request for Sudoku Explainer's three ratings alone, in the order of the forums.
    pub fn by_explainer(logic: Logic) -> Self {
        let columns = vec![Measure::Er, Measure::Ep, Measure::Ed];
        Self {
            columns: Columns { columns },
            no_rating: true,
            logic,
        }
    }

    /// The rating and the further figures. The status is a timeout if the time ran out for any.
    pub(crate) fn run(&self, state: &State) -> (Report, Vec<(Measure, Measured)>) {
        let mut report = if self.no_rating {
            state.report(Status::Solved, Stoppable::Continue(()))
        } else {
            state.rate()
        };
        let values = measure_all(state, &self.columns.columns);
        if values.iter().any(|(_, value)| *value == Measured::TimedOut) {
            report.status = Status::Timeout;
        }
        (report, values)
    }
}

/// The further figures of a rating.
#[derive(Clone, Debug, Args)]
pub struct Columns {
    /// Further figures; depth is that of trial and error, er, ep, ed and er_path are Sudoku Explainer's, and w, b, bxb
    /// and bxbb are Berthier's
    #[arg(long, value_delimiter = ',', value_name = "COLUMN,…", value_parser = one_of(Measure::ALL, Measure::id))]
    pub columns: Vec<Measure>,
}

/// The options of `verify`.
#[derive(Clone, Copy, Debug, Args)]
pub struct Verify {
    /// Check the proofs and the patterns alone, and search for nothing; names, words and ratings
    /// then stay unchecked
    #[arg(long)]
    pub proofs_only: bool,
    /// The time for each record
    #[arg(long, value_name = "SECONDS", default_value = values::USUAL_SECONDS, value_parser = values::seconds)]
    pub time_limit: Duration,
}

/// How a position is taken from its input.
#[derive(Clone, Copy, Debug, Default, Args)]
pub struct Reading {
    /// Go on from the filled cells alone, with every candidate that they allow
    #[arg(long)]
    ignore_notes: bool,
}

impl Reading {
    /// The position to work on, given the one that was read.
    pub fn position(self, read: Position) -> Position {
        if self.ignore_notes {
            read.keeping(read.filled())
        } else {
            read
        }
    }
}
