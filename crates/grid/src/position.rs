//! A grid part-way through its solution.

use std::ops::RangeInclusive;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u16x16};

use crate::bands::{self, Contradiction, Rule, marks_allowed_by};
use crate::candidate::{Candidate, CandidateSet, Truth, TruthKind, TruthSet};
use crate::cpu;
use crate::deduction::Deduction;
use crate::element::Element;
use crate::geometry::{Cell, CellSet, Digit, DigitSet, HouseSet};
use crate::set::Set;
use crate::table::table;

/// Givens, placed digits and the candidates of the empty cells.
///
/// A filled cell's digit is never a candidate of a cell that sees it. A **mark** is a candidate of
/// an empty cell or the digit of a filled one; a **live** candidate is the former only.
///
/// It parses from an 81-character line or a HoDoKu library line, and prints as the shorter of those
/// that holds it.
///
/// ```
/// use krakoku_grid::{Cell, Position};
///
/// let mut position: Position = format!("{:.<81}", "1234567").parse()?;
/// let corner: Cell = "r1c9".parse()?;
/// assert_eq!(position.digits(corner).to_string(), "89");
///
/// position.place("8r1c8".parse()?);
/// assert_eq!(position.digits(corner).to_string(), "9");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// The marks, as the cells of each digit.
    by_digit: [CellSet; 9],
    /// The same marks, as the digits of each cell.
    by_cell: [DigitSet; 81],
    filled: CellSet,
    givens: CellSet,
}

impl Position {
    /// The grid with nothing filled and every candidate.
    pub fn empty() -> Self {
        Self {
            by_digit: [CellSet::full(); 9],
            by_cell: [DigitSet::full(); 81],
            filled: CellSet::EMPTY,
            givens: CellSet::EMPTY,
        }
    }

    pub(crate) fn from_parts(by_digit: [CellSet; 9], filled: CellSet, givens: CellSet) -> Self {
        Self {
            by_digit,
            by_cell: dispatch!(cpu::level(), simd => transposed(simd, &by_digit)),
            filled,
            givens,
        }
    }

    /// The cells that hold a digit, given or placed.
    #[inline]
    pub fn filled(&self) -> CellSet {
        self.filled
    }

    /// The cells that hold a clue of the puzzle.
    #[inline]
    pub fn givens(&self) -> CellSet {
        self.givens
    }

    /// Whether every cell is filled.
    #[inline]
    pub fn is_solved(&self) -> bool {
        self.filled == CellSet::full()
    }

    /// The digit of a filled cell.
    #[inline]
    pub fn value(&self, cell: Cell) -> Option<Digit> {
        self.digits(cell)
            .first()
            .filter(|_| self.filled.contains(cell))
    }

    /// The digit of each cell that is filled.
    pub fn values(&self) -> [Option<Digit>; 81] {
        std::array::from_fn(|index| self.value(Cell::from_index(index)))
    }

