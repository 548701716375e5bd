//! Locks, which leave two cells room for only one other digit.
//!
//! ```text
//! r4c4  r5c5  r6c5     If box 5 has 1 and 7 only in these three cells, they take two of them.
//!       `- pair -'     So the pair has room for at most one digit that is neither 1 nor 7.
//! ```

use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;

use krakoku_grid::{CandidateSet, CellSet, DigitSet, Element, House, HouseSet, Position, TruthSet};

/// The most digits that a lock is sought with.
const MOST_DIGITS: usize = 3;

/// How many cells a lock of one or two digits has.
const SMALL_LOCK_CELLS: RangeInclusive<usize> = 2..=3;

/// One to three digits that a house confines to one cell more than their number. Two or more of
/// those cells are a target or a mirror node, which then has room for only one other digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    digits: DigitSet,
    house: House,
    cells: CellSet,
}

impl Lock {
    /// Its digits.
    pub fn digits(&self) -> DigitSet {
        self.digits
    }

    /// The house that confines them.
    pub fn house(&self) -> House {
        self.house
    }

    /// Its cells, one more than it has digits.
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// The locks on a pair of cells that use none of the `barred` digits, smallest first. A cell of
    /// the pair may have been filled, but only with a barred digit.
    pub(crate) fn all_on(position: &Position, pair: CellSet, barred: DigitSet) -> Vec<Self> {
        let mut locks = Vec::new();
        let placed = position.digits_in(pair & position.filled());
        if !placed.is_subset(barred) {
            return locks;
        }
        for house in pair.common_houses() {
            let empty = house.cells() - position.filled();
            let other_places = |digit| position.marked(digit) & (empty - pair);
            // A lock of n digits has n - 1 cells besides the pair.
            let eligible = (position.digits_in(empty) - barred)
                .filter(|digit| other_places(digit).len() < MOST_DIGITS);
            for size in 1..=eligible.len().min(MOST_DIGITS) {
                eligible.for_each_subset(size, |digits| {
                    let cells = pair | digits.iter().map(other_places).collect();
                    if cells.len() == size + 1 {
                        locks.push(Self {
                            digits,
                            house,
                            cells,
                        });
                    }
                });
            }
        }
        locks.sort_by_key(|lock| lock.digits.len());
        locks
    }

    /// Every lock of one or two digits in a position.
    pub(crate) fn all_small(position: &Position) -> Vec<Self> {
        let mut locks = Vec::new();
        for house in House::all() {
            let places = |digit| position.places(digit) & house.cells();
            let mut add = |digits: DigitSet, cells: CellSet| {
                if cells.len() == digits.len() + 1 {
                    locks.push(Self {
                        digits,
                        house,
                        cells,
                    });
                }
            };
            let mut scarce = DigitSet::EMPTY;
            for digit in DigitSet::full() {
                if !SMALL_LOCK_CELLS.contains(&places(digit).len()) {
                    continue;
                }
                add(DigitSet::of(digit), places(digit));
                for other in scarce {
                    add(
                        DigitSet::of(digit).with(other),
                        places(digit) | places(other),
                    );
                }
                scarce.insert(digit);
            }
        }
        locks
    }

    pub(crate) fn truths(&self) -> TruthSet {
        TruthSet::of_houses(self.digits, HouseSet::of(self.house))
    }

    /// What is false if `pair` holds one of the digits `others`. That digit and the lock's own then
    /// fill all the lock's cells.
    pub(crate) fn victims(&self, pair: CellSet, others: DigitSet) -> CandidateSet {
        CandidateSet::product(!self.digits, self.cells) - CandidateSet::product(others, pair)
    }
}

impl Display for Lock {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{:#} confines {} to {}",
            self.house, self.digits, self.cells
        )
    }
}
