//! The nodes of a position and the links between them.
//!
//! A **foe** of a node is a live candidate that is false if the node is true. The graph works out
//! each node's foes, and reads its weak links from them: two nodes are weakly linked if all the
//! candidates of one are foes of the other.

use std::sync::OnceLock;

use krakoku_grid::cpu::accelerated;
use krakoku_grid::{Budget, Candidate, CandidateSet, Cell, Element, Flow, House, Position};

use crate::chain::Chain;
use crate::draft::{Draft, NodeId, Reason, ReasonId};
use crate::link::Link;
use crate::lists::Lists;
use crate::node::Node;
use crate::options::{Links, Scope};
use crate::outside::{DerivedTruth, OutsideLinks, Premises};
use crate::packed::{Number, Numbering, Packed, Table};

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
    pub(crate) numbering: Numbering,
    /// For each node, its foes.
    pub(crate) foes: Table,
    /// The same as a flat list: each node with each of its foes.
    pub(crate) foe_pairs: Vec<(NodeId, Number)>,
    /// Only a graph that is asked about candidates other than its nodes needs this.
    foes_of_candidates: OnceLock<Table>,
    /// The strong links, each once.
    pub(crate) strong_pairs: Vec<([NodeId; 2], ReasonId)>,
    /// For each node, its strong links. Only a graph in which a chain is traced needs these.
    strong: OnceLock<Lists<Edge>>,
    /// For each node, the nodes that it is weakly linked to.
    pub(crate) weak: Lists<NodeId>,
    /// For each item of `weak`, the node in whose list it is.
    weak_owners: Vec<NodeId>,
    reasons: Vec<Reason>,
    live: CandidateSet,
    /// For each live candidate, by its number, the nodes of which it is a foe.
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

    /// Each weak link, once from each of its ends.
    #[inline(always)]
    pub(crate) fn weak_pairs(&self) -> impl Iterator<Item = (NodeId, NodeId)> + Clone {
        let others = self.weak.items().iter().copied();
        self.weak_owners.iter().copied().zip(others)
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

    /// [`foes_of`](Self::foes_of) as a packed set.
    #[inline(always)]
    pub(crate) fn packed_foes_of(&self, candidate: Candidate) -> Packed {
        let number = self.numbering.number(candidate);
        number.map_or(Packed::EMPTY, |it| self.foes_of_candidates().row(it))
    }

    /// For each live candidate, by its number, its foes.
    #[inline]
    pub(crate) fn foes_of_candidates(&self) -> &Table {
        self.foes_of_candidates.get_or_init(|| {
            accelerated(
                #[inline(always)]
                || self.tabulate_foes(),
            )
        })
    }

    /// The foes are gathered by whole houses and cells, which takes no branch for each foe.
    #[inline(always)]
    fn tabulate_foes(&self) -> Table {
        let numbering = &self.numbering;
        let mut in_houses = Table::new(House::COUNT, numbering);
        let mut in_cells = Table::new(Cell::COUNT, numbering);
        for number in numbering.numbers() {
            let cell = numbering.candidate(number).cell();
            for house in cell.houses() {
                in_houses.insert(house.index() as u32, number);
            }
            if self.scope.has_every_weak_link() {
                in_cells.insert(cell.index() as u32, number);
            }
        }

        let mut table = Table::new(numbering.len(), numbering);
        for number in numbering.numbers() {
            let candidate = numbering.candidate(number);
            let [row, column, block] = candidate.cell().houses();
            let in_house = |house: House| in_houses.row(house.index() as u32);
            let seen = in_house(row) | in_house(column) | in_house(block);
            let mut foes = seen & numbering.of_digit(candidate.digit());
            foes = foes | in_cells.row(candidate.cell().index() as u32);
            if self.has_outside_weak_links() && self.scope.has_every_weak_link() {
                foes = foes | numbering.pack(self.outside_foes[candidate.index()]);
            }
            table.set_row(number, &foes);
            table.remove(number, number);
        }
        table
    }

    /// The nodes that are false if this candidate is true.
    #[inline]
    pub(crate) fn nodes_against(&self, candidate: Candidate) -> &[NodeId] {
        let number = self.numbering.number(candidate);
        number.map_or(&[], |number| self.nodes_by_foe.of(number))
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
        let live = position.live();
        let numbering = Numbering::new(live);
        let mut graph = Self {
            position: *position,
            links,
            scope,
            strong_pairs: draft.links,
            strong: OnceLock::new(),
            foes_of_candidates: OnceLock::new(),
            reasons: draft.reasons,
            live,
            outside_foes: outside.foe_table(),
            outside,
            // These are filled below, each from those before it.
            foe_pairs: Vec::new(),
            foes: Table::new(draft.nodes.len(), &numbering),
            nodes_by_foe: Lists::default(),
            weak: Lists::default(),
            weak_owners: Vec::new(),
            nodes: draft.nodes,
            numbering,
        };
        let mut firsts = Vec::with_capacity(graph.nodes.len());
        for (id, node) in (0..).zip(&graph.nodes) {
            firsts.push((graph.first_of(node), id));
        }
        graph.foe_pairs = graph.find_foes(&firsts);
        for &(node, foe) in &graph.foe_pairs {
            graph.foes.insert(node, foe);
        }
        let by_foe = graph.foe_pairs.iter().map(|&(node, foe)| (foe, node));
        graph.nodes_by_foe = Lists::grouped(graph.numbering.len(), by_foe);
        budget.check()?;
        graph.find_weak_links(&firsts);
        Flow::Continue(graph)
    }

    /// The nodes stand in the order of their first candidates. The lists that are made from these
    /// pairs keep that order, which decides among chains of equal length.
    #[inline(always)]
    fn find_foes(&self, firsts: &[(Number, NodeId)]) -> Vec<(NodeId, Number)> {
        let by_first = Lists::grouped(self.numbering.len(), firsts.iter().copied());

        let mut pairs = Vec::with_capacity(USUAL_FOES * self.nodes.len());
        for &id in by_first.items() {
            self.for_each_foe(self.node(id), |foe| pairs.push((id, foe)));
        }
        pairs
    }

    #[inline(always)]
    fn first_of(&self, node: &Node) -> Number {
        let first = node.members().next().expect("a node has a candidate");
        self.numbering.of_live(first)
    }

    #[inline(always)]
    fn for_each_foe(&self, node: Node, mut visit: impl FnMut(Number)) {
        let mut visit = |foe| visit(self.numbering.of_live(foe));
        if self.has_outside_weak_links() {
            let mut common = self.live;
            for member in node.members() {
                common &= self.foes_of(member);
            }
            for foe in common {
                visit(foe);
            }
            return;
        }
        for cell in node.peers_in(&self.position) {
            visit(Candidate::new(node.digit(), cell));
        }
        if let Some(cell) = node.cells().single()
            && self.scope.has_every_weak_link()
        {
            for digit in self.position.digits(cell).without(node.digit()) {
                visit(Candidate::new(digit, cell));
            }
        }
    }

    /// A node's weak links are sought among the nodes that conflict with its first candidate.
    #[inline(always)]
    fn find_weak_links(&mut self, firsts: &[(Number, NodeId)]) {
        let against = |id: NodeId| self.nodes_by_foe.of(firsts[id as usize].0);
        let most = self.node_ids().map(|id| against(id).len()).sum();
        let mut starts = Vec::with_capacity(self.nodes.len() + 1);
        let mut others = vec![0; most];
        let mut owners = vec![0; most];
        let mut count = 0;
        for (id, node) in (0..).zip(&self.nodes) {
            starts.push(count as u32);
            let members = self.numbering.pack(node.members());
            // Each is written, and kept only if it passes. A branch could not be predicted.
            for &other in against(id) {
                others[count] = other;
                owners[count] = id;
                count += usize::from(self.foes.includes(other, &members));
            }
        }
        starts.push(count as u32);
        others.truncate(count);
        owners.truncate(count);
        self.weak = Lists::from_parts(starts, others);
        self.weak_owners = owners;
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
