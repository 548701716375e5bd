//! Almost locked sets: n cells of a house with n+1 digits between them.
//!
//! The cells take n different digits, so exactly one digit is missing from them. Of any two digits
//! at least one is therefore in the set, which is a strong link.

use std::sync::Arc;

use krakoku_grid::cpu::accelerated;
use krakoku_grid::{
    Candidate, CandidateSet, CellSet, Digit, DigitSet, Element, House, HouseDigits, HouseKind,
    Position,
};

use crate::node::Node;
use crate::places::{Places, is_in_one_line};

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

    /// The digits that would eliminate one of these candidates, were they locked into the set.
    pub(crate) fn digits_against(&self, position: &Position, victims: &[Candidate]) -> DigitSet {
        let mut digits = DigitSet::EMPTY;
        for victim in victims {
            let places = position.places(victim.digit()) & self.cells;
            if !places.is_empty() & places.is_subset(victim.cell().peers()) {
                digits.insert(victim.digit());
            }
        }
        digits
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
    let sets = House::all().flat_map(|house| sets_of_house(position, house).to_vec());
    let mut sets = Vec::from_iter(sets.map(|set| set.als()));
    sets.sort_by_key(|set| set.cells.len());
    sets
}

/// An almost locked set, by its places in its house.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct HouseSet {
    pub(crate) house: House,
    pub(crate) places: Places,
    pub(crate) digits: DigitSet,
    /// The digits of the house's other empty cells.
    pub(crate) digits_outside: DigitSet,
    /// Whether it is all the empty cells of the house but one.
    pub(crate) lacks_one_cell: bool,
}

impl HouseSet {
    #[inline(always)]
    pub(crate) fn size(&self) -> usize {
        self.places.count_ones() as usize
    }

    #[inline(always)]
    pub(crate) fn als(&self) -> Als {
        Als {
            cells: self.house.cells_at(self.places),
            digits: self.digits,
        }
    }
}

/// A house's sets of two or more cells. One that lies within a line of a box is left to that line.
pub(crate) fn sets_of_house(position: &Position, house: House) -> Arc<[HouseSet]> {
    let table = accelerated(
        #[inline(always)]
        || HouseDigits::new(position, house),
    );
    let is_box = house.kind() == HouseKind::Box;
    let is_wanted =
        |&places: &Places| !places.is_power_of_two() & !(is_box & is_in_one_line(places));
    let mut of_sets = Vec::with_capacity(USUAL_SETS_OF_A_HOUSE);
    of_sets.extend(table.almost_locked().filter(is_wanted));
    let set = |places: Places| {
        let outside = table.empty_places() ^ places;
        HouseSet {
            house,
            places,
            digits: table.of(places),
            digits_outside: table.of(outside),
            lacks_one_cell: outside.is_power_of_two(),
        }
    };
    of_sets.into_iter().map(set).collect()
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
