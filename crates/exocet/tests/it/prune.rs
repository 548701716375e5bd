//! Pruning the proof of a placement.

use krakoku_grid::{Deduction, Position, Truth, TruthSet};

use crate::scene::candidate;

#[test]
fn each_placement_keeps_the_truth_that_it_needs() {
    let line = format!(".23456789{}2345.7891{}", ".".repeat(27), ".".repeat(36));
    let position: Position = line.parse().unwrap();
    let truths = |names: &[&str]| {
        names
            .iter()
            .map(|name| name.parse::<Truth>().unwrap())
            .collect::<TruthSet>()
    };
    let mut deduction = Deduction::placing(
        candidate("1r1c1"),
        truths(&["r1c1", "r2c2", "r5c5", "r9c9"]),
    );
    deduction.placements.insert(candidate("6r5c5"));

    krakoku_exocet::prune(&position, &mut deduction, TruthSet::EMPTY);
    assert_eq!(deduction.truths, truths(&["r1c1", "r5c5"]));
}
