//! Kraken fish: fish whose victim reaches the fins by weakly ended chains, and not by sight alone.

mod plan;
mod search;

use std::fmt::{self, Display, Formatter};

use krakoku_chains::Chain;
use krakoku_grid::{Deduction, Digit, House, Pattern};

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

impl Display for Kraken {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.body.fmt(f)?;
        self.chains.iter().try_for_each(|chain| {
            f.write_str("; ")?;
            chain.fmt(f)
        })
    }
}
