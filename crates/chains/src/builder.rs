//! Gathers the strong links of a graph.

use hashbrown::HashMap;
use krakoku_grid::cpu::accelerated;
use krakoku_grid::{Candidate, Element, Position};
use tracing::field::Empty;

use crate::graph::{Id, seen_by};
use crate::strong::{self, Groups};
use crate::{Als, Link, LinkGraph, Links, Node, OutsideLinks, Scope, als};

/// Chooses what goes into a [`LinkGraph`].
#[derive(Clone, Debug)]
#[must_use]
pub struct GraphBuilder<'a> {
    pub(crate) position: &'a Position,
    pub(crate) links: Links,
    pub(crate) scope: Scope,
    pub(crate) largest_set: usize,
    pub(crate) outside: OutsideLinks,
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
        Self {
            largest_set: cells,
            ..self
        }
    }

    /// Adds links from another pattern. One whose node is not made of live candidates is left out.
    pub fn outside(self, outside: OutsideLinks) -> Self {
        Self { outside, ..self }
    }

    /// Builds the graph, in a `link_graph` span.
    pub fn build(self) -> LinkGraph {
        let span =
            tracing::debug_span!("link_graph", kind = ?self.links, nodes = Empty, links = Empty)
                .entered();
        let graph = accelerated(
            #[inline(always)]
            || LinkGraph::complete(self.strong_links(), self),
        );
        span.record("nodes", graph.nodes.len())
            .record("links", graph.strong_links());
        graph
    }

    #[inline(always)]
    fn strong_links(&self) -> Draft {
        let (position, mut draft) = (
            self.position,
            Draft::new([0, 112, 896][self.links as usize]),
        );
        if self.scope != Scope::OneDigit {
            strong::in_cells(position, |ends, truth| {
                draft.link(ends, Link::Strong(truth))
            });
        }
        if self.scope != Scope::Cells {
            let groups = match self.links {
                Links::Plain => Groups::None,
                _ if self.outside.is_empty() => Groups::Useful,
                _ => Groups::All,
            };
            strong::in_houses(position, groups, |ends, truth| {
                draft.link(ends, Link::Strong(truth));
            });
        }
        if self.scope != Scope::OneDigit && self.links >= Links::Als {
            draft.link_sets(position, als::up_to(position, self.largest_set));
        }
        let is_live = |node: &Node| {
            !node.cells().is_empty() && node.cells().is_subset(position.spots(node.digit()))
        };
        for (place, link) in self.outside.strong.iter().enumerate() {
            if link.ends.iter().all(is_live) {
                draft.link(link.ends, Link::OutsideStrong(place));
            }
        }
        draft
    }
}

/// Strong links whose nodes are numbered as they come.
pub(crate) struct Draft {
    pub(crate) nodes: Vec<Node>,
    singles: Box<[Id; Candidate::COUNT]>,
    groups: HashMap<Node, Id>,
    pub(crate) links: Vec<([Id; 2], u32)>,
    pub(crate) reasons: Vec<Link>,
}

impl Draft {
    fn new(groups: usize) -> Self {
        Self {
            nodes: Vec::with_capacity(512),
            singles: Box::new([Id::MAX; Candidate::COUNT]),
            groups: HashMap::with_capacity(groups),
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

    #[inline]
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

    #[inline(always)]
    fn link_sets(&mut self, position: &Position, sets: Vec<Als>) {
        let mut ends = Vec::with_capacity(9);
        for set in sets {
            let nodes = set
                .digits()
                .iter()
                .map(|digit| Node::new(digit, position.spots(digit) & set.cells()));
            // No chain can enter or leave by a node that conflicts with nothing.
            let useful = nodes
                .filter(|&node| node.single().is_some() || !seen_by(position, node).is_empty());
            ends.clear();
            ends.extend(useful.map(|node| self.id(node)));
            for (place, &a) in ends.iter().enumerate() {
                self.links.extend(
                    ends[..place]
                        .iter()
                        .map(|&b| ([b, a], self.reasons.len() as u32)),
                );
            }
            self.reasons.push(Link::Als(set));
        }
    }
}
