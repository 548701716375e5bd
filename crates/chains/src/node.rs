//! The statements that a chain joins.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, Element, Position};

/// "This digit is in one of these cells": a candidate, or a group of them.
///
/// ```
/// use krakoku_chains::Node;
/// use krakoku_chains::grid::Candidate;
///
/// let left: Candidate = "7r5c4".parse()?;
/// let right: Candidate = "7r5c6".parse()?;
/// let single = Node::from(left);
/// assert_eq!(single.single(), Some(left));
///
/// let group = Node::new(left.digit(), single.cells().with(right.cell()));
/// assert_eq!(group.to_string(), "7r5c46");
/// assert_eq!(group.single(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    digit: Digit,
    cells: CellSet,
}

impl Node {
    /// The node for a digit in some cells.
    #[inline]
    pub fn new(digit: Digit, cells: CellSet) -> Self {
        Self { digit, cells }
    }

    /// Its digit.
    #[inline]
    pub fn digit(&self) -> Digit {
        self.digit
    }

    /// Its cells.
    #[inline]
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// Its candidates as a set.
    #[inline]
    pub fn candidates(&self) -> CandidateSet {
        CandidateSet::of_digit(self.digit, self.cells)
    }

    /// Its candidates, one by one.
    #[inline]
    pub fn members(&self) -> impl Iterator<Item = Candidate> + use<> {
        let digit = self.digit;
        self.cells
            .iter()
            .map(move |cell| Candidate::new(digit, cell))
    }

    /// Its candidate, unless it is a group.
    #[inline]
    pub fn single(&self) -> Option<Candidate> {
        self.cells
            .single()
            .map(|cell| Candidate::new(self.digit, cell))
    }

    /// A number that no other node has. It is smaller than a node, and quicker to hash.
    #[inline(always)]
    pub(crate) fn key(&self) -> u128 {
        self.cells.bits() | u128::from(self.digit.get()) << Cell::COUNT
    }

    /// The empty cells that have its digit as a candidate, and see all of its cells.
    #[inline]
    pub(crate) fn peers_in(&self, position: &Position) -> CellSet {
        position.places(self.digit) & self.cells.common_peers()
    }

    /// The candidates of its digit that are false if it is true.
    #[inline]
    pub(crate) fn conflicts_of_its_digit(&self, position: &Position) -> CandidateSet {
        CandidateSet::of_digit(self.digit, self.peers_in(position))
    }

    /// Whether it has candidates, and the position has all of them in empty cells.
    pub(crate) fn is_live(&self, position: &Position) -> bool {
        !self.cells.is_empty() && self.cells.is_subset(position.places(self.digit))
    }
}

impl From<Candidate> for Node {
    #[inline]
    fn from(candidate: Candidate) -> Self {
        Self::new(candidate.digit(), CellSet::of(candidate.cell()))
    }
}

/// `7r5c46`.
impl Display for Node {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.digit.fmt(f)?;
        self.cells.fmt(f)
    }
}
