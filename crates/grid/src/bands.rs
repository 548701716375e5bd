//! Applies singles and locked candidates to all digits of one position at once.
//!
//! ```text
//!  0  1  2 |  3  4  5 |  6  7  8
//!  9 10 11 | 12 13 14 | 15 16 17
//! 18 19 20 | 21 22 23 | 24 25 26
//! ```
//!
//! A word holds one digit in one band, with its bits as above, so three octal digits are a row. A
//! **triad** is the three cells where a line meets a box. A vector holds two digits, each as its
//! three bands and an empty word.

use std::ops::RangeInclusive;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u32x8};

use crate::cpu;
use crate::geometry::CellSet;
use crate::set::Set;

/// The number of cells in a band: three rows.
pub(crate) const BAND_CELLS: usize = 27;

/// Every cell of a band.
pub(crate) const BAND: u32 = 0o777_777_777;

pub(crate) const FIRST_COLUMN: u32 = 0o001_001_001;
const FIRST_ROW: u32 = 0o777;

const WORDS_OF_A_DIGIT: usize = 4;
const VECTORS: usize = 5;

/// The rules that [`Position::apply_rules`](crate::Position::apply_rules) knows, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    /// A digit has one place in a box.
    BoxSingle,
    /// A digit has one place in a row or a column.
    LineSingle,
    /// A cell has one candidate.
    NakedSingle,
    /// A box confines a digit to one line.
    Pointing,
    /// A line confines a digit to one box.
    Claiming,
}

impl Rule {
    /// All of them, easiest first.
    pub const ALL: [Self; 5] = [
        Self::BoxSingle,
        Self::LineSingle,
        Self::NakedSingle,
        Self::Pointing,
        Self::Claiming,
    ];
}

/// The rules have shown that a position has no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the position has no solution")]
pub struct Contradiction;

/// Applies the rules to each digit's marks and to the filled cells. It changes those only if it
/// returns a rule.
#[inline(always)]
pub(crate) fn apply_rules<S: Simd>(
    simd: S,
    marks: &mut [CellSet; 9],
    filled: &mut CellSet,
    rules: RangeInclusive<Rule>,
) -> Result<Option<Rule>, Contradiction> {
    let mut board = Board {
        marks: load(simd, marks),
        filled: for_both_digits(simd, *filled),
    };
    let mut needed = None;
    for &hardest in &Rule::ALL[*rules.start() as usize..=*rules.end() as usize] {
        while !board.is_full() && (board.place_singles(hardest) || board.lock(hardest)) {
            needed = Some(hardest);
        }
    }
    if !board.is_consistent() {
        return Err(Contradiction);
    }
    if needed.is_some() {
        *marks = store(&board.marks);
        *filled = cells([board.filled[0], board.filled[1], board.filled[2]]);
    }
    Ok(needed)
}

/// Each digit's marks in a grid that has only these cells filled, and nothing eliminated. The flag
/// is false if two of them conflict, or they leave a cell or a house without a mark.
pub(crate) fn marks_allowed_by(placed: &[CellSet; 9]) -> ([CellSet; 9], bool) {
    dispatch!(cpu::level(), simd => {
        let mut board = Board {
            marks: load(simd, &[CellSet::full(); 9]),
            filled: u32x8::splat(simd, 0),
        };
        board.place(&load(simd, placed));
        (store(&board.marks), board.is_consistent())
    })
}

/// Some cells for each digit. The second half of the last vector is empty.
type ByDigit<S> = [u32x8<S>; VECTORS];

struct Board<S: Simd> {
    marks: ByDigit<S>,
    /// The filled cells, in both halves.
    filled: u32x8<S>,
}

impl<S: Simd> Board<S> {
    #[inline(always)]
    fn zero(&self) -> u32x8<S> {
        u32x8::splat(self.filled.simd, 0)
    }

    #[inline(always)]
    fn all_cells(&self) -> u32x8<S> {
        for_both_digits(self.filled.simd, CellSet::full())
    }

    #[inline(always)]
    fn is_full(&self) -> bool {
        is_empty(self.filled ^ self.all_cells())
    }

    /// The cells with at least one mark, and those with at least two.
    #[inline(always)]
    fn once_and_twice(&self) -> (u32x8<S>, u32x8<S>) {
        let mut once = self.zero();
        let mut twice = self.zero();
        for marks in self.marks {
            twice |= once & marks;
            once |= marks;
        }
        twice |= other_digit(twice) | once & other_digit(once);
        (once | other_digit(once), twice)
    }

