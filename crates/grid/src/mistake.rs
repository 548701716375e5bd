//! Where a player's position has left the puzzle's solution.

use std::fmt::{self, Display, Formatter};

use crate::candidate::Candidate;
use crate::counter::Solutions;
use crate::geometry::Cell;
use crate::position::Position;

/// A move of the player's that contradicts the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// This digit was placed, and is wrong.
    Placed(Candidate),
    /// This candidate was removed, and is right.
    Removed(Candidate),
}

impl Mistake {
    /// The mistakes in a position, judged by its givens, or by its filled cells if the givens are
    /// too few. There are none if neither has exactly one solution.
    ///
    /// ```
    /// use krakoku_grid::{Mistake, Position};
    ///
    /// let line =
    ///     ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";
    /// let mut position: Position = line.parse()?;
    /// position.place("2r1c1".parse()?);
    /// assert_eq!(Mistake::all_in(&position), [Mistake::Placed("2r1c1".parse()?)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
        let wrongly_placed = position.marks_in(position.filled()) - solution;
        let wrongly_removed = position.removed() & solution;
        let placed = wrongly_placed.iter().map(Self::Placed);
        let removed = wrongly_removed.iter().map(Self::Removed);
        placed.chain(removed).collect()
    }

    /// The cell in which it was made.
    pub fn cell(self) -> Cell {
        let (Self::Placed(candidate) | Self::Removed(candidate)) = self;
        candidate.cell()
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
