//! One call of a finder.

use krakoku_step::{Rating, Technique, Tier};

use crate::Options;

/// One call of a finder: for one technique or several, and perhaps for only some tiers of links.
#[derive(Clone, Debug)]
pub(crate) struct Pass {
    /// The techniques that it looks for. The finder of the first is called.
    techniques: Vec<Technique>,
    /// The tiers of links, plainest first. It is empty unless the technique is searched by tier.
    tiers: Vec<Tier>,
    purpose: Purpose,
    floor: Rating,
}

/// What the passes are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Finding the simplest step.
    NextStep,
    /// Listing all steps.
    Listing,
    Rating,
}

impl Pass {
    pub(crate) fn new(technique: Technique, purpose: Purpose, tiers: &[Tier]) -> Self {
        Self {
            techniques: vec![technique],
            tiers: tiers.to_vec(),
            purpose,
            floor: technique.lowest_rating(tiers.first().copied()),
        }
    }

    /// Makes it look for a further technique.
    pub(crate) fn add(&mut self, technique: Technique) {
        self.techniques.push(technique);
        self.floor = self.floor.min(technique.lowest_rating(self.tier()));
    }

    /// The technique whose finder is called.
    pub(crate) fn technique(&self) -> Technique {
        self.techniques[0]
    }

    /// All the techniques that it looks for.
    pub(crate) fn techniques(&self) -> impl Iterator<Item = Technique> {
        self.techniques.iter().copied()
    }

    pub(crate) fn includes(&self, technique: Technique) -> bool {
        self.techniques.contains(&technique)
    }

    pub(crate) fn is_for_singles(&self) -> bool {
        matches!(
            self.technique(),
            Technique::HiddenSingle | Technique::NakedSingle
        )
    }

    pub(super) fn purpose(&self) -> Purpose {
        self.purpose
    }

    pub(crate) fn tiers(&self) -> &[Tier] {
        &self.tiers
    }

    /// Its plainest tier, if the technique is searched by tier.
    pub(crate) fn tier(&self) -> Option<Tier> {
        self.tiers.first().copied()
    }

    pub(crate) fn plainest_tier(&self) -> Tier {
        self.tier().unwrap_or(Tier::Plain)
    }

    /// Whether it is only for patterns with a derived link. A plainer pass has found the others.
    pub(super) fn is_for_derived_links(&self) -> bool {
        self.tiers == [Tier::Derived]
    }

    /// The least that its steps can rate.
    pub(crate) fn floor(&self) -> Rating {
        self.floor
    }

    /// Whether the options allow only some sizes or variants of its techniques.
    pub(crate) fn is_narrowed_by(&self, options: &Options) -> bool {
        self.techniques().any(|it| options.narrows(it))
    }

    /// Whether the other pass finds every pattern that this one does.
    pub(crate) fn is_part_of(&self, other: &Self) -> bool {
        self.technique() == other.technique()
            && !self.tiers.is_empty()
            && self.tiers.last() < other.tiers.last()
            && !other.is_for_derived_links()
    }
}
