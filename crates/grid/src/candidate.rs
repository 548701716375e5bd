//! Candidates, and the truths of which proofs are made.

use crate::geometry::{cell_of, houses_of, table};
use crate::set::{Element, Set, element};
use crate::{Cell, CellSet, Digit, DigitSet, House};

/// A digit in a cell, written `7r5c6`. Candidates are numbered digit by digit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate(u16);

/// One of the 324 rules of the puzzle: "this cell holds a digit" (`r5c2`) or "this house holds this digit"
/// (`6r5`). Exactly one of its nine candidates is true.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Truth(u16);

element!(Candidate, 729, [u64; 12]);
element!(Truth, 324, [u64; 6]);

/// A set of candidates.
pub type CandidateSet = Set<Candidate>;
/// A set of truths.
pub type TruthSet = Set<Truth>;

/// What a [`Truth`] says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TruthKind {
    /// This cell holds a digit.
    Cell(Cell),
    /// This house holds this digit.
    House(Digit, House),
}

impl Candidate {
    /// This digit in this cell.
    #[inline]
    pub fn new(digit: Digit, cell: Cell) -> Self {
        Self((digit.index() * 81 + cell.index()) as u16)
    }

    /// Its digit.
    #[inline]
    pub fn digit(self) -> Digit {
        Digit::from_index(self.index() / 81)
    }

    /// Its cell.
    #[inline]
    pub fn cell(self) -> Cell {
        Cell::from_index(self.index() % 81)
    }

    /// The 28 candidates that conflict with it: its cell's other digits, and its digit in the cell's peers.
    #[inline]
    pub fn foes(self) -> CandidateSet {
        Set(FOES[self.index()])
    }

    /// Whether the two cannot both be true.
    #[inline]
    pub fn conflicts_with(self, other: Self) -> bool {
        FOES[self.index()][other.index() / 64] >> (other.index() % 64) & 1 == 1
    }

    /// The truths that it would satisfy: those of its cell, row, column and box.
    #[inline]
    pub fn truths(self) -> [Truth; 4] {
        TRUTHS[self.index()]
    }
}

impl Truth {
    /// This cell holds a digit.
    #[inline]
    pub fn cell(cell: Cell) -> Self {
        Self(cell.index() as u16)
    }

    /// This house holds this digit.
    #[inline]
    pub fn house(digit: Digit, house: House) -> Self {
        Self((81 + digit.index() * 27 + house.index()) as u16)
    }

    /// What it says.
    #[inline]
    pub fn kind(self) -> TruthKind {
        match self.index().checked_sub(81) {
            None => TruthKind::Cell(Cell::from_index(self.index())),
            Some(rest) => {
                TruthKind::House(Digit::from_index(rest / 27), House::from_index(rest % 27))
            }
        }
    }

    /// Its nine candidates.
    #[inline]
    pub fn candidates(self) -> CandidateSet {
        Set(MEMBER_SETS[self.index()])
    }

    /// Its candidate at this place, counted from 0.
    ///
    /// # Panics
    /// If `place` is 9 or more.
    #[inline]
    pub fn candidate(self, place: usize) -> Candidate {
        MEMBERS[self.index()][place]
    }
}

impl CandidateSet {
    /// One digit in each of these cells.
    #[inline]
    pub fn of_digit(digit: Digit, cells: CellSet) -> Self {
        let mut set = Self::EMPTY;
        set.insert_all(digit, cells);
        set
    }

    /// Each of these digits in each of these cells.
    #[inline]
    pub fn product(digits: DigitSet, cells: CellSet) -> Self {
        let mut set = Self::EMPTY;
        digits.iter().for_each(|digit| set.insert_all(digit, cells));
        set
    }

    /// Adds one digit in each of these cells.
    #[inline]
    pub fn insert_all(&mut self, digit: Digit, cells: CellSet) {
        // A digit's 81 bits start anywhere in a word, so they span up to three.
        let (word, shift) = (digit.index() * 81 / 64, digit.index() * 81 % 64);
        let low = cells.0 << shift;
        self.0[word] |= low as u64;
        self.0[word + 1] |= (low >> 64) as u64;
        self.0[(word + 2).min(11)] |= ((cells.0 >> 64) << shift >> 64) as u64;
    }

    /// The cells in which it has this digit.
    #[inline]
    pub fn cells_of(&self, digit: Digit) -> CellSet {
        let (word, shift) = (digit.index() * 81 / 64, digit.index() * 81 % 64);
        let pair = |at: usize| {
            (u128::from(self.0[at]) | u128::from(self.0[(at + 1).min(11)]) << 64) >> shift
        };
        Set::<Cell>(u128::from(pair(word) as u64) | pair(word + 1) << 64) & CellSet::full()
    }

    /// The cells in which it has any digit.
    #[inline]
    pub fn cells(&self) -> CellSet {
        Digit::all().map(|digit| self.cells_of(digit)).collect()
    }

    /// The digits that it has anywhere.
    #[inline]
    pub fn digits(&self) -> DigitSet {
        Digit::all()
            .filter(|&digit| !self.cells_of(digit).is_empty())
            .collect()
    }

    /// The candidates that conflict with every member.
    #[inline]
    #[must_use]
    pub fn common_foes(&self) -> Self {
        self.iter()
            .fold(Self::full(), |common, member| common & member.foes())
    }
}

impl TruthSet {
    /// The truths of these cells.
    #[inline]
    pub fn of_cells(cells: CellSet) -> Self {
        Self([cells.0 as u64, (cells.0 >> 64) as u64, 0, 0, 0, 0])
    }

    /// The truths of each of these digits in each of these houses.
    #[inline]
    pub fn of_houses(digits: DigitSet, houses: Set<House>) -> Self {
        digits
            .iter()
            .flat_map(|digit| houses.iter().map(move |house| Truth::house(digit, house)))
            .collect()
    }

    /// The candidates that are in a member.
    #[inline]
    pub fn candidates(&self) -> CandidateSet {
        self.iter().map(Truth::candidates).collect()
    }
}

static TRUTHS: [[Truth; 4]; 729] = table!([Truth(0); 4]; 729, |candidate| {
    let (first, cell) = (81 + candidate / 81 * 27, candidate % 81);
    let [row, column, block] = houses_of(cell);
    table!(Truth(0); 4, |k| Truth([cell, first + row, first + column, first + block][k] as u16))
});

static MEMBERS: [[Candidate; 9]; 324] = table!([Candidate(0); 9]; 324, |truth| {
    table!(Candidate(0); 9, |place| Candidate(match truth.checked_sub(81) {
        None => place * 81 + truth,
        Some(rest) => rest / 27 * 81 + cell_of(rest % 27, place),
    } as u16))
});

static MEMBER_SETS: [[u64; 12]; 324] = table!([0; 12]; 324, |truth| {
    let (mut words, mut place) = ([0; 12], 0);
    while place < 9 {
        let member = MEMBERS[truth][place].0 as usize;
        words[member / 64] |= 1 << (member % 64);
        place += 1;
    }
    words
});

static FOES: [[u64; 12]; 729] = table!([0; 12]; 729, |candidate| {
    let [a, b, c, d] = table!(&[0; 12]; 4, |k| &MEMBER_SETS[TRUTHS[candidate][k].0 as usize]);
    let mut words = table!(0; 12, |word| a[word] | b[word] | c[word] | d[word]);
    words[candidate / 64] &= !(1 << (candidate % 64));
    words
});
