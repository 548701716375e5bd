//! An exocet's scenarios, parted into those that are still thought possible and those that are not.

use krakoku_grid::{CandidateSet, DigitSet, TruthSet};

use crate::Exocet;
use crate::scenario::{Fate, Scenario};

#[derive(Clone, Copy)]
pub(super) struct Study<'a> {
    pub(super) exocet: &'a Exocet,
    pub(super) all: &'a [Scenario],
    /// The scenarios with a worse fate than this are ruled out.
    pub(super) least: Fate,
}

/// What suffices to prove a rule's conclusions.
#[derive(Default)]
pub(super) struct Proof {
    pub(super) truths: TruthSet,
    pub(super) deadly: Vec<CandidateSet>,
    /// The pairs of base digits that those deadly patterns rule out.
    pub(super) incompatible: Vec<DigitSet>,
}

impl From<TruthSet> for Proof {
    fn from(truths: TruthSet) -> Self {
        Self {
            truths,
            ..Self::default()
        }
    }
}

impl<'a> Study<'a> {
    pub(super) fn possible(&self) -> impl Iterator<Item = &'a Scenario> + Clone {
        self.all
            .iter()
            .filter(|scenario| scenario.fate >= self.least)
    }

    pub(super) fn has(&self, fate: Fate) -> bool {
        self.all.iter().any(|scenario| scenario.fate == fate)
    }

    /// The base and target candidates of its base digits.
    pub(super) fn placements(&self) -> CandidateSet {
        CandidateSet::product(
            self.exocet.digits(),
            self.exocet.base() | self.exocet.target_cells(),
        )
    }

    /// Adds the core truths, and the case against each ruled-out scenario that would spoil a conclusion.
    pub(super) fn justify(&self, mut proof: Proof, spoils: impl Fn(&Scenario) -> bool) -> Proof {
        proof.truths |= self.exocet.core_truths();
        for scenario in self
            .all
            .iter()
            .filter(|scenario| scenario.fate < self.least && spoils(scenario))
        {
            proof.truths |= scenario.truths;
            for pattern in scenario.deadly() {
                if !proof.deadly.contains(&pattern) {
                    proof.deadly.push(pattern);
                    proof.incompatible.push(scenario.digits());
                }
            }
        }
        proof
    }
}
