//! The statements that a chain joins.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Position};

/// "This digit is in one of these cells": a candidate, or a group of them. At an
/// [almost hidden set](crate::Ahs) it can also be "one of these digits is in this cell".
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
    /// There is at least one. If there are several, there is one cell.
    digits: DigitSet,
    cells: CellSet,
}

impl Node {
    /// The node for a digit in some cells.
    #[inline]
    pub fn new(digit: Digit, cells: CellSet) -> Self {
        let digits = DigitSet::of(digit);
        Self { digits, cells }
    }

    /// The node for one or more digits in a cell.
    pub(crate) fn in_cell(digits: DigitSet, cell: Cell) -> Self {
        let cells = CellSet::of(cell);
        Self { digits, cells }
    }

    /// Its digit, or the lowest if it has [several](Self::has_several_digits).
    #[inline]
    pub fn digit(&self) -> Digit {
        self.digits.first().expect("a node has a digit")
    }

    /// Its digits.
    #[inline]
    pub fn digits(&self) -> DigitSet {
        self.digits
    }

    /// Whether it has several digits, as only a cell of an almost hidden set can.
    #[inline]
    pub fn has_several_digits(&self) -> bool {
        self.digits.has_several()
    }

    /// Its cells.
    #[inline]
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// Its candidates as a set.
    #[inline]
    pub fn candidates(&self) -> CandidateSet {
        match self.digits.single() {
            Some(digit) => CandidateSet::of_digit(digit, self.cells),
            None => CandidateSet::product(self.digits, self.cells),
        }
    }

    /// Its candidates, one by one.
    #[inline]
    pub fn members(&self) -> impl Iterator<Item = Candidate> + use<> {
        let cells = self.cells;
        let of_digit = move |digit| cells.iter().map(move |cell| Candidate::new(digit, cell));
        self.digits.iter().flat_map(of_digit)
    }

    /// Its lowest candidate.
    #[inline]
    pub(crate) fn first(&self) -> Candidate {
        Candidate::new(self.digit(), self.cells.first().expect("a node has a cell"))
    }

    /// Its candidate, unless it has several.
    #[inline]
    pub fn single(&self) -> Option<Candidate> {
        Some(Candidate::new(self.digits.single()?, self.cells.single()?))
    }

    /// Whether all its candidates conflict with this one.
    #[inline]
    pub(crate) fn conflicts_with(&self, candidate: Candidate) -> bool {
        let (digit, cell) = (candidate.digit(), candidate.cell());
        let is_seen = (self.digits == DigitSet::of(digit)) & self.cells.is_subset(cell.peers());
        let shares_its_cell = (self.cells == CellSet::of(cell)) & !self.digits.contains(digit);
        is_seen | shares_its_cell
    }

    /// The empty cells that have its digit as a candidate, and see all of its cells.
    #[inline]
    pub(crate) fn peers_in(&self, position: &Position) -> CellSet {
        position.places(self.digit()) & self.cells.common_peers()
    }

    /// The candidates of its digit that are false if it is true.
    #[inline]
    pub(crate) fn conflicts_of_its_digit(&self, position: &Position) -> CandidateSet {
        CandidateSet::of_digit(self.digit(), self.peers_in(position))
    }

    /// Whether it has candidates, and the position has all of them in empty cells.
    pub(crate) fn is_live(&self, position: &Position) -> bool {
        !self.cells.is_empty() && self.cells.is_subset(position.places(self.digit()))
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
        self.digits.fmt(f)?;
        self.cells.fmt(f)
    }
}
