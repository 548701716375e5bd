//! An exocet's scenarios, parted into those that are ruled out and those that are still possible.

use krakoku_grid::CandidateSet;

use super::proof::Proof;
use crate::pattern::Exocet;
use crate::scenario::{Scenario, Status};

/// Which scenarios are ruled out. The more there are, the more the rules find, and the longer their
/// proofs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RuledOut {
    Nothing,
    Dead,
    /// This assumes a unique solution.
    DeadAndIncompatible,
}

impl RuledOut {
    fn includes(self, status: Status) -> bool {
        match self {
            Self::Nothing => false,
            Self::Dead => status == Status::Dead,
            Self::DeadAndIncompatible => status != Status::Live,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Analysis<'a> {
    pub(super) exocet: &'a Exocet,
    pub(super) scenarios: &'a [Scenario],
    pub(super) ruled_out: RuledOut,
}

impl<'a> Analysis<'a> {
    /// The scenarios that are not ruled out.
    pub(super) fn possible(&self) -> impl Iterator<Item = &'a Scenario> {
        let scenarios = self.scenarios.iter();
        scenarios.filter(|scenario| !self.ruled_out.includes(scenario.status))
    }

    /// Whether any of its scenarios has this status.
    pub(super) fn has(&self, status: Status) -> bool {
        let mut scenarios = self.scenarios.iter();
        scenarios.any(|scenario| scenario.status == status)
    }

    /// Each base digit in each base and target cell.
    pub(super) fn placements(&self) -> CandidateSet {
        let cells = self.exocet.base() | self.exocet.target_cells();
        CandidateSet::product(self.exocet.digits(), cells)
    }

    /// Adds to a proof the core truths, and the refutation of each ruled-out scenario that
    /// `matters`: one in which the conclusion would not follow.
    pub(super) fn justify(&self, mut proof: Proof, matters: impl Fn(&Scenario) -> bool) -> Proof {
        proof.truths |= self.exocet.core_truths();
        for scenario in self.scenarios {
            if self.ruled_out.includes(scenario.status) && matters(scenario) {
                proof.add_refutation_of(scenario);
            }
        }
        proof
    }
}
