//! The nodes of a position and the links between them.

use krakoku_grid::{Candidate, CandidateSet, CellSet, Element, Position, TruthSet};

use crate::builder::Draft;
use crate::lists::Lists;
use crate::{Chain, GraphBuilder, Link, Node, OutsideLinks};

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

/// A strong link as seen from one end.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Edge {
    pub(crate) to: Id,
    /// Its place in `LinkGraph::reasons`. Plainer links come first.
    pub(crate) reason: u32,
}

/// The links of one position.
///
/// Its nodes are those that have a strong link, since only they can be inside a chain.
#[derive(Debug)]
pub struct LinkGraph {
    pub(crate) position: Position,
    pub(crate) links: Links,
    pub(crate) scope: Scope,
    pub(crate) nodes: Vec<Node>,
    /// For each node, the live candidates that are false if it is true.
    pub(crate) kills: Vec<CandidateSet>,
    pub(crate) strong: Lists<Edge>,
    /// For each node, those that it is weakly linked to.
    pub(crate) weak: Lists<Id>,
    pub(crate) reasons: Vec<Link>,
    live: CandidateSet,
    /// For each candidate, the nodes that it is weakly linked to.
    by_foe: Lists<Id>,
    outside: OutsideLinks,
    /// For each candidate, what it conflicts with by outside links. Empty if there are none.
    outside_foes: Vec<CandidateSet>,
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
        self.strong.items().len() / 2
    }

    pub(crate) fn has_outside_links(&self) -> bool {
        !self.outside.is_empty()
    }

    /// The live candidates that are false if this one is true. It need not be a node.
    #[inline(always)]
    pub(crate) fn foes(&self, candidate: Candidate) -> CandidateSet {
        if !self.live.contains(candidate) {
            CandidateSet::EMPTY
        } else if self.scope != Scope::All {
            CandidateSet::of_digit(candidate.digit(), seen_by(&self.position, candidate.into()))
        } else {
            self.outside_foes
                .get(candidate.index())
                .map_or(candidate.foes(), |&more| more | candidate.foes())
                & self.live
        }
    }

    #[inline(always)]
    fn kills_of(&self, node: Node) -> CandidateSet {
        match node.single() {
            Some(candidate) => self.foes(candidate),
            None if self.outside_foes.is_empty() => {
                CandidateSet::of_digit(node.digit(), seen_by(&self.position, node))
            }
            None => node
                .members()
                .fold(self.live, |kills, member| kills & self.foes(member)),
        }
    }

    /// The nodes that are false if this candidate is true.
    #[inline]
    pub(crate) fn nodes_against(&self, candidate: Candidate) -> &[Id] {
        self.by_foe.of(candidate.index() as Id)
    }

    /// The chain across these hops' strong links, with a weak link from a candidate before them and to one after
    /// them if `ends` are given.
    pub(crate) fn chain(&self, hops: &[(Id, Edge)], ends: Option<[Candidate; 2]>) -> Chain {
        let length = 2 * hops.len() + 2;
        let mut chain = Chain {
            nodes: Vec::with_capacity(length),
            links: Vec::with_capacity(length),
            truths: TruthSet::EMPTY,
        };
        chain.nodes.extend(ends.map(|[start, _]| Node::from(start)));
        for &(from, edge) in hops {
            self.extend_weakly(&mut chain, self.nodes[from as usize]);
            let mut link = self.reasons[edge.reason as usize];
            if let Link::OutsideStrong(place) = link {
                chain.truths |= self.outside.strong[place].truths;
                link = Link::OutsideStrong(self.outside.strong[place].tag);
            }
            chain.truths |= link.truths();
            chain.links.push(link);
            chain.nodes.push(self.nodes[edge.to as usize]);
        }
        if let Some([_, end]) = ends {
            self.extend_weakly(&mut chain, end.into());
        }
        chain
    }

    fn extend_weakly(&self, chain: &mut Chain, next: Node) {
        if let Some(&last) = chain.nodes.last() {
            chain
                .links
                .push(self.weak_link(last, next, &mut chain.truths));
        }
        chain.nodes.push(next);
    }

    /// The weak link between two nodes. Its truths, if it is an outside one, are added to `truths`.
    pub(crate) fn weak_link(&self, from: Node, to: Node, truths: &mut TruthSet) -> Link {
        let mut tag = None;
        if self.has_outside_links() {
            for link in self.outside.between(from, to) {
                *truths |= link.truths;
                tag.get_or_insert(link.tag);
            }
        }
        match tag {
            Some(tag) => Link::OutsideWeak(tag),
            None => Link::between_conflicting(&self.position, from, to),
        }
    }

    /// The graph of these strong links, with the weak links that join them.
    #[inline(always)]
    pub(crate) fn complete(draft: Draft, builder: GraphBuilder<'_>) -> Self {
        let Draft {
            nodes,
            links,
            reasons,
            ..
        } = draft;
        let both_ways = links.iter().flat_map(|&([a, b], reason)| {
            [(a, Edge { to: b, reason }), (b, Edge { to: a, reason })]
        });
        let mut graph = Self {
            position: *builder.position,
            links: builder.links,
            scope: builder.scope,
            kills: Vec::new(),
            strong: Lists::grouped(nodes.len(), both_ways),
            weak: Lists::with_capacity(0),
            reasons,
            live: builder.position.live(),
            by_foe: Lists::with_capacity(0),
            nodes,
            outside_foes: builder.outside.conflicts(),
            outside: builder.outside,
        };
        let mut kills = Vec::with_capacity(graph.nodes.len());
        for &node in &graph.nodes {
            kills.push(graph.kills_of(node));
        }
        graph.by_foe = by_foe(&graph.nodes, &kills);
        graph.kills = kills;
        graph.weak = graph.weak_links();
        graph
    }

    /// A node is weakly linked to those of its first candidate's that kill its other candidates too.
    #[inline(always)]
    fn weak_links(&self) -> Lists<Id> {
        let mut weak = Lists::with_capacity(self.nodes.len());
        for node in &self.nodes {
            let is_single = node.single().is_some();
            for &other in node
                .members()
                .next()
                .map_or(&[][..], |first| self.nodes_against(first))
            {
                if is_single
                    || node
                        .cells()
                        .is_subset(self.kills[other as usize].cells_of(node.digit()))
                {
                    weak.push(other);
                }
            }
            weak.close();
        }
        weak
    }
}

/// Turns the nodes' kills round, since conflict is mutual. Each list is in the order of its nodes' places.
#[inline(always)]
fn by_foe(nodes: &[Node], kills: &[CandidateSet]) -> Lists<Id> {
    let firsts = nodes
        .iter()
        .zip(0..)
        .filter_map(|(node, id)| Some((node.members().next()?.index() as Id, id)));
    let firsts: Vec<(Id, Id)> = firsts.collect();
    let mut pairs = Vec::with_capacity(12 * nodes.len());
    for &id in Lists::grouped(Candidate::COUNT, firsts.into_iter()).items() {
        for foe in kills[id as usize] {
            pairs.push((foe.index() as Id, id));
        }
    }
    Lists::grouped(Candidate::COUNT, pairs.iter().copied())
}

/// The cells where a node's digit is a candidate that sees all of it.
#[inline]
pub(crate) fn seen_by(position: &Position, node: Node) -> CellSet {
    position.spots(node.digit()) & node.cells().common_peers()
}
