//! Which fish and krakens a search looks for.

use std::ops::RangeInclusive;

use crate::kind::{FishKind, Houses};

/// The X-Wing. A fish of one base is a single or locked candidates.
const SMALLEST: usize = 2;
/// The Leviathan.
const LARGEST: usize = 7;
/// The Jellyfish. A larger basic fish always comes with a smaller one that has the same victims.
const DEFAULT_MAX_SIZE: usize = 4;

/// Which fish to look for.
///
/// ```
/// use krakoku_fish::{FishKind, FishLimits};
///
/// let x_wings = FishLimits::default()
///     .with_kinds([FishKind::Basic, FishKind::Finned])
///     .with_max_size(2)
///     .with_max_fins(1);
/// assert_eq!(x_wings.max_fins, Some(1));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FishLimits {
    /// The kinds, in the order of preference among fish of one size. All, by default.
    pub kinds: Vec<FishKind>,
    /// The most base houses, up to 7. The default is 4.
    pub max_size: usize,
    /// The most fins, endo-fins included. No limit, by default.
    pub max_fins: Option<usize>,
}

impl Default for FishLimits {
    fn default() -> Self {
        Self {
            kinds: FishKind::ALL.to_vec(),
            max_size: DEFAULT_MAX_SIZE,
            max_fins: None,
        }
    }
}

impl FishLimits {
    /// The same limits, with these kinds in this order of preference.
    #[must_use]
    pub fn with_kinds(self, kinds: impl IntoIterator<Item = FishKind>) -> Self {
        Self {
            kinds: kinds.into_iter().collect(),
            ..self
        }
    }

    /// The same limits, with at most so many base houses.
    #[must_use]
    pub fn with_max_size(self, max_size: usize) -> Self {
        Self { max_size, ..self }
    }

    /// The same limits, with at most so many fins. It takes a number, or `None` for no limit.
    #[must_use]
    pub fn with_max_fins(self, max_fins: impl Into<Option<usize>>) -> Self {
        Self {
            max_fins: max_fins.into(),
            ..self
        }
    }
}

/// Which fish to look for under a kraken. The kind and length of its chains are set apart from
/// these, in the call to the finder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KrakenLimits {
    /// The richest fish under a kraken. The default is rows against columns.
    pub houses: Houses,
    /// The most base houses, up to 7. The default is 4.
    pub max_size: usize,
    /// The most fins, endo-fins included. No limit, by default.
    pub max_fins: Option<usize>,
}

impl Default for KrakenLimits {
    fn default() -> Self {
        Self {
            houses: Houses::Basic,
            max_size: DEFAULT_MAX_SIZE,
            max_fins: None,
        }
    }
}

impl KrakenLimits {
    /// The same limits, with fish that are made of these houses or plainer ones.
    #[must_use]
    pub fn with_houses(self, houses: Houses) -> Self {
        Self { houses, ..self }
    }

    /// The same limits, with at most so many base houses.
    #[must_use]
    pub fn with_max_size(self, max_size: usize) -> Self {
        Self { max_size, ..self }
    }

    /// The same limits, with at most so many fins. It takes a number, or `None` for no limit.
    #[must_use]
    pub fn with_max_fins(self, max_fins: impl Into<Option<usize>>) -> Self {
        Self {
            max_fins: max_fins.into(),
            ..self
        }
    }

    /// The same limits for fish that need no chain.
    pub(crate) fn without_chains(&self) -> FishLimits {
        let allowed = self.houses.and_plainer();
        let kinds = FishKind::ALL.into_iter();
        FishLimits {
            kinds: kinds
                .filter(|kind| allowed.contains(&kind.houses()))
                .collect(),
            max_size: self.max_size,
            max_fins: self.max_fins,
        }
    }
}

/// The sizes to search, smallest first.
pub(crate) fn sizes(max_size: usize) -> RangeInclusive<usize> {
    SMALLEST..=max_size.min(LARGEST)
}
