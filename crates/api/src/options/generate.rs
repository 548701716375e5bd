//! The options of the commands that make puzzles.

use std::ops::RangeInclusive;

use clap::{Args, ValueEnum};
use krakoku_collect::{Givens, Layout, read_counts};
use krakoku_formats::{ReadError, ReadOptions};
use krakoku_grid::{CellSet, Position};
use krakoku_solver::{Selection, Task};

use super::filters::Filters;
use super::logic::Logic;
use super::values::RANGE;
use crate::error::Error;

/// The options of `generate`.
#[derive(Clone, Debug, Args)]
pub struct Generate {
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: u64,
    /// The same seed gives the same puzzles [default: a random one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The symmetry of the givens
    #[arg(long, value_enum, default_value_t)]
    symmetry: SymmetryKind,
    /// Give the position just before the technique of --uses, in place of the puzzle
    #[arg(long)]
    pub(crate) before: bool,
    /// The number of givens lies in this range [default: none can be spared]
    #[arg(long, value_name = RANGE, value_parser = read_counts)]
    clues: Option<RangeInclusive<u32>>,
    /// The givens are these cells: 81 marks, x or a digit for a given and . for a blank
    #[arg(long, conflicts_with = "clues", allow_hyphen_values = true, value_parser = pattern)]
    pattern: Option<CellSet>,
    #[command(flatten)]
    pub(crate) filters: Filters,
    /// The techniques and their limits.
    #[command(flatten)]
    pub logic: Logic,
}

impl Generate {
    pub(crate) fn layout(&self) -> Layout {
        self.symmetry.into()
    }

    pub(crate) fn givens(&self) -> Givens {
        match (self.pattern, &self.clues) {
            (Some(cells), _) => Givens::Pattern(cells),
            (None, Some(range)) => Givens::Count(range.clone()),
            (None, None) => Givens::Minimal,
        }
    }
}

fn pattern(text: &str) -> Result<CellSet, ReadError> {
    ReadOptions::new().pattern(text.as_bytes())
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
pub(crate) enum SymmetryKind {
    #[default]
    None,
    /// A half turn, as in newspapers
    #[value(aliases = ["180", "rotate180", "central"])]
    Rotational,
    /// A quarter turn
    #[value(aliases = ["90", "rotate90"])]
    Quarter,
    /// Left to right
    #[value(alias = "vertical")]
    Mirror,
    /// Top to bottom
    #[value(alias = "horizontal")]
    Flip,
    /// About the diagonal from r1c1
    Diagonal,
    /// About the diagonal from r1c9
    AntiDiagonal,
    /// All of those
    #[value(alias = "full")]
    Dihedral,
}

impl From<SymmetryKind> for Layout {
    fn from(kind: SymmetryKind) -> Self {
        match kind {
            SymmetryKind::None => Self::Free,
            SymmetryKind::Rotational => Self::HalfTurn,
            SymmetryKind::Quarter => Self::QuarterTurn,
            SymmetryKind::Mirror => Self::Mirror,
            SymmetryKind::Flip => Self::Flip,
            SymmetryKind::Diagonal => Self::Diagonal,
            SymmetryKind::AntiDiagonal => Self::AntiDiagonal,
            SymmetryKind::Dihedral => Self::Dihedral,
        }
    }
}

/// The options of `practice`, which gives a position in which a technique is the next step.
#[derive(Clone, Debug, Args)]
pub struct Practice {
    /// The same seed gives the same position
    #[arg(long, value_name = "N")]
    seed: u64,
    #[command(flatten)]
    logic: Logic,
}

impl Practice {
    /// The position for a technique, which may name a size or a variant.
    pub(crate) fn position(&self, technique: &str) -> Result<Position, Error> {
        let selection: Selection = technique.parse().map_err(Error::new)?;
        let practice = krakoku_collect::Practice::new(selection, &self.logic.options(Task::Solve));
        practice.check().map_err(Error::new)?;
        let in_vain = |error| Error::new(format!("found no position for {technique}: {error}"));
        practice.position(self.seed).map_err(in_vain)
    }
}
