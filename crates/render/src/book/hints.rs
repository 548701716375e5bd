//! The hints that a book prints for a puzzle.
//!
//! A printed hint cannot see the reader's board. But all who run out of simpler moves are stuck in
//! the same position, whatever order they went in. So the hints are for the points at which the path
//! is hardest, and each ends in a digit that gets the reader going again.

use std::cmp::Reverse;

use krakoku_explain::Evidence;
use krakoku_grid::{Candidate, Pattern, Position};
use krakoku_solver::{FreeTechniques, Report, Step};

const MOST_HINTS: usize = 3;

/// The way to one digit, in parts that each give away more.
pub(super) struct Hint {
    /// By this a reader knows the point for which it is meant.
    pub(super) empty_cells: usize,
    pub(super) where_to_look: String,
    /// The name of the hardest step on the way.
    pub(super) technique: String,
    pub(super) digit: Candidate,
}

/// The steps of a path from one digit to the next.
struct Way<'a> {
    start: Position,
    hardest: &'a Step,
    digit: Candidate,
}

/// The hints for the hardest digits of a path, in the path's order. Singles get hints only in a
/// puzzle that needs nothing else.
pub(super) fn hints(path: &Report) -> Vec<Hint> {
    let mut ways = ways(path);
    if path.steps.iter().any(is_beyond_singles) {
        ways.retain(|way| is_beyond_singles(way.hardest));
    }
    ways.sort_by_key(|way| Reverse(way.hardest.rating()));
    ways.truncate(MOST_HINTS);
    ways.sort_by_key(|way| way.start.filled().len());
    ways.iter().map(Way::hint).collect()
}

fn ways(path: &Report) -> Vec<Way<'_>> {
    let walk = Vec::from_iter(path.walk());
    let runs = walk.split_inclusive(|(_, step)| !step.deduction().placements.is_empty());
    runs.filter_map(Way::of).collect()
}

fn is_beyond_singles(step: &Step) -> bool {
    !FreeTechniques::Singles.includes(step.technique())
}

impl<'a> Way<'a> {
    /// It is `None` unless the last of the steps places a digit.
    fn of(run: &[(Position, &'a Step)]) -> Option<Self> {
        let steps = || run.iter().map(|&(_, step)| step);
        Some(Self {
            start: run.first()?.0,
            hardest: steps().max_by_key(|step| step.rating())?,
            digit: steps().next_back()?.deduction().placements.first()?,
        })
    }

    fn hint(&self) -> Hint {
        Hint {
            empty_cells: (!self.start.filled()).len(),
            where_to_look: Evidence::of(self.hardest).where_to_look(),
            technique: self.hardest.name(),
            digit: self.digit,
        }
    }
}
