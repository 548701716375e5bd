//! A completed grid.

use crate::candidate::CandidateSet;
use crate::element::Element;
use crate::geometry::{Cell, CellSet, Digit};

/// A completed grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution(
    /// The cells of each digit.
    pub(super) [CellSet; 9],
);

impl Solution {
    /// The digit in a cell.
    pub fn digit(&self, cell: Cell) -> Digit {
        let index = self.0.iter().position(|cells| cells.contains(cell));
        Digit::from_index(index.unwrap_or_default())
    }

    /// The 81 true candidates.
    pub fn candidates(&self) -> CandidateSet {
        Digit::all()
            .zip(self.0)
            .map(|(digit, cells)| CandidateSet::of_digit(digit, cells))
            .collect()
    }
}
