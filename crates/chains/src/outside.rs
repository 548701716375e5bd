//! The hook by which another crate adds links to the graph.

use krakoku_grid::{Candidate, CandidateSet, Element, TruthSet};

use crate::Node;

/// Links that some pattern proves, for [`GraphBuilder::outside`](crate::GraphBuilder::outside).
///
/// Each comes with its truths, which a chain through it adds to its own, and a tag of the caller's choice,
/// which the chain's [`Link`](crate::Link) gives back.
#[derive(Clone, Debug, Default)]
pub struct OutsideLinks {
    pub(crate) strong: Vec<OutsideLink<Node>>,
    pub(crate) weak: Vec<OutsideLink<CandidateSet>>,
}

#[derive(Clone, Debug)]
pub(crate) struct OutsideLink<T> {
    pub(crate) ends: [T; 2],
    pub(crate) truths: TruthSet,
    pub(crate) tag: usize,
}

impl OutsideLinks {
    /// No links yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.strong.is_empty() && self.weak.is_empty()
    }

    /// One of the two nodes is true.
    pub fn add_strong(&mut self, ends: [Node; 2], truths: TruthSet, tag: usize) {
        self.strong.push(OutsideLink { ends, truths, tag });
    }

    /// No candidate of one set is true together with any of the other.
    pub fn add_weak(&mut self, ends: [CandidateSet; 2], truths: TruthSet, tag: usize) {
        if ends.iter().all(|end| !end.is_empty()) {
            self.weak.push(OutsideLink { ends, truths, tag });
        }
    }

    /// For each candidate, those that it conflicts with by these links. Empty if there are none.
    pub(crate) fn conflicts(&self) -> Vec<CandidateSet> {
        let mut conflicts = vec![
            CandidateSet::EMPTY;
            if self.weak.is_empty() {
                0
            } else {
                Candidate::COUNT
            }
        ];
        for OutsideLink { ends: [a, b], .. } in &self.weak {
            a.iter()
                .for_each(|member| conflicts[member.index()] |= b.without(member));
            b.iter()
                .for_each(|member| conflicts[member.index()] |= a.without(member));
        }
        conflicts
    }

    /// The links that make two nodes conflict wherever the rules alone do not.
    pub(crate) fn between(
        &self,
        a: Node,
        b: Node,
    ) -> impl Iterator<Item = &OutsideLink<CandidateSet>> {
        let pairs = a
            .members()
            .flat_map(move |x| b.members().map(move |y| (x, y)));
        pairs
            .filter(|(x, y)| !x.conflicts_with(*y))
            .filter_map(|(x, y)| {
                self.weak.iter().find(|OutsideLink { ends: [p, q], .. }| {
                    p.contains(x) && q.contains(y) || p.contains(y) && q.contains(x)
                })
            })
    }
}
