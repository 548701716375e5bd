//! The overlay of a base, against the proof checker.

use krakoku_exocet::overlays;
use krakoku_grid::{
    CandidateSet, CellSet, Deduction, HouseKind, Pattern, Position, Query, Symmetry, TruthSet,
};
use krakoku_testdata::checks::{assert_proven, every, victims};
use krakoku_testdata::exocets::{GOLDEN_NUGGET, MIRROR_TRAP, WEAK};
use krakoku_testdata::{any_position, seeded};
use proptest::prelude::*;

use crate::scene::Scene;

/// What the base and its digits' rows prove false, and the rows alone do not.
fn victims_by_definition(position: &Position, base: CellSet) -> CandidateSet {
    let rows = TruthSet::of_houses(position.digits_in(base), HouseKind::Row.houses());
    position.live().filter(|candidate| {
        let is_proven_by = |truths| {
            let deduction = Deduction::eliminating(CandidateSet::of(candidate), truths);
            krakoku_proof::check(position, &deduction).is_ok()
        };
        is_proven_by(rows | TruthSet::of_cells(base)) && !is_proven_by(rows)
    })
}

#[test]
fn it_finds_all_that_follows_from_a_base() {
    for scene in [GOLDEN_NUGGET, MIRROR_TRAP, WEAK].map(Scene::new) {
        let steps = every(&scene.position, overlays);
        let base = scene.exocets()[0].base();
        let expected = victims_by_definition(&scene.position, base);
        assert!(!expected.is_empty());
        assert_eq!(
            victims(steps.iter().filter(|it| it.base() == base)),
            expected
        );
        for step in &steps {
            scene.assert_sound(step);
            scene.assert_minimal(step.deduction());
        }
    }
}

/// The solution holds one of the pairs, so what that case says must be true of the solution.
#[test]
fn the_case_of_the_solution_is_true_of_it() {
    for scene in [GOLDEN_NUGGET, MIRROR_TRAP, WEAK].map(Scene::new) {
        for step in every(&scene.position, overlays) {
            let in_cells = |cells| scene.solution & scene.position.marks_in(cells);
            let pair = in_cells(step.base()).digits();
            let case = step.cases().iter().find(|case| case.pair() == pair);
            let case = case.expect("a case for each pair");
            assert!(case.is_possible());
            assert!(in_cells(case.filled()).digits().is_subset(pair));
            assert!(case.remaining().intersects(scene.solution));
            assert!(!case.remaining().intersects(step.deduction().eliminations));
        }
    }
}

#[test]
fn a_base_in_an_open_grid_is_left_out() {
    let cells: CellSet = ["r1c1", "r1c2"]
        .iter()
        .map(|it| it.parse::<krakoku_grid::Cell>().unwrap())
        .collect();
    let larger_digits = (4..=9).filter_map(krakoku_grid::Digit::new).collect();
    let position = krakoku_testdata::lacking(CandidateSet::product(larger_digits, cells));
    assert_eq!(every(&position, overlays), []);
}

#[test]
fn its_victims_follow_a_symmetry() {
    let position = Scene::new(WEAK).position;
    let symmetry = Symmetry::nth(Symmetry::COUNT / 7);
    let expected = symmetry.candidates(victims(&every(&position, overlays)));
    assert_eq!(
        victims(&every(&symmetry.position(&position), overlays)),
        expected
    );
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn every_step_is_proven(position in any_position()) {
        for step in Query::new().collect(|sink| overlays(&position, sink)) {
            assert_proven(&position, &step);
        }
    }
}
