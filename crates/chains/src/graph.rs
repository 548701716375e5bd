//! The nodes of a position and the links between them.
//!
//! The **conflicts** of a node are the live candidates that are false if it is true. The graph
//! works them out, and reads its weak links from them: two nodes are weakly linked if all the
//! candidates of one are conflicts of the other.

use std::sync::{Arc, OnceLock};

use krakoku_grid::branchless::sieve;
use krakoku_grid::cpu::accelerated;
use krakoku_grid::{Candidate, Position};

use crate::chain::Chain;
use crate::derived::{DerivedLinks, DerivedTruth, Premises};
use crate::draft::{Draft, NodeId, Reason, ReasonId};
use crate::link::Link;
use crate::lists::Lists;
use crate::node::Node;
use crate::nodes::Nodes;
use crate::options::{Links, Scope};
use crate::packed::{Number, Numbering, Packed};
use crate::store::LinkStore;
use crate::table::Table;
use crate::weak;

/// A strong link as seen from one end.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Edge {
    pub(crate) to: NodeId,
    pub(crate) reason: ReasonId,
}

/// A strong link as a chain crosses it: from a false node to a true one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hop {
    pub(crate) from: NodeId,
    pub(crate) to: NodeId,
    pub(crate) reason: ReasonId,
}

impl Hop {
    #[inline]
    pub(crate) fn new(from: NodeId, Edge { to, reason }: Edge) -> Self {
        Self { from, to, reason }
    }
}

/// The links of one position. [`Reach::new`](crate::Reach::new) follows them.
///
/// Its nodes are those that have a strong link, since only they can be inside a chain.
///
/// ```
/// use krakoku_chains::grid::Position;
/// use krakoku_chains::{LinkGraph, Links};
///
/// let line = "9..8.2....273.....3.17.4..6...63591..13.4.567596...3.4...4.6.....85.3....3..2..4.";
/// let position: Position = line.parse()?;
/// let plain = LinkGraph::new(&position, Links::Plain);
/// let grouped = LinkGraph::new(&position, Links::Group);
/// assert!(plain.strong_links() < grouped.strong_links());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct LinkGraph {
    pub(crate) position: Position,
    pub(crate) links: Links,
    pub(crate) scope: Scope,
    pub(crate) nodes: Vec<Node>,
    pub(crate) numbering: Arc<Numbering>,
    /// For each node, its conflicts.
    pub(crate) conflicts: Table,
    /// For each live candidate, by its number, its conflicts.
    pub(crate) candidate_conflicts: Table,
    /// The strong links and the weak links, each once.
    pub(crate) strong_pairs: Vec<([NodeId; 2], ReasonId)>,
    pub(crate) weak_pairs: Vec<[NodeId; 2]>,
    pub(crate) reasons: Vec<Reason>,
    derived: DerivedLinks,

    // Most graphs only show that there is no chain, and so never need these.
    strong: OnceLock<Lists<Edge>>,
    weak: OnceLock<Lists<NodeId>>,
    ids_in_order: OnceLock<Lists<NodeId>>,
    conflict_pairs: OnceLock<Vec<(NodeId, Number)>>,
    nodes_by_conflict: OnceLock<Lists<NodeId>>,
}

impl LinkGraph {
    /// The position that it describes.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How many strong links it has.
    pub fn strong_links(&self) -> usize {
        self.strong_pairs.len()
    }

    /// A node's strong links, plainest first.
    #[inline]
    pub(crate) fn strong(&self, id: NodeId) -> &[Edge] {
        self.strong.get_or_init(|| self.list_strong_links()).of(id)
    }

    fn list_strong_links(&self) -> Lists<Edge> {
        let edges = self.strong_pairs.iter().flat_map(|&([a, b], reason)| {
            [(a, Edge { to: b, reason }), (b, Edge { to: a, reason })]
        });
        Lists::grouped(self.nodes.len(), edges)
    }

    /// The nodes that a node is weakly linked to, in the [usual order](Self::ids_in_order).
    #[inline]
    pub(crate) fn weak(&self, id: NodeId) -> &[NodeId] {
        self.weak.get_or_init(|| self.list_weak_links()).of(id)
    }

    fn list_weak_links(&self) -> Lists<NodeId> {
        let unordered = Lists::both_ways(self.nodes.len(), &self.weak_pairs);
        unordered.ordered_as(self.ids_in_order())
    }

