//! Locks, which leave two cells room for only one other digit.

use std::fmt::{self, Display, Formatter};
use std::ops::ControlFlow;

use krakoku_grid::{CandidateSet, CellSet, DigitSet, House, HouseSet, Position, TruthSet};

/// One to three digits, k in all, whose places in a house make k+1 cells together with two given cells.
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

    /// The locks on a pair of cells that use none of the `barred` digits, smallest first. A cell of the pair may
    /// have been filled with one of those.
    pub(crate) fn all_on(position: &Position, pair: CellSet, barred: DigitSet) -> Vec<Self> {
        let mut locks = Vec::new();
        if !position
            .digits_in(pair & position.filled())
            .is_subset(barred)
        {
            return locks;
        }
        for house in pair.common_houses() {
            let open = house.cells() - position.filled();
            let places = |digit| position.marked(digit) & (open - pair);
            let narrow =
                (position.digits_in(open) - barred).filter(|digit| places(digit).len() < 3);
            for size in 1..=narrow.len().min(3) {
                let _ = narrow.subsets(size, &mut |digits| {
                    let cells = pair | digits.iter().map(places).collect();
                    if cells.len() == size + 1 {
                        locks.push(Self {
                            digits,
                            house,
                            cells,
                        });
                    }
                    ControlFlow::<()>::Continue(())
                });
            }
        }
        locks.sort_by_key(|lock| lock.digits.len());
        locks
    }

    pub(crate) fn truths(&self) -> TruthSet {
        TruthSet::of_houses(self.digits, HouseSet::of(self.house))
    }

    /// What is false once one of the `guests` is known to take the spare place, in `pair`.
    pub(crate) fn filled_by(&self, pair: CellSet, guests: DigitSet) -> CandidateSet {
        CandidateSet::product(!self.digits, self.cells) - CandidateSet::product(guests, pair)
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
