//! Positions in which a chosen technique is the next step.

use fastrand::Rng;
use krakoku_grid::{Budget, Pattern, Position, Stoppable, Symmetry};

use crate::outcome::completed;
use crate::{Criteria, Filter, Generator, Givens, Impossible, Layout, TimedOut, exemplars};
use krakoku_solver::{Options, Rating, Selection, Solver, State, Step};

/// How often each exemplar is tried. Which of several equally simple steps is the hint depends on
/// how the grid is turned, so one symmetry may hide the variant that another shows.
const SYMMETRIES_TRIED: usize = 3;

/// Finds positions in which a solver's hint is a step of one [`Selection`].
///
/// The step must count as the selection's own technique. A chain that only borrows a link from an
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
    selection: Selection,
    /// It has the techniques and limits in use.
    solver: Solver,
    /// It uses only the selection's techniques.
    finder: Solver,
}

impl Practice {
    /// Practice of this selection, for a solver with these options. Their limits are not raised.
    pub fn new(selection: Selection, options: &Options) -> Self {
        let mut finder_options = options.clone();
        finder_options.techniques = selection.techniques().to_vec();
        Self {
            selection,
            solver: Solver::new(options.clone()),
            finder: Solver::new(finder_options),
        }
    }

    /// The position just before the first step of the selection in the puzzle's
    /// [path](State::path), among those where a fresh [hint](Solver::hint) is of the selection too.
    ///
    /// The two can differ. A path leaves out the steps that it never uses, and remembers the
    /// exocets of earlier positions.
    ///
    /// # Errors
    /// If the options' time limit is hit first.
    pub fn position_in(&self, puzzle: &Position) -> Result<Option<Position>, TimedOut> {
        let budget = self.budget();
        let path = self.path(puzzle, &budget).continue_value();
        let position = self.position_on(puzzle, &path.ok_or(TimedOut)?, &budget);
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
            uses: vec![self.selection.clone()],
            ..Criteria::default()
        };
        let filter = Filter::new(&criteria, self.solver.options());
        Generator::new(filter, Layout::Free, Givens::Minimal, seed)
    }

    /// A stored position under a random symmetry, if one has a hint of the selection.
    fn turned_exemplar(&self, seed: u64, budget: &Budget) -> Stoppable<Option<Position>> {
        let mut exemplars = exemplars::positions_for(&self.selection);
        if exemplars.is_empty() {
            return Stoppable::Continue(None);
        }
        let mut rng = Rng::with_seed(seed);
        let first = rng.u64(0..exemplars.len() as u64);
        exemplars.rotate_left(first as usize);
        for _ in 0..SYMMETRIES_TRIED {
            for exemplar in &exemplars {
                let position = Symmetry::nth(rng.u64(..)).position(exemplar);
                if self.is_next_in(&position, budget)? {
                    return Stoppable::Continue(Some(position));
                }
            }
        }
        Stoppable::Continue(None)
    }

    /// The position before the selection in the generator's first puzzle.
    fn generated(&self, generator: &Generator, budget: &Budget) -> Stoppable<Option<Position>> {
        let puzzle = generator.nth_within(0, budget)?;
        let path = self.path(&puzzle, budget)?;
        self.position_on(&puzzle, &path, budget)
    }

    /// The options' time limit, from now.
    fn budget(&self) -> Budget {
        self.solver.options().deadline().into()
    }

    /// The steps that `solve` gives.
    pub(crate) fn path(&self, puzzle: &Position, budget: &Budget) -> Stoppable<Vec<Step>> {
        let start = self.solver.start(puzzle);
        let report = completed(start.trimmed_path(budget, &mut |_| false))?;
        Stoppable::Continue(report.steps)
    }

    /// As [`position_in`](Self::position_in), given the puzzle's path.
    pub(crate) fn position_on(
        &self,
        puzzle: &Position,
        path: &[Step],
        budget: &Budget,
    ) -> Stoppable<Option<Position>> {
        let mut position = *puzzle;
        for step in path {
            if self.is_shown_by(step) && self.is_next_in(&position, budget)? {
                return Stoppable::Continue(Some(position));
            }
            position.apply(step.deduction());
        }
        Stoppable::Continue(None)
    }

    /// The rating of the hardest simpler step that the path takes where the selection also has one.
    /// The higher it is, the fewer steps stand in the selection's way.
    pub(crate) fn hardest_rival(
        &self,
        puzzle: &Position,
        path: &[Step],
        budget: &Budget,
    ) -> Stoppable<Option<Rating>> {
        let mut hardest = None;
        let mut state = self.solver.start(puzzle);
        for step in path {
            let rating = Some(step.rating());
            if rating > hardest && self.is_rival(step) && self.is_on_offer(&state, budget)? {
                hardest = rating;
            }
            state.apply(step);
        }
        Stoppable::Continue(hardest)
    }

    /// Whether the step is beyond the basics, and is tried no later than the selection.
    fn is_rival(&self, step: &Step) -> bool {
        let in_order = self.solver.options().techniques.iter();
        let from_the_last = in_order.rev();
        let mut up_to_selection =
            from_the_last.skip_while(|it| !self.selection.techniques().contains(it));
        !step.technique().is_basic() && up_to_selection.any(|&it| it == step.technique())
    }

    /// Whether the selection has a step in the state's position, whatever is simpler.
    pub(crate) fn is_on_offer(&self, state: &State, budget: &Budget) -> Stoppable<bool> {
        let finder = state.scratch_copy(&self.finder);
        let step = finder.next_step(budget, &|step| self.is_shown_by(step))?;
        Stoppable::Continue(step.is_some())
    }

    /// Whether a fresh hint of this position, which must have a solution, is of the selection.
    pub(crate) fn is_next_in(&self, position: &Position, budget: &Budget) -> Stoppable<bool> {
        let hint = self.solver.start(position).next_step(budget, &|_| true)?;
        Stoppable::Continue(hint.is_some_and(|step| self.is_shown_by(&step)))
    }

    pub(crate) fn is_shown_by(&self, step: &Step) -> bool {
        self.selection.techniques().contains(&step.technique())
            && self.selection.has_variants_of(step)
    }
}
