//! The Weak Exocet.

use krakoku_exocet::{Exocet, Rule, Uniqueness, Variant, exocets};
use krakoku_grid::{Pattern, Position};
use krakoku_testdata::exocets::{GOLDEN_NUGGET, TRAP_JUNIOR, WEAK};

use crate::scene::{Scene, conclusions};

#[test]
fn it_has_a_y_cell_and_two_zones() {
    let exocet = Scene::new(WEAK).exocet(TRAP_JUNIOR);
    let zones = exocet.zones().expect("zones");
    assert_eq!(exocet.variant(), Variant::Weak);
    assert_eq!(zones.y_cells().to_string(), "r8c2");
    assert_eq!(zones.z_zone().to_string(), "r2c46");
    assert_eq!(zones.w_zone().to_string(), "r123c1379");
}

#[test]
fn its_rules_argue_by_cases() {
    let scene = Scene::new(WEAK);
    let mut steps = scene.steps(&[scene.exocet(TRAP_JUNIOR)], Uniqueness::Unknown);
    for step in &steps {
        assert!(step.rule().is_of_weak_exocet());
        assert!(step.name().starts_with("Weak Exocet"));
        assert!(step.cases().iter().any(|case| case.is_possible()));
    }
    steps.retain(|step| step.rule() == Rule::ZZone);
    assert_eq!(conclusions(&steps), "r2c6<>5");
}

/// Without the given r2c8, the line of the Z zone has base digits in an S cell.
#[test]
fn a_base_digit_in_the_z_line_spoils_it() {
    let position = Scene::new(WEAK).position;
    let near_miss: Position = position.keeping(position.filled().without("r2c8".parse().unwrap()));
    assert!(exocets(&near_miss).iter().all(|it| it.zones().is_none()));
}

/// Both of its lines have no base digit in their S cells, so neither has a Y cell.
#[test]
fn a_plain_junior_has_no_zones() {
    let exocets = Scene::new(GOLDEN_NUGGET).exocets();
    assert_eq!(exocets.iter().find_map(Exocet::zones), None);
}

#[test]
fn a_junior_can_have_zones_too() {
    let scene = Scene::new(
        ".......39...3.1..5..3.5.8....8.97..6.7...2...1..4.......9.8..5..2...46.....7.....",
    );
    let exocet = scene.exocet("(1247)r12c7 -> r4c8, r7c9");
    assert_eq!(exocet.variant(), Variant::Junior);
    assert!(exocet.zones().is_some());
}
