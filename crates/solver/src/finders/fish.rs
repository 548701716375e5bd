//! Finds fish, templates and krakens within the options' limits.

use krakoku_fish::{FishKind, FishLimits, KrakenLimits};
use krakoku_grid::Stoppable;
use krakoku_step::Technique;

use crate::naming::fish_technique;
use crate::search::{Pool, Purpose, Runner};

/// The kind of fish that a technique finds. The kraken has none of its own.
fn fish_kind(technique: Technique) -> Option<FishKind> {
    let mut kinds = FishKind::ALL.into_iter();
    kinds.find(|&kind| fish_technique(kind) == technique)
}

pub(super) fn joins_other_fish(previous: Technique, _: Purpose) -> bool {
    fish_kind(previous).is_some()
}

pub(super) fn find_fish(runner: &mut Runner<'_, '_>) -> Stoppable {
    let analysis = runner.analysis;
    let mut limits = FishLimits::default();
    limits.kinds = runner.pass.techniques().filter_map(fish_kind).collect();
    limits.max_size = analysis.options().max_size;
    limits.max_fins = analysis.options().max_fins;
    runner.run(|sink| analysis.fish().fish(&limits, sink))
}

pub(super) fn find_templates(runner: &mut Runner<'_, '_>) -> Stoppable {
    let analysis = runner.analysis;
    runner.run(|sink| analysis.fish().templates(sink))
}

pub(super) fn find_krakens(runner: &mut Runner<'_, '_>) -> Stoppable {
    let analysis = runner.analysis;
    let mut limits = KrakenLimits::default();
    limits.houses = analysis.options().kraken_houses;
    limits.max_size = analysis.options().max_size;
    limits.max_fins = analysis.options().max_fins;
    let reaches = analysis.reaches(runner.pass.tiers())?;
    runner.run(|sink| analysis.fish().krakens(&reaches, &limits, &Pool, sink))
}
