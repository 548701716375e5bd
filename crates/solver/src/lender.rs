//! The patterns that lend links to the chains of other techniques.
//!
//! An exocet proves links that the rules alone do not give, such as "if 1 is in the base, it is not
//! in this cell". A chain may use such a link, and then its proof takes in the exocet's truths.
//!
//! To let another pattern lend, add it to [`Lender`], and set `lends` in its description.

use std::fmt::{self, Display, Formatter};
use std::slice;

use krakoku_chains::OutsideLinks;
use krakoku_exocet::Exocet;
use krakoku_grid::{Budget, Flow, Position, TruthSet};

use crate::Technique;

/// A pattern that lends links.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Lender {
    Exocet(Exocet),
}

impl Lender {
    /// The technique that finds it.
    pub(crate) fn technique(&self) -> Technique {
        match self {
            Self::Exocet(_) => Technique::Exocet,
        }
    }

    /// What it is called in a step's name, after the word "through".
    pub(crate) fn noun(&self) -> &'static str {
        match self {
            Self::Exocet(_) => "an Exocet",
        }
    }

    /// The truths that its whole pattern rests on.
    pub(crate) fn truths(&self) -> TruthSet {
        match self {
            Self::Exocet(exocet) => exocet.truths(),
        }
    }

    pub(crate) fn as_exocet(&self) -> Option<&Exocet> {
        match self {
            Self::Exocet(exocet) => Some(exocet),
        }
    }

    /// Its links and derived truths, all with the tag 0.
    fn links(&self, position: &Position) -> OutsideLinks {
        match self {
            Self::Exocet(exocet) => krakoku_exocet::links(position, slice::from_ref(exocet)),
        }
    }
}

/// Its notation, which follows that of a chain through it.
impl Display for Lender {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exocet(exocet) => write!(f, "Exocet {exocet}"),
        }
    }
}

/// The links of all these lenders. Each link's tag is its lender's place in the list.
pub(crate) fn links(
    position: &Position,
    lenders: &[Lender],
    budget: &Budget,
) -> Flow<OutsideLinks> {
    let mut links = OutsideLinks::new();
    for (tag, lender) in lenders.iter().enumerate() {
        budget.check()?;
        links.append(&lender.links(position), tag);
    }
    Flow::Continue(links)
}
