//! One step of any technique.

use std::fmt::{self, Display, Formatter};

use krakoku_chains::{Aic, Chain, ForcingChain, Link, Net};
use krakoku_exocet::{Exocet, ExocetStep};
use krakoku_fish::{Body, Fish, Kraken, Template};
use krakoku_grid::{Deduction, Digit, DigitSet, Pattern, Position, TruthSet};
use krakoku_patterns::{Deadly, LockedCandidates, Single, Subset, SueDeCoq};

use crate::survey::Tier;
use crate::{Rating, Technique};

macro_rules! findings {
    ($($(#[$doc:meta])* $name:ident($pattern:ty),)*) => {
        /// The pattern behind a [`Step`], as its finder returned it.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Finding {
            $($(#[$doc])* $name($pattern),)*
        }

        impl Finding {
            #[inline]
            fn pattern(&self) -> &dyn Pattern {
                match self {
                    $(Self::$name(pattern) => pattern,)*
                }
            }
        }

        $(impl From<$pattern> for Finding {
            #[inline]
            fn from(pattern: $pattern) -> Self {
                Self::$name(pattern)
            }
        })*
    };
}

findings! {
    /// A naked or hidden single.
    Single(Single),
    /// Locked candidates.
    LockedCandidates(LockedCandidates),
    /// A naked or hidden subset.
    Subset(Subset),
    /// A fish that eliminates by sight.
    Fish(Fish),
    /// One digit's templates.
    Template(Template),
    /// A kraken fish.
    Kraken(Kraken),
    /// A chain or loop.
    Aic(Aic),
    /// A rule of an exocet.
    Exocet(ExocetStep),
    /// A Sue de Coq.
    SueDeCoq(SueDeCoq),
    /// An argument from uniqueness.
    Deadly(Deadly),
    /// A forcing chain or a death blossom.
    ForcingChain(ForcingChain),
    /// A forcing net.
    Net(Net),
}

impl Finding {
    fn chains(&self) -> &[Chain] {
        match self {
            Self::Kraken(kraken) => kraken.chains(),
            Self::ForcingChain(forcing) => forcing.chains(),
            Self::Aic(aic) => std::slice::from_ref(aic.chain()),
            _ => &[],
        }
    }

    fn body(&self) -> Option<&Body> {
        match self {
            Self::Fish(fish) => Some(fish.body()),
            Self::Kraken(kraken) => Some(kraken.body()),
            _ => None,
        }
    }

    /// The places, among a position's exocets, of those whose links it uses.
    pub(crate) fn outside(&self) -> Vec<usize> {
        if let Self::Aic(aic) = self {
            return aic.outside().to_vec();
        }
        let mut tags: Vec<usize> = self
            .chains()
            .iter()
            .flat_map(Chain::links)
            .filter_map(Link::outside)
            .collect();
        tags.sort_unstable();
        tags.dedup();
        tags
    }
}

/// A pattern with its technique.
///
/// As a [`Pattern`] it has a name and a deduction. It prints in the forums' notation: chains in Eureka, or
/// with `{:#}` in the long form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    technique: Technique,
    finding: Finding,
    /// The name of a chain that has a special shape.
    alias: Option<&'static str>,
    through: Option<Box<Through>>,
}

/// The exocets that a step's chains run through, and its proof with their truths pruned.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Through {
    exocets: Vec<Exocet>,
    deduction: Deduction,
}

impl Step {
    #[inline]
    pub(crate) fn new(technique: Technique, alias: Option<&'static str>, finding: Finding) -> Self {
        Self {
            technique,
            finding,
            alias,
            through: None,
        }
    }

    /// Notes the exocets whose links the step uses, and keeps only those of their truths that it needs.
    pub(crate) fn through(mut self, position: &Position, exocets: Vec<Exocet>) -> Self {
        let links: TruthSet = self
            .chains()
            .iter()
            .flat_map(Chain::links)
            .map(Link::truths)
            .collect();
        let base = self
            .fish()
            .map(|body| TruthSet::of_houses(DigitSet::of(body.digit()), body.base()));
        let stem = if let Finding::ForcingChain(forcing) = &self.finding {
            TruthSet::of(forcing.stem())
        } else {
            TruthSet::EMPTY
        };
        let mut deduction = self.deduction().clone();
        krakoku_exocet::prune(
            position,
            &mut deduction,
            links | base.unwrap_or_default() | stem,
        );
        self.through = Some(Box::new(Through { exocets, deduction }));
        self
    }

    /// The most specific of the techniques that were asked for.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// How hard it is, from its technique and the size of its proof.
    pub fn rating(&self) -> Rating {
        Rating::of(self)
    }

    /// The richest kind of link in its chains.
    pub(crate) fn tier(&self) -> Tier {
        let has = |test: fn(&Chain) -> bool| self.chains().iter().any(test);
        if self.through.is_some() {
            Tier::Exocet
        } else if has(|chain| {
            chain
                .links()
                .iter()
                .any(|link| matches!(link, Link::Als(_)))
        }) {
            Tier::Als
        } else if has(|chain| chain.nodes().iter().any(|node| node.single().is_none())) {
            Tier::Group
        } else {
            Tier::Plain
        }
    }

    /// Its pattern.
    pub fn finding(&self) -> &Finding {
        &self.finding
    }

    /// Its chains, if it has any.
    pub fn chains(&self) -> &[Chain] {
        self.finding.chains()
    }

    /// Its fish, if it is a fish or a kraken.
    pub fn fish(&self) -> Option<&Body> {
        self.finding.body()
    }

    /// Its exocets: those of an Exocet step, or those that its chains run through.
    pub fn exocets(&self) -> Vec<&Exocet> {
        match &self.finding {
            Finding::Exocet(step) => [step.exocet()].into_iter().chain(step.partner()).collect(),
            _ => self
                .through
                .iter()
                .flat_map(|through| &through.exocets)
                .collect(),
        }
    }
}

impl Pattern for Step {
    fn name(&self) -> String {
        let name = self
            .alias
            .map_or_else(|| self.finding.pattern().name(), String::from);
        if self.through.is_some() {
            name + " through an Exocet"
        } else {
            name
        }
    }

    #[inline]
    fn deduction(&self) -> &Deduction {
        self.through.as_ref().map_or_else(
            || self.finding.pattern().deduction(),
            |through| &through.deduction,
        )
    }

    fn digit(&self) -> Option<Digit> {
        self.finding.pattern().digit()
    }
}

impl Display for Step {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.finding.pattern().fmt(f)?;
        self.through
            .iter()
            .flat_map(|through| &through.exocets)
            .try_for_each(|exocet| write!(f, " [Exocet {exocet}]"))
    }
}
