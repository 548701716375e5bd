//! All that each candidate makes false through chains, found for every candidate at once.
//!
//! Level k holds, for each node, the candidates that are false if that node is false, by chains of at most k
//! strong links. A level comes from the one before by a union along every link. The levels also serve as
//! distances, so a shortest chain is read off without a search.

use krakoku_grid::cpu::accelerated;
use krakoku_grid::{Candidate, CandidateSet, Element, Position};
use tracing::field::Empty;

use crate::graph::{Edge, Id};
use crate::{Chain, Link, LinkGraph};

/// What every candidate turns off within a limit on the length of chains.
#[derive(Debug)]
pub struct Reach {
    pub(crate) graph: LinkGraph,
    /// The most strong links in an AIC. A weakly ended chain of as many nodes has one fewer.
    pub(crate) most_links: usize,
    /// The levels from 1 on, end to end. They stop early where they stop growing.
    levels: Vec<CandidateSet>,
}

impl Reach {
    /// Follows chains of at most `max_chain` nodes, both ends counted, in a `reach` span.
    pub fn new(graph: LinkGraph, max_chain: usize) -> Self {
        let span =
            tracing::debug_span!("reach", links = graph.strong_links(), levels = Empty).entered();
        let most_links = (max_chain / 2).max(1);
        let reach = Self {
            levels: accelerated(
                #[inline(always)]
                || levels(&graph, most_links),
            ),
            graph,
            most_links,
        };
        span.record("levels", reach.depth());
        reach
    }

    /// The position that it describes.
    pub fn position(&self) -> &Position {
        &self.graph.position
    }

    /// The other candidates that a weakly ended chain joins to this one: if it is true, they are false. The
    /// relation is symmetric.
    pub fn of(&self, candidate: Candidate) -> CandidateSet {
        self.within(candidate, self.most_links - 1)
    }

    /// [`of`](Self::of) for every candidate, by its index.
    pub fn table(&self) -> Vec<CandidateSet> {
        self.table_within(self.most_links - 1)
    }

    /// What AICs of at most so many nodes eliminate, found without tracing any.
    #[doc(hidden)]
    pub fn aic_victims(&self, most_nodes: usize) -> CandidateSet {
        match (most_nodes / 2).min(self.most_links) {
            0 => CandidateSet::EMPTY,
            links => self
                .if_false(links)
                .iter()
                .zip(&self.graph.kills)
                .map(|(&if_false, &if_true)| if_false & if_true)
                .collect(),
        }
    }

