//! The rearrangements and relabellings that turn a puzzle into an equivalent one.

use crate::candidate::{Candidate, CandidateSet};
use crate::element::Element;
use crate::geometry::{Cell, CellSet, Digit};
use crate::position::Position;

/// A reordering of bands, stacks and the lines within them, perhaps a transposition, and a
/// relabelling of the digits. It turns a puzzle into one with the same logic.
///
/// ```
/// use krakoku_grid::Symmetry;
///
/// let unchanged = [0, 1, 2, 3, 4, 5, 6, 7, 8];
/// let transposition = Symmetry::new(true, unchanged, unchanged, unchanged).expect("valid");
/// assert_eq!(transposition.cell("r1c9".parse()?).to_string(), "r9c1");
/// # Ok::<(), krakoku_grid::NameError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    /// Whether rows and columns are swapped, which happens first.
    transposed: bool,
    /// Where each row, column and digit goes.
    rows: [u8; 9],
    columns: [u8; 9],
    digits: [u8; 9],
}

impl Symmetry {
    /// How many symmetries there are: 2 × 6⁸ × 9!.
    pub const COUNT: u64 = 2 * 6u64.pow(8) * 362_880;

    /// The symmetry that swaps rows and columns if `transposed`, and then sends each row, column
    /// and digit to the place listed for it, counted from 0. `None` unless each list is a
    /// permutation, and those of the lines keep every band and stack together.
    pub fn new(transposed: bool, rows: [u8; 9], columns: [u8; 9], digits: [u8; 9]) -> Option<Self> {
        let is_permutation = |order: &[u8; 9]| (0..9).all(|place| order.contains(&place));
        let keeps_bands = |order: &[u8; 9]| {
            order
                .chunks(3)
                .all(|band| band.iter().all(|line| line / 3 == band[0] / 3))
        };
        let is_valid = [rows, columns, digits].iter().all(is_permutation)
            && [rows, columns].iter().all(keeps_bands);
        is_valid.then_some(Self {
            transposed,
            rows,
            columns,
            digits,
        })
    }

    /// The symmetry with this number, taken modulo [`COUNT`](Self::COUNT). Number 0 changes
    /// nothing.
    pub fn nth(mut number: u64) -> Self {
        let transposed = take(&mut number, 2) == 1;
        let rows = line_order(&mut number);
        let columns = line_order(&mut number);
        Self {
            transposed,
            rows,
            columns,
            digits: permutation(&mut number),
        }
    }

    /// Where a cell goes.
    #[inline]
    pub fn cell(&self, cell: Cell) -> Cell {
        let mut row = cell.index() / 9;
        let mut column = cell.index() % 9;
        if self.transposed {
            std::mem::swap(&mut row, &mut column);
        }
        Cell::at(self.rows[row].into(), self.columns[column].into())
    }

    /// What a digit becomes.
    #[inline]
    pub fn digit(&self, digit: Digit) -> Digit {
        Digit::from_index(self.digits[digit.index()].into())
    }

    /// What some candidates become.
    pub fn candidates(&self, candidates: CandidateSet) -> CandidateSet {
        candidates
            .iter()
            .map(|one| Candidate::new(self.digit(one.digit()), self.cell(one.cell())))
            .collect()
    }

    /// What a position becomes.
    pub fn position(&self, position: &Position) -> Position {
        let moved = |cells: CellSet| {
            cells
                .iter()
                .map(|cell| self.cell(cell))
                .collect::<CellSet>()
        };
        let mut by_digit = [CellSet::EMPTY; 9];
        for digit in Digit::all() {
            by_digit[self.digit(digit).index()] = moved(position.marked(digit));
        }
        Position::from_parts(by_digit, moved(position.filled()), moved(position.givens()))
    }
}

/// Takes the lowest digit of `number` in the given base.
fn take(number: &mut u64, base: usize) -> usize {
    let digit = *number % base as u64;
    *number /= base as u64;
    digit as usize
}

/// Takes from `number` an order of `N` things.
fn permutation<const N: usize>(number: &mut u64) -> [u8; N] {
    let mut order = std::array::from_fn(|place| place as u8);
    for place in 0..N {
        order.swap(place, place + take(number, N - place));
    }
    order
}

/// Takes from `number` an order of the three bands, and of the three lines within each.
fn line_order(number: &mut u64) -> [u8; 9] {
    let bands = permutation::<3>(number);
    let within = [(); 3].map(|()| permutation::<3>(number));
    std::array::from_fn(|line| bands[line / 3] * 3 + within[line / 3][line % 3])
}
