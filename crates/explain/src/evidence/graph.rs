//! A chain or an argument as nodes and arrows.

use krakoku_chains::{Chain, Node};
use krakoku_grid::CandidateSet;

use super::cells::CellGroup;

/// The nodes and arrows of one chain, or of one argument of a net. It can be shown by itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Graph {
    /// Its letter, if it is a chain of a kraken or of a forcing chain.
    pub letter: Option<char>,
    /// Its nodes, in the order of reading.
    pub nodes: Vec<GraphNode>,
    /// Its links, in the order of reading.
    pub arrows: Vec<Arrow>,
    /// The almost locked sets of a chain, or the contradiction of an argument.
    pub cells: Vec<CellGroup>,
    /// Whether it is an inner argument of a nested net. Those are best shown only on request.
    pub is_inner: bool,
}

/// A node of a [`Graph`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GraphNode {
    /// A candidate, or several of one digit.
    pub node: Node,
    /// Whether it is true when the graph is read from its start.
    pub is_true: bool,
    /// In a net, the number of the line that shows this, counted from 1.
    pub line_number: Option<usize>,
}

/// One inference of a [`Graph`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    /// The premise.
    pub from: Node,
    /// The conclusion.
    pub to: Node,
    /// How the one leads to the other.
    pub kind: ArrowKind,
}

/// How the start of an [`Arrow`] leads to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ArrowKind {
    /// The start is false, so the end is true.
    Strong,
    /// The start is true, so the end is false.
    Weak,
    /// In a net, the start is one of the causes that make the end true.
    Forces,
}

impl Graph {
    /// The candidates of all its nodes.
    pub fn candidates(&self) -> CandidateSet {
        self.true_candidates() | self.false_candidates()
    }

    /// The candidates of the nodes that are true.
    pub fn true_candidates(&self) -> CandidateSet {
        let nodes = self.nodes.iter().filter(|node| node.is_true);
        nodes.map(|node| node.node.candidates()).collect()
    }

    /// The candidates of the nodes that are false.
    pub fn false_candidates(&self) -> CandidateSet {
        let nodes = self.nodes.iter().filter(|node| !node.is_true);
        nodes.map(|node| node.node.candidates()).collect()
    }

    /// The nodes of several cells where a box meets a line. Any wider node belongs to an almost
    /// locked set, and is shown by that.
    pub fn groups(&self) -> impl Iterator<Item = Node> {
        // A single cell lies in three houses, and a group in just two: its box and its line.
        let is_group = |node: &Node| node.cells().common_houses().len() == 2;
        self.nodes.iter().map(|node| node.node).filter(is_group)
    }

    /// A chain's nodes and arrows.
    pub(super) fn of_chain(chain: &Chain) -> Self {
        let mut graph = Self::default();
        // A strong link is read from a false node, and a weak one from a true node.
        let starts_true = !chain.links()[0].is_strong();
        graph.nodes.push(GraphNode::new(chain.start(), starts_true));
        for (ends, link) in chain.nodes().windows(2).zip(chain.links()) {
            let kind = if link.is_strong() {
                ArrowKind::Strong
            } else {
                ArrowKind::Weak
            };
            graph.nodes.push(GraphNode::new(ends[1], link.is_strong()));
            graph.add_arrow(ends[0], ends[1], kind);
        }
        graph
    }

    /// Adds the first so many links of a chain, but no node or arrow that is there already.
    pub(super) fn add_links(&mut self, chain: &Chain, count: usize) {
        let other = Self::of_chain(chain);
        for node in other.nodes.into_iter().take(count + 1) {
            if !self.nodes.contains(&node) {
                self.nodes.push(node);
            }
        }
        for arrow in other.arrows.into_iter().take(count) {
            if !self.arrows.contains(&arrow) {
                self.arrows.push(arrow);
            }
        }
    }

    pub(super) fn add_arrow(&mut self, from: Node, to: Node, kind: ArrowKind) {
        self.arrows.push(Arrow { from, to, kind });
    }

    /// Where a node first stands among the nodes.
    pub(super) fn index_of(&self, node: Node) -> Option<usize> {
        self.nodes.iter().position(|known| known.node == node)
    }
}

impl GraphNode {
    /// A node without a line number.
    pub(super) fn new(node: Node, is_true: bool) -> Self {
        Self {
            node,
            is_true,
            line_number: None,
        }
    }
}
