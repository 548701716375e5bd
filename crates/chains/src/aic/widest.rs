//! Finds the AICs that remove several candidates at once.
//!
//! [`aics`](super::aics) gives the shortest chain for each victim. A longer chain may remove two of
//! those victims together, or place a digit, and so save a step of a solution.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use krakoku_grid::{CandidateSet, Sink, Stoppable};

use super::conclude::conclude;
use super::pattern::Aic;
use crate::draft::NodeId;
use crate::reach::Reach;
use crate::smallest::CheapestChains;
use crate::table::Layer;

/// Finds AICs with two or more victims, those with the most first. It leaves out a chain whose
/// victims are all among those of an earlier one, or all in one of the `known` sets. No chain has
/// more than `most_truths` truths, or a derived link.
///
/// Other chains have the same victims one by one, so run it with a query for
/// [every pattern](krakoku_grid::Query::every_pattern).
///
/// ```
/// use krakoku_chains::grid::{Pattern, Position, Query};
/// use krakoku_chains::{LinkGraph, Links, Reach, widest_aics};
///
/// let line = "691...285483295176572..8943327854691968.3.52414592673875..8231923.5..86781....452";
/// let position: Position = line.parse()?;
/// let reach = Reach::new(LinkGraph::new(&position, Links::Plain), 14);
///
/// let found = Query::new().every_pattern().collect(|sink| widest_aics(&reach, &[], 7, sink));
/// assert!(found.iter().any(|aic| !aic.deduction().placements.is_empty()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn widest_aics(
    reach: &Reach,
    known: &[CandidateSet],
    most_truths: usize,
    sink: &mut Sink<'_, Aic>,
) -> Stoppable {
    let graph = &reach.graph;
    let mut known = known.to_vec();
    let is_new = |victims: &CandidateSet, known: &[CandidateSet]| {
        victims.len() > 1 && !known.iter().any(|&others| victims.is_subset(others))
    };

    // The chains from one start can only remove what is false whether that node is true or false.
    let level = reach.level(reach.most_links);
    let packed = |start: NodeId| level.row(start) & graph.conflicts.row(start);
    let possible = |start: NodeId| graph.numbering.unpack(&packed(start));
    let mut starts: Vec<NodeId> = graph.node_ids().collect();
    starts.retain(|&start| is_new(&possible(start), &known));
    starts.sort_by_cached_key(|&start| Reverse(packed(start).len()));

    for start in starts {
        sink.budget().check()?;
        if !is_new(&possible(start), &known) {
            continue;
        }
        let possible = packed(start);
        // For each set of victims, the cost and the index of its cheapest chain.
        let mut cheapest: BTreeMap<CandidateSet, (usize, usize)> = BTreeMap::new();
        let mut search = CheapestChains::new(reach, most_truths + 1);
        let may_remove_two = |level: Layer<'_>, node| (level.row(node) & possible).len() > 1;
        search.run(
            &[start],
            reach.most_links,
            may_remove_two,
            |index, end, cost| {
                let victims = possible & graph.conflicts.row(end);
                if victims.len() > 1 {
                    let victims = graph.numbering.unpack(&victims);
                    let best = cheapest.entry(victims).or_insert((cost, index));
                    *best = (*best).min((cost, index));
                }
                false
            },
        );

        let mut widest_first = Vec::from_iter(cheapest);
        widest_first.sort_by_key(|&(victims, (cost, _))| (Reverse(victims.len()), cost));
        for (victims, (_, index)) in widest_first {
            if is_new(&victims, &known)
                && let Some(aic) = conclude(graph, &search.hops(index), victims)
            {
                known.push(victims);
                sink.offer(aic)?;
            }
        }
    }
    Stoppable::Continue(())
}