    /// Each node with each of its conflicts, the nodes in the [usual order](Self::ids_in_order).
    pub(crate) fn conflict_pairs(&self) -> &[(NodeId, Number)] {
        self.conflict_pairs.get_or_init(|| {
            let ids = self.ids_in_order();
            accelerated(
                #[inline(always)]
                || self.conflicts.members(ids),
            )
        })
    }

    /// The nodes by their first candidates. This order decides among chains of equal length.
    fn ids_in_order(&self) -> &[NodeId] {
        let by_first = self.ids_in_order.get_or_init(|| {
            let firsts = self
                .nodes
                .iter()
                .map(|node| self.numbering.of_live(node.first()));
            let firsts = Vec::from_iter(firsts.zip(self.node_ids()));
            Lists::grouped(self.numbering.len(), firsts.into_iter())
        });
        by_first.items()
    }

    #[inline]
    pub(crate) fn node_ids(&self) -> std::ops::Range<NodeId> {
        0..self.nodes.len() as NodeId
    }

    #[inline]
    pub(crate) fn node(&self, id: NodeId) -> Node {
        self.nodes[id as usize]
    }

    #[inline]
    pub(crate) fn reason(&self, id: ReasonId) -> &Reason {
        &self.reasons[id as usize]
    }

    pub(crate) fn has_derived_weak_links(&self) -> bool {
        !self.derived.weak.is_empty()
    }

    /// The derived truths that it was given, each with only its live members.
    pub(crate) fn derived_truths(&self) -> &[DerivedTruth] {
        &self.derived.truths
    }

    /// The live candidates that are false if this one is true. It need not be a node.
    #[inline(always)]
    pub(crate) fn conflicts_of(&self, candidate: Candidate) -> Packed {
        let number = self.numbering.number(candidate);
        number.map_or(Packed::EMPTY, |it| self.candidate_conflicts.row(it))
    }

    /// The nodes that are false if this candidate is true, in the [usual order](Self::ids_in_order).
    #[inline]
    pub(crate) fn nodes_against(&self, candidate: Candidate) -> &[NodeId] {
        let number = self.numbering.number(candidate);
        let lists = self.nodes_by_conflict.get_or_init(|| {
            let by_conflict = self.conflict_pairs().iter().map(|&(id, other)| (other, id));
            Lists::grouped(self.numbering.len(), by_conflict)
        });
        number.map_or(&[], |number| lists.of(number))
    }
}

/// Completing a graph from its draft.
impl LinkGraph {
    #[inline(always)]
    pub(crate) fn from_draft(
        draft: Draft,
        store: &LinkStore,
        candidate_conflicts: Table,
        links: Links,
        scope: Scope,
        derived: DerivedLinks,
    ) -> Self {
        let nodes = Nodes::new(&draft, store);
        let parts = nodes.parts().filter(|_| derived.weak.is_empty());
        let has_only_links_by_the_rules = parts.is_some();
        let weak_pairs = weak::pairs(parts.unwrap_or_default(), scope);
        let mut graph = Self {
            position: store.position,
            links,
            scope,
            numbering: Arc::clone(&store.numbering),
            conflicts: nodes.conflicts(store, &candidate_conflicts),
            candidate_conflicts,
            weak_pairs,
            nodes: nodes.list(),
            strong_pairs: draft.strong_pairs(&nodes.of_ends),
            reasons: draft.reasons,
            derived,
            strong: OnceLock::new(),
            weak: OnceLock::new(),
            ids_in_order: OnceLock::new(),
            conflict_pairs: OnceLock::new(),
            nodes_by_conflict: OnceLock::new(),
        };
        if !has_only_links_by_the_rules {
            graph.weak_pairs = graph.weak_pairs_by_conflicts();
        }
        graph
    }

    /// A node's weak links are among the nodes that conflict with its first candidate.
    #[inline(always)]
    fn weak_pairs_by_conflicts(&self) -> Vec<[NodeId; 2]> {
        let firsts = self
            .nodes
            .iter()
            .map(|node| self.nodes_against(node.first()));
        let firsts = Vec::from_iter(firsts);
        sieve(
            firsts.iter().map(|it| it.len()).sum(),
            #[inline(always)]
            |pairs| {
                for ((id, node), others) in self.node_ids().zip(&self.nodes).zip(&firsts) {
                    let members = self.numbering.pack(node.members());
                    for &other in *others {
                        let is_linked = (other < id) & self.conflicts.includes(other, &members);
                        pairs.push_if(is_linked, [other, id]);
                    }
                }
            },
        )
    }
}

