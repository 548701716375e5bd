//! The ways in which a technique's steps can be placed on the scale.

use std::ops::RangeInclusive;

use crate::{Rating, Step, Tier};

/// How the steps of one technique are rated.
pub(crate) enum Scale {
    /// They all rate the same.
    Fixed(Rating),
    /// One rating for each [size](Step::size) from two up. The last serves all larger sizes too.
    FromPairs(&'static [Rating]),
    /// The rating grows with the step's [size](Step::size).
    BySize(Band),
    /// As `BySize`, with a band for each tier of links.
    ByTier(fn(Tier) -> Band),
    /// As `BySize`, with one band for steps without chains and one for those with.
    BySightOrChains { by_sight: Band, by_chains: Band },
    /// A function rates each step. It gives only `ratings`, which stand in rising order.
    ByForm {
        ratings: &'static [RangeInclusive<Rating>],
        rate: fn(&Step) -> Rating,
    },
}

impl Scale {
    pub(crate) fn rate(&self, step: &Step) -> Rating {
        match *self {
            Self::Fixed(rating) => rating,
            Self::FromPairs(ratings) => {
                let place = step.size().saturating_sub(2);
                ratings[place.min(ratings.len() - 1)]
            }
            Self::BySize(band) => band.rate(step.size()),
            Self::ByTier(band) => band(step.tier()).rate(step.size()),
            Self::BySightOrChains { by_sight, .. } if step.chains().is_empty() => {
                by_sight.rate(step.size())
            }
            Self::BySightOrChains { by_chains, .. } => by_chains.rate(step.size()),
            Self::ByForm { rate, .. } => rate(step),
        }
    }

    /// The least that a step can rate, if it is sought with the links of this tier, or by no tier.
    pub(crate) fn floor(&self, tier: Option<Tier>) -> Rating {
        match *self {
            Self::Fixed(floor) => floor,
            Self::ByForm { ratings, .. } => *ratings[0].start(),
            Self::FromPairs(ratings) => ratings[0],
            Self::BySize(band) => band.floor,
            Self::ByTier(band) => band(tier.unwrap_or(Tier::Plain)).floor,
            Self::BySightOrChains { by_sight, .. } if tier.is_none() => by_sight.floor,
            Self::BySightOrChains { by_chains, .. } => by_chains.floor,
        }
    }

    /// Stretches of the scale that hold the ratings of all steps with these tiers of links, and
    /// with at most this [size](Step::size) if they are rated from pairs.
    pub(crate) fn ratings(&self, tiers: &[Tier], largest: usize) -> Vec<RangeInclusive<Rating>> {
        match *self {
            Self::Fixed(rating) => vec![rating..=rating],
            Self::FromPairs(ratings) => {
                let sizes = (2..=largest.max(2)).zip(ratings);
                sizes.map(|(_, &rating)| rating..=rating).collect()
            }
            Self::BySize(band) => vec![band.ratings()],
            Self::ByTier(band) => tiers.iter().map(|&tier| band(tier).ratings()).collect(),
            Self::BySightOrChains {
                by_sight,
                by_chains,
            } => vec![by_sight.ratings(), by_chains.ratings()],
            Self::ByForm { ratings, .. } => ratings.to_vec(),
        }
    }

    /// The rating of all steps of this [size](Step::size), if they are rated from pairs.
    pub(crate) fn of_size(&self, size: usize) -> Option<Rating> {
        match self {
            Self::FromPairs(ratings) => ratings
                .get(size.saturating_sub(2))
                .or(ratings.last())
                .copied(),
            _ => None,
        }
    }

    /// The band for these links, if steps rate by a band alone.
    pub(crate) fn band(&self, tier: Tier) -> Option<Band> {
        match *self {
            Self::BySize(band) => Some(band),
            Self::ByTier(band) => Some(band(tier)),
            Self::Fixed(_)
            | Self::FromPairs(_)
            | Self::BySightOrChains { .. }
            | Self::ByForm { .. } => None,
        }
    }
}

/// A stretch of the scale, along which a step's rating grows with its size.
#[derive(Clone, Copy)]
pub(crate) struct Band {
    pub(crate) floor: Rating,
    /// A step of up to this size rates the floor.
    pub(crate) up_to_size: usize,
    pub(crate) top: Rating,
}

impl Band {
    /// What each doubling of the size adds to the rating.
    const TENTHS_PER_DOUBLING: u32 = 4;

    pub(crate) const fn ratings(self) -> RangeInclusive<Rating> {
        self.floor..=self.top
    }

    pub(crate) fn rate(self, size: usize) -> Rating {
        // Each tenth stands for a doubling of this power.
        let power = |size: usize| (size as u64).saturating_pow(Self::TENTHS_PER_DOUBLING);
        let growth = power(size) / power(self.up_to_size);
        let added_tenths = growth.max(1).ilog2() as u8;
        self.floor.plus_tenths(added_tenths).min(self.top)
    }
}
