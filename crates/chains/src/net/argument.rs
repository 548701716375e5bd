//! A net as a person reads it: an assumption, what follows line by line, and a contradiction.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{Candidate, CandidateSet, Truth, TruthSet};

use crate::Node;

/// An assumption, and how it leads to a truth that has no candidate left.
///
/// It prints on one line, with each inference's truth in brackets:
/// `5r1c2 -> 7r3c4[r3c4] 2r56c1[2b4] => no 4r5`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Argument {
    pub(super) assumption: Candidate,
    pub(super) inferences: Vec<Inference>,
    pub(super) emptied: Truth,
    pub(super) causes: Vec<Claim>,
}

/// One line of an [`Argument`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Inference {
    /// A truth has only this node left: one candidate, or a group where a box meets a line.
    Forced {
        /// What is true.
        node: Node,
        /// The truth that forces it.
        truth: Truth,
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
    /// This candidate is false.
    False(Candidate),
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

    /// The truth that is left without a candidate.
    pub fn emptied(&self) -> Truth {
        self.emptied
    }

    /// The claims that removed that truth's candidates.
    pub fn causes(&self) -> &[Claim] {
        &self.causes
    }

    /// 1 for a flat argument, and one more for each level of nesting.
    pub fn depth(&self) -> usize {
        1 + self.lemmas().map(Self::depth).max().unwrap_or(0)
    }

    /// The number of its inferences and contradictions, inner ones included.
    pub fn size(&self) -> usize {
        1 + self.inferences.len() + self.lemmas().map(|lemma| lemma.size() - 1).sum::<usize>()
    }

    fn lemmas(&self) -> impl Iterator<Item = &Self> {
        self.inferences
            .iter()
            .filter_map(|inference| match inference {
                Inference::Refuted(lemma) => Some(lemma),
                Inference::Forced { .. } => None,
            })
    }

    pub(super) fn truths(&self) -> TruthSet {
        let truths = self.inferences.iter().map(|inference| match inference {
            Inference::Forced { truth, .. } => TruthSet::of(*truth),
            Inference::Refuted(lemma) => lemma.truths(),
        });
        truths.collect::<TruthSet>().with(self.emptied)
    }

    /// The candidates that its inner arguments assume.
    pub(super) fn inner_assumptions(&self) -> CandidateSet {
        self.lemmas()
            .map(|lemma| lemma.inner_assumptions().with(lemma.assumption))
            .collect()
    }
}

impl Display for Argument {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} ->", self.assumption)?;
        for inference in &self.inferences {
            match inference {
                Inference::Forced { node, truth, .. } => write!(f, " {node}[{truth}]")?,
                Inference::Refuted(lemma) => write!(f, " not({lemma})")?,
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
