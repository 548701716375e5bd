//! The options that choose between the simplest path and a short one.

use clap::builder::RangedU64ValueParser;
use clap::{Args, ValueEnum};
use krakoku_solver::{FreeTechniques, ShortOptions};

/// Each position in the beam keeps its graphs, so memory grows with the effort.
const MOST_EFFORT: u64 = 1000;

#[derive(Clone, Copy, Debug, Args)]
#[command(next_help_heading = "Path")]
pub(crate) struct PathArgs {
    /// Which path to take
    #[arg(long, value_enum, default_value_t)]
    path: PathKind,
    /// How hard to search for a short path: the positions followed up after the first step, 1 to
    /// 1000 [default: 20]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_EFFORT))]
    effort: Option<usize>,
    /// The steps that a short path does not count [default: basics]
    #[arg(long, value_enum, value_name = "STEPS")]
    free: Option<FreeKind>,
}

impl PathArgs {
    /// How to search for a short path, if one is asked for.
    pub(crate) fn short_options(&self) -> anyhow::Result<Option<ShortOptions>> {
        if self.path == PathKind::Simplest {
            let has_short_option = self.effort.is_some() || self.free.is_some();
            anyhow::ensure!(!has_short_option, "--effort and --free need --path short");
            return Ok(None);
        }
        let mut options = ShortOptions::default();
        options.beam_width = self.effort.unwrap_or(options.beam_width);
        options.free = self.free.map_or(options.free, FreeTechniques::from);
        Ok(Some(options))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
enum PathKind {
    /// The simplest step at each point
    #[default]
    Simplest,
    /// Few steps beyond the basics, with small proofs
    Short,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum FreeKind {
    /// Singles, locked candidates and subsets
    #[value(alias = "btte")]
    Basics,
    /// Naked and hidden singles
    #[value(alias = "stte")]
    Singles,
}

impl From<FreeKind> for FreeTechniques {
    fn from(kind: FreeKind) -> Self {
        match kind {
            FreeKind::Basics => Self::Basics,
            FreeKind::Singles => Self::Singles,
        }
    }
}
