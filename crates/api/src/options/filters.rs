//! The filters that `scan` and `generate` share, and `scan` itself.

use std::ops::RangeInclusive;

use clap::Args;
use krakoku_collect::{
    Criteria, ExplainerRanges, Filter, Measure, read_counts, read_explainer_ratings, read_ratings,
};
use krakoku_solver::{Selection, Task};

use super::logic::Logic;
use super::values::{LIST, RANGE, selection};
use crate::error::Error;

/// What a puzzle must meet.
#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Filters")]
pub struct Filters {
    /// The pattern is there once the basics run out; an id may name a size or variant, as in exocet:double
    #[arg(long, value_name = LIST, value_delimiter = ',', value_parser = selection)]
    has: Vec<Selection>,
    /// The techniques in use solve the puzzle, and get stuck without this one, such as kraken-fish:3; with no
    /// --technique, those are it and all before it
    #[arg(long, value_name = LIST, value_delimiter = ',', value_parser = selection)]
    needs: Vec<Selection>,
    /// The path that solve prints has a step of this technique, which hint --simplest also gives at that point
    #[arg(long, value_name = LIST, value_delimiter = ',', value_parser = selection)]
    uses: Vec<Selection>,
    /// The puzzle needs this technique, such as swordfish, and nothing harder
    #[arg(long, value_name = "ID", value_parser = selection)]
    teach: Option<Selection>,
    /// The rating lies in this range, such as 4..6, easy or medium..; `krakoku grades` defines the grades
    #[arg(long, value_name = RANGE, value_parser = read_ratings)]
    rating: Option<RangeInclusive<f64>>,
    /// The effort lies in this range: the sum of the ratings of the path's steps, singles apart
    #[arg(long, value_name = RANGE, value_parser = read_counts)]
    effort: Option<RangeInclusive<u32>>,
    /// Singles solve it, and the looking that they take lies in this range; few open moves make it high
    #[arg(long, value_name = RANGE, value_parser = read_counts)]
    scanning: Option<RangeInclusive<u32>>,
    /// Sudoku Explainer's rating lies in this range
    #[arg(long, value_name = RANGE, value_parser = read_explainer_ratings)]
    er: Option<RangeInclusive<f64>>,
    /// Explainer's rating of the steps up to the first placement lies in this range
    #[arg(long, value_name = RANGE, value_parser = read_explainer_ratings)]
    ep: Option<RangeInclusive<f64>>,
    /// Explainer's rating of the first step lies in this range
    #[arg(long, value_name = RANGE, value_parser = read_explainer_ratings)]
    ed: Option<RangeInclusive<f64>>,
    /// Explainer's hardest step comes no later than its first placement: ER equals EP
    #[arg(long)]
    pearl: bool,
    /// Explainer's hardest step is its first: ER equals ED
    #[arg(long)]
    diamond: bool,
    /// No given can be spared
    #[arg(long)]
    minimal: bool,
    /// It has a tridagon once the basics run out, and the fewest guardians of any lie in this range
    #[arg(long, value_name = RANGE, value_parser = read_counts)]
    guardians: Option<RangeInclusive<u32>>,
    /// The depth of trial and error lies in this range
    #[arg(long, value_name = RANGE, value_parser = read_counts)]
    depth: Option<RangeInclusive<u32>>,
    /// Berthier's B, the length of the braids that it needs, lies in this range
    #[arg(long, value_name = RANGE, value_parser = read_counts)]
    b: Option<RangeInclusive<u32>>,
    /// Berthier's W, the length of the whips that it needs, lies in this range
    #[arg(long, value_name = RANGE, value_parser = read_counts)]
    w: Option<RangeInclusive<u32>>,
    /// Berthier's BxB lies in this range
    #[arg(long, value_name = RANGE, value_parser = read_counts)]
    bxb: Option<RangeInclusive<u32>>,
    /// Berthier's BxBB lies in this range
    #[arg(long, value_name = RANGE, value_parser = read_counts)]
    bxbb: Option<RangeInclusive<u32>>,
}

impl Filters {
    /// The criteria asked for, unless they plainly cannot be met.
    pub(crate) fn criteria(&self, logic: &Logic) -> Result<Criteria, Error> {
        let criteria = Criteria {
            has: self.has.clone(),
            minimal: self.minimal,
            needs: self.needs.clone(),
            uses: self.uses.clone(),
            teaches: self.teach.clone(),
            rating: self.rating.clone(),
            effort: self.effort.clone(),
            counts: self.counts(),
            explainer: ExplainerRanges {
                er: self.er.clone(),
                ep: self.ep.clone(),
                ed: self.ed.clone(),
                is_pearl: self.pearl,
                is_diamond: self.diamond,
            },
            solvable: false,
            nothing_harder: !logic.names_techniques(),
        };
        criteria
            .check(&logic.options(Task::Solve))
            .map_err(Error::new)?;
        Ok(criteria)
    }

    /// The ranges of whole numbers that are asked for, the cheapest measure first.
    fn counts(&self) -> Vec<(Measure, RangeInclusive<u32>)> {
        let all = [
            (Measure::Scanning, &self.scanning),
            (Measure::Guardians, &self.guardians),
            (Measure::Depth, &self.depth),
            (Measure::B, &self.b),
            (Measure::W, &self.w),
            (Measure::BxB, &self.bxb),
            (Measure::BxBB, &self.bxbb),
        ];
        let asked = |(measure, range): (_, &Option<_>)| Some((measure, range.clone()?));
        all.into_iter().filter_map(asked).collect()
    }
}

/// The options of `scan`.
#[derive(Clone, Debug, Args)]
pub struct Scan {
    /// The number of givens lies in this range
    #[arg(long, value_name = RANGE, value_parser = read_counts, help_heading = "Filters")]
    clues: Option<RangeInclusive<u32>>,
    /// The number of solutions lies in this range; they are counted up to 1000
    #[arg(long, value_name = RANGE, value_parser = solution_counts, help_heading = "Filters")]
    solutions: Option<RangeInclusive<u32>>,
    #[command(flatten)]
    filters: Filters,
    #[command(flatten)]
    logic: Logic,
}

impl Scan {
    /// The filter that decides whether a puzzle matches.
    ///
    /// # Errors
    /// If there is no criterion, or one that plainly cannot be met.
    pub fn filter(&self) -> Result<Filter, Error> {
        let mut criteria = self.filters.criteria(&self.logic)?;
        if let Some(range) = &self.solutions {
            criteria
                .counts
                .insert(0, (Measure::Solutions, range.clone()));
        }
        if let Some(range) = &self.clues {
            criteria.counts.insert(0, (Measure::Clues, range.clone()));
        }
        if criteria.is_empty() {
            return Err(Error::new(
                "scan needs a filter, such as --has, --needs, --rating or --er",
            ));
        }
        Ok(Filter::new(&criteria, &self.logic.options(Task::Solve)))
    }
}

/// Reads a range that counting up to the cap can decide.
fn solution_counts(text: &str) -> Result<RangeInclusive<u32>, String> {
    const CAP: u32 = Measure::MOST_SOLUTIONS;
    let range = read_counts(text).map_err(|error| error.to_string())?;
    let is_open = *range.end() == u32::MAX;
    if *range.end() < CAP || (is_open && *range.start() <= CAP) {
        Ok(range)
    } else {
        Err(format!(
            "solutions are counted up to {CAP}; write {CAP}.. for so many or more"
        ))
    }
}
