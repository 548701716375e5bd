//! Quick tests that are false only where a finder would find nothing.

use krakoku_chains::Shape;
use krakoku_step::Tier;

use crate::search::Analysis;

/// Two sets are a chain of four nodes. If they are doubly linked, the digits that they lock are
/// found along a chain of six.
const NODES_FOR_TWO_SETS: usize = 6;

/// An argument about one digit can only remove a candidate that is in none of its templates.
pub(super) fn may_have_one_digit_step(analysis: &Analysis<'_>) -> bool {
    analysis.fish().has_victims()
}

/// A wing needs a pivot with two pincers, and it is an AIC with the links of some tier. The pivot
/// is sought first, since the other test may build a graph.
pub(super) fn may_have_wing(analysis: &Analysis<'_>, shape: Shape, tier: Tier) -> bool {
    let most_nodes = shape.most_nodes().unwrap_or(analysis.options().max_chain);
    shape.is_worth_seeking(analysis.position()) && analysis.may_have_aic(tier, most_nodes)
}

pub(super) fn may_have_als_xz(analysis: &Analysis<'_>) -> bool {
    analysis.may_have_aic(Tier::Als, NODES_FOR_TWO_SETS)
}

pub(super) fn may_have_als_chain(analysis: &Analysis<'_>) -> bool {
    let most_nodes = analysis.options().max_chain.max(NODES_FOR_TWO_SETS);
    analysis.may_have_aic(Tier::Als, most_nodes)
}

pub(super) fn may_have_death_blossom(analysis: &Analysis<'_>) -> bool {
    let reach = analysis.reach_for_screens(Tier::Als);
    reach.is_none_or(krakoku_chains::may_have_death_blossom)
}
