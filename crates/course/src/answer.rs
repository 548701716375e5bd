//! What a learner marks, and what the course says to it.

use krakoku_grid::{CandidateSet, Deduction, Pattern, Position};
use krakoku_solver::Step;

use crate::outline::outline;

/// A pattern and its conclusion, as a learner has marked them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    /// The candidates of the pattern. A filled cell is marked by its digit.
    pub pattern: CandidateSet,
    /// The candidates that the learner takes to be false.
    pub eliminations: CandidateSet,
    /// The candidates that the learner takes to be true.
    pub placements: CandidateSet,
}

impl Answer {
    /// The answer of a learner who has seen this step.
    pub fn of(position: &Position, step: &Step) -> Self {
        let deduction = step.deduction();
        Self {
            pattern: match outline(step) {
                Some(cells) => position.marks_in(cells),
                None => deduction.truths.candidates() & position.live(),
            },
            eliminations: deduction.eliminations,
            placements: deduction.placements,
        }
    }

    /// Its conclusions, without a proof.
    pub(crate) fn claim(&self) -> Deduction {
        Deduction {
            eliminations: self.eliminations,
            placements: self.placements,
            ..Deduction::default()
        }
    }
}

/// How an answer is judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It is an instance of the lesson's technique, and all its conclusions follow.
    Right,
    /// It lacks a pattern or a conclusion.
    Unfinished,
    /// Its reasoning holds, but is not the lesson's technique.
    OtherTechnique,
    /// Its reasoning does not hold.
    Wrong,
}

/// The judgement of an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Whether it is right.
    pub outcome: Outcome,
    /// Why, in a sentence or two.
    pub reason: String,
    /// The candidates that the reason speaks of, for a board to point at.
    pub shown: CandidateSet,
}

impl Verdict {
    pub(crate) fn new(outcome: Outcome, reason: impl Into<String>) -> Self {
        Self {
            outcome,
            reason: reason.into(),
            shown: CandidateSet::EMPTY,
        }
    }

    pub(crate) fn wrong(reason: impl Into<String>) -> Self {
        Self::new(Outcome::Wrong, reason)
    }

    pub(crate) fn showing(self, shown: CandidateSet) -> Self {
        Self { shown, ..self }
    }
}
