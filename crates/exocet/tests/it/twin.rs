//! The pruned search against plain enumeration.

use std::collections::BTreeSet;

use krakoku_exocet::{Exocet, Variant, exocets, exocets_by_enumeration};
use krakoku_testdata::{any_position, seeded};
use proptest::prelude::*;

use crate::puzzles;
use crate::scene::Scene;

/// Each puzzle is filled in cell by cell, since most exocets appear in a well-filled grid.
#[test]
fn every_variant_is_found_alike_on_the_way_to_the_solution() {
    let mut variants = BTreeSet::new();
    for mut scene in puzzles::ALL.iter().copied().map(Scene::new) {
        for placement in scene.true_candidates() {
            let found = scene.exocets();
            assert_eq!(found, exocets_by_enumeration(&scene.position));
            variants.extend(found.iter().map(Exocet::variant));
            scene.position.place(placement);
        }
    }
    assert_eq!(Vec::from_iter(variants), Variant::ALL);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn pruning_loses_nothing(position in any_position()) {
        prop_assert_eq!(exocets(&position), exocets_by_enumeration(&position));
    }
}