    /// Places all present singles of the rules up to `hardest`, and says whether there were any.
    #[inline(always)]
    fn place_singles(&mut self, hardest: Rule) -> bool {
        let mut with_choice = !self.zero();
        if hardest >= Rule::NakedSingle {
            (_, with_choice) = self.once_and_twice();
        }
        let mut singles = self.marks;
        for marks in &mut singles {
            let shared = Shared::new(*marks);
            let in_no_single = if hardest >= Rule::LineSingle {
                spread(shared.in_box & shared.in_column) & shared.in_row
            } else {
                spread(shared.in_box)
            };
            *marks &= !(in_no_single & with_choice | self.filled);
        }
        self.place(&singles)
    }

    /// Fills these cells, even where they conflict, and says whether there were any.
    #[inline(always)]
    fn place(&mut self, placed: &ByDigit<S>) -> bool {
        let mut taken = self.zero();
        for &cells in placed {
            taken |= cells;
        }
        if is_empty(taken) {
            return false;
        }
        taken |= other_digit(taken);
        for (marks, &cells) in self.marks.iter_mut().zip(placed) {
            let columns = columns_of(cells);
            let seen = spread(columns | other_bands(columns) | whole_triads(row_triads(columns)));
            *marks = *marks & !(seen | rows_of(cells) | taken) | cells;
        }
        self.filled |= taken;
        true
    }

    /// Removes the victims of the locked candidates that the rules up to `hardest` have, and says
    /// whether there were any.
    #[inline(always)]
    fn lock(&mut self, hardest: Rule) -> bool {
        if hardest < Rule::Pointing {
            return false;
        }
        let mut removed = self.zero();
        for marks in &mut self.marks {
            // The triads of rows are given by their first cells, and those of columns by their top.
            let of_rows = row_triads(*marks);
            let of_columns = columns_of(*marks);
            let mut lost_of_rows = other_boxes(of_rows & !other_rows(of_rows));
            let mut lost_of_columns = other_bands(of_columns & !rest_of_three(of_columns));
            if hardest >= Rule::Claiming {
                lost_of_rows |= other_rows(of_rows & !other_boxes(of_rows));
                lost_of_columns |= rest_of_three(of_columns & !other_bands(of_columns));
            }
            let lost = whole_triads(lost_of_rows) | spread(lost_of_columns);
            let victims = *marks & lost & !self.filled;
            removed |= victims;
            *marks ^= victims;
        }
        !is_empty(removed)
    }

    /// Whether each cell and each digit's house has a mark, and no filled cell conflicts with any.
    #[inline(always)]
    fn is_consistent(&self) -> bool {
        let (once, twice) = self.once_and_twice();
        let mut faults = once ^ self.all_cells() | twice & self.filled;
        let whole = load(self.filled.simd, &[CellSet::full(); 9]);
        for (marks, whole) in self.marks.into_iter().zip(whole) {
            let shared = Shared::new(marks);
            let not_alone = spread(shared.in_box | shared.in_column) | shared.in_row;
            let columns = columns_of(marks);
            let in_box_and_column = columns | (rest_of_three(columns) & other_bands(columns));
            faults |= marks & self.filled & not_alone;
            faults |= whole & !(spread(in_box_and_column) & rows_of(marks));
        }
        is_empty(faults)
    }
}

/// Where a digit's mark would not be alone in a house.
struct Shared<S: Simd> {
    /// As columns of the band.
    in_box: u32x8<S>,
    /// As columns of the band.
    in_column: u32x8<S>,
    /// As cells.
    in_row: u32x8<S>,
}

