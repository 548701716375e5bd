//! What a technique concludes, and the proof of it.

use std::fmt::{self, Display, Formatter};

use crate::{Candidate, CandidateSet, Digit, Position, TruthSet};

/// Conclusions about a position, with the truths that prove them.
///
/// Assume one conclusion wrong: it is then impossible to pick a mark from every truth with no two picks in
/// conflict. One pick may serve several truths.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deduction {
    /// The candidates that are false.
    pub eliminations: CandidateSet,
    /// The candidates that are true. What conflicts with them is not listed among the eliminations.
    pub placements: CandidateSet,
    /// The proof.
    pub truths: TruthSet,
    /// Patterns that would allow a second solution. Each adds a truth to the proof: some other candidate of
    /// its cells is true.
    pub deadly: Vec<CandidateSet>,
}

impl Deduction {
    /// These truths prove these candidates false.
    #[inline]
    pub fn eliminating(eliminations: CandidateSet, truths: TruthSet) -> Self {
        Self {
            eliminations,
            truths,
            ..Self::default()
        }
    }

    /// These truths prove this candidate true.
    #[inline]
    pub fn placing(placement: Candidate, truths: TruthSet) -> Self {
        Self {
            placements: CandidateSet::of(placement),
            truths,
            ..Self::default()
        }
    }

    /// Whether it holds only in a puzzle with one solution.
    pub fn assumes_unique(&self) -> bool {
        !self.deadly.is_empty()
    }

    /// All that it makes false: its eliminations, and what conflicts with its placements.
    #[inline]
    pub fn falsified(&self) -> CandidateSet {
        self.placements
            .iter()
            .fold(self.eliminations, |all, placement| all | placement.foes())
    }
}

/// The conclusions: `r1c2=5, r5c78<>2`.
impl Display for Deduction {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for (candidates, sign) in [(&self.placements, "="), (&self.eliminations, "<>")] {
            let mut digits = candidates.digits();
            while let Some(first) = digits.first() {
                let cells = candidates.cells_of(first);
                let alike = digits.filter(|digit| candidates.cells_of(digit) == cells);
                write!(f, "{separator}{cells}{sign}{alike}")?;
                digits -= alike;
                separator = ", ";
            }
        }
        Ok(())
    }
}

/// What a finder returns. It prints in the forums' notation, without its name and conclusions.
pub trait Pattern: Display {
    /// Its proper name, such as "Finned Swordfish".
    fn name(&self) -> String;

    /// What it concludes, and why.
    fn deduction(&self) -> &Deduction;

    /// The digit of a pattern that is about one digit, such as a fish.
    fn digit(&self) -> Option<Digit> {
        None
    }
}

/// A pattern that can be carried to a position with more candidates than the one where it was found.
///
/// That happens when an earlier step is dropped from a path: the candidates that it removed come back.
pub trait Restate: Pattern + Sized {
    /// The pattern as its finder gives it in `position`: with every victim that it has there, and with the name
    /// and the notation that are true there.
    ///
    /// `position` has the same filled cells as the original, and all of its candidates. It has no further
    /// candidate in the pattern's truths, or in the cells of a deadly pattern, so the proof still holds.
    #[must_use]
    fn restate(&self, position: &Position) -> Self;
}