/// Turning a path through the graph into a [`Chain`].
impl LinkGraph {
    /// The chain `a = b - c = d` across these hops.
    pub(crate) fn strongly_ended_chain(&self, hops: &[Hop]) -> Chain {
        let mut chain = empty_chain(hops.len());
        self.extend_by_hops(&mut chain, hops.iter().copied());
        chain
    }

    /// The chain `start - a = b - c = d - end` across these hops.
    pub(crate) fn weakly_ended_chain(
        &self,
        start: Candidate,
        hops: impl ExactSizeIterator<Item = Hop>,
        end: Candidate,
    ) -> Chain {
        let mut chain = empty_chain(hops.len());
        chain.nodes.push(start.into());
        self.extend_by_hops(&mut chain, hops);
        self.extend_weakly(&mut chain, end.into());
        chain
    }

    /// The weak link between two nodes. If it is a derived link, what it rests on is added to
    /// `premises`.
    #[inline(always)]
    pub(crate) fn weak_link(&self, from: Node, to: Node, premises: &mut Premises) -> Link {
        let mut first_tag = None;
        if self.has_derived_weak_links() {
            for source in self.derived.weak_sources(from, to) {
                premises.add_source(source);
                first_tag.get_or_insert(source.tag);
            }
        }
        match first_tag {
            Some(tag) => Link::DerivedWeak(tag),
            None => Link::between_conflicting(&self.position, from, to),
        }
    }

    /// The strong link with this reason. What it rests on is added to `premises`.
    #[inline(always)]
    fn strong_link(&self, reason: ReasonId, premises: &mut Premises) -> Link {
        let link = match *self.reason(reason) {
            Reason::Truth(truth) => {
                premises.truths.insert(truth);
                return Link::Strong(truth);
            }
            Reason::Als(set) => Link::Als(set),
            Reason::Ahs(set) => Link::Ahs(set),
            Reason::Derived(index) => {
                let source = &self.derived.strong[index].source;
                premises.add_source(source);
                Link::DerivedStrong(source.tag)
            }
        };
        premises.truths |= link.truths();
        link
    }

    fn extend_by_hops(&self, chain: &mut Chain, hops: impl Iterator<Item = Hop>) {
        for hop in hops {
            self.extend_weakly(chain, self.node(hop.from));
            let link = self.strong_link(hop.reason, &mut chain.premises);
            chain.links.push(link);
            chain.nodes.push(self.node(hop.to));
        }
    }

    /// Adds a node, after a weak link unless it is the first.
    #[inline(always)]
    fn extend_weakly(&self, chain: &mut Chain, next: Node) {
        if let Some(&last) = chain.nodes.last() {
            let link = self.weak_link(last, next, &mut chain.premises);
            chain.links.push(link);
        }
        chain.nodes.push(next);
    }
}

/// A chain without nodes, that has room for so many hops and for two more ends.
fn empty_chain(hops: usize) -> Chain {
    let nodes = 2 * hops + 2;
    Chain {
        nodes: Vec::with_capacity(nodes),
        links: Vec::with_capacity(nodes),
        premises: Premises::default(),
    }
}

#[cfg(test)]
mod tests {
    use krakoku_testdata::{any_position, seeded};
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(seeded(16))]

        #[test]
        fn the_weak_links_within_truths_are_all_that_conflicts_give(position in any_position()) {
            // A graph with almost hidden sets may take all its weak links from the conflicts.
            let scopes = [Scope::All, Scope::OneDigit, Scope::Cells];
            let kinds = scopes.map(|scope| [(scope, Links::Als), (scope, Links::Ahs)]);
            for &(scope, links) in kinds.as_flattened() {
                let graph = LinkGraph::builder(&position).scope(scope).links(links).build();
                let mut within_truths = graph.weak_pairs.clone();
                let mut by_conflicts = graph.weak_pairs_by_conflicts();
                within_truths.sort_unstable();
                by_conflicts.sort_unstable();
                prop_assert_eq!(within_truths, by_conflicts);
            }
        }
    }
}