impl<S: Simd> Shared<S> {
    #[inline(always)]
    fn new(marks: u32x8<S>) -> Self {
        let once = columns_of(marks);
        let twice = (marks & marks >> 9 | (marks | marks >> 9) & marks >> 18) & FIRST_ROW;
        Self {
            in_box: twice | rest_of_three(once),
            in_column: twice | other_bands(once),
            in_row: rows_of(marks & (marks - FIRST_COLUMN)),
        }
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, by_digit: &[CellSet; 9]) -> ByDigit<S> {
    let mut words = [[0; WORDS_OF_A_DIGIT]; 2 * VECTORS];
    for (words, &cells) in words.iter_mut().zip(by_digit) {
        words[..3].copy_from_slice(&bands(cells));
    }
    let mut vectors = [u32x8::splat(simd, 0); VECTORS];
    for (vector, two_digits) in vectors.iter_mut().zip(words.chunks_exact(2)) {
        *vector = u32x8::from_slice(simd, two_digits.as_flattened());
    }
    vectors
}

#[inline(always)]
fn store<S: Simd>(vectors: &ByDigit<S>) -> [CellSet; 9] {
    let mut by_digit = [CellSet::EMPTY; 9];
    for (digit, of_digit) in by_digit.iter_mut().enumerate() {
        let words = &vectors[digit / 2].as_slice()[digit % 2 * WORDS_OF_A_DIGIT..];
        *of_digit = cells([words[0], words[1], words[2]]);
    }
    by_digit
}

#[inline(always)]
fn for_both_digits<S: Simd>(simd: S, cells: CellSet) -> u32x8<S> {
    let [top, middle, bottom] = bands(cells);
    u32x8::from_slice(simd, &[top, middle, bottom, 0, top, middle, bottom, 0])
}

#[inline(always)]
fn is_empty<S: Simd>(words: u32x8<S>) -> bool {
    words.simd_eq(0).all_true()
}

#[inline(always)]
fn other_digit<S: Simd>(words: u32x8<S>) -> u32x8<S> {
    words.slide::<WORDS_OF_A_DIGIT>(words)
}

/// Gives each band the bits of the digit's other two. It leaves stray bits in the empty word.
#[inline(always)]
fn other_bands<S: Simd>(words: u32x8<S>) -> u32x8<S> {
    words.slide_within_blocks::<1>(words)
        | words.slide_within_blocks::<2>(words)
        | words.slide_within_blocks::<3>(words)
}

/// Gives each triad of a row the bits of the other two in its box.
#[inline(always)]
fn other_rows<S: Simd>(triads: u32x8<S>) -> u32x8<S> {
    (triads >> 9 | triads >> 18 | triads << 9 | triads << 18) & BAND
}

/// Gives each triad of a row the bits of the other two in its row.
#[inline(always)]
fn other_boxes<S: Simd>(triads: u32x8<S>) -> u32x8<S> {
    let (next, last) = next_and_last_box(triads);
    next | last
}

/// Gives each column the bits of the other two in its stack.
#[inline(always)]
fn rest_of_three<S: Simd>(columns: u32x8<S>) -> u32x8<S> {
    let (next, last) = next_and_last_column(columns);
    next | last
}

/// The whole columns of a band whose top cells these are.
#[inline(always)]
pub(crate) fn spread<S: Simd, V: SimdInt<S, Element = u32>>(columns: V) -> V {
    columns | columns << 9 | columns << 18
}

/// The top cells of the band's columns in which these cells lie.
#[inline(always)]
pub(crate) fn columns_of<S: Simd, V: SimdInt<S, Element = u32>>(cells: V) -> V {
    (cells | cells >> 9 | cells >> 18) & FIRST_ROW
}

/// For each column: whether the next column of its stack is among these, and whether the one after
/// that is.
#[inline(always)]
pub(crate) fn next_and_last_column<S: Simd, V: SimdInt<S, Element = u32>>(columns: V) -> (V, V) {
    let next = columns >> 1 & 0o333 | columns << 2 & 0o444;
    let last = columns >> 2 & 0o111 | columns << 1 & 0o666;
    (next, last)
}

/// The first cells of the rows' triads in which these cells lie.
#[inline(always)]
pub(crate) fn row_triads<S: Simd, V: SimdInt<S, Element = u32>>(cells: V) -> V {
    (cells | cells >> 1 | cells >> 2) & 0o111_111_111
}

/// The cells of the rows' triads whose first cells these are.
#[inline(always)]
pub(crate) fn whole_triads<S: Simd, V: SimdInt<S, Element = u32>>(triads: V) -> V {
    (triads << 3) - triads
}

/// For each triad of a row: whether the row's next triad is among these, and whether the one after
/// that is.
#[inline(always)]
pub(crate) fn next_and_last_box<S: Simd, V: SimdInt<S, Element = u32>>(triads: V) -> (V, V) {
    let next = triads >> 3 & 0o011_011_011 | triads << 6 & 0o100_100_100;
    let last = triads >> 6 & 0o001_001_001 | triads << 3 & 0o110_110_110;
    (next, last)
}

/// The whole rows in which these cells lie.
#[inline(always)]
pub(crate) fn rows_of<S: Simd, V: SimdInt<S, Element = u32>>(cells: V) -> V {
    // The sum carries into the last column of each row that has a cell before it.
    let last_column = (((cells & 0o377_377_377) + 0o377_377_377) | cells) & 0o400_400_400;
    (last_column << 1) - (last_column >> 8)
}

#[inline(always)]
pub(crate) fn bands(cells: CellSet) -> [u32; 3] {
    let band = |place: usize| (cells.0 >> (place * BAND_CELLS)) as u32 & BAND;
    [band(0), band(1), band(2)]
}

#[inline(always)]
pub(crate) fn cells([top, middle, bottom]: [u32; 3]) -> CellSet {
    Set(u128::from(top) | u128::from(middle) << BAND_CELLS | u128::from(bottom) << (2 * BAND_CELLS))
}
