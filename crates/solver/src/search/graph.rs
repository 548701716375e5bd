//! Names for the link graphs of a position, so that the techniques can share them.

use krakoku_chains::Scope;
use krakoku_step::Tier;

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
