//! A net as a person reads it: an assumption, what follows line by line, and a contradiction.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{Candidate, CandidateSet, TruthSet};

use crate::derived::{AnyTruth, Premises, Source};
use crate::node::Node;

/// An assumption, and how it leads to a truth that has no candidate left.
///
/// It prints on one line, with each inference's truth in brackets:
/// `5r1c2 -> 7r3c4[r3c4] 2r56c1[2b4] => no 4r5`. An inner argument is written `not(…)`, and a
/// [`DerivedConflict`] follows its cause: `7r3c4[r3c4] not(2r8c8 -- 7r3c4)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Argument {
    pub(super) assumption: Candidate,
    pub(super) inferences: Vec<Inference>,
    pub(super) conflicts: Vec<DerivedConflict>,
    pub(super) emptied: AnyTruth,
    pub(super) causes: Vec<Claim>,
}

/// One line of an [`Argument`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Inference {
    /// A truth has only this node left: one candidate, or a group of one digit.
    Forced {
        /// What is true.
        node: Node,
        /// The truth that forces it.
        truth: AnyTruth,
        /// The earlier claims that removed the truth's other candidates.
        causes: Vec<Claim>,
    },
    /// The assumption of this inner argument is false.
    Refuted(Argument),
}

/// Something that an argument has assumed or shown, and on which later lines rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// This node is true.
    True(Node),
    /// This candidate is false, by an inner argument or a [`DerivedConflict`].
    False(Candidate),
}

/// A true candidate removes another, by a derived weak link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DerivedConflict {
    pub(super) cause: Candidate,
    pub(super) victim: Candidate,
    pub(super) source: Source,
}

impl Argument {
    /// The candidate that is assumed true, and so shown false.
    pub fn assumption(&self) -> Candidate {
        self.assumption
    }

    /// What follows, in order.
    pub fn inferences(&self) -> &[Inference] {
        &self.inferences
    }

    /// The derived weak links that it follows from its assumption, or from one of its inferences.
    pub fn conflicts_of(&self, node: Node) -> impl Iterator<Item = &DerivedConflict> {
        let conflicts = self.conflicts.iter();
        conflicts.filter(move |conflict| node == Node::from(conflict.cause))
    }

    /// The truth that is left without a candidate.
    pub fn emptied(&self) -> &AnyTruth {
        &self.emptied
    }

    /// The claims that removed that truth's candidates.
    pub fn causes(&self) -> &[Claim] {
        &self.causes
    }

    /// 1 for a flat argument, and one more for each level of nesting.
    pub fn depth(&self) -> usize {
        1 + self.inner_arguments().map(Self::depth).max().unwrap_or(0)
    }

    /// The number of its inferences, derived conflicts and contradictions, inner ones included.
    pub fn size(&self) -> usize {
        let lines = self.inferences.iter().map(|inference| match inference {
            Inference::Forced { .. } => 1,
            Inference::Refuted(inner) => inner.size(),
        });
        lines.sum::<usize>() + self.conflicts.len() + 1
    }

    pub(super) fn inner_arguments(&self) -> impl Iterator<Item = &Self> {
        self.inferences
            .iter()
            .filter_map(|inference| match inference {
                Inference::Refuted(inner) => Some(inner),
                Inference::Forced { .. } => None,
            })
    }

    /// The candidates that its inner arguments assume, at any depth.
    pub(super) fn inner_assumptions(&self) -> CandidateSet {
        self.inner_arguments()
            .map(|inner| inner.inner_assumptions().with(inner.assumption))
            .collect()
    }

    /// The cells and houses that its lines name, at any depth.
    pub fn named_truths(&self) -> TruthSet {
        let mut truths = TruthSet::EMPTY;
        self.for_each_truth(&mut |truth| truths.extend(truth.rule()));
        truths
    }

    /// All that it rests on.
    pub(super) fn premises(&self) -> Premises {
        let mut premises = Premises::default();
        self.for_each_truth(&mut |truth| premises.add_truth(truth));
        self.add_sources_of_conflicts(&mut premises);
        premises
    }

    fn for_each_truth(&self, visit: &mut impl FnMut(&AnyTruth)) {
        for inference in &self.inferences {
            match inference {
                Inference::Forced { truth, .. } => visit(truth),
                Inference::Refuted(inner) => inner.for_each_truth(visit),
            }
        }
        visit(&self.emptied);
    }

    fn add_sources_of_conflicts(&self, premises: &mut Premises) {
        for conflict in &self.conflicts {
            premises.add_source(&conflict.source);
        }
        for inner in self.inner_arguments() {
            inner.add_sources_of_conflicts(premises);
        }
    }
}

impl DerivedConflict {
    /// The candidate that is true.
    pub fn cause(&self) -> Candidate {
        self.cause
    }

    /// The candidate that it removes. Later lines cite this as a [`Claim::False`].
    pub fn victim(&self) -> Candidate {
        self.victim
    }
}

impl Display for Argument {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let write_conflicts_of = |node: Node, f: &mut Formatter<'_>| {
            self.conflicts_of(node)
                .try_for_each(|conflict| write!(f, " not({conflict})"))
        };
        write!(f, "{} ->", self.assumption)?;
        write_conflicts_of(self.assumption.into(), f)?;
        for inference in &self.inferences {
            match inference {
                Inference::Forced { node, truth, .. } => {
                    write!(f, " {node}[{truth}]")?;
                    write_conflicts_of(*node, f)?;
                }
                Inference::Refuted(inner) => write!(f, " not({inner})")?,
            }
        }
        write!(f, " => no {}", self.emptied)
    }
}

impl Display for Claim {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::True(node) => node.fmt(f),
            Self::False(candidate) => write!(f, "not {candidate}"),
        }
    }
}

/// `2r8c8 -- 7r3c4`: the victim, then the cause.
impl Display for DerivedConflict {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} -- {}", self.victim, self.cause)
    }
}
