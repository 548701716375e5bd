//! Builds a position from a caller's digits and removals, or says which rule they break.

use crate::candidate::CandidateSet;
use crate::element::Element;
use crate::geometry::{Cell, CellSet, Digit, House};
use crate::mistake::Mistake;
use crate::position::Position;

/// Digits or candidates that no Sudoku can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// Two filled cells of a house have the same digit.
    #[error("digit {digit} twice in {house:#}: {} and {}", cells[0], cells[1])]
    Repeated {
        /// The digit.
        digit: Digit,
        /// The house.
        house: House,
        /// The two cells.
        cells: [Cell; 2],
    },
    /// An empty cell can take no digit.
    #[error("{0} has no candidates")]
    NoCandidates(Cell),
    /// An empty cell can take no digit, and the givens show which of the player's moves is to
    /// blame. The message names only that move's cell, so as not to give a digit away.
    #[error("{cell} has no candidates: look for a mistake in {}", mistake.cell())]
    Stranded {
        /// The cell.
        cell: Cell,
        /// The first move that contradicts the solution.
        mistake: Mistake,
    },
}

impl Position {
    /// The position with these filled cells, of which `givens` are the clues. An empty cell has the
    /// candidates that no filled cell rules out, less those `removed`.
    ///
    /// # Errors
    /// If a house has a digit twice, or a cell is left without candidates.
    pub fn new(
        values: &[Option<Digit>; 81],
        givens: CellSet,
        removed: CandidateSet,
    ) -> Result<Self, PositionError> {
        // For each digit, the cells that hold it, and the cells that see one of those.
        let mut placed = [CellSet::EMPTY; Digit::COUNT];
        let mut seen = [CellSet::EMPTY; Digit::COUNT];
        for (cell, &value) in Cell::all().zip(values) {
            let Some(digit) = value else { continue };
            if let Some(earlier) = (placed[digit.index()] & cell.peers()).first() {
                return Err(PositionError::repeated(digit, [earlier, cell]));
            }
            placed[digit.index()].insert(cell);
            seen[digit.index()] |= cell.peers();
        }
        let filled: CellSet = placed.into_iter().collect();
        let by_digit = std::array::from_fn(|digit| {
            let places = !filled - seen[digit] - removed.cells_of(Digit::from_index(digit));
            placed[digit] | places
        });
        let position = Self::from_parts(by_digit, filled, givens & filled);
        let marked: CellSet = by_digit.into_iter().collect();
        match (!marked).first() {
            None => Ok(position),
            Some(cell) => Err(PositionError::without_candidates(&position, cell)),
        }
    }
}

impl PositionError {
    fn repeated(digit: Digit, cells: [Cell; 2]) -> Self {
        let shared = CellSet::from_iter(cells).common_houses();
        let house = shared.first().expect("peers share a house");
        Self::Repeated {
            digit,
            house,
            cells,
        }
    }

    fn without_candidates(position: &Position, cell: Cell) -> Self {
        match Mistake::all_in(position).first() {
            Some(&mistake) => Self::Stranded { cell, mistake },
            None => Self::NoCandidates(cell),
        }
    }
}
