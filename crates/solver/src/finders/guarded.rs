//! Finds the steps of the patterns that have guardians.

use krakoku_grid::{Pattern, Query, Stoppable};
use krakoku_guardians::{Guarded, by_chains, by_sight, new_oddagons};

use crate::search::{Graph, Runner};

/// The pass that has no tier works by sight, and each of the others by its tier's chains.
pub(super) fn use_guardians(runner: &mut Runner<'_, '_>, patterns: &[Guarded]) -> Stoppable {
    let most_chains = runner.analysis.options().max_branches;
    match runner.pass.tiers() {
        [] => runner.run_on_position(|position, sink| by_sight(position, patterns, sink)),
        _ if patterns.is_empty() => Stoppable::Continue(()),
        &[tier, ..] => runner.run_on_graph(Graph::all(tier), |reach, sink| {
            // The patterns with the fewest guardians come first.
            let count = patterns.partition_point(|it| it.guardians().len() <= most_chains);
            by_chains(reach, &patterns[..count], sink)
        }),
    }
}

pub(super) fn find_oddagons(runner: &mut Runner<'_, '_>) -> Stoppable {
    let analysis = runner.analysis;
    let mut suspects = analysis.position().live();
    if analysis.takes_shortcuts() {
        let mut query = Query::new().every_pattern();
        let by_templates = query.collect(|sink| analysis.fish().templates(sink));
        suspects = by_templates
            .iter()
            .map(|it| it.deduction().eliminations)
            .collect();
    }
    runner.run_on_changes(|changes, sink| new_oddagons(changes, suspects, sink))
}