    /// A cell's marks: its candidates, or its one digit if it is filled.
    #[inline]
    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell.index()]
    }

    /// The marks of several cells together.
    #[inline]
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self.digits(cell)).collect()
    }

    /// The cells that have this digit as a mark.
    #[inline]
    pub fn marked(&self, digit: Digit) -> CellSet {
        self.by_digit[digit.index()]
    }

    /// The empty cells that have this digit as a candidate.
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet {
        self.marked(digit) - self.filled
    }

    /// The empty cells that have exactly so many candidates, which must be from 1 to 3.
    #[inline]
    pub fn cells_with(&self, candidates: usize) -> CellSet {
        let mut at_least = [
            !self.filled,
            CellSet::EMPTY,
            CellSet::EMPTY,
            CellSet::EMPTY,
            CellSet::EMPTY,
        ];
        for marked in self.by_digit {
            for count in (1..at_least.len()).rev() {
                at_least[count] |= at_least[count - 1] & marked;
            }
        }
        at_least[candidates] - at_least[candidates + 1]
    }

    /// Every mark.
    #[inline]
    pub fn marks(&self) -> CandidateSet {
        self.marks_in(CellSet::full())
    }

    /// Every candidate of an empty cell.
    #[inline]
    pub fn live(&self) -> CandidateSet {
        self.marks_in(!self.filled)
    }

    /// The marks of these cells.
    #[inline]
    pub fn marks_in(&self, cells: CellSet) -> CandidateSet {
        self.marks_of(DigitSet::full(), cells)
    }

    /// The marks of these digits in these cells.
    #[inline]
    pub fn marks_of(&self, digits: DigitSet, cells: CellSet) -> CandidateSet {
        let mut marks = CandidateSet::EMPTY;
        digits
            .iter()
            .for_each(|digit| marks.insert_all(digit, self.marked(digit) & cells));
        marks
    }

    /// The houses that still need a digit.
    #[inline]
    pub fn open_houses(&self, digit: Digit) -> HouseSet {
        !(self.marked(digit) & self.filled).houses()
    }

    /// Whether a filled cell satisfies this truth already.
    #[inline]
    pub fn satisfies(&self, truth: Truth) -> bool {
        match truth.kind() {
            TruthKind::Cell(cell) => self.filled.contains(cell),
            TruthKind::House(digit, house) => {
                self.filled.intersects(self.marked(digit) & house.cells())
            }
        }
    }

    /// The truths that have no mark left. A position that has one has no solution.
    pub fn empty_truths(&self) -> TruthSet {
        let cells: CellSet = self.by_digit.into_iter().collect();
        let mut empty = TruthSet::of_cells(!cells);
        for digit in Digit::all() {
            let houses = !self.marked(digit).houses();
            if !houses.is_empty() {
                empty |= TruthSet::of_houses(DigitSet::of(digit), houses);
            }
        }
        empty
    }

    /// Removes a live candidate. Anything else is left as it is.
    #[inline]
    pub fn eliminate(&mut self, candidate: Candidate) {
        let digit = candidate.digit();
        let cell = candidate.cell();
        if !self.filled.contains(cell) {
            self.by_digit[digit.index()].remove(cell);
            self.by_cell[cell.index()].remove(digit);
        }
    }

    /// Fills a live candidate's cell, and removes the candidates that conflict with it. Anything
    /// else is left as it is.
    #[inline]
    pub fn place(&mut self, candidate: Candidate) {
        self.place_all(candidate.digit(), CellSet::of(candidate.cell()));
    }

    /// As [`place`](Self::place) for one digit in each of these cells in turn.
    #[inline]
    pub fn place_all(&mut self, digit: Digit, cells: CellSet) {
        let mut placed = CellSet::EMPTY;
        let mut seen = CellSet::EMPTY;
        for cell in cells & self.places(digit) {
            if !seen.contains(cell) {
                placed.insert(cell);
                seen |= cell.peers();
                self.by_cell[cell.index()] = DigitSet::of(digit);
            }
        }
        let marked = self.marked(digit);
        for peer in marked & seen {
            self.by_cell[peer.index()].remove(digit);
        }
        for cells in &mut self.by_digit {
            *cells -= placed;
        }
        self.by_digit[digit.index()] = marked - seen;
        self.filled |= placed;
    }

    /// Carries out a deduction's eliminations and placements.
    #[inline]
    pub fn apply(&mut self, deduction: &Deduction) {
        for candidate in deduction.eliminations {
            self.eliminate(candidate);
        }
        for candidate in deduction.placements {
            self.place(candidate);
        }
    }

    /// Applies rules until they give nothing more. It starts with all up to the first of `rules`,
    /// and adds each later one only when it is stuck.
    ///
    /// It returns the hardest rule that was in use when the position last changed, if it did.
    ///
    /// # Errors
    /// If that would leave a cell or a house without a mark. The position then stays as it was.
    pub fn apply_rules(
        &mut self,
        rules: RangeInclusive<Rule>,
    ) -> Result<Option<Rule>, Contradiction> {
        dispatch!(cpu::level(), simd => {
            let needed = bands::apply_rules(simd, &mut self.by_digit, &mut self.filled, rules)?;
            if needed.is_some() {
                self.by_cell = transposed(simd, &self.by_digit);
            }
            Ok(needed)
        })
    }

    /// The position with these candidates placed.
    #[must_use]
    pub fn assuming(mut self, candidates: CandidateSet) -> Self {
        for candidate in candidates {
            self.place(candidate);
        }
        self
    }

    /// The position that has only these of the filled cells, and every candidate that they allow.
    #[must_use]
    pub fn keeping(&self, cells: CellSet) -> Self {
        let filled = self.filled & cells;
        Self::from_parts(self.allowed_by(filled), filled, self.givens & cells)
    }

    /// The candidates that the filled cells allow and the position lacks.
    pub fn removed(&self) -> CandidateSet {
        let mut removed = CandidateSet::EMPTY;
        for (digit, allowed) in Digit::all().zip(self.allowed_by(self.filled)) {
            removed.insert_all(digit, allowed - self.marked(digit));
        }
        removed
    }

    /// Whether the position has every candidate that its filled cells allow.
    pub fn has_every_candidate(&self) -> bool {
        self.allowed_by(self.filled) == self.by_digit
    }

    /// Each digit's marks, were only these cells filled and nothing eliminated.
    pub(crate) fn allowed_by(&self, filled: CellSet) -> [CellSet; 9] {
        let (marks, _) = marks_allowed_by(&self.by_digit.map(|marked| marked & filled));
        marks
    }
}

/// Turns the cells of each digit into the digits of each cell, for a vector of cells at a time.
#[inline(always)]
fn transposed<S: Simd>(simd: S, by_digit: &[CellSet; 9]) -> [DigitSet; 81] {
    const LANES: usize = 16;
    const VECTORS: usize = Cell::COUNT.div_ceil(LANES);
    const OWN_BITS: [u16; LANES] = table!(0; LANES, |lane| 1 << lane);

    let own_bits = u16x16::from_slice(simd, &OWN_BITS);
    let mut vectors = [u16x16::splat(simd, 0); VECTORS];
    for cells in by_digit.iter().rev() {
        for (index, digits) in vectors.iter_mut().enumerate() {
            let bits = (cells.0 >> (index * LANES)) as u16;
            *digits = *digits << 1 | (own_bits & bits).min(1);
        }
    }
    let mut by_cell = [0; VECTORS * LANES];
    for (digits, lanes) in vectors.iter().zip(by_cell.chunks_exact_mut(LANES)) {
        digits.store_slice(lanes);
    }
    std::array::from_fn(|cell| Set(by_cell[cell]))
}
