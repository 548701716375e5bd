//! The parts of a Junior Exocet, and the conditions that it cannot do without.

use krakoku_exocet::{Exocet, Uniqueness, Variant};
use krakoku_testdata::exocets::{GOLDEN_NUGGET, NUGGET_JUNIOR};
use krakoku_testdata::parse;

use crate::scene::Scene;

#[test]
fn golden_nugget_has_all_the_parts_of_a_junior() {
    let junior = Scene::new(GOLDEN_NUGGET).exocet(NUGGET_JUNIOR);
    assert_eq!(junior.variant(), Variant::Junior);
    assert_eq!(junior.cross_lines().to_string(), "r347");
    assert_eq!(junior.companions().to_string(), "r4c9,r7c8");
    assert_eq!(junior.escape_cells().to_string(), "r3c789,r47c7");
    assert_eq!(junior.s_cells().to_string(), "r347c123456");

    let nodes = junior
        .target_cells()
        .iter()
        .filter_map(|target| junior.mirror(target));
    assert_eq!(
        Vec::from_iter(nodes.map(|node| node.to_string())),
        ["r89c9", "r56c8"]
    );
    let covers = junior
        .digits()
        .iter()
        .map(|digit| format!("{digit}: {}", junior.covers(digit)));
    assert_eq!(
        Vec::from_iter(covers),
        ["1: c24", "2: c14", "4: c26", "7: c16"]
    );
}

/// The puzzle has Golden Nugget's pattern but for one flaw, and that flaw lets a target hold a
/// digit that the base lacks. To overlook it would be to eliminate that true candidate.
#[track_caller]
fn check_near_miss(puzzle: &str, foreigner: &str) {
    let nugget = Scene::new(GOLDEN_NUGGET).exocet(NUGGET_JUNIOR);
    let scene = Scene::new(puzzle);
    let foreigner = parse(foreigner);
    assert!(scene.true_candidates().contains(foreigner));
    assert!(nugget.target_cells().contains(foreigner.cell()));
    assert!(
        !scene
            .position
            .digits_in(nugget.base())
            .contains(foreigner.digit())
    );

    let exocets = scene.exocets();
    let lookalike: Option<&Exocet> = exocets.iter().find(|exocet| exocet.coincides_with(&nugget));
    assert_eq!(lookalike, None);
    scene.steps(&exocets, Uniqueness::Assumed);
}

/// The candidates of 8 in the S cells lie in row 3, but r4c3 and r7c5 hold it already.
#[test]
fn a_given_in_an_s_cell_needs_a_cover_too() {
    check_near_miss(
        "....4...9.....1.65..3.5.7....819.5.6.7...231.1..4.......9.8..5..2....6..4..7.....",
        "7r7c9",
    );
}

/// The companion r7c8 holds the base digit 5.
#[test]
fn a_given_base_digit_spoils_a_companion() {
    check_near_miss(
        "...8...39.....1..4..3.5.8....8.9...6.7...2...1..4.89....9.8..5..2....6..4..7..1..",
        "1r4c8",
    );
}

/// 2 fits in r3c1, r4c3 and r7c4 at once.
#[test]
fn a_third_cover_house_is_one_too_many() {
    check_near_miss(
        ".......39...37..65.63.5.8.1...1....6.7...2...1..4...2...9.8..5..2....6..4..7.....",
        "8r4c8",
    );
}
