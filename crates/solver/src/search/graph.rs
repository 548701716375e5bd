//! Names for the link graphs of a position, so that the techniques can share them.

use krakoku_chains::{Links, Scope};

use crate::Options;

/// The kinds of link, ordered from the plainest to the richest. A tier's graph has the links of the
/// plainer tiers too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tier {
    /// Links between single candidates.
    Plain,
    /// Also groups of candidates where a box meets a line.
    Group,
    /// Also almost locked sets.
    Als,
    /// Also the links that patterns such as the exocet [lend](crate::lender).
    Derived,
}

impl Tier {
    pub(crate) const ALL: [Self; 4] = [Self::Plain, Self::Group, Self::Als, Self::Derived];

    /// The richest kind of node in its graph.
    pub(super) fn links(self, options: &Options) -> Links {
        match self {
            Self::Plain => Links::Plain,
            Self::Group => Links::Group,
            Self::Als => Links::Als,
            Self::Derived => options.links,
        }
    }

    /// The richest tier that the options allow, without lent links.
    pub(crate) fn richest_own(options: &Options) -> Self {
        let mut richer = [Self::Als, Self::Group].into_iter();
        richer
            .find(|tier| tier.is_allowed(options))
            .unwrap_or(Self::Plain)
    }

    pub(crate) fn is_allowed(self, options: &Options) -> bool {
        match self {
            Self::Derived => options
                .techniques
                .iter()
                .any(|it| it.description().lends.is_some()),
            _ => self.links(options) <= options.links,
        }
    }
}

/// One of a position's link graphs.
#[derive(Clone, Copy)]
pub(crate) struct Graph {
    pub(super) scope: Scope,
    pub(crate) tier: Tier,
}

impl Graph {
    /// How many there are: one for each scope and tier.
    pub(super) const COUNT: usize = 3 * Tier::ALL.len();

    /// Every link of the tier.
    pub(crate) const fn all(tier: Tier) -> Self {
        Self {
            scope: Scope::All,
            tier,
        }
    }

    /// Only the links between candidates of the same digit.
    pub(crate) const fn one_digit(tier: Tier) -> Self {
        Self {
            scope: Scope::OneDigit,
            tier,
        }
    }

    /// Only the strong links within a cell or an almost locked set.
    pub(crate) const fn cells(tier: Tier) -> Self {
        Self {
            scope: Scope::Cells,
            tier,
        }
    }

    /// A number below [`COUNT`](Self::COUNT) that no other graph has.
    pub(super) fn index(self) -> usize {
        self.scope as usize * Tier::ALL.len() + self.tier as usize
    }
}
