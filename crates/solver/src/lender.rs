//! The patterns that lend links to the chains and nets of other techniques.
//!
//! An exocet proves links that the rules alone do not give, such as "if 1 is in the base, it is not
//! in this cell". A chain may use such a link, and then its proof takes in the exocet's truths.
//!
//! To let another pattern lend, add it to [`Lender`], and set `lends` in its description.

use std::fmt::{self, Display, Formatter};
use std::slice;

use krakoku_chains::DerivedLinks;
use krakoku_exocet::Exocet;
use krakoku_grid::{Budget, Position, Stoppable, TruthSet};
use krakoku_sets::Guarded;

use crate::Technique;

/// A pattern that lends links.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lender {
    /// It lends its links to chains and flat nets.
    Exocet(Exocet),
    /// It lends its guardians, and only to nets. Chains from them are a step of the tridagon's own.
    Tridagon(Guarded),
}

/// What can use lent links.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Borrower {
    Chains,
    FlatNets,
    NestedNets,
}

impl Lender {
    /// An exocet has hundreds of links, which would slow a nested net down for little gain.
    fn lends_to(&self, borrower: Borrower) -> bool {
        match self {
            Self::Exocet(_) => borrower != Borrower::NestedNets,
            Self::Tridagon(_) => borrower != Borrower::Chains,
        }
    }

    /// The technique that finds it.
    pub(crate) fn technique(&self) -> Technique {
        match self {
            Self::Exocet(_) => Technique::Exocet,
            Self::Tridagon(_) => Technique::Tridagon,
        }
    }

    /// What it is called in a step's name, after the word "through".
    pub(crate) fn noun(&self) -> &'static str {
        match self {
            Self::Exocet(_) => "an Exocet",
            Self::Tridagon(_) => "a Tridagon",
        }
    }

    /// The truths that its whole pattern rests on.
    pub(crate) fn truths(&self) -> TruthSet {
        match self {
            Self::Exocet(exocet) => exocet.truths(),
            Self::Tridagon(pattern) => pattern.truths(),
        }
    }

    pub(crate) fn as_exocet(&self) -> Option<&Exocet> {
        match self {
            Self::Exocet(exocet) => Some(exocet),
            Self::Tridagon(_) => None,
        }
    }

    /// Its pattern, if it is a tridagon.
    pub fn as_guarded(&self) -> Option<&Guarded> {
        match self {
            Self::Exocet(_) => None,
            Self::Tridagon(pattern) => Some(pattern),
        }
    }

    /// Its links and derived truths, all with the tag 0.
    fn links(&self, position: &Position) -> DerivedLinks {
        match self {
            Self::Exocet(exocet) => krakoku_exocet::links(position, slice::from_ref(exocet)),
            Self::Tridagon(pattern) => {
                let mut links = DerivedLinks::new();
                links.add_derived_truth(pattern.guardians(), pattern.truths(), 0);
                links
            }
        }
    }
}

/// Its notation, which follows that of a chain through it.
impl Display for Lender {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exocet(exocet) => write!(f, "Exocet {exocet}"),
            Self::Tridagon(pattern) => write!(f, "{} {pattern}", pattern.name()),
        }
    }
}

/// The links that these lenders give to a borrower. Each link's tag is its lender's place in the
/// list.
pub(crate) fn links(
    position: &Position,
    lenders: &[Lender],
    borrower: Borrower,
    budget: &Budget,
) -> Stoppable<DerivedLinks> {
    let mut links = DerivedLinks::new();
    for (tag, lender) in lenders.iter().enumerate() {
        budget.check()?;
        if lender.lends_to(borrower) {
            links.append(&lender.links(position), tag);
        }
    }
    Stoppable::Continue(links)
}
