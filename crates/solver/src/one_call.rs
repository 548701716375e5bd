//! The usual questions about a position, each in one call.

use krakoku_grid::Position;
use krakoku_step::Report;

use crate::Solver;

impl Solver {
    /// The whole path and the puzzle's rating. See [`State::solve`](crate::State::solve).
    pub fn solve(&self, position: &Position) -> Report {
        self.start(position).solve()
    }

    /// The simplest next step, or the player's mistakes if the position has no solution.
    pub fn hint(&self, position: &Position) -> Report {
        self.start(position).hint()
    }

    /// All that the techniques conclude in the position as it is, each conclusion by its simplest
    /// pattern.
    pub fn find(&self, position: &Position) -> Report {
        self.start(position).find()
    }

    /// The hardest step that the puzzle needs, with no path. Equivalent puzzles get the same.
    pub fn rate(&self, position: &Position) -> Report {
        self.start(position).rate()
    }
}
