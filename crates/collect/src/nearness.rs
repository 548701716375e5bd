//! How near a puzzle comes to passing a filter, which leads the generator's walk.

use std::cmp::Reverse;

use krakoku_explainer::Figure;
use krakoku_solver::{Rating, Report};

/// How near a puzzle comes to passing. The generator prefers the greater of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Nearness {
    NoSolution,
    /// It passes so many tests, and fails the next one.
    Fails {
        passed: usize,
        failure: Failure,
    },
    /// It passes, but is a stored puzzle.
    NotNew,
    Passes,
}

/// How a puzzle fails a test. The failures of each test stand in order, from far to near.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Failure {
    // `Test::Has`
    BasicsSolveIt,
    LacksSelection,

    // `Test::Needs` and `Test::Teaches`
    /// It does not get stuck without the selection. This is the hardest step of that path.
    DoesWithout(Option<Rating>),
    StuckBeforeSelection,
    /// A path that uses the selection gets stuck, with so many tens of candidates left. This is
    /// also how `Test::Solves` fails.
    Stuck(Reverse<usize>),

    // `Test::Teaches`
    /// A path uses the selection, then places so many digits, and gets stuck.
    StuckAfter(usize),
    /// A path uses the selection, but other steps that are no harder can take its place.
    HasSubstitute,
    /// Its path has so many other steps that are no simpler.
    HasRivals(Reverse<usize>),
    /// Its rating is not that of the selection's step.
    RatesOtherwise,

    // `Test::Uses`
    /// Its path does not use the selection. This is the hardest step that it takes in its place.
    PrefersRival(Option<Rating>),

    // `Test::Rates`, `Test::Counts`, `Test::Minimal` and `Test::Explainer`
    Unrated,
    /// Its rating is so many tenths outside the range, a count is so far outside, or so
    /// many givens can be spared.
    MissesRange(Reverse<u32>),
    /// This is the first of Explainer's ratings that is outside its range, by so many tenths.
    MissesExplainer(Figure, Reverse<u8>),
}

impl Nearness {
    /// Whether its path uses the selection, but gets stuck or takes another step that is as hard.
    pub(crate) fn is_too_hard_elsewhere(self) -> bool {
        let Self::Fails { failure, .. } = self else {
            return false;
        };
        matches!(failure, Failure::StuckAfter(_) | Failure::HasRivals(_))
    }
}

impl Failure {
    /// The candidates are counted in tens, so that the generator sees small differences as equal.
    pub(crate) fn stuck(path: &Report) -> Self {
        let candidates = path.end_position.map_or(0, |end| end.live().len());
        Self::Stuck(Reverse(candidates / 10))
    }
}
