//! Positions in which a chosen technique is the next step.

use fastrand::Rng;
use krakoku_grid::{Budget, Position, Stoppable, Symmetry};

use crate::path_probe::PathProbe;
use crate::{Criteria, Filter, Generator, Givens, Impossible, Layout, TimedOut, exemplars};
use krakoku_solver::{Options, Selection};

/// How often each exemplar is tried. Which of several equally simple steps is the hint depends on
/// how the grid is turned, so one symmetry may hide the variant that another shows.
const SYMMETRIES_TRIED: usize = 3;

/// Finds positions in which a solver's hint is a step of one [`Selection`].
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
/// let hint = Solver::new(options).hint(&position);
/// assert_eq!(hint.steps[0].technique(), Technique::Skyscraper);
/// # Ok::<(), krakoku_collect::TimedOut>(())
/// ```
#[derive(Clone, Debug)]
pub struct Practice {
    probe: PathProbe,
}

impl Practice {
    /// Practice of this selection, for a solver with these options. Their limits are not raised.
    pub fn new(selection: Selection, options: &Options) -> Self {
        Self {
            probe: PathProbe::new(selection, options),
        }
    }

    /// The position just before the first step of the selection in the puzzle's
    /// [path](krakoku_solver::State::path), among those where a fresh
    /// [hint](krakoku_solver::State::hint) is of the selection too.
    ///
    /// The two can differ. A path leaves out the steps that it never uses, and remembers the
    /// exocets of earlier positions.
    ///
    /// # Errors
    /// If the options' time limit is hit first.
    pub fn position_in(&self, puzzle: &Position) -> Result<Option<Position>, TimedOut> {
        let budget = self.budget();
        let path = self.probe.path(puzzle, &budget).continue_value();
        let position = self
            .probe
            .position_on(puzzle, &path.ok_or(TimedOut)?, &budget);
        position.continue_value().ok_or(TimedOut)
    }

    /// A position whose hint is a step of the selection. The same seed gives the same position.
    ///
    /// For a rare selection it is a stored position, rearranged and relabelled. Otherwise, or if
    /// those do not suit the options, it comes from a new puzzle.
    ///
    /// # Errors
    /// If none is found within the options' time limit. If the options plainly rule the selection
    /// out, as [`check`](Self::check) would say, it fails at once.
    pub fn position(&self, seed: u64) -> Result<Position, TimedOut> {
        let generator = self.generator(seed).map_err(|_| TimedOut)?;
        let budget = self.budget();
        let stored = self.turned_exemplar(seed, &budget).continue_value();
        if let Some(position) = stored.ok_or(TimedOut)? {
            return Ok(position);
        }
        let generated = self.generated(&generator, &budget).continue_value();
        generated.flatten().ok_or(TimedOut)
    }

    /// Looks for a reason why the options rule the selection out.
    ///
    /// # Errors
    /// The first such reason.
    pub fn check(&self) -> Result<(), Impossible> {
        self.generator(0).map(drop)
    }

    /// The puzzles whose paths use the selection.
    fn generator(&self, seed: u64) -> Result<Generator, Impossible> {
        let criteria = Criteria {
            uses: vec![self.probe.selection().clone()],
            ..Criteria::default()
        };
        let filter = Filter::new(&criteria, self.probe.options());
        Generator::new(filter, Layout::Free, Givens::Minimal, seed)
    }

    /// A stored position under a random symmetry, if one has a hint of the selection.
    fn turned_exemplar(&self, seed: u64, budget: &Budget) -> Stoppable<Option<Position>> {
        let mut exemplars = exemplars::positions_for(self.probe.selection());
        if exemplars.is_empty() {
            return Stoppable::Continue(None);
        }
        let mut rng = Rng::with_seed(seed);
        let first = rng.u64(0..exemplars.len() as u64);
        exemplars.rotate_left(first as usize);
        for _ in 0..SYMMETRIES_TRIED {
            for exemplar in &exemplars {
                let position = Symmetry::nth(rng.u64(..)).position(exemplar);
                if self.probe.is_next_in(&position, budget)? {
                    return Stoppable::Continue(Some(position));
                }
            }
        }
        Stoppable::Continue(None)
    }

    /// The position before the selection in the generator's first puzzle.
    fn generated(&self, generator: &Generator, budget: &Budget) -> Stoppable<Option<Position>> {
        let puzzle = generator.nth_within(0, budget)?;
        let path = self.probe.path(&puzzle, budget)?;
        self.probe.position_on(&puzzle, &path, budget)
    }

    /// The options' time limit, from now.
    fn budget(&self) -> Budget {
        self.probe.options().deadline().into()
    }
}
