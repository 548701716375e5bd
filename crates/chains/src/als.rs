//! Almost locked sets: n cells of a house with n+1 digits. At most one of the digits is missing from the
//! cells, so any two of them are strongly linked.

use krakoku_grid::{CandidateSet, CellSet, DigitSet, Element, House, HouseKind, Position};

/// An almost locked set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Als {
    cells: CellSet,
    digits: DigitSet,
}

impl Als {
    /// Its cells.
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// Its digits, one more than it has cells.
    pub fn digits(&self) -> DigitSet {
        self.digits
    }

    /// What the set eliminates once these of its digits are known to be in it.
    pub(crate) fn locking(&self, position: &Position, digits: DigitSet) -> CandidateSet {
        let mut eliminations = CandidateSet::EMPTY;
        for digit in digits {
            let spots = position.spots(digit);
            eliminations.insert_all(digit, spots & (spots & self.cells).common_peers());
        }
        eliminations
    }
}

/// Every almost locked set of two or more cells, smallest first. One cell with two digits is a plain link.
pub fn almost_locked_sets(position: &Position) -> Vec<Als> {
    up_to(position, 8)
}

/// Those of at most so many cells.
pub(crate) fn up_to(position: &Position, most_cells: usize) -> Vec<Als> {
    let mut sets = Vec::with_capacity(512);
    for house in House::all() {
        let open = house.cells() - position.filled();
        let seed = Als { cells: CellSet::EMPTY, digits: DigitSet::EMPTY };
        grow(position, seed, open, open.len().min(most_cells.saturating_add(1)), &mut |set| {
            // A set within one line of a box is met twice.
            if house.kind() != HouseKind::Box || set.cells.common_houses().len() == 1 {
                sets.push(set);
            }
        });
    }
    sets.sort_by_key(|set| set.digits.len());
    sets
}

fn grow(position: &Position, set: Als, mut rest: CellSet, most_digits: usize, found: &mut impl FnMut(Als)) {
    let size = set.cells.len() + 1;
    while let Some(cell) = rest.first() {
        rest.remove(cell);
        let grown = Als { cells: set.cells.with(cell), digits: set.digits | position.digits(cell) };
        let digits = grown.digits.len();
        if digits == size + 1 && size > 1 {
            found(grown);
        }
        if digits <= most_digits.min(size + rest.len() + 1) {
            grow(position, grown, rest, most_digits, found);
        }
    }
}
