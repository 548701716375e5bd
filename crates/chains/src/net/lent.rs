//! What outside patterns lend to a net, laid out for its search.

use krakoku_grid::{Candidate, CandidateSet, Element, Position, Truth};

use super::argument::{AnyTruth, Argument, DerivedConflict};
use crate::outside::{DerivedLinks, DerivedTruth, Premises};

/// An [`AnyTruth`] in a few bytes. The search makes many arguments and keeps few of them.
#[derive(Clone, Copy)]
pub(super) enum TruthId {
    Rule(Truth),
    /// An index into [`Lent::truths`].
    Derived(u32),
}

/// Outside links, prepared for one position.
pub(super) struct Lent<'a> {
    links: &'a DerivedLinks,
    /// The derived truths and the strong links, each with only its live members.
    pub(super) truths: Vec<DerivedTruth>,
    /// For each candidate, what it conflicts with by weak links. Empty if there are none.
    conflicts: Vec<CandidateSet>,
}

impl<'a> Lent<'a> {
    pub(super) fn new(links: &'a DerivedLinks, position: &Position) -> Self {
        Self {
            links,
            truths: links.truths_for_nets(position),
            conflicts: links.foe_table(),
        }
    }

    /// What a candidate conflicts with by weak links, or `None` if no weak link is lent.
    #[inline]
    pub(super) fn foes_of(&self, candidate: Candidate) -> Option<&CandidateSet> {
        self.conflicts.get(candidate.index())
    }

    /// The conflict between a candidate and one of its [conflicts](Self::foes_of).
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
