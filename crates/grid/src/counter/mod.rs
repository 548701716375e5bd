//! Counts solutions by backtracking. Techniques never call this: it answers only whether a puzzle
//! is proper.

mod board;
mod lanes;
mod search;
mod solution;

use self::lanes::LANES;
use self::search::count;
pub use self::solution::Solution;
use crate::geometry::CellSet;
use crate::position::Position;

/// How many ways there are to complete a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// None.
    None,
    /// Exactly this one.
    One(Solution),
    /// This one, and at least one more.
    Several(Solution),
}

impl Position {
    /// Whether it has no solution, one or several, within its candidates.
    ///
    /// ```
    /// use krakoku_grid::{Position, Solutions};
    ///
    /// assert!(matches!(Position::empty().solutions(), Solutions::Several(_)));
    /// assert_eq!(Position::empty().count_solutions(100), 100);
    /// ```
    pub fn solutions(&self) -> Solutions {
        match count(self, 2, 1) {
            (_, None) => Solutions::None,
            (1, Some(solution)) => Solutions::One(solution),
            (_, Some(solution)) => Solutions::Several(solution),
        }
    }

    /// The number of its solutions, or `limit` if there are more.
    pub fn count_solutions(&self, limit: usize) -> usize {
        if limit == 0 {
            return 0;
        }
        let (found, _) = count(self, limit, 1);
        found
    }

    /// As `count_solutions(2)`, but quicker for a hard position that has just one solution. Every
    /// branch must then be searched, so it takes many at once from the start.
    pub fn count_expecting_one(&self) -> usize {
        let (found, _) = count(self, 2, LANES);
        found
    }

    /// Whether these of its filled cells, with no candidate removed, have exactly one solution.
    pub fn is_determined_by(&self, cells: CellSet) -> bool {
        matches!(self.keeping(cells).solutions(), Solutions::One(_))
    }
}
