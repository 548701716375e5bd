//! A rule's proof, before it is minimised.
//!
//! That the targets repeat the base takes the two base cells, and each base digit in each
//! cross-line. A lock or a forced digit adds its house. The other rules also take the base digits
//! in the targets' boxes and in the base cells' own lines, and the cells of the mirror nodes.

use krakoku_grid::{CandidateSet, DigitSet, TruthSet};

use crate::scenario::Scenario;

/// What suffices to prove a rule's conclusions.
#[derive(Default)]
pub(super) struct Proof {
    pub(super) truths: TruthSet,
    pub(super) deadly: Vec<CandidateSet>,
    /// The pairs of base digits that those deadly patterns rule out.
    incompatible: Vec<DigitSet>,
}

impl From<TruthSet> for Proof {
    fn from(truths: TruthSet) -> Self {
        Self {
            truths,
            ..Self::default()
        }
    }
}

impl Proof {
    pub(super) fn add_refutation_of(&mut self, scenario: &Scenario) {
        self.truths |= scenario.truths;
        for pattern in scenario.deadly() {
            if !self.deadly.contains(&pattern) {
                self.deadly.push(pattern);
                self.incompatible.push(scenario.digits());
            }
        }
    }

    /// The sentence that says what its deadly patterns rule out.
    pub(super) fn incompatibility(&self) -> String {
        let mut pairs = self.incompatible.clone();
        pairs.sort_unstable();
        pairs.dedup();
        let pairs: Vec<String> = pairs.iter().map(DigitSet::to_string).collect();
        format!(
            "Ways to put {} in the base are ruled out where they force a deadly rectangle in the \
             base cells' own lines.",
            pairs.join(" or ")
        )
    }
}
