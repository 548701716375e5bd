//! The links between the nodes of a chain.

use krakoku_grid::{CandidateSet, CellSet, House, Position, Truth, TruthSet};

use crate::ahs::Ahs;
use crate::als::Als;
use crate::node::Node;

/// What joins two neighbouring nodes of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// They conflict.
    Weak,
    /// They conflict, and are also all of a truth: a strong link that is used as a weak one.
    Conjugate,
    /// Together they are all of this truth.
    Strong(Truth),
    /// They are two digits of this almost locked set.
    Als(Als),
    /// They are two cells of this almost hidden set.
    Ahs(Ahs),
    /// They conflict by the [source](crate::DerivedLinks) with this tag.
    DerivedWeak(usize),
    /// They are strongly linked by the [source](crate::DerivedLinks) with this tag.
    DerivedStrong(usize),
}

impl Link {
    /// Whether the chain uses it as a strong link.
    pub fn is_strong(&self) -> bool {
        matches!(
            self,
            Self::Strong(_) | Self::Als(_) | Self::Ahs(_) | Self::DerivedStrong(_)
        )
    }

    /// The tag of the source that gives it, if one does.
    ///
    /// A weak link between groups may need several patterns. This is the first of them, and
    /// [`Chain::source_tags`](crate::Chain::source_tags) has them all.
    pub fn source_tag(&self) -> Option<usize> {
        match *self {
            Self::DerivedWeak(tag) | Self::DerivedStrong(tag) => Some(tag),
            _ => None,
        }
    }

    /// Its truths, unless it is a derived link.
    pub fn truths(&self) -> TruthSet {
        match self {
            Self::Strong(truth) => TruthSet::of(*truth),
            Self::Als(set) => TruthSet::of_cells(set.cells()),
            Self::Ahs(set) => set.truths(),
            _ => TruthSet::EMPTY,
        }
    }

    /// The cells of its almost locked or almost hidden set, if it is one.
    pub fn set_cells(&self) -> Option<CellSet> {
        match self {
            Self::Als(set) => Some(set.cells()),
            Self::Ahs(set) => Some(set.cells()),
            _ => None,
        }
    }

    /// What its set eliminates when a loop passes through it by these nodes. Nothing, if it has no
    /// set.
    pub(crate) fn victims_in_loop(&self, position: &Position, [a, b]: [Node; 2]) -> CandidateSet {
        match self {
            Self::Als(set) => set.victims_in_loop(position, [a.digit(), b.digit()]),
            Self::Ahs(set) => set.victims_in_loop(position, a.cells() | b.cells()),
            _ => CandidateSet::EMPTY,
        }
    }

    /// Whether it is the strong link between the two candidates of a cell.
    pub(crate) fn is_in_cell(&self) -> bool {
        matches!(self, Self::Strong(truth) if truth.is_cell())
    }

    pub(crate) fn is_als(&self) -> bool {
        matches!(self, Self::Als(_))
    }

    /// The link between two nodes that conflict by the rules. It is [`Conjugate`](Self::Conjugate)
    /// if together they are all of a cell, or all of a digit in a house.
    #[inline]
    pub(crate) fn between_conflicting(position: &Position, a: Node, b: Node) -> Self {
        let cells = a.cells() | b.cells();
        let cell = cells.first().expect("a node has a cell");
        let are_conjugate = if a.digits() == b.digits() {
            let places = position.places(a.digit());
            let is_all_of = |house: House| places & house.cells() == cells;
            let [row, column, block] = cell.houses();
            is_all_of(row) | is_all_of(column) | is_all_of(block)
        } else {
            position.digits_in(cells).len() == 2
        };
        if are_conjugate {
            Self::Conjugate
        } else {
            Self::Weak
        }
    }

    /// The same link between these nodes, in a position with more candidates.
    pub(crate) fn restate(self, position: &Position, a: Node, b: Node) -> Self {
        match self {
            Self::Weak | Self::Conjugate => Self::between_conflicting(position, a, b),
            _ => self,
        }
    }

    /// Its sign in Eureka notation. A derived link's is doubled, since no cell or house shows it.
    pub(crate) fn sign(&self) -> &'static str {
        let spaced = self.spaced_sign();
        &spaced[1..spaced.len() - 1]
    }

    /// Its sign as it stands between two terms.
    pub(crate) fn spaced_sign(&self) -> &'static str {
        match self {
            Self::Strong(_) | Self::Als(_) | Self::Ahs(_) => " = ",
            Self::Weak | Self::Conjugate => " - ",
            Self::DerivedStrong(_) => " == ",
            Self::DerivedWeak(_) => " -- ",
        }
    }

    /// Its sign in the long form.
    pub(crate) fn long_sign(&self) -> &'static str {
        match self {
            Self::Conjugate => "~",
            _ => self.sign(),
        }
    }
}
