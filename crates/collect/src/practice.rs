//! Positions in which a chosen technique is the next step.

use fastrand::Rng;
use krakoku_grid::{Budget, Position, Stoppable, Symmetry};

use crate::path_follower::{PathEnd, PathFollower};
use crate::path_probe::PathProbe;
use crate::{
    Criteria, ExemplarSearch, Filter, Generator, Givens, Impossible, Layout, TimedOut, exemplars,
};
use krakoku_solver::{Options, Selection};

/// How often each exemplar is tried. Which of several equally simple steps comes first depends on
/// how the grid is turned, so one symmetry may hide the variant that another shows.
const SYMMETRIES_TRIED: usize = 4;

/// Finds positions in which a solver's [simplest step](krakoku_solver::State::next_step) is of one
/// [`Selection`].
///
/// The step must count as the selection's own technique. A chain that only takes a link from an
/// exocet is no practice for the exocet.
///
/// ```
/// use krakoku_collect::Practice;
/// use krakoku_solver::{Options, Solver, Technique};
///
/// let options = Options::default();
/// let position = Practice::new(Technique::Skyscraper.into(), &options).position(7)?;
/// let state = Solver::new(options).start(&position);
/// let step = state.next_step(&state.budget(), &|_| true).continue_value().flatten();
/// assert_eq!(step.map(|it| it.technique()), Some(Technique::Skyscraper));
/// # Ok::<(), krakoku_collect::TimedOut>(())
/// ```
#[derive(Clone, Debug)]
pub struct Practice {
    follower: PathFollower,
}

impl Practice {
    /// Practice of this selection, for a solver with these options. Their limits are not raised.
    pub fn new(selection: Selection, options: &Options) -> Self {
        Self {
            follower: PathFollower::new(selection, options),
        }
    }

    /// The position just before the first step of the selection in the puzzle's
    /// [path](krakoku_solver::State::path), among those where the simplest step of a solver that
    /// starts there is of the selection too.
    ///
    /// The two can differ. A path leaves out the steps that it never uses, and remembers the
    /// exocets of earlier positions.
    ///
    /// # Errors
    /// If the options' time limit is hit first.
    pub fn position_in(&self, puzzle: &Position) -> Result<Option<Position>, TimedOut> {
        let budget = self.budget();
        let path = self.probe().path(puzzle, &budget).continue_value();
        let position = self
            .probe()
            .position_on(puzzle, &path.ok_or(TimedOut)?, &budget);
        position.continue_value().ok_or(TimedOut)
    }

    /// A position whose simplest step is of the selection. The same seed gives the same position.
    ///
    /// For a rare selection it comes from a stored puzzle, rearranged and relabelled. Otherwise, or
    /// if those do not suit the options, it comes from a new puzzle.
    ///
    /// # Errors
    /// If none is found within the options' time limit. If the options plainly rule the selection
    /// out, as [`check`](Self::check) would say, it fails at once.
    pub fn position(&self, seed: u64) -> Result<Position, TimedOut> {
        self.check().map_err(|_| TimedOut)?;
        let budget = self.budget();
        let stored = self.stored(seed, &budget).continue_value();
        if let Some(position) = stored.ok_or(TimedOut)? {
            return Ok(position);
        }
        let selection = self.probe().selection().clone();
        let mut search = ExemplarSearch::new(selection, self.probe().options(), seed);
        search.next_within(&budget).continue_value().ok_or(TimedOut)
    }

    /// Looks for a reason why the options rule the selection out.
    ///
    /// # Errors
    /// The first such reason.
    pub fn check(&self) -> Result<(), Impossible> {
        let criteria = Criteria {
            uses: vec![self.probe().selection().clone()],
            ..Criteria::default()
        };
        let filter = Filter::new(&criteria, self.probe().options());
        Generator::new(filter, Layout::Free, Givens::Minimal, 0).map(drop)
    }

    /// The position of a stored puzzle under a random symmetry, if one suits the options.
    fn stored(&self, seed: u64, budget: &Budget) -> Stoppable<Option<Position>> {
        let mut lines = exemplars::lines_for(self.probe().selection());
        if lines.is_empty() {
            return Stoppable::Continue(None);
        }
        let mut rng = Rng::with_seed(seed);
        let first = rng.u64(0..lines.len() as u64);
        lines.rotate_left(first as usize);
        for line in lines {
            let puzzle = line.parse().expect("a test reads every exemplar");
            let PathEnd::Before(position) = self.follower.follow(&puzzle, budget)? else {
                continue;
            };
            for _ in 0..SYMMETRIES_TRIED {
                let turned = Symmetry::nth(rng.u64(..)).position(&position);
                if self.probe().is_next_in(&turned, budget)? {
                    return Stoppable::Continue(Some(turned));
                }
            }
        }
        Stoppable::Continue(None)
    }

    fn probe(&self) -> &PathProbe {
        self.follower.probe()
    }

    /// The options' time limit, from now.
    fn budget(&self) -> Budget {
        self.probe().options().deadline().into()
    }
}
