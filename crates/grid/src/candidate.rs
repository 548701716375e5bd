//! Candidates, and the truths of which proofs are made.

use crate::element::{Element, element};
use crate::geometry::{Cell, CellSet, Digit, DigitSet, House, cell_of, houses_of};
use crate::set::Set;
use crate::table::table;

/// The 64-bit words in a set of candidates.
const WORDS: usize = Candidate::COUNT.div_ceil(64);

/// The truths of the cells come first. Those of the houses follow, digit by digit.
pub(crate) const FIRST_HOUSE_TRUTH: usize = Cell::COUNT;

/// A digit in a cell, written `7r5c6`. Candidates are numbered digit by digit.
///
/// ```
/// use krakoku_grid::Candidate;
///
/// let candidate: Candidate = "7r5c6".parse()?;
/// assert!(candidate.conflicts_with("7r5c1".parse()?));
/// assert!(candidate.conflicts_with("2r5c6".parse()?));
/// assert_eq!(candidate.truths().map(|truth| truth.name()), ["r5c6", "7r5", "7c6", "7b5"]);
/// # Ok::<(), krakoku_grid::NameError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate(u16);

/// One of the 324 rules of the puzzle: "this cell holds a digit" (`r5c2`) or "this house holds this
/// digit" (`6r5`). Exactly one of its nine candidates is true.
///
/// ```
/// use krakoku_grid::Truth;
///
/// let truth: Truth = "6r5".parse()?;
/// assert_eq!(truth.candidates().to_string(), "6r5c123456789");
/// # Ok::<(), krakoku_grid::NameError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Truth(u16);

element!(Candidate, 729, [u64; WORDS]);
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
        Self((digit.index() * Cell::COUNT + cell.index()) as u16)
    }

    /// Its digit.
    #[inline]
    pub fn digit(self) -> Digit {
        Digit::from_index(self.index() / Cell::COUNT)
    }

    /// Its cell.
    #[inline]
    pub fn cell(self) -> Cell {
        Cell::from_index(self.index() % Cell::COUNT)
    }

    /// The 28 candidates that conflict with it: its cell's other digits, and its digit in the
    /// cell's peers.
    #[inline]
    pub fn conflicts(self) -> CandidateSet {
        Set(CONFLICTS[self.index()])
    }

    /// Whether the two cannot both be true.
    #[inline]
    pub fn conflicts_with(self, other: Self) -> bool {
        CONFLICTS[self.index()][other.index() / 64] >> (other.index() % 64) & 1 == 1
    }

    /// The truths that it would satisfy: those of its cell, row, column and box.
    #[inline]
    pub fn truths(self) -> [Truth; 4] {
        TRUTHS[self.index()]
    }
}

impl Truth {
    /// Whether it is a cell, and not a digit in a house.
    #[inline]
    pub fn is_cell(self) -> bool {
        self.index() < FIRST_HOUSE_TRUTH
    }

    /// This cell holds a digit.
    #[inline]
    pub fn cell(cell: Cell) -> Self {
        Self(cell.index() as u16)
    }

    /// This house holds this digit.
    #[inline]
    pub fn house(digit: Digit, house: House) -> Self {
        Self((FIRST_HOUSE_TRUTH + digit.index() * House::COUNT + house.index()) as u16)
    }

