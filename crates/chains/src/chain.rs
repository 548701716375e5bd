//! Chains: nodes that are joined by alternating links.

use krakoku_grid::{Candidate, Position, Truth, TruthSet};

use crate::derived::Premises;
use crate::link::Link;
use crate::node::Node;

/// Nodes joined by alternating links.
///
/// It prints in Eureka notation, and with `{:#}` node by node.
///
/// ```
/// use krakoku_chains::grid::Position;
/// use krakoku_chains::{LinkGraph, Links, Reach};
///
/// let line = "2973165481869542375347821698..2.367....8.792.7..5.1384...179856978625413615438792";
/// let position: Position = line.parse()?;
/// let reach = Reach::new(LinkGraph::new(&position, Links::Plain), 14);
/// let distances = reach.distances("4r4c2".parse()?);
/// let chain = distances.chain_to("4r5c5".parse()?).expect("within reach");
///
/// assert_eq!(chain.nodes().len(), chain.links().len() + 1);
/// assert_eq!(format!("{chain}"), "(4-5)r4c2 = (5-6)r5c2 = (6-4)r5c5");
/// assert_eq!(format!("{chain:#}"), "4r4c2~5r4c2=5r5c2-6r5c2=6r5c5~4r5c5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    pub(crate) nodes: Vec<Node>,
    pub(crate) links: Vec<Link>,
    pub(crate) premises: Premises,
}

impl Chain {
    /// Its nodes, of which there are at least two.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// Its links. Link `i` joins nodes `i` and `i + 1`.
    pub fn links(&self) -> &[Link] {
        &self.links
    }

    /// Its first node.
    pub fn start(&self) -> Node {
        self.nodes[0]
    }

    /// Its last node.
    pub fn end(&self) -> Node {
        self.nodes[self.nodes.len() - 1]
    }

    /// The truths that its links rest on.
    pub fn truths(&self) -> TruthSet {
        self.premises.truths
    }

    /// The tags of the [sources](crate::DerivedLinks) that it uses, in ascending order.
    pub fn source_tags(&self) -> &[usize] {
        self.premises.tags()
    }

    /// The tags of the sources that any of these chains uses, in ascending order. For a
    /// step that is made of several chains, such as a kraken.
    pub fn source_tags_of(chains: &[Self]) -> Vec<usize> {
        Self::premises_of(chains).into_tags()
    }

    /// The same chain in a position with more candidates, of which none is in the chain's
    /// [`truths`](Self::truths). A [`Link::Conjugate`] that is no longer strong there becomes a
    /// [`Link::Weak`], and so loses its `~`.
    #[must_use]
    pub fn restate(&self, position: &Position) -> Self {
        let mut chain = self.clone();
        for (link, ends) in chain.links.iter_mut().zip(self.nodes.windows(2)) {
            *link = link.restate(position, ends[0], ends[1]);
        }
        chain
    }

    /// Whether one of its links is an almost locked or almost hidden set.
    pub fn has_set(&self) -> bool {
        self.links
            .iter()
            .any(|link| matches!(link, Link::Als(_) | Link::Ahs(_)))
    }

    /// Whether one of its nodes has several candidates.
    #[inline]
    pub fn has_group(&self) -> bool {
        let is_group = |node: &Node| node.cells().has_several() | node.has_several_digits();
        self.nodes
            .iter()
            .fold(false, |any, node| any | is_group(node))
    }

    /// In a weakly ended chain, the index of the last false node that this candidate conflicts
    /// with. If the candidate is true, the chain follows from there on.
    pub fn last_entry_for(&self, candidate: Candidate) -> Option<usize> {
        let mut false_nodes = (1..self.nodes.len()).step_by(2);
        false_nodes.rfind(|&index| self.nodes[index].conflicts_with(candidate))
    }

    /// The part of a weakly ended chain from the node at `entry` on, after a new first node that
    /// conflicts with that one. The chain may have no derived link.
    #[must_use]
    pub fn entered_at(&self, entry: usize, start: Node, position: &Position) -> Self {
        let first_link = Link::between_conflicting(position, start, self.nodes[entry]);
        Self::new(
            [&[start], &self.nodes[entry..]].concat(),
            [&[first_link], &self.links[entry..]].concat(),
        )
    }

    /// A weakly ended chain with other first and last nodes, which must keep its links true.
    #[must_use]
    pub fn with_ends(&self, start: Node, end: Node) -> Self {
        let mut chain = self.clone();
        let last_link = chain.links.len() - 1;
        if start != self.start() {
            chain.nodes[0] = start;
            chain.links[0] = Link::Weak;
        }
        if end != self.end() {
            chain.nodes[last_link + 1] = end;
            chain.links[last_link] = Link::Weak;
        }
        chain
    }

    /// The weakly ended chain `start - rest = …`, which goes on with this one backwards. Its end is
    /// replaced by `end`, which with `rest` is all of a truth. `start` conflicts with `rest`.
    #[must_use]
    pub fn reversed_after(&self, [start, rest, end]: [Node; 3], truth: Truth) -> Self {
        let nodes = self.nodes.iter().rev().skip(1).copied();
        let links = self.links.iter().rev().copied();
        let mut chain = Self {
            nodes: [start, rest, end].into_iter().chain(nodes).collect(),
            links: [Link::Weak, Link::Strong(truth)]
                .into_iter()
                .chain(links)
                .collect(),
            premises: self.premises.clone(),
        };
        if end != self.end() {
            chain.links[2] = Link::Weak;
        }
        chain.premises.truths.insert(truth);
        chain
    }

    /// The chain of these nodes and links, none of which is a derived link.
    pub(crate) fn new(nodes: Vec<Node>, links: Vec<Link>) -> Self {
        let mut premises = Premises::default();
        premises.truths = links.iter().map(Link::truths).collect();
        Self {
            nodes,
            links,
            premises,
        }
    }

    /// All that these chains rest on.
    pub(crate) fn premises_of(chains: &[Self]) -> Premises {
        let mut premises = Premises::default();
        for chain in chains {
            premises.add_all(&chain.premises);
        }
        premises
    }

    /// The same chain, read from its other end.
    #[must_use]
    pub fn reversed(mut self) -> Self {
        self.nodes.reverse();
        self.links.reverse();
        self
    }
}
