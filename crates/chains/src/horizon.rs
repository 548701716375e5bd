//! The reach of one candidate by distance, and the shortest chains from it.

use krakoku_grid::cpu::accelerated;
use krakoku_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, Element};

use crate::chain::Chain;
use crate::draft::{NodeId, Reason};
use crate::graph::Hop;
use crate::reach::Reach;

impl Reach {
    /// The reach of one candidate, by distance.
    pub fn horizon(&self, start: Candidate) -> Horizon<'_> {
        let most_links = self.most_links_if_weakly_ended().min(self.depth());
        let mut within = Vec::with_capacity(most_links + 1);
        accelerated(
            #[inline(always)]
            || {
                for links in 0..most_links + 1 {
                    within.push(self.within(start, links));
                }
            },
        );
        Horizon {
            reach: self,
            start,
            within,
        }
    }
}

/// The [`Reach`] of one candidate: how far away each candidate is, and the chain that leads there.
///
/// ```
/// use krakoku_chains::grid::Position;
/// use krakoku_chains::{LinkGraph, Links, Reach};
///
/// let line = "2973165481869542375347821698..2.367....8.792.7..5.1384...179856978625413615438792";
/// let position: Position = line.parse()?;
/// let reach = Reach::new(LinkGraph::new(&position, Links::Plain), 14);
/// let horizon = reach.horizon("4r4c2".parse()?);
///
/// // A candidate in plain sight is a chain of two nodes away.
/// assert_eq!(horizon.distance("4r4c5".parse()?), Some(2));
/// assert_eq!(horizon.distance("4r5c5".parse()?), Some(6));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
        // Each strong link has two nodes, and the chain's ends are two more.
        self.strong_links_to(end).map(|links| 2 * links + 2)
    }

    /// The [`distance`](Self::distance) to one digit in each cell, by the cell's index. It is 0 where
    /// that is out of reach.
    #[doc(hidden)]
    pub fn distances(&self, digit: Digit) -> [u16; Cell::COUNT] {
        let mut distances = [0; Cell::COUNT];
        let mut nearer = CellSet::EMPTY;
        for (links, within) in (0..).zip(&self.within) {
            let cells = within.cells_of(digit);
            for cell in cells - nearer {
                distances[cell.index()] = 2 * links + 2;
            }
            nearer = cells;
        }
        distances
    }

    /// A shortest weakly ended chain to `end`, if it is within reach.
    pub fn chain_to(&self, end: Candidate) -> Option<Chain> {
        let graph = &self.reach.graph;
        let links = self.strong_links_to(end)?;
        let mut hops = Vec::with_capacity(links);
        let mut false_nodes = graph.nodes_against(self.start);
        for links_left in (1..=links).rev() {
            let hop = self.next_hop(false_nodes, links_left, end)?;
            false_nodes = graph.weak.of(hop.to);
            hops.push(hop);
        }
        Some(graph.weakly_ended_chain(self.start, &hops, end))
    }

    #[inline]
    fn strong_links_to(&self, end: Candidate) -> Option<usize> {
        self.within.iter().position(|near| near.contains(end))
    }

    /// A hop from one of these false nodes that begins a chain of so many strong links to `end`.
    /// It takes the first that lies in a cell or a house, or else the one with the plainest reason.
    fn next_hop(&self, false_nodes: &[NodeId], links: usize, end: Candidate) -> Option<Hop> {
        let graph = &self.reach.graph;
        let level = self.reach.level(links);
        let mut best: Option<Hop> = None;
        for &from in false_nodes {
            if !level[from as usize].contains(end) {
                continue;
            }
            let mut edges = graph.strong.of(from).iter();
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
    fn leads_to(&self, node: NodeId, links: usize, end: Candidate) -> bool {
        let graph = &self.reach.graph;
        if links == 0 {
            return graph.foes_of_node(node).contains(end);
        }
        let level = self.reach.level(links);
        let mut false_nodes = graph.weak.of(node).iter();
        false_nodes.any(|&next| level[next as usize].contains(end))
    }
}
