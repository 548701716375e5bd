//! The counter's state: 27 bits for each digit in each band, and what follows from them at once.
//!
//! ```text
//!  0  1  2 |  3  4  5 |  6  7  8     A digit takes one triad in each row and box of a band, so its
//!  9 10 11 | 12 13 14 | 15 16 17     triads form a 3×3 permutation. A table drops those that are in
//! 18 19 20 | 21 22 23 | 24 25 26     none, which settles locked candidates and hidden singles together.
//! ```

use crate::geometry::table;
use crate::{Candidate, Cell, CellSet, Digit, Element, Position, Set};

const BAND: u32 = (1 << 27) - 1;
const COLUMN: u32 = 1 | 1 << 9 | 1 << 18;

#[derive(Clone, Copy)]
pub(super) struct Bands {
    /// Indexed by band, then digit.
    marks: [[u32; 9]; 3],
    /// The marks as they were when last examined.
    examined: [[u32; 9]; 3],
    /// The cells whose digit has not yet been taken from the other digits.
    open: [u32; 3],
    pairs: [u32; 3],
}

impl Bands {
    pub(super) fn new(position: &Position) -> Self {
        let part = |cells: CellSet, band: usize| (cells.0 >> (27 * band)) as u32 & BAND;
        Self {
            marks: [0, 1, 2]
                .map(|band| std::array::from_fn(|d| part(position.marked(Digit::from_index(d)), band))),
            examined: [[u32::MAX; 9]; 3],
            open: [0, 1, 2].map(|band| part(!position.filled(), band)),
            pairs: [0; 3],
        }
    }

    #[inline]
    pub(super) fn by_digit(&self) -> [CellSet; 9] {
        std::array::from_fn(|d| {
            (0..3).map(|band| Set(u128::from(self.marks[band][d]) << (27 * band))).collect()
        })
    }

    pub(super) fn is_solved(&self) -> bool {
        self.open == [0; 3]
    }

    pub(super) fn with(mut self, guess: Candidate) -> Self {
        let (band, bit) = (guess.cell().index() / 27, guess.cell().index() % 27);
        self.marks[band][guess.digit().index()] &= !PEERS[bit];
        self
    }

    pub(super) fn eliminate(&mut self, guess: Candidate) {
        let (band, bit) = (guess.cell().index() / 27, guess.cell().index() % 27);
        self.marks[band][guess.digit().index()] &= !(1 << bit);
    }

    /// A candidate to branch on, from a cell with two if there is one, and then the one whose digits would remove most.
    #[inline(always)]
    pub(super) fn guess(&self) -> Candidate {
        let whole = |parts: [u32; 3]| -> CellSet {
            (0..3).map(|band| Set(u128::from(parts[band]) << (27 * band))).collect()
        };
        let (pairs, open) = (whole(self.pairs), whole(self.open));
        let digits = |cell: Cell| {
            let (marks, bit) = (&self.marks[cell.index() / 27], cell.index() % 27);
            Set::<Digit>((0..9).fold(0, |digits, d| digits | ((marks[d] >> bit & 1) as u16) << d))
        };
        let by_digit = self.by_digit();
        let mut best = (0, None);
        for cell in pairs {
            let mut effect = 1;
            for digit in digits(cell) {
                effect *= (by_digit[digit.index()] & cell.peers()).len() + 1;
            }
            best = best.max((effect, Some(cell)));
        }
        let cell = best.1.or_else(|| open.iter().min_by_key(|&cell| digits(cell).len()));
        cell.and_then(|cell| Some(Candidate::new(digits(cell).first()?, cell)))
            .expect("an unsolved grid without a contradiction has a candidate")
    }

    /// Applies singles and locked candidates until nothing changes. False on a contradiction.
    #[inline(always)]
    pub(super) fn propagate(&mut self) -> bool {
        loop {
            while self.marks != self.examined {
                if !(self.examine::<0>() && self.examine::<1>() && self.examine::<2>()) {
                    return false;
                }
            }
            match self.place_naked_singles() {
                None => return false,
                Some(false) => return true,
                Some(true) => {}
            }
        }
    }

    #[inline(always)]
    fn examine<const B: usize>(&mut self) -> bool {
        for digit in 0..9 {
            let marks = self.marks[B][digit];
            if marks == self.examined[B][digit] {
                continue;
            }
            let row = |n: u32| usize::from(TRIADS[(marks >> (9 * n) & 0x1ff) as usize]) << (3 * n);
            let marks = marks & PERMUTABLE[(row(0) | row(1) | row(2)) & 0x1ff];
            if marks == 0 {
                return false;
            }
            let pointed = POINTED[((marks | marks >> 9 | marks >> 18) & 0x1ff) as usize];
            self.marks[(B + 1) % 3][digit] &= !pointed;
            self.marks[(B + 2) % 3][digit] &= !pointed;
            let alone = |n: u32| u32::from(ALONE[(marks >> (9 * n) & 0x1ff) as usize]) << (9 * n);
            let solved = alone(0) | alone(1) | alone(2);
            self.open[B] &= !solved;
            self.marks[B].iter_mut().for_each(|other| *other &= !solved);
            self.marks[B][digit] = marks;
            self.examined[B][digit] = marks;
        }
        true
    }

    /// Whether there were any, or `None` if a cell has no candidate.
    #[inline(always)]
    fn place_naked_singles(&mut self) -> Option<bool> {
        let mut placed = false;
        for band in 0..3 {
            let (mut once, mut twice, mut thrice) = (0, 0, 0);
            for marks in self.marks[band] {
                thrice |= twice & marks;
                twice |= once & marks;
                once |= marks;
            }
            if once != BAND {
                return None;
            }
            self.pairs[band] = twice & !thrice;
            let mut singles = !twice & self.open[band];
            placed |= singles != 0;
            while singles != 0 {
                let bit = singles.trailing_zeros() as usize;
                singles &= singles - 1;
                *self.marks[band].iter_mut().find(|marks| **marks >> bit & 1 == 1)? &= !PEERS[bit];
            }
        }
        Some(placed)
    }
}

/// The other cells of a cell's row and box.
static PEERS: [u32; 27] =
    table!(0; 27, |bit| (0x1ff << (bit / 9 * 9) | (7 * COLUMN) << (bit % 9 / 3 * 3)) & !(1 << bit));

/// Which of a row's three triads are occupied.
static TRIADS: [u8; 512] = table!(0; 512, |row| (row & 0o7 != 0) as u8 | ((row & 0o70 != 0) as u8) << 1 | ((row & 0o700 != 0) as u8) << 2);

/// A row's one cell, if it has only one.
static ALONE: [u16; 512] = table!(0; 512, |row| if (row as u16).is_power_of_two() { row as u16 } else { 0 });

/// For the occupied triads of a band, the cells of those that are in some permutation.
static PERMUTABLE: [u32; 512] = table!(0; 512, |triads| {
    const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let (mut cells, mut n) = (0, 0);
    while n < 6 {
        let [a, b, c] = ORDERS[n];
        if triads >> a & triads >> (3 + b) & triads >> (6 + c) & 1 == 1 {
            cells |= 7 << (3 * a) | 7 << (9 + 3 * b) | 7 << (18 + 3 * c);
        }
        n += 1;
    }
    cells
});

/// For the occupied columns of a band, the cells of those that are alone in their box.
static POINTED: [u32; 512] = table!(0; 512, |columns| {
    (ALONE[columns & 0o7] | ALONE[columns & 0o70] | ALONE[columns & 0o700]) as u32 * COLUMN
});
