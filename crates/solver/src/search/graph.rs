//! Names for the link graphs of a position, so that the techniques can share them.

use krakoku_chains::Scope;
use krakoku_step::Tier;

const SCOPES: usize = 3;

/// One of a position's link graphs.
#[derive(Clone, Copy)]
pub(crate) struct Graph {
    pub(super) scope: Scope,
    pub(crate) tier: Tier,
    /// Whether it is [lean](krakoku_chains::GraphBuilder::lean).
    pub(super) is_lean: bool,
}

impl Graph {
    /// How many there are: for each tier, one for each scope and a lean one.
    pub(super) const COUNT: usize = (SCOPES + 1) * Tier::ALL.len();

    /// Every link of the tier, but for those through sets that only a search for AICs needs.
    pub(crate) const fn all(tier: Tier) -> Self {
        Self {
            scope: Scope::All,
            tier,
            is_lean: matches!(tier, Tier::Als | Tier::Derived),
        }
    }

    /// Only the links between candidates of the same digit.
    pub(crate) const fn one_digit(tier: Tier) -> Self {
        Self {
            scope: Scope::OneDigit,
            tier,
            is_lean: false,
        }
    }

    /// Only the strong links within a cell or an almost locked set.
    pub(crate) const fn cells(tier: Tier) -> Self {
        Self {
            scope: Scope::Cells,
            tier,
            is_lean: false,
        }
    }

    /// The same with every link, if it lacks any.
    pub(super) fn whole(self) -> Option<Self> {
        self.is_lean.then_some(Self {
            is_lean: false,
            ..self
        })
    }

    /// A number below [`COUNT`](Self::COUNT) that no other graph has.
    pub(super) fn index(self) -> usize {
        let kind = if self.is_lean {
            SCOPES
        } else {
            self.scope as usize
        };
        kind * Tier::ALL.len() + self.tier as usize
    }
}
