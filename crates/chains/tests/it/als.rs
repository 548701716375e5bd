//! Almost locked sets.

use std::collections::BTreeSet;

use krakoku_chains::almost_locked_sets;
use krakoku_grid::{CellSet, Element, House};
use krakoku_testdata::{any_position, seeded};
use proptest::prelude::*;

use crate::twin::power_set;

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn every_set_is_listed_once_and_the_smallest_come_first(position in any_position()) {
        let expected: BTreeSet<CellSet> = House::all()
            .flat_map(|house| power_set(house.cells() - position.filled()))
            .filter(|&cells| cells.len() > 1 && position.digits_in(cells).len() == cells.len() + 1)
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
