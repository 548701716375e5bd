//! Derived links, laid out for the search for nets.

use std::sync::Arc;

use krakoku_grid::{Candidate, CandidateSet, Element, Position};

use super::argument::DerivedConflict;
use crate::derived::{AnyTruth, DerivedLinks, DerivedTruth};

/// Derived links, prepared for one position.
pub(super) struct DerivedTable<'a> {
    links: &'a DerivedLinks,
    /// The derived truths and the strong links, each with only its live members.
    truths: Vec<Arc<DerivedTruth>>,
    /// The members of each, as a list.
    pub(super) members: Vec<Vec<Candidate>>,
    /// For each candidate, what it conflicts with by weak links. Empty if there are none.
    conflicts: Vec<CandidateSet>,
}

impl<'a> DerivedTable<'a> {
    pub(super) fn new(links: &'a DerivedLinks, position: &Position) -> Self {
        let truths = links.truths_for_nets(position);
        Self {
            links,
            members: truths.iter().map(|it| it.members().to_vec()).collect(),
            truths: truths.into_iter().map(Arc::new).collect(),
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

    /// The derived truth with this index.
    pub(super) fn truth(&self, index: u32) -> AnyTruth {
        AnyTruth::Derived(Arc::clone(&self.truths[index as usize]))
    }
}
