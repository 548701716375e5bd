//! Nodes, links and chains, and how they are written.

use std::fmt::{self, Display, Formatter, Write};

use krakoku_grid::{Candidate, CandidateSet, CellSet, Digit, Position, Truth, TruthSet};

use crate::Als;

/// "This digit is in one of these cells": a candidate, or a group of them.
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

/// What joins two neighbouring nodes of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Link {
    /// They conflict.
    Weak,
    /// They conflict, and are also all of a truth: a strong link that is used as a weak one.
    Conjugate,
    /// Together they are all of this truth.
    Strong(Truth),
    /// They are two digits of this almost locked set.
    Als(Als),
    /// They conflict by an [outside](crate::OutsideLinks) pattern with this tag.
    OutsideWeak(usize),
    /// They are strongly linked by an [outside](crate::OutsideLinks) pattern with this tag.
    OutsideStrong(usize),
}

impl Link {
    /// Whether the chain uses it as a strong link.
    pub fn is_strong(&self) -> bool {
        matches!(
            self,
            Self::Strong(_) | Self::Als(_) | Self::OutsideStrong(_)
        )
    }

    /// The tag of the outside pattern that gives it, if one does.
    pub fn outside(&self) -> Option<usize> {
        match *self {
            Self::OutsideWeak(tag) | Self::OutsideStrong(tag) => Some(tag),
            _ => None,
        }
    }

    /// Its truths, unless it is an outside link.
    pub fn truths(&self) -> TruthSet {
        match self {
            Self::Strong(truth) => TruthSet::of(*truth),
            Self::Als(set) => TruthSet::of_cells(set.cells()),
            _ => TruthSet::EMPTY,
        }
    }

    /// The link between two nodes that conflict by the rules. It is [`Conjugate`](Self::Conjugate) if
    /// together they are all of a cell, or all of a digit in a house.
    pub(crate) fn between_conflicting(position: &Position, a: Node, b: Node) -> Self {
        let cells = a.cells() | b.cells();
        let are_conjugate = if a.digit() == b.digit() {
            let spots = position.spots(a.digit());
            let houses = cells.common_houses();
            houses.iter().any(|house| spots & house.cells() == cells)
        } else {
            position.digits_in(cells).pair().is_some()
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

    /// `=` or `-`, and in the long form `~`. An outside link is doubled, since no cell or house shows it.
    pub(crate) fn sign(&self, long: bool) -> &'static str {
        match self {
            Self::Strong(_) | Self::Als(_) => "=",
            Self::Conjugate if long => "~",
            Self::Weak | Self::Conjugate => "-",
            Self::OutsideStrong(_) => "==",
            Self::OutsideWeak(_) => "--",
        }
    }
}

/// Nodes joined by alternating links.
///
/// It prints in Eureka notation, `(2)r5c8 - (2=3)r5c9 - (3)r5c1 = (3-2)r4c1`, and with `{:#}` node by node,
/// `2r5c8-2r5c9=3r5c9~3r5c1=3r4c1-2r4c1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    pub(crate) nodes: Vec<Node>,
    pub(crate) links: Vec<Link>,
    pub(crate) truths: TruthSet,
}

impl Chain {
    /// Its nodes, of which there are at least two.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// Its links: each joins the node at its place to the next.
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
        self.truths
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

    /// The same chain, read from its other end.
    #[must_use]
    pub(crate) fn reversed(mut self) -> Self {
        self.nodes.reverse();
        self.links.reverse();
        self
    }

    fn write_long(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (node, link) in self.nodes.iter().zip(&self.links) {
            node.fmt(f)?;
            f.write_str(link.sign(true))?;
        }
        self.end().fmt(f)
    }

    fn write_eureka(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut at = 0;
        loop {
            at = self.write_term(f, at)?;
            let Some(link) = self.links.get(at) else {
                return Ok(());
            };
            f.write_char(' ')?;
            f.write_str(link.sign(false))?;
            f.write_char(' ')?;
            at += 1;
        }
    }

    /// Writes the nodes from `at` that share a cell or an almost locked set. Returns the place of the last.
    fn write_term(&self, f: &mut Formatter<'_>, mut at: usize) -> Result<usize, fmt::Error> {
        let first = self.nodes[at];
        let opens_set = |place: usize| matches!(self.links.get(place), Some(Link::Als(_)));
        f.write_char('(')?;
        first.digit.fmt(f)?;
        if let Some(Link::Als(set)) = self.links.get(at) {
            let exit = self.nodes[at + 1].digit;
            write!(
                f,
                "={}{exit}){}",
                set.digits().without(first.digit).without(exit),
                set.cells()
            )?;
            return Ok(at + 1);
        }
        while let Some(next) = self
            .nodes
            .get(at + 1)
            .filter(|next| next.cells == first.cells && !opens_set(at + 1))
        {
            f.write_str(self.links[at].sign(false))?;
            next.digit.fmt(f)?;
            at += 1;
        }
        f.write_char(')')?;
        first.cells.fmt(f)?;
        Ok(at)
    }
}

impl Display for Chain {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            self.write_long(f)
        } else {
            self.write_eureka(f)
        }
    }
}
