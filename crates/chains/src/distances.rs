//! The reach of one candidate by distance, and the shortest chains from it.

use krakoku_grid::{Candidate, CandidateSet};

use crate::chain::Chain;
use crate::draft::{NodeId, Reason};
use crate::graph::Hop;
use crate::packed::Number;
use crate::reach::Reach;
use crate::tally::Tally;

impl Reach {
    /// The reach of one candidate, by distance.
    pub fn distances(&self, start: Candidate) -> Distances<'_> {
        let most_links = self.most_links_if_weakly_ended().min(self.depth());
        let graph = &self.graph;
        let levels = (1..=most_links).map(|links| self.level(links));
        let mut levels_with = Tally::of_unions(
            &graph.conflicts_of(start),
            levels,
            graph.nodes_against(start),
            &graph.numbering,
        );
        if let Some(own) = graph.numbering.number(start) {
            levels_with.clear(own);
        }
        Distances {
            reach: self,
            start,
            levels: most_links + 1,
            levels_with,
        }
    }
}

/// The [`Reach`] of one candidate: how far away each candidate is, and the chain that leads there.
#[derive(Clone, Debug)]
pub struct Distances<'a> {
    reach: &'a Reach,
    start: Candidate,
    /// Level k has what lies within k strong links, from 0 on. There are so many.
    levels: usize,
    /// For each live candidate, how many of the levels have it.
    levels_with: Tally,
}

impl Distances<'_> {
    /// All that is within reach.
    pub fn all(&self) -> CandidateSet {
        let live = self.reach.position().live();
        live.filter(|end| self.distance(end).is_some())
    }

    /// The number of nodes in a shortest chain to `end`, if it is within reach.
    #[inline]
    pub fn distance(&self, end: Candidate) -> Option<usize> {
        // Each strong link has two nodes, and the chain's ends are two more.
        let end = self.reach.graph.numbering.number(end)?;
        self.strong_links_to(end).map(|links| 2 * links + 2)
    }

    /// A shortest weakly ended chain to `end`, if it is within reach.
    pub fn chain_to(&self, end: Candidate) -> Option<Chain> {
        let graph = &self.reach.graph;
        let number = graph.numbering.number(end)?;
        let links = self.strong_links_to(number)?;
        let mut false_nodes = graph.nodes_against(self.start);
        let hops = (0..links).rev().map(|links_after| {
            let hop = self.next_hop(false_nodes, links_after + 1, number);
            let hop = hop.expect("a level has only what some hop leads to");
            false_nodes = graph.weak(hop.to);
            hop
        });
        Some(graph.weakly_ended_chain(self.start, hops, end))
    }

    #[inline]
    fn strong_links_to(&self, end: Number) -> Option<usize> {
        let count = self.levels_with.of(end);
        (count > 0).then_some(self.levels - count)
    }

    /// A hop from one of these false nodes that begins a chain of so many strong links to `end`.
    /// It takes the first that lies in a cell or a house, or else the one with the plainest reason.
    fn next_hop(&self, false_nodes: &[NodeId], links: usize, end: Number) -> Option<Hop> {
        let graph = &self.reach.graph;
        let level = self.reach.level(links);
        let mut best: Option<Hop> = None;
        for &from in false_nodes {
            if !level.contains(from, end) {
                continue;
            }
            let mut edges = graph.strong(from).iter();
            let Some(&edge) = edges.find(|edge| self.leads_to(edge.to, links - 1, end)) else {
                continue;
            };
            let hop = Hop::new(from, edge);
            if matches!(graph.reason(hop.reason), Reason::Truth(_)) {
                return Some(hop);
            }
            if best.is_none_or(|best| hop.reason < best.reason) {
                best = Some(hop);
            }
        }
        best
    }

    /// Whether a true node makes `end` false across so many more strong links.
    #[inline]
    fn leads_to(&self, node: NodeId, links: usize, end: Number) -> bool {
        let graph = &self.reach.graph;
        if links == 0 {
            return graph.conflicts.contains(node, end);
        }
        let level = self.reach.level(links);
        let mut false_nodes = graph.weak(node).iter();
        false_nodes.any(|&next| level.contains(next, end))
    }
}
