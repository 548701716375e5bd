//! Turns the techniques in use into a list of searches, in the order in which they are tried.

use super::{Analysis, Tier};
use crate::techniques::{Description, Grouping};
use crate::{Options, Rating, Technique};

/// One call of a finder: for one technique or several, and perhaps for only some tiers of links.
#[derive(Clone, Debug)]
pub(crate) struct Search {
    /// The technique whose finder is called.
    technique: Technique,
    /// The techniques that have joined it.
    joined: Vec<Technique>,
    /// The tiers of links, plainest first. It is empty unless the technique is searched by tier.
    tiers: Vec<Tier>,
    purpose: Purpose,
}

/// What the searches are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Finding the simplest step.
    NextStep,
    /// Listing all steps.
    Listing,
    Rating,
}

/// The searches for these options, in the order of the options' techniques.
pub(crate) fn schedule(options: &Options, purpose: Purpose) -> Vec<Search> {
    let mut tiers = Tier::ALL.to_vec();
    tiers.retain(|tier| tier.is_allowed(options));
    let split_after = |last: Tier| tiers.split_at(tiers.partition_point(|&tier| tier <= last));

    let mut searches: Vec<Search> = Vec::new();
    // The searches that wait for the sources of some tier's links, with that tier, plainest first.
    let mut waiting: Vec<(Tier, Search)> = Vec::new();
    for technique in options.distinct_techniques() {
        let grouping = technique.description().grouping;
        let due = match grouping {
            Grouping::SourceOf(tier) => waiting.partition_point(|it| it.0 < tier),
            Grouping::BySightThenByTier => 0,
            _ => waiting.len(),
        };
        searches.extend(waiting.drain(..due).map(|(_, search)| search));

        let one_for_each = |tiers: &[Tier]| {
            Vec::from_iter(
                tiers
                    .iter()
                    .map(|&tier| Search::new(technique, purpose, &[tier])),
            )
        };
        match grouping {
            Grouping::Alone | Grouping::SourceOf(_) => {
                searches.push(Search::new(technique, purpose, &[]));
            }
            Grouping::JoinsPrevious(joins) => match searches.last_mut() {
                Some(previous) if joins(previous.technique, purpose) => {
                    previous.joined.push(technique);
                }
                _ => searches.push(Search::new(technique, purpose, &[])),
            },
            Grouping::ByTierUpTo(last) => {
                let (allowed, _) = split_after(last);
                searches.extend(one_for_each(allowed));
            }
            Grouping::ByTierAfterSources => {
                let (now, later) = split_after(Tier::Group);
                searches.extend(one_for_each(now));
                waiting.extend(later.iter().copied().zip(one_for_each(later)));
            }
            Grouping::BySightThenByTier => {
                searches.push(Search::new(technique, purpose, &[]));
                let (allowed, _) = split_after(Tier::Als);
                let place = waiting.partition_point(|it| it.0 <= Tier::Als);
                let with_chains = one_for_each(allowed).into_iter();
                waiting.splice(place..place, with_chains.map(|search| (Tier::Als, search)));
            }
            Grouping::ByTierUnlessListing if purpose == Purpose::Listing => {
                let (together, apart) = split_after(Tier::Als);
                searches.push(Search::new(technique, purpose, together));
                searches.extend(one_for_each(apart));
            }
            Grouping::ByTierUnlessListing => searches.extend(one_for_each(&tiers)),
        }
    }
    searches.extend(waiting.into_iter().map(|(_, search)| search));
    searches
}

impl Search {
    fn new(technique: Technique, purpose: Purpose, tiers: &[Tier]) -> Self {
        Self {
            technique,
            joined: Vec::new(),
            tiers: tiers.to_vec(),
            purpose,
        }
    }

    /// The technique whose finder is called.
    pub(crate) fn technique(&self) -> Technique {
        self.technique
    }

    /// The description of [`technique`](Self::technique).
    pub(crate) fn description(&self) -> &'static Description {
        self.technique.description()
    }

    /// All the techniques that it looks for.
    pub(crate) fn techniques(&self) -> impl Iterator<Item = Technique> {
        std::iter::once(self.technique).chain(self.joined.iter().copied())
    }

    pub(crate) fn includes(&self, technique: Technique) -> bool {
        self.techniques().any(|own| own == technique)
    }

    pub(super) fn purpose(&self) -> Purpose {
        self.purpose
    }

    pub(crate) fn tiers(&self) -> &[Tier] {
        &self.tiers
    }

    pub(crate) fn plainest_tier(&self) -> Tier {
        self.tiers.first().copied().unwrap_or(Tier::Plain)
    }

    /// Whether it is only for patterns with a lent link. A plainer search has found the others.
    pub(super) fn is_for_lent_links(&self) -> bool {
        self.tiers == [Tier::Derived]
    }

    /// The least that its steps can rate.
    pub(crate) fn floor(&self) -> Rating {
        let floor = |technique: Technique| {
            technique
                .description()
                .scale
                .floor(self.tiers.first().copied())
        };
        let joined = self.joined.iter().copied().map(floor);
        joined.fold(floor(self.technique), Rating::min)
    }

    /// False if a quick test shows that it would find nothing.
    pub(crate) fn passes_screen(&self, analysis: &Analysis<'_>) -> bool {
        let may_find = |technique: Technique| (technique.description().screen)(analysis);
        !analysis.takes_shortcuts() || self.techniques().any(may_find)
    }

    /// Whether the other search finds every pattern that this one does.
    pub(crate) fn is_part_of(&self, other: &Self) -> bool {
        self.technique == other.technique
            && !self.tiers.is_empty()
            && self.tiers.last() < other.tiers.last()
            && !other.is_for_lent_links()
    }
}
