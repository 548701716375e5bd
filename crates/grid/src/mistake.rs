//! Where a player's position has left the puzzle's solution.

use std::fmt::{self, Display, Formatter};

use crate::{Candidate, Position, Solutions};

/// A move of the player's that contradicts the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// This digit was placed, and is wrong.
    Placed(Candidate),
    /// This candidate was removed, and is right.
    Removed(Candidate),
}

impl Mistake {
    /// The mistakes in a position, judged by its givens, or by its filled cells if the givens are too few.
    /// There are none if neither has exactly one solution.
    pub fn all_in(position: &Position) -> Vec<Self> {
        let solution = [position.givens(), position.filled()]
            .into_iter()
            .find_map(|clues| match position.keeping(clues).solutions() {
                Solutions::One(solution) => Some(solution.candidates()),
                _ => None,
            });
        let Some(solution) = solution else {
            return Vec::new();
        };
        let placed = (position.marks_in(position.filled()) - solution)
            .iter()
            .map(Self::Placed);
        placed
            .chain((position.removed() & solution).iter().map(Self::Removed))
            .collect()
    }
}

impl Display for Mistake {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Placed(wrong) => write!(
                f,
                "the {} placed in {} is wrong",
                wrong.digit(),
                wrong.cell()
            ),
            Self::Removed(right) => {
                write!(
                    f,
                    "the candidate {} removed from {} is right",
                    right.digit(),
                    right.cell()
                )
            }
        }
    }
}
