//! A grid part-way through its solution.

use crate::{
    Candidate, CandidateSet, Cell, CellSet, Deduction, Digit, DigitSet, Element, House, Mistake,
    Truth, TruthKind,
};

/// Givens, placed digits and the candidates of the empty cells.
///
/// A filled cell's digit is never a candidate of a cell that sees it. A **mark** is a candidate of an empty
/// cell or the digit of a filled one; a **live** candidate is the former only.
///
/// It parses from an 81-character line or a HoDoKu library line, and prints as the shorter of those that
/// holds it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    by_digit: [CellSet; 9],
    by_cell: [DigitSet; 81],
    filled: CellSet,
    givens: CellSet,
}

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
    /// An empty cell can take no digit, and the givens show which of the player's moves is to blame.
    #[error("{cell} has no candidates: {mistake}")]
    Stranded {
        /// The cell.
        cell: Cell,
        /// The first move that contradicts the solution.
        mistake: Mistake,
    },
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
        let (mut placed, mut seen) = ([CellSet::EMPTY; 9], [CellSet::EMPTY; 9]);
        for (cell, &value) in Cell::all().zip(values) {
            let Some(digit) = value else { continue };
            if let Some(twin) = (placed[digit.index()] & cell.peers()).first() {
                let house = CellSet::of(cell)
                    .with(twin)
                    .common_houses()
                    .first()
                    .unwrap_or(cell.row());
                return Err(PositionError::Repeated {
                    digit,
                    house,
                    cells: [twin, cell],
                });
            }
            placed[digit.index()].insert(cell);
            seen[digit.index()] |= cell.peers();
        }
        let filled: CellSet = placed.into_iter().collect();
        let by_digit = std::array::from_fn(|d| {
            placed[d] | (!filled - seen[d] - removed.cells_of(Digit::from_index(d)))
        });
        let position = Self::from_parts(by_digit, filled, givens & filled);
        let Some(cell) = (!by_digit.into_iter().collect::<CellSet>()).first() else {
            return Ok(position);
        };
        Err(match Mistake::all_in(&position).first() {
            Some(&mistake) => PositionError::Stranded { cell, mistake },
            None => PositionError::NoCandidates(cell),
        })
    }

    pub(crate) fn from_parts(by_digit: [CellSet; 9], filled: CellSet, givens: CellSet) -> Self {
        let mut by_cell = [DigitSet::EMPTY; 81];
        for (digit, cells) in Digit::all().zip(by_digit) {
            cells
                .iter()
                .for_each(|cell| by_cell[cell.index()].insert(digit));
        }
        Self {
            by_digit,
            by_cell,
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
    pub fn spots(&self, digit: Digit) -> CellSet {
        self.marked(digit) - self.filled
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
        let mut marks = CandidateSet::EMPTY;
        Digit::all().for_each(|digit| marks.insert_all(digit, self.marked(digit) & cells));
        marks
    }

    /// Whether a filled cell satisfies this truth already.
    #[inline]
    pub fn satisfies(&self, truth: Truth) -> bool {
        match truth.kind() {
            TruthKind::Cell(cell) => self.filled.contains(cell),
            TruthKind::House(digit, house) => self.filled.meets(self.marked(digit) & house.cells()),
        }
    }

    /// Removes a live candidate. Anything else is left as it is.
    #[inline]
    pub fn eliminate(&mut self, candidate: Candidate) {
        let (digit, cell) = (candidate.digit(), candidate.cell());
        if !self.filled.contains(cell) {
            self.by_digit[digit.index()].remove(cell);
            self.by_cell[cell.index()].remove(digit);
        }
    }

    /// Fills a live candidate's cell, and removes the candidates that conflict with it. Anything else is
    /// left as it is.
    #[inline]
    pub fn place(&mut self, candidate: Candidate) {
        self.place_all(candidate.digit(), CellSet::of(candidate.cell()));
    }

    /// As [`place`](Self::place) for one digit in each of these cells in turn.
    #[inline]
    #[doc(hidden)]
    pub fn place_all(&mut self, digit: Digit, cells: CellSet) {
        let (mut placed, mut seen) = (CellSet::EMPTY, CellSet::EMPTY);
        for cell in cells & self.spots(digit) {
            if !seen.contains(cell) {
                (placed, seen) = (placed.with(cell), seen | cell.peers());
                self.by_cell[cell.index()] = DigitSet::of(digit);
            }
        }
        let marked = self.marked(digit);
        (marked & seen)
            .iter()
            .for_each(|peer| self.by_cell[peer.index()].remove(digit));
        self.by_digit.iter_mut().for_each(|other| *other -= placed);
        self.by_digit[digit.index()] = marked - seen;
        self.filled |= placed;
    }

    /// Carries out a deduction's eliminations and placements.
    #[inline]
    pub fn apply(&mut self, deduction: &Deduction) {
        deduction
            .eliminations
            .iter()
            .for_each(|candidate| self.eliminate(candidate));
        deduction
            .placements
            .iter()
            .for_each(|candidate| self.place(candidate));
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

    /// Each digit's marks, were only these cells filled and nothing eliminated.
    pub(crate) fn allowed_by(&self, filled: CellSet) -> [CellSet; 9] {
        self.by_digit.map(|marked| {
            let placed = marked & filled;
            placed | (!filled - placed.iter().map(Cell::peers).collect())
        })
    }
}
