//! `find`: the steps in a position as it is.

use std::ops::ControlFlow;

use clap::Args;
use krakoku_grid::{Candidate, Digit, DigitSet, Query};
use krakoku_solver::{Note, Report, State, Status, Step, read_candidate};

use super::steps::{FreeKind, Steps};

/// The options of `find`.
#[derive(Clone, Debug, Args)]
pub struct Find {
    /// Stop at the first step
    #[arg(long)]
    first: bool,
    /// Only this digit's patterns
    #[arg(long, value_name = "N")]
    digit: Option<Digit>,
    /// Only why this candidate is false, such as 7r5c6
    #[arg(long, value_name = "CANDIDATE", value_parser = read_candidate)]
    target: Option<Candidate>,
    /// List every step with an effect of its own, and not each conclusion once
    #[arg(long, conflicts_with = "every_pattern")]
    distinct: bool,
    /// List patterns that add nothing too, as they are found
    #[arg(long)]
    every_pattern: bool,
    /// Only the steps after which singles, or basics, finish the puzzle; simplest first
    #[arg(
        long,
        value_enum,
        value_name = "WITH",
        conflicts_with = "every_pattern"
    )]
    finishing: Option<FreeKind>,
    #[command(flatten)]
    pub(crate) steps: Steps,
}

impl Find {
    /// Whether it may list more steps than memory holds.
    pub fn is_unbounded(&self) -> bool {
        self.every_pattern && !self.first
    }

    /// Whether it asks for one step or one candidate.
    pub fn is_narrowed(&self) -> bool {
        self.first || self.target.is_some()
    }

    /// Gives each step to `sink` until that breaks. The report has all but the steps.
    pub(crate) fn run(
        &self,
        state: &State,
        sink: &mut dyn FnMut(Step) -> ControlFlow<()>,
    ) -> Report {
        let mut take = |step| {
            sink(step)?;
            if self.first {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        let mut report = match self.finishing {
            Some(free) => state.finishing_steps(self.query(), free.into()),
            None if self.distinct => state.distinct_steps(self.query()),
            None => state.find_each(self.query(), &mut take),
        };
        // The report is the same whether or not the sink takes all its steps.
        let _ = report.steps.drain(..).try_for_each(take);

        report
            .exocets
            .retain(|it| it.digits().intersects(self.digits()));
        if let Some(target) = self.target
            && report.status == Status::NotFound
            && self.finishing.is_none()
        {
            let note = state.why_not_removable(target);
            report.notes.push(note.unwrap_or(Note::OutOfReach(target)));
        }
        report
    }

    fn digits(&self) -> DigitSet {
        self.digit.map_or(DigitSet::full(), DigitSet::of)
    }

    fn query(&self) -> Query {
        let mut query = Query::new().digits(self.digits());
        if let Some(target) = self.target {
            query = query.target(target);
        }
        if self.every_pattern {
            query.every_pattern()
        } else {
            query
        }
    }
}
