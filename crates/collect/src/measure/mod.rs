//! What collectors and setters ask of a puzzle besides its rating.

mod patterns;

use std::cell::LazyCell;
use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use crate::effort::effort;
use crate::outcome::completed;
use crate::scanning::scanning;
use crate::tridagon::fewest_guardians;
use krakoku_berthier::{self as berthier, Scale};
use krakoku_explainer::{self as explainer, Figure, Rater};
use krakoku_grid::{Budget, Cell, Element, Solutions, Stoppable};

use krakoku_solver::{Grade, Rating, State};
use krakoku_vicinity::is_minimal;

/// A property of a puzzle, which can stand as a column beside its rating.
///
/// ```
/// use krakoku_collect::{Measure, Measured, measure};
/// use krakoku_solver::{Solver, Technique};
///
/// let golden_nugget = Solver::default().start(&Technique::Exocet.example());
/// assert_eq!(measure(&golden_nugget, Measure::Depth), Measured::Number(2));
/// assert!(measure(&golden_nugget, Measure::Patterns).to_string().contains("exocet:junior"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The number of givens.
    Clues,
    /// Whether its givens have one solution, and none can be spared.
    Minimal,
    /// The number of its solutions, up to [`MOST_SOLUTIONS`](Self::MOST_SOLUTIONS).
    Solutions,
    /// The fewest guardians of any tridagon, once the basics run out.
    Guardians,
    /// How many nested assumptions singles need to solve it: its depth of trial and error.
    Depth,
    /// The sum of the ratings of its path's steps, singles apart, as a whole number. Equivalent
    /// puzzles get the same.
    Effort,
    /// How much looking it takes, if singles solve it. It is higher the fewer moves are open at
    /// each point, and the harder they are to see. Equivalent puzzles get the same.
    Scanning,
    /// The [`Grade`] of its rating.
    Grade,
    /// Sudoku Explainer's rating.
    Er,
    /// Explainer's pearl rating: that of its steps up to the first placement.
    Ep,
    /// Explainer's diamond rating: that of its first step.
    Ed,
    /// The steps that Explainer takes.
    ErPath,
    /// Berthier's W: the least length of whips that solves it.
    W,
    /// Berthier's B: the least length of braids that solves it.
    B,
    /// The least length of braids that solves it inside one level of trial and error.
    BxB,
    /// The same inside two levels.
    BxBB,
    /// Its canonical form, which equivalent puzzles share.
    Minlex,
    /// Its exocets by form, and whether it has an SK loop, an MSLS or a tridagon, once the basics
    /// run out.
    Patterns,
    /// The version of the rating scale.
    Scale,
    /// Its solution, in 81 digits.
    Solution,
}

/// The value of a [`Measure`]. It prints as a field of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Measured {
    /// The puzzle has none, as when it has several solutions. This prints as nothing.
    Nothing,
    /// The time ran out before the value was known. This prints as `timeout`.
    TimedOut,
    /// This prints as `yes` or `no`.
    Flag(bool),
    /// A count.
    Number(u32),
    /// One of Explainer's ratings.
    Rating(explainer::Rating),
    /// Explainer's steps. They print between semicolons.
    Steps(Vec<explainer::Step>),
    /// A grid, or a grade.
    Text(String),
    /// The ids of [selections](krakoku_solver::Selection). They print between spaces.
    Ids(Vec<String>),
}

/// A name that is no [`Measure`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown column {0:?}; the choices are {choices}", choices = choices())]
pub struct UnknownMeasure(String);

fn choices() -> String {
    Vec::from_iter(Measure::ALL.iter().map(|measure| measure.id())).join(", ")
}

impl Measure {
    /// Solutions are counted up to this number, which also stands for any greater one.
    pub const MOST_SOLUTIONS: u32 = 1_000;

    /// Every measure.
    pub const ALL: &[Self] = &[
        Self::Clues,
        Self::Minimal,
        Self::Solutions,
        Self::Guardians,
        Self::Depth,
        Self::Effort,
        Self::Scanning,
        Self::Grade,
        Self::Er,
        Self::Ep,
        Self::Ed,
        Self::ErPath,
        Self::W,
        Self::B,
        Self::BxB,
        Self::BxBB,
        Self::Minlex,
        Self::Patterns,
        Self::Scale,
        Self::Solution,
    ];

    /// Whether it mostly takes longer than to solve the puzzle.
    pub(crate) fn is_costly(self) -> bool {
        matches!(
            self,
            Self::Effort | Self::W | Self::B | Self::BxB | Self::BxBB
        )
    }

    /// The name of its column, and of its field in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Clues => "clues",
            Self::Minimal => "minimal",
            Self::Solutions => "solutions",
            Self::Guardians => "guardians",
            Self::Depth => "depth",
            Self::Effort => "effort",
            Self::Scanning => "scanning",
            Self::Grade => "grade",
            Self::Er => "er",
            Self::Ep => "ep",
            Self::Ed => "ed",
            Self::ErPath => "er_path",
            Self::W => "w",
            Self::B => "b",
            Self::BxB => "bxb",
            Self::BxBB => "bxbb",
            Self::Minlex => "minlex",
            Self::Patterns => "patterns",
            Self::Scale => "scale",
            Self::Solution => "solution",
        }
    }
}

