//! A net as a person reads it: an assumption, what follows line by line, and a contradiction.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{Candidate, CandidateSet, Truth, TruthSet};

use crate::derived::{DerivedTruth, Source};
use crate::node::Node;

/// An assumption, and how it leads to a truth that has no candidate left.
///
/// It prints on one line, with each inference's truth in brackets:
/// `5r1c2 -> 7r3c4[r3c4] 2r56c1[2b4] => no 4r5`. An inner argument is written `not(…)`, and a
/// [`DerivedConflict`] follows its cause: `7r3c4[r3c4] not(2r8c8 -- 7r3c4)`.
///
/// `T` is the kind of truth that it uses, as in [`Net`](crate::Net).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Argument<T = Truth> {
    pub(super) assumption: Candidate,
    pub(super) inferences: Vec<Inference<T>>,
    pub(super) conflicts: Vec<DerivedConflict>,
    pub(super) emptied: T,
    pub(super) causes: Vec<Claim>,
}

/// One line of an [`Argument`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Inference<T = Truth> {
    /// A truth has only this node left: one candidate, or a group of one digit.
    Forced {
        /// What is true.
        node: Node,
        /// The truth that forces it.
        truth: T,
        /// The earlier claims that removed the truth's other candidates.
        causes: Vec<Claim>,
    },
    /// The assumption of this inner argument is false.
    Refuted(Argument<T>),
}

/// Something that an argument has assumed or shown, and on which later lines rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// This node is true.
    True(Node),
    /// This candidate is false, by an inner argument or a [`DerivedConflict`].
    False(Candidate),
}

/// A truth in a net that may use sources.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnyTruth {
    /// A cell, or a digit in a house.
    Rule(Truth),
    /// A derived truth or a strong link that some pattern proves.
    Derived(DerivedTruth),
}

/// A true candidate removes another, by a derived weak link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DerivedConflict {
    pub(super) cause: Candidate,
    pub(super) victim: Candidate,
    pub(super) source: Source,
}

impl<T: Copy> Argument<T> {
    /// The candidate that is assumed true, and so shown false.
    pub fn assumption(&self) -> Candidate {
        self.assumption
    }

    /// What follows, in order.
    pub fn inferences(&self) -> &[Inference<T>] {
        &self.inferences
    }

    /// The derived weak links that it uses, in order. The cause of each is its assumption or one of
    /// its inferences. An inner argument lists its own.
    pub fn derived_conflicts(&self) -> &[DerivedConflict] {
        &self.conflicts
    }

    /// Those of its [derived conflicts](Self::derived_conflicts) whose cause is this node.
    pub fn conflicts_of(&self, node: Node) -> impl Iterator<Item = &DerivedConflict> {
        let conflicts = self.conflicts.iter();
        conflicts.filter(move |conflict| node == Node::from(conflict.cause))
    }

    /// The truth that is left without a candidate.
    pub fn emptied(&self) -> T {
        self.emptied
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

    /// Visits each truth that it uses, at any depth.
    pub(super) fn for_each_truth(&self, visit: &mut impl FnMut(T)) {
        for inference in &self.inferences {
            match inference {
                Inference::Forced { truth, .. } => visit(*truth),
                Inference::Refuted(inner) => inner.for_each_truth(visit),
            }
        }
        visit(self.emptied);
    }

    /// Visits each derived conflict that it uses, at any depth.
    pub(super) fn for_each_conflict(&self, visit: &mut impl FnMut(&DerivedConflict)) {
        self.conflicts.iter().for_each(&mut *visit);
        for inner in self.inner_arguments() {
            inner.for_each_conflict(visit);
        }
    }

    /// The same argument, with its truths written as another type.
    pub(super) fn map_truths<U>(self, convert: &impl Fn(T) -> U) -> Argument<U> {
        let convert_line = |inference| match inference {
            Inference::Forced {
                node,
                truth,
                causes,
            } => Inference::Forced {
                node,
                truth: convert(truth),
                causes,
            },
            Inference::Refuted(inner) => Inference::Refuted(inner.map_truths(convert)),
        };
        Argument {
            assumption: self.assumption,
            inferences: self.inferences.into_iter().map(convert_line).collect(),
            conflicts: self.conflicts,
            emptied: convert(self.emptied),
            causes: self.causes,
        }
    }
}

impl AnyTruth {
    /// The cell or house that it is, in a net to which nothing was derived.
    pub(super) fn expect_rule(self) -> Truth {
        match self {
            Self::Rule(truth) => truth,
            Self::Derived(_) => unreachable!("no derived truth was lent"),
        }
    }

    /// The candidates of which one is true.
    pub fn candidates(&self) -> CandidateSet {
        match self {
            Self::Rule(truth) => truth.candidates(),
            Self::Derived(truth) => truth.members(),
        }
    }
}

impl From<Truth> for AnyTruth {
    fn from(truth: Truth) -> Self {
        Self::Rule(truth)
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

    /// The truths that prove the link.
    pub fn truths(&self) -> TruthSet {
        self.source.truths
    }

    /// The tag of the link's source.
    pub fn tag(&self) -> usize {
        self.source.tag
    }
}

impl<T: Display> Display for Argument<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let write_conflicts_of = |node: Node, f: &mut Formatter<'_>| {
            self.conflicts
                .iter()
                .filter(|conflict| node == Node::from(conflict.cause))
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

impl Display for AnyTruth {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rule(truth) => truth.fmt(f),
            Self::Derived(truth) => truth.fmt(f),
        }
    }
}

/// `2r8c8 -- 7r3c4`: the victim, then the cause.
impl Display for DerivedConflict {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} -- {}", self.victim, self.cause)
    }
}