    /// The reach of one candidate, by distance.
    pub fn horizon(&self, start: Candidate) -> Horizon<'_> {
        let foes = self.graph.foes(start);
        let firsts = self.graph.nodes_against(start);
        let mut within = vec![foes; self.most_links.min(self.depth() + 1)];
        accelerated(
            #[inline(always)]
            || {
                for (links, ring) in within.iter_mut().enumerate().skip(1) {
                    let level = self.if_false(links);
                    *ring = firsts
                        .iter()
                        .fold(foes, |all, &node| all | level[node as usize])
                        .without(start);
                }
            },
        );
        Horizon {
            reach: self,
            start,
            within,
        }
    }

    /// The table for chains of at most so many strong links.
    pub(crate) fn table_within(&self, links: usize) -> Vec<CandidateSet> {
        accelerated(
            #[inline(always)]
            || {
                let mut table = vec![CandidateSet::EMPTY; Candidate::COUNT];
                for candidate in self.position().live() {
                    table[candidate.index()] = self.within(candidate, links);
                }
                table
            },
        )
    }

    #[inline(always)]
    fn within(&self, candidate: Candidate, links: usize) -> CandidateSet {
        let mut all = self.graph.foes(candidate);
        if links > 0 {
            let level = self.if_false(links);
            for &node in self.graph.nodes_against(candidate) {
                all |= level[node as usize];
            }
        }
        all.without(candidate)
    }

    /// How many levels there are.
    pub(crate) fn depth(&self) -> usize {
        self.levels.len() / self.graph.nodes.len().max(1)
    }

    /// For each node, what is false if it is, within so many strong links, of which there is at least one.
    #[inline]
    pub(crate) fn if_false(&self, links: usize) -> &[CandidateSet] {
        let nodes = self.graph.nodes.len();
        &self.levels[(links * nodes).min(self.levels.len()) - nodes..][..nodes]
    }

    /// The plainest hop from one of these false nodes that stays on a chain of `links` strong links to `end`.
    fn hop(&self, false_nodes: &[Id], links: usize, end: Candidate) -> Option<(Id, Edge)> {
        let graph = &self.graph;
        let leads_on = |node: Id| match links - 1 {
            0 => graph.kills[node as usize].contains(end),
            rest => graph
                .weak
                .of(node)
                .iter()
                .any(|&next| self.if_false(rest)[next as usize].contains(end)),
        };
        let level = self.if_false(links);
        let mut best: Option<(Id, Edge)> = None;
        for &next in false_nodes
            .iter()
            .filter(|&&next| level[next as usize].contains(end))
        {
            let Some(&edge) = graph.strong.of(next).iter().find(|edge| leads_on(edge.to)) else {
                continue;
            };
            if matches!(graph.reasons[edge.reason as usize], Link::Strong(_)) {
                return Some((next, edge));
            }
            best = best
                .filter(|(_, known)| known.reason <= edge.reason)
                .or(Some((next, edge)));
        }
        best
    }
}

#[inline(always)]
fn levels(graph: &LinkGraph, most_links: usize) -> Vec<CandidateSet> {
    let nodes = 0..graph.nodes.len() as Id;
    let mut levels: Vec<CandidateSet> = Vec::with_capacity(nodes.len() * most_links.min(8));
    let mut if_true = graph.kills.clone();
    for depth in 1..=most_links {
        let start = levels.len();
        for node in nodes.clone() {
            levels.push(
                graph
                    .strong
                    .of(node)
                    .iter()
                    .map(|edge| if_true[edge.to as usize])
                    .collect(),
            );
        }
        let (before, level) = levels.split_at(start);
        if depth == most_links || before.ends_with(level) {
            break;
        }
        for (node, killed) in nodes.clone().zip(&mut if_true) {
            *killed = graph
                .weak
                .of(node)
                .iter()
                .fold(*killed, |all, &next| all | level[next as usize]);
        }
    }
    levels
}

/// The [`Reach`] of one candidate, ring by ring.
#[derive(Clone, Debug)]
pub struct Horizon<'a> {
    reach: &'a Reach,
    start: Candidate,
    /// What lies within 0, 1, 2… strong links.
    within: Vec<CandidateSet>,
}

impl Horizon<'_> {
    /// All that is within reach.
    #[inline]
    pub fn all(&self) -> CandidateSet {
        self.within.last().copied().unwrap_or_default()
    }

    /// The number of nodes in a shortest chain to `end`, if it is within reach.
    #[inline]
    pub fn distance(&self, end: Candidate) -> Option<usize> {
        self.within
            .iter()
            .position(|ring| ring.contains(end))
            .map(|links| 2 * links + 2)
    }

    /// A shortest weakly ended chain to `end`, if it is within reach.
    pub fn chain_to(&self, end: Candidate) -> Option<Chain> {
        let (graph, links) = (&self.reach.graph, self.distance(end)? / 2 - 1);
        let mut hops: Vec<(Id, Edge)> = Vec::with_capacity(links);
        for left in (1..=links).rev() {
            let false_nodes = hops
                .last()
                .map_or(graph.nodes_against(self.start), |(_, edge)| {
                    graph.weak.of(edge.to)
                });
            hops.push(self.reach.hop(false_nodes, left, end)?);
        }
        Some(graph.chain(&hops, Some([self.start, end])))
    }
}
