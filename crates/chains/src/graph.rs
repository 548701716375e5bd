//! The nodes of a position and the links between them.

use hashbrown::HashMap;
use krakoku_grid::{Candidate, CandidateSet, CellSet, Element, Position, TruthSet};
use tracing::field::Empty;

use crate::{Als, Chain, Link, Node, OutsideLinks, als, strong};

/// The richest kind of node that a chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Links {
    /// Single candidates.
    Plain,
    /// Also two or three of one digit where a box meets a line.
    Group,
    /// Also the digits of almost locked sets.
    Als,
}

/// Which links a graph keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scope {
    /// All of them.
    All,
    /// Strong links in houses and weak links in houses: X-Chains.
    OneDigit,
    /// Strong links in cells and almost locked sets, and weak links in houses: XY-Chains and ALS chains.
    Cells,
}

pub(crate) type Id = u32;

/// A list for each node, all in one allocation.
#[derive(Debug)]
pub(crate) struct Lists<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy + Default> Lists<T> {
    /// Groups items by their node, keeping their order.
    fn grouped(nodes: usize, pairs: impl DoubleEndedIterator<Item = (Id, T)> + Clone) -> Self {
        let mut starts = vec![0; nodes + 1];
        pairs.clone().for_each(|(node, _)| starts[node as usize] += 1);
        (0..nodes).for_each(|node| starts[node + 1] += starts[node]);
        let mut items = vec![T::default(); starts[nodes] as usize];
        for (node, item) in pairs.rev() {
            starts[node as usize] -= 1;
            items[starts[node as usize] as usize] = item;
        }
        Self { starts, items }
    }

    #[inline]
    pub(crate) fn of(&self, node: Id) -> &[T] {
        &self.items[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }
}

/// A strong link as seen from one end.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Edge {
    pub(crate) to: Id,
    /// Its place in `LinkGraph::reasons`. Plainer links come first.
    pub(crate) reason: u32,
}

/// The links of one position.
///
/// The nodes that have a strong link are numbered first, since only they can be inside a chain. The other
/// live candidates follow, as places to start from.
#[derive(Debug)]
pub struct LinkGraph {
    pub(crate) position: Position,
    pub(crate) links: Links,
    pub(crate) scope: Scope,
    pub(crate) nodes: Vec<Node>,
    /// How many nodes have a strong link.
    pub(crate) inner: usize,
    /// For each node, the live candidates that are false if it is true.
    pub(crate) kills: Vec<CandidateSet>,
    pub(crate) strong: Lists<Edge>,
    /// For each node, the inner nodes that it is weakly linked to.
    pub(crate) weak: Lists<Id>,
    pub(crate) reasons: Vec<Link>,
    singles: Box<[Id; Candidate::COUNT]>,
    outside: OutsideLinks,
}

impl LinkGraph {
    /// All the links of a position, up to this kind.
    pub fn new(position: &Position, links: Links) -> Self {
        Self::builder(position).links(links).build()
    }

    /// Starts from plain links of every scope.
    pub fn builder(position: &Position) -> GraphBuilder<'_> {
        GraphBuilder {
            position,
            links: Links::Plain,
            scope: Scope::All,
            largest_set: 8,
            outside: OutsideLinks::new(),
        }
    }

    /// The position that it describes.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How many strong links it has.
    pub fn strong_links(&self) -> usize {
        self.strong.items.len() / 2
    }

    pub(crate) fn has_outside_links(&self) -> bool {
        !self.outside.is_empty()
    }

    #[inline]
    pub(crate) fn single(&self, candidate: Candidate) -> Option<Id> {
        Some(self.singles[candidate.index()]).filter(|&id| id != Id::MAX)
    }

    /// The chain that begins at `start`, and crosses each hop's strong link after a weak link to its node.
    /// If the first hop's node is `start`, the chain begins with a strong link.
    pub(crate) fn chain(&self, start: Id, hops: &[(Id, Edge)], end: Option<Id>) -> Chain {
        let length = 2 * hops.len() + 2;
        let mut chain = Chain {
            nodes: Vec::with_capacity(length),
            links: Vec::with_capacity(length),
            truths: TruthSet::EMPTY,
        };
        chain.nodes.push(self.nodes[start as usize]);
        let mut last = start;
        for &(from, edge) in hops {
            if from != last {
                self.extend_weakly(&mut chain, last, from);
            }
            let mut link = self.reasons[edge.reason as usize];
            if let Link::OutsideStrong(place) = link {
                chain.truths |= self.outside.strong[place].truths;
                link = Link::OutsideStrong(self.outside.strong[place].tag);
            }
            chain.truths |= link.truths();
            chain.links.push(link);
            chain.nodes.push(self.nodes[edge.to as usize]);
            last = edge.to;
        }
        if let Some(end) = end {
            self.extend_weakly(&mut chain, last, end);
        }
        chain
    }

    fn extend_weakly(&self, chain: &mut Chain, from: Id, to: Id) {
        let link = self.weak_link(from, to, &mut chain.truths);
        chain.links.push(link);
        chain.nodes.push(self.nodes[to as usize]);
    }

    /// The weak link between two nodes. Its truths, if it is an outside one, are added to `truths`.
    pub(crate) fn weak_link(&self, from: Id, to: Id, truths: &mut TruthSet) -> Link {
        let mut tag = None;
        if self.has_outside_links() {
            for link in self.outside.between(self.nodes[from as usize], self.nodes[to as usize]) {
                *truths |= link.truths;
                tag.get_or_insert(link.tag);
            }
        }
        match tag {
            Some(tag) => Link::OutsideWeak(tag),
            None if are_conjugate(&self.position, self.nodes[from as usize], self.nodes[to as usize]) => {
                Link::Conjugate
            }
            None => Link::Weak,
        }
    }
}

