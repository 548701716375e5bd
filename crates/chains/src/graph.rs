//! The nodes of a position and the links between them.
//!
//! A **foe** of a node is a live candidate that is false if the node is true. The graph works out
//! each node's foes, and reads its weak links from them: two nodes are weakly linked if all the
//! candidates of one are foes of the other.

use krakoku_grid::{Budget, Candidate, CandidateSet, Element, Flow, Position};

use crate::chain::Chain;
use crate::draft::{Draft, NodeId, Reason, ReasonId};
use crate::link::Link;
use crate::lists::Lists;
use crate::node::Node;
use crate::options::{Links, Scope};
use crate::outside::{DerivedTruth, OutsideLinks, Premises};

/// A guess at how many foes a node has, by which room is reserved.
const USUAL_FOES: usize = 12;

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
    /// For each node, its foes.
    pub(crate) foes: Vec<CandidateSet>,
    /// For each node, its strong links, plainest first.
    pub(crate) strong: Lists<Edge>,
    /// For each node, the nodes that it is weakly linked to.
    pub(crate) weak: Lists<NodeId>,
    reasons: Vec<Reason>,
    live: CandidateSet,
    /// For each candidate, the nodes of which it is a foe.
    nodes_by_foe: Lists<NodeId>,
    outside: OutsideLinks,
    /// For each candidate, what it conflicts with by outside links. Empty if there are none.
    outside_foes: Vec<CandidateSet>,
}

impl LinkGraph {
    /// The position that it describes.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How many strong links it has.
    pub fn strong_links(&self) -> usize {
        // Each is listed at both its ends.
        self.strong.items().len() / 2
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

    pub(crate) fn has_outside_weak_links(&self) -> bool {
        !self.outside_foes.is_empty()
    }

    /// The derived truths that were lent to it, each with only its live members.
    pub(crate) fn derived_truths(&self) -> &[DerivedTruth] {
        &self.outside.derived
    }

    #[inline]
    pub(crate) fn foes_of_node(&self, id: NodeId) -> &CandidateSet {
        &self.foes[id as usize]
    }

    /// The live candidates that are false if this one is true. It need not be a node.
    #[inline(always)]
    pub(crate) fn foes_of(&self, candidate: Candidate) -> CandidateSet {
        if !self.live.contains(candidate) {
            return CandidateSet::EMPTY;
        }
        if !self.scope.has_every_weak_link() {
            return Node::from(candidate).foes_of_its_digit(&self.position);
        }
        let mut foes = candidate.foes();
        if let Some(&more) = self.outside_foes.get(candidate.index()) {
            foes |= more;
        }
        foes & self.live
    }

    /// The nodes that are false if this candidate is true.
    #[inline]
    pub(crate) fn nodes_against(&self, candidate: Candidate) -> &[NodeId] {
        self.nodes_by_foe.of(candidate.index() as u32)
    }
}

/// Completing a graph from its strong links.
impl LinkGraph {
    /// The graph of these strong links, with the weak links that join them.
    #[inline(always)]
    pub(crate) fn from_draft(
        draft: Draft,
        position: &Position,
        links: Links,
        scope: Scope,
        outside: OutsideLinks,
        budget: &Budget,
    ) -> Flow<Self> {
        let edges = draft.links.iter().flat_map(|&([a, b], reason)| {
            [(a, Edge { to: b, reason }), (b, Edge { to: a, reason })]
        });
        let mut graph = Self {
            position: *position,
            links,
            scope,
            strong: Lists::grouped(draft.nodes.len(), edges),
            nodes: draft.nodes,
            reasons: draft.reasons,
            live: position.live(),
            outside_foes: outside.foe_table(),
            outside,
            // These three are filled below, each from the one before.
            foes: Vec::new(),
            nodes_by_foe: Lists::with_capacity(0),
            weak: Lists::with_capacity(0),
        };
        graph.foes = graph.find_foes();
        graph.nodes_by_foe = graph.index_nodes_by_foe();
        budget.check()?;
        graph.weak = graph.find_weak_links();
        Flow::Continue(graph)
    }

    #[inline(always)]
    fn find_foes(&self) -> Vec<CandidateSet> {
        // A plain loop, because `collect` is not inlined here, and would lose the vector code.
        let mut all = Vec::with_capacity(self.nodes.len());
        for node in &self.nodes {
            all.push(match node.single() {
                Some(candidate) => self.foes_of(candidate),
                None if self.has_outside_weak_links() => node
                    .members()
                    .fold(self.live, |common, member| common & self.foes_of(member)),
                None => node.foes_of_its_digit(&self.position),
            });
        }
        all
    }

