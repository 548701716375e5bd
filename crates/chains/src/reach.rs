//! All that each candidate makes false through chains, found for every candidate at once.
//!
//! Level k holds, for each inner node, the candidates that are false if that node is false, by chains of at
//! most k strong links. A level comes from the one before by a union along every link. The levels also
//! serve as distances, so a shortest chain is read off without a search.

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
        let span = tracing::debug_span!("reach", links = graph.strong_links(), levels = Empty).entered();
        let (inner, most_links) = (graph.inner, (max_chain / 2).max(1));
        let mut levels: Vec<CandidateSet> = Vec::with_capacity(inner * most_links.min(8));
        let mut if_true = graph.kills[..inner].to_vec();
        for depth in 1..=most_links {
            let start = levels.len();
            levels.extend((0..inner as Id).map(|node| {
                graph.strong.of(node).iter().map(|edge| if_true[edge.to as usize]).collect::<CandidateSet>()
            }));
            let (before, level) = levels.split_at(start);
            if depth == most_links || before.ends_with(level) {
                break;
            }
            for (node, killed) in (0..).zip(&mut if_true) {
                *killed = graph.weak.of(node).iter().fold(*killed, |all, &next| all | level[next as usize]);
            }
        }
        span.record("levels", levels.len() / inner.max(1));
        Self { graph, most_links, levels }
    }

    /// The position that it describes.
    pub fn position(&self) -> &Position {
        &self.graph.position
    }

    /// The other candidates that a weakly ended chain joins to this one: if it is true, they are false. The
    /// relation is symmetric.
    #[inline]
    pub fn of(&self, candidate: Candidate) -> CandidateSet {
        self.within(candidate, self.most_links - 1)
    }

    /// The same, by chains of at most so many strong links.
    #[inline]
    pub(crate) fn within(&self, candidate: Candidate, links: usize) -> CandidateSet {
        self.graph
            .single(candidate)
            .map_or(CandidateSet::EMPTY, |node| self.if_true(node, links).without(candidate))
    }

    /// [`of`](Self::of) for every candidate, by its index.
    pub fn table(&self) -> Vec<CandidateSet> {
        Candidate::all().map(|candidate| self.of(candidate)).collect()
    }

    /// The reach of one candidate, by distance.
    pub fn horizon(&self, start: Candidate) -> Horizon<'_> {
        let rings = self.graph.single(start).map(|node| {
            (0..self.most_links.min(self.depth() + 1))
                .map(|links| self.if_true(node, links).without(start))
                .collect()
        });
        Horizon { reach: self, start, within: rings.unwrap_or_default() }
    }

    /// How many levels there are.
    pub(crate) fn depth(&self) -> usize {
        self.levels.len() / self.graph.inner.max(1)
    }

    /// For each inner node, what is false if it is, within so many strong links, of which there is at least
    /// one.
    #[inline]
    pub(crate) fn if_false(&self, links: usize) -> &[CandidateSet] {
        let start = (links * self.graph.inner).min(self.levels.len()) - self.graph.inner;
        &self.levels[start..][..self.graph.inner]
    }

    /// What is false if a node is true, within so many strong links.
    #[inline]
    fn if_true(&self, node: Id, links: usize) -> CandidateSet {
        let kills = self.graph.kills[node as usize];
        if links == 0 {
            return kills;
        }
        let level = self.if_false(links);
        self.graph.weak.of(node).iter().fold(kills, |all, &next| all | level[next as usize])
    }

    /// The plainest hop from a true node that stays on a chain of `links` more strong links to `end`.
    fn hop(&self, from: Id, links: usize, end: Candidate) -> Option<(Id, Edge)> {
        let graph = &self.graph;
        let leads_on = |node: Id| match links - 1 {
            0 => graph.kills[node as usize].contains(end),
            rest => graph.weak.of(node).iter().any(|&next| self.if_false(rest)[next as usize].contains(end)),
        };
        let level = self.if_false(links);
        let mut best: Option<(Id, Edge)> = None;
        for &next in graph.weak.of(from).iter().filter(|&&next| level[next as usize].contains(end)) {
            let Some(&edge) = graph.strong.of(next).iter().find(|edge| leads_on(edge.to)) else { continue };
            if matches!(graph.reasons[edge.reason as usize], Link::Strong(_)) {
                return Some((next, edge));
            }
            best = best.filter(|(_, known)| known.reason <= edge.reason).or(Some((next, edge)));
        }
        best
    }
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
        self.within.iter().position(|ring| ring.contains(end)).map(|links| 2 * links + 2)
    }

    /// A shortest weakly ended chain to `end`, if it is within reach.
    pub fn chain_to(&self, end: Candidate) -> Option<Chain> {
        let graph = &self.reach.graph;
        let (start, links) = (graph.single(self.start)?, self.distance(end)? / 2 - 1);
        let mut hops: Vec<(Id, Edge)> = Vec::with_capacity(links);
        for left in (1..=links).rev() {
            let from = hops.last().map_or(start, |(_, edge)| edge.to);
            hops.push(self.reach.hop(from, left, end)?);
        }
        Some(graph.chain(start, &hops, graph.single(end)))
    }
}
