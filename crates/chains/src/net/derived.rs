//! Derived links, laid out for the search for nets.

use krakoku_grid::{Candidate, CandidateSet, Element, Position, Truth};

use super::argument::{AnyTruth, Argument, DerivedConflict};
use crate::derived::{DerivedLinks, DerivedTruth, Premises};

/// An [`AnyTruth`] in a few bytes. The search makes many arguments and keeps few of them.
#[derive(Clone, Copy)]
pub(super) enum TruthId {
    Rule(Truth),
    /// An index into [`DerivedTable::truths`].
    Derived(u32),
}

/// Derived links, prepared for one position.
pub(super) struct DerivedTable<'a> {
    links: &'a DerivedLinks,
    /// The derived truths and the strong links, each with only its live members.
    pub(super) truths: Vec<DerivedTruth>,
    /// For each candidate, what it conflicts with by weak links. Empty if there are none.
    conflicts: Vec<CandidateSet>,
}

impl<'a> DerivedTable<'a> {
    pub(super) fn new(links: &'a DerivedLinks, position: &Position) -> Self {
        Self {
            links,
            truths: links.truths_for_nets(position),
            conflicts: links.conflict_table(),
        }
    }

    /// What a candidate conflicts with by weak links, or `None` if there is no weak link.
    #[inline]
    pub(super) fn conflicts_of(&self, candidate: Candidate) -> Option<&CandidateSet> {
        self.conflicts.get(candidate.index())
    }

    /// The conflict between a candidate and one of its [conflicts](Self::conflicts_of).
    pub(super) fn conflict(&self, cause: Candidate, victim: Candidate) -> DerivedConflict {
        let source = self.links.weak_source(cause, victim);
        DerivedConflict {
            cause,
            victim,
            source: *source.expect("the table of conflicts is made from the links"),
        }
    }

    pub(super) fn truth(&self, id: TruthId) -> AnyTruth {
        match id {
            TruthId::Rule(truth) => AnyTruth::Rule(truth),
            TruthId::Derived(index) => AnyTruth::Derived(self.truths[index as usize]),
        }
    }

    /// All that an argument rests on.
    pub(super) fn premises(&self, argument: &Argument<TruthId>) -> Premises {
        let mut premises = Premises::default();
        argument.for_each_truth(&mut |id| match id {
            TruthId::Rule(truth) => premises.truths.insert(truth),
            TruthId::Derived(index) => premises.add_source(&self.truths[index as usize].source),
        });
        argument.for_each_conflict(&mut |conflict| premises.add_source(&conflict.source));
        premises
    }
}
