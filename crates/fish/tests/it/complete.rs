//! Each search finds exactly what plain enumeration finds.

use krakoku_fish::{FishFinder, FishKind, Houses};
use krakoku_grid::{Candidate, CandidateSet, Digit, Element, Pattern, Position, Query};
use krakoku_testdata::checks::{every, proven, victims};
use krakoku_testdata::{any_position, seeded, settled};
use proptest::prelude::*;

use crate::search::{fish, kraken_limits, krakens, limits, reach, up_to};
use crate::twin;

/// Without singles and locked candidates, which are fish of size 1 and hide in larger ones.
fn any_settled() -> impl Strategy<Value = Position> {
    any_position()
        .prop_map(settled)
        .prop_filter("solved", |position| !position.is_solved())
}

#[track_caller]
fn check_fish(position: &Position, houses: Houses, size: usize) {
    let falls = |victim: Candidate| {
        twin::overflows(
            position,
            (victim, victim.conflicts()),
            victim.digit(),
            houses,
            size,
        )
    };
    let limits = up_to(houses, size);
    let expected = position.live().filter(falls);
    assert_eq!(victims(&fish(position, &limits, Query::new())), expected);
    assert_eq!(
        victims(&fish(position, &limits, Query::new().every_pattern())),
        expected
    );
}

#[track_caller]
fn check_krakens(position: &Position, houses: Houses, size: usize, nodes: usize) {
    let reach = reach(position, nodes);
    let mut expected = twin::line_kraken_victims(&reach, size);
    if houses != Houses::Basic {
        expected |= (position.live() - expected).filter(|victim| {
            Digit::all().any(|digit| {
                twin::overflows(position, (victim, reach.of(victim)), digit, houses, size)
            })
        });
    }
    let plain = victims(&fish(position, &up_to(houses, size), Query::new()));
    assert_eq!(
        victims(&krakens(&reach, &kraken_limits(houses, size), Query::new())),
        expected - plain
    );
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn basic_fish(position in any_settled()) {
        let of_size = |size| twin::textbook_victims(&position, size, |fins| fins == 0);
        let found = fish(&position, &limits(&[FishKind::Basic], 3), Query::new());
        prop_assert_eq!(victims(&found), of_size(2) | of_size(3));
    }

    #[test]
    fn finned_x_wings(position in any_settled(), most in 1..=2usize) {
        let mut limits = limits(&[FishKind::Finned], 2);
        limits.max_fins = Some(most);
        let expected = twin::textbook_victims(&position, 2, |fins| (1..=most).contains(&fins));
        prop_assert_eq!(victims(&fish(&position, &limits, Query::new())), expected);
    }

    #[test]
    fn fish_of_rows_and_columns(position in any_settled(), size in 2..=5usize) {
        check_fish(&position, Houses::Basic, size);
    }

    #[test]
    fn krakens_of_rows_and_columns(
        position in any_position(),
        size in 2..=4usize,
        nodes in 2..=14usize,
    ) {
        check_krakens(&position, Houses::Basic, size, nodes);
    }

    #[test]
    fn templates(position in any_position()) {
        let found = every(&position, |position, sink| FishFinder::new(position).templates(sink));
        let found = proven(&position, found);
        let placed: CandidateSet = found.iter().map(|step| step.deduction().placements).collect();
        for digit in Digit::all() {
            let places = position.places(digit);
            let all = twin::templates(&position, digit);
            let uses = |cell| all.iter().filter(|template| template.contains(cell)).count();
            prop_assert_eq!(victims(&found).cells_of(digit), places.filter(|cell| uses(cell) == 0));
            prop_assert_eq!(placed.cells_of(digit), places.filter(|cell| uses(cell) == all.len()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn franken_fish(position in any_settled(), size in 2..=4usize) {
        check_fish(&position, Houses::Franken, size);
    }

    #[test]
    fn mutant_fish(position in any_settled(), size in 2..=3usize) {
        check_fish(&position, Houses::Mutant, size);
    }

    #[test]
    fn franken_krakens(position in any_position(), size in 2..=3usize, nodes in 4..=10usize) {
        check_krakens(&position, Houses::Franken, size, nodes);
    }

    #[test]
    fn mutant_krakens(position in any_position(), size in 2..=3usize, nodes in 4..=10usize) {
        check_krakens(&position, Houses::Mutant, size, nodes);
    }
}
