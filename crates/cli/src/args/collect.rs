//! The options for working through collections, and for making them.

use std::ops::RangeInclusive;

use clap::{Args, ValueEnum};
use krakoku_solver::{Criteria, Feature, Layout, Links};

use super::LogicArgs;

/// Which of the inputs this run answers.
#[derive(Clone, Copy, Debug, Args)]
#[command(next_help_heading = "Collections")]
pub(crate) struct ShareArgs {
    /// Answer only every Nth puzzle, starting with the Ith; I runs from 1 to N
    #[arg(long, value_name = "I/N", default_value = "1/1", value_parser = shard, hide_default_value = true)]
    pub(crate) shard: Shard,
    /// Pass over the first N puzzles of this shard, to resume an interrupted run
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    pub(crate) skip: usize,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Shard {
    /// Counted from 0.
    pub(crate) place: usize,
    pub(crate) count: usize,
}

fn shard(text: &str) -> Result<Shard, &'static str> {
    let numbers = text
        .split_once('/')
        .and_then(|(place, count)| Some((place.parse::<usize>().ok()?, count.parse().ok()?)));
    let valid = numbers.filter(|&(place, count)| (1..=count).contains(&place));
    valid
        .map(|(place, count)| Shard {
            place: place - 1,
            count,
        })
        .ok_or("I/N is expected, with I from 1 to N, such as 2/8")
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Filters")]
pub(crate) struct CriteriaArgs {
    /// The pattern is there once the basics run out; an id may name a size or variant, as in exocet:double
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    has: Vec<Feature>,
    /// The techniques in use solve the puzzle, and get stuck without this one, such as kraken-fish:3; with no
    /// --technique, those are it and all before it
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    needs: Vec<Feature>,
    /// The rating lies in this range; either end may be left out
    #[arg(long, value_name = "LOW..HIGH", value_parser = range)]
    rating: Option<RangeInclusive<f64>>,
}

impl CriteriaArgs {
    pub(crate) fn criteria(&self, logic: &LogicArgs) -> anyhow::Result<Criteria> {
        let in_use = logic.options(Links::Als).techniques;
        if let Some(unused) = self
            .needs
            .iter()
            .find(|feature| feature.techniques().iter().all(|it| !in_use.contains(it)))
        {
            anyhow::bail!(
                "no puzzle can need {}: it is not among the techniques in use",
                unused.techniques()[0]
            );
        }
        let mut criteria = Criteria::default();
        (criteria.has, criteria.needs, criteria.rating) =
            (self.has.clone(), self.needs.clone(), self.rating.clone());
        criteria.nothing_harder = logic.technique.is_empty();
        Ok(criteria)
    }
}

fn range(text: &str) -> Result<RangeInclusive<f64>, &'static str> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let end = |text: &str, open: f64| {
        if text.is_empty() {
            Some(open)
        } else {
            text.parse().ok()
        }
    };
    let range = end(low, 0.0)
        .zip(end(high, f64::INFINITY))
        .map(|(low, high)| low..=high);
    range
        .filter(|range| !range.is_empty())
        .ok_or("LOW..HIGH is expected, such as 7.5..9, with LOW no more than HIGH")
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
