//! The symmetries that a puzzle's givens can have.

use krakoku_grid::{Cell, CellSet};

/// The last row or column, counted from 0.
const LAST: usize = 8;

/// The symmetry of a puzzle's givens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// None.
    #[default]
    Free,
    /// A half turn, as in newspapers.
    HalfTurn,
    /// A quarter turn.
    QuarterTurn,
    /// Left to right.
    Mirror,
    /// Top to bottom.
    Flip,
    /// About the diagonal from r1c1.
    Diagonal,
    /// About the diagonal from r1c9.
    AntiDiagonal,
    /// All of those.
    Dihedral,
}

impl Layout {
    /// The cells that must be givens together with this one, itself included.
    pub(crate) fn orbit(self, cell: Cell) -> CellSet {
        let row = cell.row().place();
        let column = cell.column().place();
        let half_turn = Cell::at(LAST - row, LAST - column);
        let clockwise = Cell::at(column, LAST - row);
        let anticlockwise = Cell::at(LAST - column, row);
        let mirror = Cell::at(row, LAST - column);
        let flip = Cell::at(LAST - row, column);
        let diagonal = Cell::at(column, row);
        let anti_diagonal = Cell::at(LAST - column, LAST - row);
        let images: &[Cell] = match self {
            Self::Free => &[],
            Self::HalfTurn => &[half_turn],
            Self::QuarterTurn => &[half_turn, clockwise, anticlockwise],
            Self::Mirror => &[mirror],
            Self::Flip => &[flip],
            Self::Diagonal => &[diagonal],
            Self::AntiDiagonal => &[anti_diagonal],
            Self::Dihedral => &[
                half_turn,
                clockwise,
                anticlockwise,
                mirror,
                flip,
                diagonal,
                anti_diagonal,
            ],
        };
        images.iter().copied().chain([cell]).collect()
    }
}
