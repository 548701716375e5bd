//! Shorthands for the searches under test. Whatever they return has been proven.

use krakoku_chains::{LinkGraph, Links, Reach, Serial};
use krakoku_fish::{Fish, FishFinder, FishKind, FishLimits, Houses, Kraken, KrakenLimits};
use krakoku_grid::{Position, Query};
use krakoku_testdata::checks::proven;

pub(crate) fn limits(kinds: &[FishKind], max_size: usize) -> FishLimits {
    FishLimits::default()
        .with_kinds(kinds.iter().copied())
        .with_max_size(max_size)
}

/// Every kind that these houses allow.
pub(crate) fn up_to(houses: Houses, max_size: usize) -> FishLimits {
    let kinds = FishKind::ALL
        .into_iter()
        .filter(|kind| kind.houses() <= houses);
    FishLimits::default()
        .with_kinds(kinds)
        .with_max_size(max_size)
}

pub(crate) fn kraken_limits(houses: Houses, max_size: usize) -> KrakenLimits {
    KrakenLimits::default()
        .with_houses(houses)
        .with_max_size(max_size)
}

pub(crate) fn reach(position: &Position, nodes: usize) -> Reach {
    Reach::new(LinkGraph::new(position, Links::Group), nodes)
}

#[track_caller]
pub(crate) fn fish(position: &Position, limits: &FishLimits, mut query: Query) -> Vec<Fish> {
    proven(
        position,
        query.collect(|sink| FishFinder::new(position).fish(limits, sink)),
    )
}

#[track_caller]
pub(crate) fn krakens(reach: &Reach, limits: &KrakenLimits, mut query: Query) -> Vec<Kraken> {
    let finder = FishFinder::new(reach.position());
    proven(
        reach.position(),
        query.collect(|sink| finder.krakens(&[reach], limits, &Serial, sink)),
    )
}
