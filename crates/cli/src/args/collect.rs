//! The options for working through collections, and for making them.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use krakoku_collect::{Criteria, Givens, Impossible, Layout, read_counts, read_ratings};
use krakoku_solver::{Selection, Task};

use super::logic::{LogicArgs, feature};
use crate::source::read_pattern;

/// Which of the inputs this run answers.
#[derive(Clone, Copy, Debug, Args)]
#[command(next_help_heading = "Collections")]
pub(crate) struct ShareArgs {
    /// Answer only every Nth puzzle, starting with the Ith; I runs from 1 to N
    #[arg(long, value_name = "I/N", default_value = "1/1", value_parser = shard, hide_default_value = true)]
    pub(crate) shard: Shard,
    /// Pass over the first N puzzles of this shard, to resume an interrupted run; N:M also passes
    /// over M steps of the next puzzle, for find --every-pattern
    #[arg(long, value_name = "N", default_value = "0", value_parser = skip, hide_default_value = true)]
    pub(crate) skip: Skip,
    /// The seed that the run chose for itself, which a resumed run must be given.
    #[arg(skip)]
    pub(crate) chosen_seed: Option<u64>,
}

impl ShareArgs {
    /// The options that go on after so many whole answers of this run, and so many steps of the
    /// answer that it cut short.
    pub(crate) fn options_to_resume(self, answered: u64, steps: Option<usize>) -> String {
        let puzzles = self.skip.puzzles as u64 + answered;
        let steps_of_earlier_runs = if answered == 0 { self.skip.steps } else { 0 };
        let skip = match steps.unwrap_or(steps_of_earlier_runs) {
            0 => format!("--skip {puzzles}"),
            steps => format!("--skip {puzzles}:{steps}"),
        };
        match self.chosen_seed {
            Some(seed) => format!("--seed {seed} {skip}"),
            None => skip,
        }
    }
}

/// What an earlier run has written already.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Skip {
    pub(crate) puzzles: usize,
    /// Of the puzzle after those.
    pub(crate) steps: usize,
}

fn skip(text: &str) -> Result<Skip, &'static str> {
    const EXPECTED: &str = "N or N:M is expected, as the interrupted run printed it";
    let (puzzles, steps) = text.split_once(':').unwrap_or((text, "0"));
    Ok(Skip {
        puzzles: puzzles.parse().map_err(|_| EXPECTED)?,
        steps: steps.parse().map_err(|_| EXPECTED)?,
    })
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Shard {
    /// Counted from 0.
    pub(crate) place: usize,
    pub(crate) count: usize,
}

fn shard(text: &str) -> Result<Shard, &'static str> {
    const EXPECTED: &str = "I/N is expected, with I from 1 to N, such as 2/8";
    let (number, count) = text.split_once('/').ok_or(EXPECTED)?;
    let number: usize = number.parse().map_err(|_| EXPECTED)?;
    let count: usize = count.parse().map_err(|_| EXPECTED)?;
    if !(1..=count).contains(&number) {
        return Err(EXPECTED);
    }
    Ok(Shard {
        place: number - 1,
        count,
    })
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Filters")]
pub(crate) struct CriteriaArgs {
    /// The pattern is there once the basics run out; an id may name a size or variant, as in exocet:double
    #[arg(long, value_name = "ID", value_delimiter = ',', value_parser = feature)]
    has: Vec<Selection>,
    /// The techniques in use solve the puzzle, and get stuck without this one, such as kraken-fish:3; with no
    /// --technique, those are it and all before it
    #[arg(long, value_name = "ID", value_delimiter = ',', value_parser = feature)]
    needs: Vec<Selection>,
    /// The path that solve prints has a step of this technique, which is also the hint at that point
    #[arg(long, value_name = "ID", value_delimiter = ',', value_parser = feature)]
    uses: Vec<Selection>,
    /// The rating lies in this range; either end may be left out
    #[arg(long, value_name = "LOW..HIGH", value_parser = read_ratings)]
    rating: Option<RangeInclusive<f64>>,
    /// The effort lies in this range: the sum of the ratings of the path's steps, singles apart
    #[arg(long, value_name = "LOW..HIGH", value_parser = read_counts)]
    effort: Option<RangeInclusive<u32>>,
}

impl CriteriaArgs {
    /// The criteria asked for, unless they plainly cannot be met.
    pub(crate) fn criteria(&self, logic: &LogicArgs) -> Result<Criteria, Impossible> {
        let mut criteria = Criteria::default();
        criteria.has.clone_from(&self.has);
        criteria.needs.clone_from(&self.needs);
        criteria.uses.clone_from(&self.uses);
        criteria.rating.clone_from(&self.rating);
        criteria.effort.clone_from(&self.effort);
        criteria.nothing_harder = !logic.names_techniques();
        criteria.check(&logic.options(Task::Solve))?;
        Ok(criteria)
    }
}

#[derive(Debug, Args)]
pub(crate) struct GivensArgs {
    /// The number of givens lies in this range [default: none can be spared]
    #[arg(long, value_name = "LOW..HIGH", value_parser = read_counts)]
    clues: Option<RangeInclusive<u32>>,
    /// The givens are these cells: 81 marks, x or a digit for a given and . for a blank, or a file
    #[arg(
        long,
        value_name = "PATTERN",
        conflicts_with = "clues",
        allow_hyphen_values = true
    )]
    pattern: Option<PathBuf>,
}

impl GivensArgs {
    pub(crate) fn givens(&self) -> anyhow::Result<Givens> {
        if let Some(pattern) = &self.pattern {
            return read_pattern(pattern).map(Givens::Pattern);
        }
        Ok(self.clues.clone().map_or(Givens::Minimal, Givens::Count))
    }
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
