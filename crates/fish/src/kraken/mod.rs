//! Kraken fish: fish whose victim reaches the fins by weakly ended chains, and not by sight alone.

mod plan;
mod search;

use std::fmt::{self, Display, Formatter};

use krakoku_chains::Chain;
use krakoku_grid::{Deduction, Digit, House, Pattern, Position, Restate};

pub(crate) use self::search::search;
use crate::{Body, Houses};

/// Which krakens to look for. The length and kind of their chains is the [`Reach`](krakoku_chains::Reach)'s.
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
            max_size: 4,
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
}

/// What a kraken's victim must reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KrakenType {
    /// Every fin. The victim lies in a cover, or the fish lacks a cover.
    One,
    /// Every fin, and every base candidate of this cover.
    Two(House),
}

impl KrakenType {
    /// 1 or 2.
    pub fn number(self) -> u8 {
        if self == Self::One { 1 } else { 2 }
    }
}

/// A fish with a chain from its victim to each candidate that could spoil it.
///
/// It prints as the fish and its chains, which `{:#}` writes in the long form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kraken {
    body: Body,
    kind: KrakenType,
    chains: Vec<Chain>,
    deduction: Deduction,
}

impl Kraken {
    /// Its houses and fins.
    pub fn body(&self) -> &Body {
        &self.body
    }

    /// Whether it is of Type 1 or 2.
    pub fn kraken_type(&self) -> KrakenType {
        self.kind
    }

    /// Its chains, each from the victim: to the fins, then to the rest of a Type 2's cover.
    pub fn chains(&self) -> &[Chain] {
        &self.chains
    }
}

impl Pattern for Kraken {
    fn name(&self) -> String {
        [
            "Kraken ",
            &self.body.name(),
            if self.kind == KrakenType::One {
                " (Type 1)"
            } else {
                " (Type 2)"
            },
        ]
        .concat()
    }

    fn deduction(&self) -> &Deduction {
        &self.deduction
    }

    fn digit(&self) -> Option<Digit> {
        Some(self.body.digit())
    }
}

impl Restate for Kraken {
    /// A kraken has one victim, and its fish lies in its truths. Only its weak links can change.
    fn restate(&self, position: &Position) -> Self {
        Self {
            body: self.body,
            kind: self.kind,
            chains: self
                .chains
                .iter()
                .map(|chain| chain.restate(position))
                .collect(),
            deduction: self.deduction.clone(),
        }
    }
}

impl Display for Kraken {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.body.fmt(f)?;
        self.chains.iter().try_for_each(|chain| {
            f.write_str("; ")?;
            chain.fmt(f)
        })
    }
}
