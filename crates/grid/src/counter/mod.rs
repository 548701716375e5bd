//! Counts solutions by backtracking. Techniques never call this: it answers only whether a puzzle is proper.

mod board;
mod lanes;
mod search;

use self::search::count;
use crate::{CandidateSet, Cell, CellSet, Digit, Element, Position};

/// A completed grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution([CellSet; 9]);

/// How many ways there are to complete a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// None.
    None,
    /// Exactly this one.
    One(Solution),
    /// This one, and at least one more.
    Several(Solution),
}

impl Solution {
    /// The digit in a cell.
    pub fn digit(&self, cell: Cell) -> Digit {
        Digit::from_index(
            self.0
                .iter()
                .position(|cells| cells.contains(cell))
                .unwrap_or_default(),
        )
    }

    /// The 81 true candidates.
    pub fn candidates(&self) -> CandidateSet {
        Digit::all()
            .zip(self.0)
            .map(|(digit, cells)| CandidateSet::of_digit(digit, cells))
            .collect()
    }
}

impl Position {
    /// Whether it has no solution, one or several, within its candidates.
    pub fn solutions(&self) -> Solutions {
        match count(self, 2) {
            (_, None) => Solutions::None,
            (1, Some(solution)) => Solutions::One(solution),
            (_, Some(solution)) => Solutions::Several(solution),
        }
    }

    /// The number of its solutions, or `limit` if there are more.
    pub fn count_solutions(&self, limit: usize) -> usize {
        if limit == 0 { 0 } else { count(self, limit).0 }
    }

    /// Whether these of its filled cells, with no candidate removed, have exactly one solution.
    pub fn is_determined_by(&self, cells: CellSet) -> bool {
        matches!(self.keeping(cells).solutions(), Solutions::One(_))
    }
}
