//! The rearrangements and relabellings that turn a puzzle into an equivalent one.

use crate::{Candidate, CandidateSet, Cell, CellSet, Digit, Element, Position};

/// A reordering of bands, stacks and the lines within them, perhaps a transposition, and a relabelling of
/// the digits. Every technique commutes with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    /// Whether rows and columns are swapped, which happens first.
    pub(crate) transposed: bool,
    /// Where each row, column and digit goes.
    pub(crate) rows: [u8; 9],
    pub(crate) columns: [u8; 9],
    pub(crate) digits: [u8; 9],
}

impl Symmetry {
    /// How many symmetries there are: 2 × 6⁸ × 9!.
    pub const COUNT: u64 = 2 * 6u64.pow(8) * 362_880;

    /// The symmetry that swaps rows and columns if `transposed`, and then sends each row, column and digit to
    /// the place listed for it, counted from 0. `None` unless each list is a permutation, and those of the lines
    /// keep every band and stack together.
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

    /// The symmetry with this number, taken modulo [`COUNT`](Self::COUNT). Number 0 changes nothing.
    pub fn nth(mut number: u64) -> Self {
        let transposed = take(&mut number, 2) == 1;
        let (rows, columns) = (lines(&mut number), lines(&mut number));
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
        let (row, column) = (cell.index() / 9, cell.index() % 9);
        let (row, column) = if self.transposed {
            (column, row)
        } else {
            (row, column)
        };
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

fn permutation<const N: usize>(number: &mut u64) -> [u8; N] {
    let mut order = std::array::from_fn(|place| place as u8);
    for place in 0..N {
        order.swap(place, place + take(number, N - place));
    }
    order
}

fn lines(number: &mut u64) -> [u8; 9] {
    let bands = permutation::<3>(number);
    let within = [(); 3].map(|()| permutation::<3>(number));
    std::array::from_fn(|line| bands[line / 3] * 3 + within[line / 3][line % 3])
}