/// Chooses what goes into a [`LinkGraph`].
#[derive(Clone, Debug)]
#[must_use]
pub struct GraphBuilder<'a> {
    position: &'a Position,
    links: Links,
    scope: Scope,
    largest_set: usize,
    outside: OutsideLinks,
}

impl GraphBuilder<'_> {
    /// Allows nodes up to this kind.
    pub fn links(self, links: Links) -> Self {
        Self { links, ..self }
    }

    /// Keeps only these links.
    pub fn scope(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }

    /// Keeps only the almost locked sets of at most so many cells.
    pub fn largest_set(self, cells: usize) -> Self {
        Self { largest_set: cells, ..self }
    }

    /// Adds links from another pattern. One whose node is not made of live candidates is left out.
    pub fn outside(self, outside: OutsideLinks) -> Self {
        Self { outside, ..self }
    }

    /// Builds the graph, in a `link_graph` span.
    pub fn build(self) -> LinkGraph {
        let span =
            tracing::debug_span!("link_graph", kind = ?self.links, nodes = Empty, links = Empty).entered();
        let live = self.position.live();
        let mut draft = self.strong_links();
        let inner = draft.nodes.len();
        for candidate in live {
            draft.single(candidate);
        }
        let kills = self.kills(&draft.nodes, live);
        let both_ways = draft
            .links
            .iter()
            .flat_map(|&([a, b], reason)| [(a, Edge { to: b, reason }), (b, Edge { to: a, reason })]);
        let graph = LinkGraph {
            position: *self.position,
            links: self.links,
            scope: self.scope,
            strong: Lists::grouped(draft.nodes.len(), both_ways),
            weak: weak_links(&draft.nodes[..inner], &kills),
            nodes: draft.nodes,
            inner,
            kills,
            reasons: draft.reasons,
            singles: draft.singles,
            outside: self.outside,
        };
        span.record("nodes", graph.nodes.len()).record("links", graph.strong_links());
        graph
    }

    fn strong_links(&self) -> Draft {
        let (position, mut draft) = (self.position, Draft::new());
        if self.scope != Scope::OneDigit {
            strong::in_cells(position, |ends, truth| draft.link(ends, Link::Strong(truth)));
        }
        if self.scope != Scope::Cells {
            strong::in_houses(position, self.links >= Links::Group, |ends, truth| {
                draft.link(ends, Link::Strong(truth));
            });
        }
        if self.scope != Scope::OneDigit && self.links >= Links::Als {
            draft.link_sets(position, als::up_to(position, self.largest_set));
        }
        let is_live =
            |node: &Node| !node.cells().is_empty() && node.cells().is_subset(position.spots(node.digit()));
        for (place, link) in self.outside.strong.iter().enumerate() {
            if link.ends.iter().all(is_live) {
                draft.link(link.ends, Link::OutsideStrong(place));
            }
        }
        draft
    }

    fn kills(&self, nodes: &[Node], live: CandidateSet) -> Vec<CandidateSet> {
        if !self.outside.weak.is_empty() {
            let more = self.outside.conflicts();
            let foes = |member: Candidate| member.foes() | more[member.index()];
            return nodes
                .iter()
                .map(|node| node.members().fold(live, |kills, member| kills & foes(member)))
                .collect();
        }
        let kills = |node: &Node| match node.single() {
            Some(candidate) if self.scope == Scope::All => candidate.foes() & live,
            _ => CandidateSet::of_digit(node.digit(), seen_by(self.position, *node)),
        };
        nodes.iter().map(kills).collect()
    }
}

