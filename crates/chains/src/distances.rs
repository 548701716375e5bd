//! The reach of one candidate by distance, and the shortest chains from it.

use krakoku_grid::cpu::accelerated;
use krakoku_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, Element};

use crate::chain::Chain;
use crate::draft::{NodeId, Reason};
use crate::graph::Hop;
use crate::packed::{Number, Packed, Table};
use crate::reach::Reach;

impl Reach {
    /// The reach of one candidate, by distance.
    pub fn distances(&self, start: Candidate) -> Distances<'_> {
        let most_links = self.most_links_if_weakly_ended().min(self.depth());
        let graph = &self.graph;
        let mut within = Table::new(most_links + 1, &graph.numbering);
        accelerated(
            #[inline(always)]
            || {
                let conflicts = graph.conflicts_of(start);
                let nodes = graph.nodes_against(start);
                for block in 0..graph.numbering.blocks() {
                    let rows = within.column_mut(block);
                    rows.fill(conflicts.block(block));
                    for (links, row) in rows.iter_mut().enumerate().skip(1) {
                        let level = self.level(links).column(block);
                        *row = nodes.iter().fold(*row, |all, &it| all | level[it as usize]);
                    }
                }
            },
        );
        if let Some(own) = graph.numbering.number(start) {
            (0..within.rows() as u32).for_each(|row| within.remove(row, own));
        }
        Distances {
            reach: self,
            start,
            within,
        }
    }
}

/// The [`Reach`] of one candidate: how far away each candidate is, and the chain that leads there.
#[derive(Clone, Debug)]
pub struct Distances<'a> {
    reach: &'a Reach,
    start: Candidate,
    /// What lies within 0, 1, 2… strong links.
    within: Table,
}

impl Distances<'_> {
    /// All that is within reach.
    #[inline]
    pub fn all(&self) -> CandidateSet {
        let last = self.within.row(self.within.rows() as u32 - 1);
        self.reach.graph.numbering.unpack(&last)
    }

    /// The number of nodes in a shortest chain to `end`, if it is within reach.
    #[inline]
    pub fn distance(&self, end: Candidate) -> Option<usize> {
        // Each strong link has two nodes, and the chain's ends are two more.
        let end = self.reach.graph.numbering.number(end)?;
        self.strong_links_to(end).map(|links| 2 * links + 2)
    }

    /// The cells in which a digit is within reach, and for each cell, by its index, the
    /// [`distance`](Self::distance) to that digit. The other cells have 0.
    pub fn to_digit(&self, digit: Digit) -> (CellSet, [u16; Cell::COUNT]) {
        let numbering = &self.reach.graph.numbering;
        let mut cells = CellSet::EMPTY;
        let mut distances = [0; Cell::COUNT];
        let of_digit = numbering.of_digit(digit);
        let mut nearer = Packed::EMPTY;
        for links in 0..self.within.rows() as u32 {
            let within = self.within.row(links) & of_digit;
            if within == nearer {
                continue;
            }
            numbering.for_each(&(within - nearer), |candidate| {
                cells.insert(candidate.cell());
                distances[candidate.cell().index()] = 2 * links as u16 + 2;
            });
            nearer = within;
        }
        (cells, distances)
    }

    /// A shortest weakly ended chain to `end`, if it is within reach.
    pub fn chain_to(&self, end: Candidate) -> Option<Chain> {
        let graph = &self.reach.graph;
        let number = graph.numbering.number(end)?;
        let links = self.strong_links_to(number)?;
        let mut hops = Vec::with_capacity(links);
        let mut false_nodes = graph.nodes_against(self.start);
        for links_left in (1..=links).rev() {
            let hop = self.next_hop(false_nodes, links_left, number)?;
            false_nodes = graph.weak(hop.to);
            hops.push(hop);
        }
        Some(graph.weakly_ended_chain(self.start, &hops, end))
    }

    #[inline]
    fn strong_links_to(&self, end: Number) -> Option<usize> {
        let mut rows = 0..self.within.rows();
        rows.find(|&row| self.within.contains(row as u32, end))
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
