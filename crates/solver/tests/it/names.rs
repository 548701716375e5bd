//! A step's technique is the most specific of those that were asked for.

use krakoku_grid::{Pattern, Position};
use krakoku_testdata::confined;

use crate::solver;

/// The technique and the name of the first step.
fn first(ids: &str, position: &Position) -> String {
    let step = &solver(ids).hint(position).steps[0];
    format!("{}: {}", step.technique(), step.name())
}

#[test]
fn a_skyscraper_is_also_an_x_chain_and_an_aic() {
    let position = confined(&[("1r1", "1r1c1 1r1c5"), ("1r4", "1r4c1 1r4c6")]);
    assert_eq!(first("aic", &position), "aic: Skyscraper");
    assert_eq!(first("aic,x-chain", &position), "x-chain: Skyscraper");
    assert_eq!(
        first("aic,x-chain,skyscraper", &position),
        "skyscraper: Skyscraper"
    );
}

#[test]
fn a_skyscraper_is_also_a_sashimi_fish() {
    let position = confined(&[("1r1", "1r1c1 1r1c5"), ("1r4", "1r4c1 1r4c6")]);
    assert_eq!(
        first("sashimi-fish", &position),
        "sashimi-fish: Siamese Sashimi X-Wing"
    );
    assert!(first("sashimi-fish,skyscraper", &position).starts_with("skyscraper:"));
}

#[test]
fn an_xy_wing_is_also_an_xy_chain_and_a_chain_of_sets() {
    let position = confined(&[
        ("r1c1", "1r1c1 2r1c1"),
        ("r1c5", "1r1c5 3r1c5"),
        ("r5c1", "2r5c1 3r5c1"),
    ]);
    assert_eq!(first("aic", &position), "aic: XY-Wing");
    assert_eq!(first("aic,xy-chain", &position), "xy-chain: XY-Wing");
    assert_eq!(first("aic,xy-chain,xy-wing", &position), "xy-wing: XY-Wing");
    assert_eq!(first("als-chain", &position), "als-chain: ALS-XZ");
    assert_eq!(first("als-chain,als-xz", &position), "als-xz: ALS-XZ");
}