    /// What it says.
    #[inline]
    pub fn kind(self) -> TruthKind {
        match self.index().checked_sub(FIRST_HOUSE_TRUTH) {
            None => TruthKind::Cell(Cell::from_index(self.index())),
            Some(rest) => {
                let digit = Digit::from_index(rest / House::COUNT);
                TruthKind::House(digit, House::from_index(rest % House::COUNT))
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
        let (word, shift) = start_of(digit);
        let low = cells.0 << shift;
        let high = (cells.0 >> 64) << shift >> 64;
        self.0[word] |= low as u64;
        self.0[word + 1] |= (low >> 64) as u64;
        // The last digit ends in the second word, and has no third. Its `high` is 0.
        self.0[(word + 2).min(WORDS - 1)] |= high as u64;
    }

    /// The cells in which it has this digit.
    #[inline]
    pub fn cells_of(&self, digit: Digit) -> CellSet {
        let (word, shift) = start_of(digit);
        let shifted_from = |word: usize| {
            let next = self.0[(word + 1).min(WORDS - 1)];
            (u128::from(self.0[word]) | u128::from(next) << 64) >> shift
        };
        let low = u128::from(shifted_from(word) as u64);
        let high = shifted_from(word + 1) << 64;
        Set::<Cell>(low | high) & CellSet::full()
    }

    /// Its members in a list. For a large set, this is quicker than to collect them.
    #[inline(always)]
    pub fn to_vec(&self) -> Vec<Candidate> {
        let mut members = vec![Candidate::default(); self.len()];
        let mut room = members.iter_mut();
        for (word, mut bits) in self.0.into_iter().enumerate() {
            for member in room.by_ref().take(bits.count_ones() as usize) {
                *member = Candidate((64 * word) as u16 + bits.trailing_zeros() as u16);
                bits &= bits - 1;
            }
        }
        members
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

    /// The candidates that conflict with any of these.
    #[inline]
    pub fn conflicts(&self) -> Self {
        self.iter().map(Candidate::conflicts).collect()
    }

    /// The candidates that conflict with every member.
    #[inline]
    #[must_use]
    pub fn common_conflicts(&self) -> Self {
        self.iter_sparse()
            .fold(Self::full(), |common, member| common & member.conflicts())
    }
}

/// The word and the bit at which a digit starts in a set of candidates. Its 81 bits start anywhere
/// in a word, so they span two words or three.
#[inline(always)]
fn start_of(digit: Digit) -> (usize, usize) {
    let bit = digit.index() * Cell::COUNT;
    (bit / 64, bit % 64)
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

    /// The cells that are among them.
    #[inline]
    pub fn cells(&self) -> CellSet {
        Set(u128::from(self.0[0]) | u128::from(self.0[1]) << 64) & CellSet::full()
    }

    /// The candidates that are in a member.
    #[inline]
    pub fn candidates(&self) -> CandidateSet {
        self.iter().map(Truth::candidates).collect()
    }
}

/// For each candidate, the truths of its cell, row, column and box.
static TRUTHS: [[Truth; 4]; Candidate::COUNT] = table!([Truth(0); 4]; Candidate::COUNT, |index| {
    let digit = index / Cell::COUNT;
    let cell = index % Cell::COUNT;
    let first = FIRST_HOUSE_TRUTH + digit * House::COUNT;
    let [row, column, block] = houses_of(cell);
    let truths = [cell, first + row, first + column, first + block];
    table!(Truth(0); 4, |k| Truth(truths[k] as u16))
});

/// For each truth, its nine candidates in order.
static MEMBERS: [[Candidate; 9]; Truth::COUNT] = table!([Candidate(0); 9]; Truth::COUNT, |truth| {
    table!(Candidate(0); 9, |place| {
        let (digit, cell) = match truth.checked_sub(FIRST_HOUSE_TRUTH) {
            None => (place, truth),
            Some(rest) => (rest / House::COUNT, cell_of(rest % House::COUNT, place)),
        };
        Candidate((digit * Cell::COUNT + cell) as u16)
    })
});

/// For each truth, its nine candidates as a set.
static MEMBER_SETS: [[u64; WORDS]; Truth::COUNT] = table!([0; WORDS]; Truth::COUNT, |truth| {
    let mut words = [0; WORDS];
    let mut place = 0;
    while place < 9 {
        let member = MEMBERS[truth][place].0 as usize;
        words[member / 64] |= 1 << (member % 64);
        place += 1;
    }
    words
});

/// For each candidate, the others that share a truth with it.
static CONFLICTS: [[u64; WORDS]; Candidate::COUNT] = table!([0; WORDS]; Candidate::COUNT, |index| {
    let [a, b, c, d] = table!(&[0; WORDS]; 4, |k| &MEMBER_SETS[TRUTHS[index][k].0 as usize]);
    let mut words = table!(0; WORDS, |word| a[word] | b[word] | c[word] | d[word]);
    words[index / 64] &= !(1 << (index % 64));
    words
});
