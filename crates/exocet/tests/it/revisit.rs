//! An exocet outlives the emptiness of its cells.

use krakoku_exocet::Uniqueness;
use krakoku_grid::CandidateSet;
use krakoku_testdata::exocets::{GOLDEN_NUGGET, NUGGET_JUNIOR};

use crate::scene::{Scene, conclusions};

/// Once this candidate of Golden Nugget is placed, only a revisit finds the junior, and it still
/// eliminates.
#[track_caller]
fn check(placement: &str, result: &str) {
    let start = Scene::new(GOLDEN_NUGGET);
    let junior = start.exocet(NUGGET_JUNIOR);
    let later = start.with(placement);
    assert!(
        later
            .exocets()
            .iter()
            .all(|found| !found.coincides_with(&junior))
    );

    let revisited = junior
        .revisit(&later.position)
        .expect("the pattern still holds");
    assert!(revisited.coincides_with(&junior));
    assert_eq!(
        conclusions(&later.frame_steps(&[revisited], Uniqueness::Unknown)),
        result
    );
}

#[test]
fn it_yields_after_a_base_cell_is_filled() {
    check("2r1c7", "r4c8,r7c9<>1, r2c14,r6c9,r9c8<>2, r7c9<>37");
}

#[test]
fn it_yields_after_a_target_is_filled() {
    check(
        "4r4c8",
        "r1c7,r3c2,r78c9<>1, r7c69,r8c9<>3, r1c236,r2c23,r3c69,r7c79,r8c56<>4, \
            r3c2,r7c6<>6, r8c9<>7, r6c8,r8c9<>8, r3c2,r6c8<>9",
    );
}

#[test]
fn it_holds_after_one_cell_of_a_locked_pair_is_filled() {
    let start = Scene::new(
        "3....1..2.8..7..1.1.69.8..5.5.784.....1.........5.3.7...9...3...1..4..8......2..6",
    );
    let junior = start.exocet("(2369)r4c13 -> r56c5, r5c8");
    let later = start.with("2r5c5");
    let revisited = junior
        .revisit(&later.position)
        .expect("the pattern still holds");
    assert_eq!(
        conclusions(&later.frame_steps(&[revisited], Uniqueness::Assumed)),
        "r4c3<>2, r2c4,r3c8,r4c89,r5c29,r8c3,r9c345<>3, r5c8,r9c2<>4, r5c8<>569, r9c2<>7"
    );
}

#[test]
fn it_ends_when_the_base_and_the_targets_are_all_filled() {
    let mut scene = Scene::new(GOLDEN_NUGGET);
    let junior = scene.exocet(NUGGET_JUNIOR);
    let placements: CandidateSet = scene.solution
        & scene
            .position
            .marks_in(junior.base() | junior.target_cells());
    for placement in placements {
        assert!(
            junior.revisit(&scene.position).is_some(),
            "before {placement}"
        );
        scene.position.place(placement);
    }
    assert_eq!(junior.revisit(&scene.position), None);
}
