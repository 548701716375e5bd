//! Chains, as nodes and arrows.

use krakoku_chains::{Chain, Link, Node};
use krakoku_grid::CandidateSet;
use krakoku_solver::{Finding, Step};

use super::{Line, Part, Scene};

/// The letters of a step's chains. Those that readers of grids take for a blank or a row are left out.
const LETTERS: &[u8] = b"abcdefghijkmnpqstvwyz";

/// One chain, or one argument of a net: what can be shown by itself.
#[derive(Debug, Default)]
pub(crate) struct Strand {
    /// Its letter, if it is one of several chains.
    pub(crate) letter: Option<char>,
    /// Each node, and whether it is true when the strand is read from its start.
    pub(crate) nodes: Vec<(Node, bool)>,
    pub(crate) arrows: Vec<Arrow>,
    pub(crate) parts: Vec<Part>,
    /// The line of a net's argument that settles each node.
    pub(crate) numbers: Vec<(Node, usize)>,
    /// Whether it is an inner argument, which is shown only on request.
    pub(crate) is_aside: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Arrow {
    pub(crate) from: Node,
    pub(crate) to: Node,
    pub(crate) kind: ArrowKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ArrowKind {
    Strong,
    Weak,
    /// In a net, from a cause to what it helps to force.
    Forces,
}

impl Strand {
    /// Its nodes of several cells where a box meets a line. Any wider node is in a set, which has a frame.
    pub(crate) fn groups(&self) -> impl Iterator<Item = Node> {
        self.nodes
            .iter()
            .map(|node| node.0)
            .filter(|node| node.cells().common_houses().len() == 2)
    }

    /// The candidates of its nodes that are true, or of those that are false.
    pub(crate) fn candidates(&self, is_true: bool) -> CandidateSet {
        self.nodes
            .iter()
            .filter(|node| node.1 == is_true)
            .map(|node| node.0.candidates())
            .collect()
    }
}

impl Scene {
    pub(super) fn add_chains(&mut self, step: &Step) {
        for (place, chain) in step.chains().iter().enumerate() {
            let mut strand = strand(chain);
            match step.finding() {
                Finding::Aic(aic) => strand.arrows.extend(aic.closing_link().map(|_| Arrow {
                    from: chain.end(),
                    to: chain.start(),
                    kind: ArrowKind::Weak,
                })),
                _ => {
                    let letter = char::from(LETTERS[place % LETTERS.len()]);
                    strand.letter = Some(letter);
                    self.lines.push(Line {
                        label: letter.to_string(),
                        strand: place,
                        ..Line::default()
                    });
                }
            }
            self.strands.push(strand);
            for link in chain.links() {
                if let Link::Als(set) = link {
                    let part = self.set(set.cells(), "almost locked set");
                    self.strands[place].parts.push(part);
                }
            }
        }
    }
}

fn strand(chain: &Chain) -> Strand {
    let mut strand = Strand::default();
    strand
        .nodes
        .push((chain.start(), !chain.links()[0].is_strong()));
    for (ends, link) in chain.nodes().windows(2).zip(chain.links()) {
        let kind = if link.is_strong() {
            ArrowKind::Strong
        } else {
            ArrowKind::Weak
        };
        strand.nodes.push((ends[1], link.is_strong()));
        strand.arrows.push(Arrow {
            from: ends[0],
            to: ends[1],
            kind,
        });
    }
    strand
}