impl FromStr for Measure {
    type Err = UnknownMeasure;

    fn from_str(id: &str) -> Result<Self, UnknownMeasure> {
        let measure = Self::ALL.iter().find(|measure| measure.id() == id);
        measure.copied().ok_or_else(|| UnknownMeasure(id.into()))
    }
}

impl Display for Measured {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nothing => Ok(()),
            Self::TimedOut => f.write_str("timeout"),
            Self::Flag(is_so) => f.write_str(if *is_so { "yes" } else { "no" }),
            Self::Number(number) => number.fmt(f),
            Self::Rating(rating) => rating.fmt(f),
            Self::Steps(steps) => {
                f.write_str(&Vec::from_iter(steps.iter().map(ToString::to_string)).join("; "))
            }
            Self::Text(text) => f.write_str(text),
            Self::Ids(ids) => f.write_str(&ids.join(" ")),
        }
    }
}

/// One measure of the position, in a span named `measure`. Depth, effort, solution and Explainer's
/// ratings need exactly one solution, and effort also needs the techniques in use to find it.
pub fn measure(state: &State, measure: Measure) -> Measured {
    let mut values = measure_all(state, &[measure]);
    values.remove(0).1
}

/// The value of each of these measures. Each has the whole time limit, but Explainer's share one where
/// they follow each other. Its path is walked only once for them all.
pub fn measure_all(state: &State, measures: &[Measure]) -> Vec<(Measure, Measured)> {
    let is_explainers = |it| {
        matches!(
            it,
            Measure::Er | Measure::Ep | Measure::Ed | Measure::ErPath
        )
    };
    let mut rater = LazyCell::new(|| Rater::new(state.position()));
    let mut values = Vec::with_capacity(measures.len());
    for run in measures.chunk_by(|&a, &b| is_explainers(a) && is_explainers(b)) {
        let budget = state.budget();
        for &measure in run {
            let _span = tracing::info_span!("measure", id = measure.id()).entered();
            let value = measured(state, measure, &budget, &mut rater).continue_value();
            values.push((measure, value.unwrap_or(Measured::TimedOut)));
        }
    }
    values
}

/// The value of a measure that is a whole number, if the puzzle has one.
pub(crate) fn count(state: &State, measure: Measure, budget: &Budget) -> Stoppable<Option<u32>> {
    let mut rater = LazyCell::new(|| Rater::new(state.position()));
    measured(state, measure, budget, &mut rater).map_continue(|value| match value {
        Measured::Number(number) => Some(number),
        _ => None,
    })
}

fn measured(
    state: &State,
    measure: Measure,
    budget: &Budget,
    rater: &mut LazyCell<Rater, impl FnOnce() -> Rater>,
) -> Stoppable<Measured> {
    let position = state.position();
    let number = |number: Option<u32>| number.map_or(Measured::Nothing, Measured::Number);
    Stoppable::Continue(match measure {
        Measure::Clues => Measured::Number(position.givens().len() as u32),
        Measure::Minimal => Measured::Flag(is_minimal(&position.keeping(position.givens()))),
        Measure::Solutions => {
            Measured::Number(position.count_solutions(Measure::MOST_SOLUTIONS as usize) as u32)
        }
        Measure::Guardians => {
            let end = patterns::after_basics(state, budget)?;
            number(end.as_ref().and_then(fewest_guardians))
        }
        Measure::Depth => number(berthier::depth(position, budget)?),
        Measure::Effort => number(effort(state, budget)?),
        Measure::Scanning => number(scanning(state)),
        Measure::Grade => match completed(state.rate_within(budget))?.difficulty {
            Some(difficulty) => Measured::Text(Grade::of(difficulty.rating).id()),
            None => Measured::Nothing,
        },
        Measure::Er | Measure::Ep | Measure::Ed | Measure::ErPath if state.flaw().is_some() => {
            Measured::Nothing
        }
        Measure::Er => Measured::Rating(rater.rate(Figure::Er, budget)?),
        Measure::Ep => Measured::Rating(rater.rate(Figure::Ep, budget)?),
        Measure::Ed => Measured::Rating(rater.rate(Figure::Ed, budget)?),
        Measure::ErPath => {
            rater.rate(Figure::Er, budget)?;
            Measured::Steps(rater.steps().to_vec())
        }
        Measure::W => number(berthier::rate(position, Scale::W, budget)?),
        Measure::B => number(berthier::rate(position, Scale::B, budget)?),
        Measure::BxB => number(berthier::rate(position, Scale::BxB, budget)?),
        Measure::BxBB => number(berthier::rate(position, Scale::BxBB, budget)?),
        Measure::Minlex => Measured::Text(position.minlex_line()),
        Measure::Patterns => Measured::Ids(patterns::patterns(state, budget)?),
        Measure::Scale => Measured::Number(Rating::SCALE_VERSION),
        Measure::Solution => match position.solutions() {
            Solutions::One(solution) => {
                let digits = Cell::all().map(|cell| solution.digit(cell).to_char());
                Measured::Text(digits.collect())
            }
            _ => Measured::Nothing,
        },
    })
}
