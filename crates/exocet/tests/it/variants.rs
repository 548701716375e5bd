//! Each variant in two positions that differ by one candidate: a near miss, and one that has the
//! pattern.

use krakoku_exocet::{Exocet, Target, Uniqueness, Variant};
use krakoku_grid::Pattern;
use krakoku_testdata::checks::victims;
use krakoku_testdata::exocets::{DOUBLE, TRAP_JUNIOR};

use crate::scene::{Scene, conclusions};

/// A puzzle with a one-target exocet and a senior that are each one candidate away.
const TWO_NEAR_MISSES: &str =
    "3...5...2.8..7..1.1.69......5.7.4..........58...51..7...9...3.1.1..4..8.2.......6";
/// A puzzle with a forced-digit junior that is one candidate away, in the band of a plain one.
const FORCED_NEAR_MISS: &str =
    "3....1..2.8..7.61.1..9...3..5..84...7.1.....8..85...7...9...3...1..4..8......2..6";
const FORCED_JUNIOR: &str = "(12349)r6c79 -> r5c2, r5c5";

struct Case {
    variant: Variant,
    /// It has no exocet on this one's base and cross-lines.
    puzzle: &'static str,
    /// The false candidate that spoils the pattern.
    obstacle: &'static str,
    exocet: &'static str,
    /// All that the exocet eliminates without assuming uniqueness.
    result: &'static str,
}

#[track_caller]
fn check(case: Case) -> Exocet {
    let near_miss = Scene::new(case.puzzle);
    let scene = near_miss.without(case.obstacle);
    let exocet = scene.exocet(case.exocet);
    assert_eq!(exocet.variant(), case.variant);
    assert_eq!(
        near_miss
            .exocets()
            .iter()
            .find(|other| other.coincides_with(&exocet)),
        None
    );

    let steps = scene.frame_steps(std::slice::from_ref(&exocet), Uniqueness::Unknown);
    assert_eq!(conclusions(&steps), case.result);
    for step in &steps {
        assert!(
            step.name().starts_with(case.variant.name()),
            "{}",
            step.name()
        );
        scene.assert_minimal(step.deduction());
    }
    exocet
}

fn locks(exocet: &Exocet) -> Vec<String> {
    exocet
        .targets()
        .iter()
        .filter_map(Target::lock)
        .map(ToString::to_string)
        .collect()
}

#[test]
fn a_junior_plus_needs_a_lock_on_its_object() {
    let exocet = check(Case {
        variant: Variant::JuniorPlus,
        puzzle: "3.......2.82.7.61....9......5.784...7.1.....8...5...7...9.6.3...1..4..8......2..6",
        obstacle: "1r6c6",
        exocet: "(2369)r4c13 -> r56c5, r5c8",
        result: "r4c1,r5c58,r6c5<>2, r6c5<>3, r5c8<>45",
    });
    assert_eq!(locks(&exocet), ["box 5 confines 1 to r56c5"]);
}

#[test]
fn a_forced_digit_has_no_other_place_in_its_house() {
    let exocet = check(Case {
        variant: Variant::ForcedDigit,
        puzzle: FORCED_NEAR_MISS,
        obstacle: "1r4c4",
        exocet: FORCED_JUNIOR,
        result: "r6c79<>1, r6c5<>2, r6c5,r9c34<>3, r4c4,r5c25,r6c5<>6, r5c2,r6c59<>9",
    });
    let forced = exocet.forced_digits();
    assert_eq!(
        Vec::from_iter(
            forced
                .iter()
                .map(|(digit, house)| format!("{digit}{house}"))
        ),
        ["1r4", "4r5"]
    );
    assert!(
        forced
            .iter()
            .all(|&(digit, _)| exocet.covers(digit).is_empty())
    );
}

#[test]
fn a_senior_has_targets_but_no_mirror_nodes() {
    let exocet = check(Case {
        variant: Variant::Senior,
        puzzle: "39.4....2.8..73.1...69......5.7.4.........1.8...58..7...9...3...1..4..8.2.......6",
        obstacle: "4r3c7",
        exocet: "(349)r46c9 -> r2c7, r3c8 on r235",
        result: "r2c7,r3c8<>5, r2c7<>6",
    });
    assert!(
        exocet
            .target_cells()
            .iter()
            .all(|target| exocet.mirror(target).is_none())
    );
}

#[test]
fn a_seniors_target_may_be_a_locked_pair() {
    let exocet = check(Case {
        variant: Variant::Senior,
        puzzle: TWO_NEAR_MISSES,
        obstacle: "6r2c7",
        exocet: "(3459)r2c79 -> r47c8, r9c8 on c138",
        result: "r1c8<>49, r2c79<>5, r4c8<>6",
    });
    assert_eq!(locks(&exocet), ["column 8 confines 2 to r47c8"]);
}

/// While the base has a 3, two of its digits can do without the target.
#[test]
fn one_target_allows_only_one_wildcard() {
    let exocet = check(Case {
        variant: Variant::OneTarget,
        puzzle: TWO_NEAR_MISSES,
        obstacle: "3r8c3",
        exocet: "(567)r8c13 -> r9c7 on c279",
        result: "r9c7<>49, r456c1,r7c12,r8c46<>6",
    });
    assert_eq!(exocet.wildcard().map(|digit| digit.get()), Some(6));
}

#[test]
fn a_double_eliminates_what_neither_half_does() {
    let scene = Scene::new(DOUBLE);
    let halves = ["(2369)r4c13 -> r5c5, r5c8", TRAP_JUNIOR].map(|notation| scene.exocet(notation));
    let (together, alone): (Vec<_>, Vec<_>) = scene
        .frame_steps(&halves, Uniqueness::Unknown)
        .into_iter()
        .partition(|step| step.partner().is_some());
    assert_eq!(
        (victims(&together) - victims(&alone)).to_string(),
        "2r5c12 3r5c2 6r5c12 9r5c12"
    );
    assert!(
        together
            .iter()
            .all(|step| step.name().starts_with("Double Exocet"))
    );
}

#[test]
fn a_double_needs_two_juniors_with_separate_bases() {
    let has_double = |scene: Scene| {
        scene
            .frame_steps(&scene.exocets(), Uniqueness::Assumed)
            .iter()
            .any(|step| {
                let halves = [Some(step.exocet()), step.partner()];
                step.partner().is_some()
                    && halves
                        .iter()
                        .flatten()
                        .any(|half| half.to_string() == FORCED_JUNIOR)
            })
    };
    let near_miss = Scene::new(FORCED_NEAR_MISS);
    assert!(!has_double(near_miss));
    assert!(has_double(near_miss.without("1r4c4")));

    let junior = near_miss.exocet(TRAP_JUNIOR);
    assert!(!junior.pairs_with(&junior));
}
