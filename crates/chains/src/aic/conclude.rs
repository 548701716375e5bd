//! Works out what a path through the graph proves.

use krakoku_grid::{CandidateSet, Deduction};

use super::pattern::Aic;
use crate::derived::Premises;
use crate::draft::{NodeId, Reason};
use crate::graph::{Hop, LinkGraph};
use crate::link::Link;
use crate::node::Node;
use crate::packed::Packed;

/// The AIC along these hops, if it eliminates something that is wanted.
pub(crate) fn conclude(graph: &LinkGraph, hops: &[Hop], wanted: CandidateSet) -> Option<Aic> {
    let start = hops.first()?.from;
    let end = hops.last()?.to;
    let is_loop = is_loop(graph, hops);
    let victims = graph.numbering.unpack(&victims_of(graph, hops));
    if !victims.intersects(wanted) {
        return None;
    }

    let chain = graph.strongly_ended_chain(hops);
    let mut premises = chain.premises.clone();
    let closing = is_loop.then(|| graph.weak_link(chain.end(), chain.start(), &mut premises));

    // A graph that has only the weak links of one digit concludes only about that digit.
    let proves_its_end = start == end && graph.scope.has_every_weak_link();
    let deduction = if proves_its_end && let Some(placement) = chain.start().single() {
        Deduction::placing(placement, premises.truths)
    } else {
        if graph.has_derived_weak_links() {
            for pair in true_pairs(hops, is_loop) {
                add_links_to_victims(graph, pair, &mut premises);
            }
        }
        Deduction::eliminating(victims, premises.truths)
    };
    let mut aic = Aic {
        chain,
        closing,
        source_tags: premises.into_tags(),
        deduction,
    };
    aic.deduction.eliminations |= aic.victims_as_remote_pair(&graph.position);
    Some(aic)
}

/// What the AIC along these hops eliminates. There is at least one hop.
#[inline]
pub(crate) fn victims_of(graph: &LinkGraph, hops: &[Hop]) -> Packed {
    let is_loop = is_loop(graph, hops);
    let mut victims = Packed::EMPTY;
    if is_loop {
        let of_sets: CandidateSet = hops.iter().map(|&hop| set_victims(graph, hop)).collect();
        victims = graph.numbering.pack(of_sets);
    }
    true_pairs(hops, is_loop).fold(victims, |all, pair| all | common_conflicts(graph, pair))
}

#[inline]
fn is_loop(graph: &LinkGraph, hops: &[Hop]) -> bool {
    matches!(hops, [first, .., last] if graph.weak(last.to).contains(&first.from))
}

/// The pairs of nodes of which one is true: the ends, and in a loop those of each weak link.
#[inline]
fn true_pairs(hops: &[Hop], is_loop: bool) -> impl Iterator<Item = [NodeId; 2]> {
    let ends = [hops[hops.len() - 1].to, hops[0].from];
    let in_loop = if is_loop { hops } else { &[] };
    std::iter::once(ends).chain(in_loop.windows(2).map(|two| [two[0].to, two[1].from]))
}

/// What a hop's set eliminates if the hop is in a loop. Nothing, if it has no set.
pub(super) fn set_victims(graph: &LinkGraph, hop: Hop) -> CandidateSet {
    let link = match *graph.reason(hop.reason) {
        Reason::Als(set) => Link::Als(set),
        Reason::Ahs(set) => Link::Ahs(set),
        Reason::Truth(_) | Reason::Derived(_) => return CandidateSet::EMPTY,
    };
    link.victims_in_loop(&graph.position, [hop.from, hop.to].map(|id| graph.node(id)))
}

#[inline]
fn common_conflicts(graph: &LinkGraph, [a, b]: [NodeId; 2]) -> Packed {
    graph.conflicts.row(a) & graph.conflicts.row(b)
}

/// Adds to `premises` the derived links by which the victims of two nodes conflict with them.
fn add_links_to_victims(graph: &LinkGraph, pair: [NodeId; 2], premises: &mut Premises) {
    for victim in graph.numbering.unpack(&common_conflicts(graph, pair)) {
        for id in pair {
            graph.weak_link(graph.node(id), Node::from(victim), premises);
        }
    }
}
