//! Almost locked sets: n cells of a house with n+1 digits between them.
//!
//! The cells take n different digits, so exactly one digit is missing from them. Of any two digits
//! at least one is therefore in the set, which is a strong link.

use krakoku_grid::cpu::accelerated;
use krakoku_grid::{CandidateSet, CellSet, Digit, DigitSet, Element, House, HouseKind, Position};

use crate::node::Node;
use crate::places::{Places, SETS_OF_PLACES, is_in_one_line};

/// The most cells that a set can have, since it needs one more digit and there are nine.
pub(crate) const MOST_CELLS: usize = Digit::COUNT - 1;

/// Room is reserved for so many.
const USUAL_SETS_OF_A_HOUSE: usize = 20;

/// An almost locked set: n cells of a house with n+1 digits. [`almost_locked_sets`] finds them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Als {
    cells: CellSet,
    digits: DigitSet,
}

impl Als {
    /// The set of these cells, if they are two or more empty cells of a house, and have one digit
    /// more than they are.
    pub fn new(position: &Position, cells: CellSet) -> Option<Self> {
        let digits = position.digits_in(cells);
        let is_in_house = cells.len() > 1 && !cells.common_houses().is_empty();
        let is_set =
            is_in_house && !cells.intersects(position.filled()) && digits.len() == cells.len() + 1;
        is_set.then_some(Self { cells, digits })
    }

    /// Its cells.
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// Its digits, one more than it has cells.
    pub fn digits(&self) -> DigitSet {
        self.digits
    }

    /// The node that says "this digit is in the set".
    #[inline]
    pub(crate) fn node(&self, position: &Position, digit: Digit) -> Node {
        Node::new(digit, position.places(digit) & self.cells)
    }

    /// What the set eliminates when a loop passes through it by these two digits.
    ///
    /// Only one of the two is in the set then. So each other digit is in it, and is false in the
    /// cells that see all of its places there.
    pub(crate) fn victims_in_loop(&self, position: &Position, ends: [Digit; 2]) -> CandidateSet {
        let [entry, exit] = ends;
        let mut victims = CandidateSet::EMPTY;
        for digit in self.digits.without(entry).without(exit) {
            victims.insert_all(digit, self.node(position, digit).peers_in(position));
        }
        victims
    }
}

/// Every almost locked set of two or more cells, smallest first. These are the sets that
/// [`Links::Als`](crate::Links::Als) puts in a graph. One cell with two digits is a plain link.
///
/// ```
/// use krakoku_chains::almost_locked_sets;
/// use krakoku_chains::grid::Position;
///
/// let line = "....351..1.4769.5335..21..7...614.326..3.7.....3.827....7.43.818312.6.74...1783..";
/// let position: Position = line.parse()?;
/// let sets = almost_locked_sets(&position);
///
/// let pair = sets.iter().find(|set| set.cells().to_string() == "r5c59").expect("a set");
/// assert_eq!(pair.digits().to_string(), "589");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn almost_locked_sets(position: &Position) -> Vec<Als> {
    let sets = House::all().flat_map(|house| sets_of_house(position, house));
    let mut sets = Vec::from_iter(sets.map(|set| set.als));
    sets.sort_by_key(|set| set.cells.len());
    sets
}

/// An almost locked set, with its places in its house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HouseSet {
    pub(crate) als: Als,
    pub(crate) house: House,
    pub(crate) places: Places,
}

impl HouseSet {
    #[inline(always)]
    pub(crate) fn size(&self) -> usize {
        self.places.count_ones() as usize
    }
}

/// A house's sets of two or more cells. One that lies within a line of a box is left to that line.
pub(crate) fn sets_of_house(position: &Position, house: House) -> Vec<HouseSet> {
    accelerated(
        #[inline(always)]
        || {
            // Each empty cell doubles the subsets: those so far, and each of them with that cell.
            let mut subsets = [(0, DigitSet::EMPTY); SETS_OF_PLACES];
            let mut count = 1;
            for (place, cell) in house.cells().iter().enumerate() {
                if !position.filled().contains(cell) {
                    let (without, with) = subsets.split_at_mut(count);
                    for (grown, &(places, digits)) in with.iter_mut().zip(&*without) {
                        *grown = (places | 1 << place, digits | position.digits(cell));
                    }
                    count *= 2;
                }
            }

            let mut sets = Vec::with_capacity(USUAL_SETS_OF_A_HOUSE);
            for &(places, digits) in &subsets[..count] {
                let size = Places::count_ones(places) as usize;
                let is_repeat = || house.kind() == HouseKind::Box && is_in_one_line(places);
                if digits.len() == size + 1 && size > 1 && !is_repeat() {
                    let cells = house.cells_at(places);
                    let als = Als { cells, digits };
                    sets.push(HouseSet { als, house, places });
                }
            }
            sets
        },
    )
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use krakoku_testdata::{any_position, power_set, seeded};
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(seeded(16))]

        #[test]
        fn every_set_is_listed_once_and_the_smallest_come_first(position in any_position()) {
            let expected: BTreeSet<CellSet> = House::all()
                .flat_map(|house| power_set(house.cells() - position.filled()))
                .filter(|cells| cells.len() > 1)
                .filter(|&cells| position.digits_in(cells).len() == cells.len() + 1)
                .collect();

            let sets = almost_locked_sets(&position);
            prop_assert!(sets.is_sorted_by_key(|set| set.cells().len()));
            for set in &sets {
                prop_assert_eq!(set.digits(), position.digits_in(set.cells()));
            }
            let mut found = Vec::from_iter(sets.iter().map(|set| set.cells()));
            found.sort();
            prop_assert_eq!(found, Vec::from_iter(expected));
        }
    }
}
