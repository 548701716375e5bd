//! `solve`: the simplest path, a short one, or that of the hints.

use clap::builder::RangedU64ValueParser;
use clap::{Args, ValueEnum};
use krakoku_solver::{FreeTechniques, Report, Selection, ShortOptions, State, Step};

use super::steps::{FreeKind, Steps};
use super::values::selection;
use crate::error::Error;

/// Each position in the beam keeps its graphs, so memory grows with the effort.
const MOST_EFFORT: u64 = 1000;

/// The options of `solve`.
#[derive(Clone, Debug, Args)]
pub struct Solve {
    /// Stop just before the first step of this technique or family, which may name a size or variant
    #[arg(long, value_name = "ID", value_parser = selection)]
    pub(crate) until: Option<Selection>,
    /// Leave out the puzzle's rating, which takes about half of the time
    #[arg(long)]
    no_rating: bool,
    /// Which path to take
    #[arg(long, value_enum, default_value_t)]
    path: PathKind,
    /// How hard to search for a short path: the positions followed up after the first step, 1 to
    /// 1000 [default: 8]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_EFFORT))]
    effort: Option<usize>,
    /// The steps that a short path does not count [default: basics]
    #[arg(long, value_enum, value_name = "STEPS")]
    free: Option<FreeKind>,
    /// Give the Nth next best short solution, which ends in other conclusions than those before it
    /// [default: 0]
    #[arg(long, value_name = "N")]
    alternative: Option<usize>,
    #[command(flatten)]
    pub(crate) steps: Steps,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
enum PathKind {
    /// The simplest step at each point
    #[default]
    Simplest,
    /// Few steps beyond the basics, and easy to read
    Short,
    /// From digit to digit as the hints lead, with only the steps that each digit needs
    Hints,
}

impl Solve {
    pub(crate) fn check(&self) -> Result<(), Error> {
        let has_short_option =
            self.effort.is_some() || self.free.is_some() || self.alternative.is_some();
        if has_short_option && self.path != PathKind::Short {
            return Err(Error::new(
                "--effort, --free and --alternative need --path short",
            ));
        }
        Ok(())
    }

    /// The simplest path shows `progress` each step as it is found.
    pub(crate) fn run(&self, start: &State, progress: &mut dyn FnMut(&Step)) -> Report {
        let is_goal = |step: &Step| self.until.as_ref().is_some_and(|it| it.is_in(step));
        let whole_path = match self.path {
            PathKind::Simplest => None,
            PathKind::Short => Some(self.short_path(start)),
            PathKind::Hints => Some(self.path_by_hints(start)),
        };
        if let Some(mut report) = whole_path {
            report.stop_before(is_goal);
            return report;
        }
        let watch = |step: &Step| {
            progress(step);
            is_goal(step)
        };
        if self.no_rating {
            start.path_until(watch)
        } else {
            start.solve_until(watch)
        }
    }

    fn path_by_hints(&self, start: &State) -> Report {
        let options = self.steps.logic.hint_options();
        if self.no_rating {
            start.path_by_hints(&options)
        } else {
            start.solve_by_hints(&options)
        }
    }

    fn short_path(&self, start: &State) -> Report {
        let mut options = ShortOptions::default();
        options.beam_width = self.effort.unwrap_or(options.beam_width);
        options.free = self.free.map_or(options.free, FreeTechniques::from);
        options.alternative = self.alternative.unwrap_or(options.alternative);
        if self.no_rating {
            start.short_path(&options)
        } else {
            start.solve_short(&options)
        }
    }
}
