//! Turns a step as it was found into the plainest step with the same conclusions.
//!
//! The finders count links, because that is fast. A reader counts cells, and would rather see one
//! fish with three victims than the same fish three times.
//!
//! Steps through derived links stay as they are found, and so do those of a listing of every
//! pattern. Ratings and filters use the steps as they are found too.

use krakoku_chains::{Chain, Reach};
use krakoku_fish::{FishFinder, Kraken};
use krakoku_grid::{CandidateSet, Stoppable};
use krakoku_step::{Finding, Step, Technique, Tier};

use crate::Options;
use crate::naming::{has_shape_of_its_technique, named_step};
use crate::search::{Analysis, Graph, Wanted};

/// Replaces a chain through almost locked sets by one with fewer cells. That is any AIC if the
/// options allow AICs through sets, and else another chain of the step's own technique.
pub(super) fn smaller_aic(
    step: Step,
    analysis: &Analysis<'_>,
    wanted: Wanted,
) -> Stoppable<Option<Step>> {
    let aic = match step.finding() {
        Finding::Aic(aic) if can_shrink(&step, wanted) => aic,
        _ => return Stoppable::Continue(Some(step)),
    };
    let options = analysis.options();
    let mut technique = step.technique();
    let mut graph = Graph::cells(Tier::Als);
    let mut most_nodes = options.max_chain;
    if options.uses(Technique::Aic) && options.allows_tier(Tier::Als) {
        technique = Technique::Aic;
        graph = Graph::all(Tier::Als);
    } else if options.uses(Technique::AlsChain) {
        technique = Technique::AlsChain;
    } else {
        most_nodes = aic.chain().nodes().len();
    }

    let position = analysis.position();
    let smaller = analysis
        .reach(graph)?
        .and_then(|reach| aic.smaller(reach, most_nodes));
    let smaller = smaller
        .map(|aic| named_step(aic.into(), technique, position, options))
        .filter(|it| has_shape_of_its_technique(it, position))
        .filter(|it| options.allows(it.technique(), it));
    Stoppable::Continue(smaller.or(Some(step)))
}

/// Drops a kraken that needs no chain or too many, and gives the others small chains and all their
/// victims.
pub(super) fn plainest_kraken(
    step: Step,
    analysis: &Analysis<'_>,
    wanted: Wanted,
) -> Stoppable<Option<Step>> {
    let Finding::Kraken(kraken) = step.finding() else {
        return Stoppable::Continue(Some(step));
    };
    // Someone who lists nothing but krakens wants all that the kraken search can eliminate.
    let mut techniques = analysis.options().techniques.iter();
    let lists_only_krakens = wanted.is_listing && techniques.all(|&it| it == Technique::KrakenFish);
    if kraken.is_by_sight_alone() && !lists_only_krakens {
        return Stoppable::Continue(None);
    }
    if !is_small_enough(kraken, analysis.options()) {
        return Stoppable::Continue(None);
    }
    if !wanted.is_plainest || !step.sources().is_empty() {
        return Stoppable::Continue(Some(step));
    }

    // A listing has no use for a victim that an earlier step has had.
    let among = if wanted.is_listing {
        wanted.open
    } else {
        CandidateSet::full()
    };
    let reach = reach_for_shrinking(&step, analysis, wanted)?;
    Stoppable::Continue(Some(step.map_finding(|finding| match finding {
        Finding::Kraken(mut kraken) => {
            if let Some(reach) = reach {
                kraken = kraken.with_smaller_chains(reach);
            }
            with_further_victims(kraken, among, analysis.fish(), analysis.options()).into()
        }
        other => other,
    })))
}

/// Whether a kraken keeps to the limit on branches, if there is one. An X-Wing with one cover house
/// that is no Kraken Row, Column or Box has branches within a branch, and does not.
fn is_small_enough(kraken: &Kraken, options: &Options) -> bool {
    let is_nested = || kraken.body().cover().len() == 1 && kraken.stem().is_none();
    options.max_branches == usize::MAX
        || (kraken.chains().len() <= options.max_branches && !is_nested())
}

/// The kraken with its further victims among these, unless their chains would be too many.
pub(crate) fn with_further_victims(
    kraken: Kraken,
    among: CandidateSet,
    fish: &FishFinder<'_>,
    options: &Options,
) -> Kraken {
    if options.max_branches == usize::MAX {
        return fish.with_further_victims(kraken, among);
    }
    let wider = fish.with_further_victims(kraken.clone(), among);
    if is_small_enough(&wider, options) {
        wider
    } else {
        kraken
    }
}

/// Gives a forcing chain the chains with the fewest cells, and all their victims. A death blossom
/// keeps its petals.
pub(super) fn smaller_forcing_chain(
    step: Step,
    analysis: &Analysis<'_>,
    wanted: Wanted,
) -> Stoppable<Option<Step>> {
    if !wanted.is_plainest || !step.sources().is_empty() {
        return Stoppable::Continue(Some(step));
    }
    let reach = reach_for_shrinking(&step, analysis, wanted)?;
    let position = analysis.position();
    Stoppable::Continue(Some(step.map_finding(|finding| match finding {
        Finding::ForcingChain(mut forcing) => {
            if let Some(reach) = reach.filter(|_| !forcing.is_death_blossom()) {
                forcing = forcing.with_smaller_chains(reach);
            }
            forcing.with_further_victims(position).into()
        }
        Finding::Guarded(mut guarded) => {
            if let Some(reach) = reach {
                guarded = guarded.with_smaller_chains(reach);
            }
            guarded.with_further_victims(position).into()
        }
        other => other,
    })))
}

/// Only a chain through a set can have a smaller form than the one with the fewest links.
fn can_shrink(step: &Step, wanted: Wanted) -> bool {
    wanted.is_plainest && step.sources().is_empty() && step.chains().iter().any(Chain::has_set)
}

/// The reach in which to look for smaller chains, if the step may have any.
fn reach_for_shrinking<'a>(
    step: &Step,
    analysis: &Analysis<'a>,
    wanted: Wanted,
) -> Stoppable<Option<&'a Reach>> {
    if can_shrink(step, wanted) {
        analysis.reach(Graph::all(Tier::Als))
    } else {
        Stoppable::Continue(None)
    }
}