    /// Inverts the table of foes. Each list has its nodes in the order of their first candidates,
    /// which decides among chains of equal length.
    #[inline(always)]
    fn index_nodes_by_foe(&self) -> Lists<NodeId> {
        let first_of = |id: NodeId| Some((self.node(id).members().next()?.index() as u32, id));
        let firsts: Vec<(u32, NodeId)> = self.node_ids().filter_map(first_of).collect();
        let by_first = Lists::grouped(Candidate::COUNT, firsts.into_iter());

        let mut pairs = Vec::with_capacity(USUAL_FOES * self.nodes.len());
        for &id in by_first.items() {
            for foe in *self.foes_of_node(id) {
                pairs.push((foe.index() as u32, id));
            }
        }
        Lists::grouped(Candidate::COUNT, pairs.iter().copied())
    }

    /// A node's weak links are sought among the nodes that conflict with its first candidate.
    #[inline(always)]
    fn find_weak_links(&self) -> Lists<NodeId> {
        let mut weak = Lists::with_capacity(self.nodes.len());
        for node in &self.nodes {
            if let Some(first) = node.members().next() {
                let is_single = node.single().is_some();
                for &other in self.nodes_against(first) {
                    let seen = || self.foes_of_node(other).cells_of(node.digit());
                    if is_single || node.cells().is_subset(seen()) {
                        weak.push(other);
                    }
                }
            }
            weak.end_list();
        }
        weak
    }
}

/// Turning a path through the graph into a [`Chain`].
impl LinkGraph {
    /// The chain `a = b - c = d` across these hops.
    pub(crate) fn strongly_ended_chain(&self, hops: &[Hop]) -> Chain {
        let mut chain = empty_chain(hops);
        self.extend_by_hops(&mut chain, hops);
        chain
    }

    /// The chain `start - a = b - c = d - end` across these hops.
    pub(crate) fn weakly_ended_chain(
        &self,
        start: Candidate,
        hops: &[Hop],
        end: Candidate,
    ) -> Chain {
        let mut chain = empty_chain(hops);
        chain.nodes.push(start.into());
        self.extend_by_hops(&mut chain, hops);
        self.extend_weakly(&mut chain, end.into());
        chain
    }

    /// The weak link between two nodes. If it is an outside link, what it rests on is added to
    /// `premises`.
    pub(crate) fn weak_link(&self, from: Node, to: Node, premises: &mut Premises) -> Link {
        let mut first_tag = None;
        if self.has_outside_weak_links() {
            for source in self.outside.weak_sources(from, to) {
                premises.add_source(source);
                first_tag.get_or_insert(source.tag);
            }
        }
        match first_tag {
            Some(tag) => Link::OutsideWeak(tag),
            None => Link::between_conflicting(&self.position, from, to),
        }
    }

    /// The strong link with this reason. What it rests on is added to `premises`.
    fn strong_link(&self, reason: ReasonId, premises: &mut Premises) -> Link {
        let link = match *self.reason(reason) {
            Reason::Truth(truth) => Link::Strong(truth),
            Reason::Als(set) => Link::Als(set),
            Reason::Outside(index) => {
                let source = &self.outside.strong[index].source;
                premises.add_source(source);
                Link::OutsideStrong(source.tag)
            }
        };
        premises.truths |= link.truths();
        link
    }

    fn extend_by_hops(&self, chain: &mut Chain, hops: &[Hop]) {
        for hop in hops {
            self.extend_weakly(chain, self.node(hop.from));
            let link = self.strong_link(hop.reason, &mut chain.premises);
            chain.links.push(link);
            chain.nodes.push(self.node(hop.to));
        }
    }

    /// Adds a node, after a weak link unless it is the first.
    fn extend_weakly(&self, chain: &mut Chain, next: Node) {
        if let Some(&last) = chain.nodes.last() {
            let link = self.weak_link(last, next, &mut chain.premises);
            chain.links.push(link);
        }
        chain.nodes.push(next);
    }
}

/// A chain without nodes, that has room for these hops and for two more ends.
fn empty_chain(hops: &[Hop]) -> Chain {
    let nodes = 2 * hops.len() + 2;
    Chain {
        nodes: Vec::with_capacity(nodes),
        links: Vec::with_capacity(nodes),
        premises: Premises::default(),
    }
}
