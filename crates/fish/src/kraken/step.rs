//! A kraken as it is shown: a fish, its type and its chains.

use std::fmt::{self, Display, Formatter};

use krakoku_chains::Chain;
use krakoku_grid::{Candidate, CandidateSet, Deduction, Digit, House, Pattern, Position, Restate};

use crate::body::Body;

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
        match self {
            Self::One => 1,
            Self::Two(_) => 2,
        }
    }
}

/// A fish with a chain from its victim to each candidate that could spoil it.
///
/// It prints as the fish and its chains, which `{:#}` writes in the long form. The
/// [crate's page](crate) has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kraken {
    body: Body,
    kind: KrakenType,
    chains: Vec<Chain>,
    deduction: Deduction,
}

impl Kraken {
    pub(super) fn new(victim: Candidate, body: Body, kind: KrakenType, chains: Vec<Chain>) -> Self {
        let truths = body.truths() | chains.iter().map(Chain::truths).collect();
        Self {
            body,
            kind,
            chains,
            deduction: Deduction::eliminating(CandidateSet::of(victim), truths),
        }
    }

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
        let kind = match self.kind {
            KrakenType::One => " (Type 1)",
            KrakenType::Two(_) => " (Type 2)",
        };
        ["Kraken ", &self.body.name(), kind].concat()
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
