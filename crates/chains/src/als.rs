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
#[inline(always)]
pub(crate) fn up_to(position: &Position, most_cells: usize) -> Vec<Als> {
    let mut by_size: [Vec<Als>; 9] = Default::default();
    // Each subset of a house's cells is an earlier one and one more cell.
    let mut subsets: Vec<(Als, usize)> = Vec::with_capacity(512);
    for house in House::all() {
        let open = house.cells() - position.filled();
        let most_digits = open.len().min(most_cells.saturating_add(1));
        subsets.clear();
        subsets.push((
            Als {
                cells: CellSet::EMPTY,
                digits: DigitSet::EMPTY,
            },
            0,
        ));
        for cell in open {
            for earlier in 0..subsets.len() {
                let (set, size) = subsets[earlier];
                let (set, size) = (
                    Als {
                        cells: set.cells.with(cell),
                        digits: set.digits | position.digits(cell),
                    },
                    size + 1,
                );
                if set.digits.len() > most_digits {
                    continue;
                }
                subsets.push((set, size));
                // A set within one line of a box is met twice.
                let is_repeat = || {
                    house.kind() == HouseKind::Box
                        && [cell.row(), cell.column()]
                            .iter()
                            .any(|line| set.cells.is_subset(line.cells()))
                };
                if set.digits.len() == size + 1 && size > 1 && !is_repeat() {
                    by_size[size].push(set);
                }
            }
        }
    }
    by_size.concat()
}
