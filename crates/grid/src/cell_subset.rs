//! The subsets of some cells that have few digits between them.

use crate::geometry::{Cell, CellSet, DigitSet};
use crate::position::Position;

/// Some cells, with all their digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSubset {
    /// The cells.
    pub cells: CellSet,
    /// The digits that any of them has.
    pub digits: DigitSet,
    /// The number of cells.
    pub size: usize,
}

impl Position {
    /// Fills `list` with the empty subset of these cells, and with those that `keep` accepts.
    ///
    /// Each cell is added to every subset of the cells before it, and `keep` gets the result with
    /// that cell. A subset that it refuses is not grown further.
    #[inline(always)]
    pub fn grow_subsets(
        &self,
        cells: CellSet,
        list: &mut Vec<CellSubset>,
        mut keep: impl FnMut(CellSubset, Cell) -> bool,
    ) {
        list.clear();
        list.push(CellSubset::default());
        for cell in cells {
            let digits = self.digits(cell);
            for index in 0..list.len() {
                let earlier = list[index];
                let grown = CellSubset {
                    cells: earlier.cells.with(cell),
                    digits: earlier.digits | digits,
                    size: earlier.size + 1,
                };
                if keep(grown, cell) {
                    list.push(grown);
                }
            }
        }
    }
}