/// Whether two nodes that conflict are together all of a cell, or all of a digit in a house.
fn are_conjugate(position: &Position, a: Node, b: Node) -> bool {
    let cells = a.cells() | b.cells();
    if a.digit() != b.digit() {
        return position.digits_in(cells).pair().is_some();
    }
    cells.common_houses().iter().any(|house| position.spots(a.digit()) & house.cells() == cells)
}

/// The cells where a node's digit is a candidate that sees all of it.
fn seen_by(position: &Position, node: Node) -> CellSet {
    position.spots(node.digit()) & node.cells().common_peers()
}

/// A node is weakly linked to those whose candidates it kills. Each is looked for under its first.
fn weak_links(inner: &[Node], kills: &[CandidateSet]) -> Lists<Id> {
    let firsts = inner.iter().zip(0..).filter_map(|(node, id)| Some((node.members().next()?, id)));
    let firsts: Vec<(Candidate, Id)> = firsts.collect();
    let heads: CandidateSet = firsts.iter().map(|&(first, _)| first).collect();
    let by_first =
        Lists::grouped(Candidate::COUNT, firsts.iter().map(|&(first, id)| (first.index() as Id, id)));
    let mut weak =
        Lists { starts: Vec::with_capacity(kills.len() + 1), items: Vec::with_capacity(8 * kills.len()) };
    for killed in kills {
        weak.starts.push(weak.items.len() as u32);
        for first in *killed & heads {
            let cells = killed.cells_of(first.digit());
            let under_first = by_first.of(first.index() as Id).iter();
            weak.items.extend(under_first.filter(|&&id| inner[id as usize].cells().is_subset(cells)));
        }
    }
    weak.starts.push(weak.items.len() as u32);
    weak
}

/// Strong links whose nodes are numbered as they come.
struct Draft {
    nodes: Vec<Node>,
    singles: Box<[Id; Candidate::COUNT]>,
    groups: HashMap<Node, Id>,
    links: Vec<([Id; 2], u32)>,
    reasons: Vec<Link>,
}

impl Draft {
    fn new() -> Self {
        Self {
            nodes: Vec::with_capacity(512),
            singles: Box::new([Id::MAX; Candidate::COUNT]),
            groups: HashMap::new(),
            links: Vec::with_capacity(256),
            reasons: Vec::with_capacity(256),
        }
    }

    fn single(&mut self, candidate: Candidate) -> Id {
        let id = &mut self.singles[candidate.index()];
        if *id == Id::MAX {
            *id = self.nodes.len() as Id;
            self.nodes.push(candidate.into());
        }
        *id
    }

    fn id(&mut self, node: Node) -> Id {
        if let Some(candidate) = node.single() {
            return self.single(candidate);
        }
        *self.groups.entry(node).or_insert_with(|| {
            self.nodes.push(node);
            self.nodes.len() as Id - 1
        })
    }

    fn link(&mut self, ends: [Node; 2], reason: Link) {
        let ends = ends.map(|node| self.id(node));
        self.links.push((ends, self.reasons.len() as u32));
        self.reasons.push(reason);
    }

    fn link_sets(&mut self, position: &Position, sets: Vec<Als>) {
        let mut ends = Vec::with_capacity(9);
        self.groups.reserve(2 * sets.len());
        for set in sets {
            let nodes =
                set.digits().iter().map(|digit| Node::new(digit, position.spots(digit) & set.cells()));
            // No chain can enter or leave by a node that conflicts with nothing.
            let useful = nodes.filter(|&node| node.single().is_some() || !seen_by(position, node).is_empty());
            ends.clear();
            ends.extend(useful.map(|node| self.id(node)));
            for (place, &a) in ends.iter().enumerate() {
                self.links.extend(ends[..place].iter().map(|&b| ([b, a], self.reasons.len() as u32)));
            }
            self.reasons.push(Link::Als(set));
        }
    }
}
