//! Takes a puzzle's simplest steps until one of a selection is next.

use krakoku_grid::{Budget, Position, Stoppable};
use krakoku_solver::{Options, Rating, Selection, Solver, State};

use crate::path_probe::PathProbe;

/// The most steps beyond the basics that may come before the selection. A stored puzzle's steps are
/// taken while a player waits.
const MOST_HARD_STEPS: usize = 16;

/// Follows paths as far as one selection. It takes no step of a later technique, so it is far
/// quicker than solving.
#[derive(Clone, Debug)]
pub(crate) struct PathFollower {
    probe: PathProbe,
    /// It has the techniques up to the selection's.
    solver: Solver,
}

/// How a path ends.
#[derive(Clone, Debug)]
pub(crate) enum PathEnd {
    /// The simplest step in this position is of the selection.
    Before(Box<Position>),
    /// No technique up to the selection's has a step.
    Stuck,
    /// Other steps solve the puzzle, or go on for too long. This is the rating of the hardest.
    Missed(Option<Rating>),
}

impl PathFollower {
    pub(crate) fn new(selection: Selection, options: &Options) -> Self {
        let probe = PathProbe::new(selection, options);
        let mut up_to_selection = probe.options().clone();
        let techniques = &mut up_to_selection.techniques;
        let is_selected = |technique| probe.selection().techniques().contains(technique);
        let last = techniques.iter().rposition(is_selected);
        techniques.truncate(last.map_or(0, |place| place + 1));
        Self {
            probe,
            solver: Solver::new(up_to_selection),
        }
    }

    pub(crate) fn probe(&self) -> &PathProbe {
        &self.probe
    }

    /// The end of the path of a puzzle that has one solution.
    pub(crate) fn follow(&self, puzzle: &Position, budget: &Budget) -> Stoppable<PathEnd> {
        self.follow_with(puzzle, budget, &mut |_, _| Stoppable::Continue(()))
    }

    /// As [`follow`](Self::follow). Before each step beyond the basics that is the hardest so far,
    /// it tells `before_harder` the state and the step's rating.
    pub(crate) fn follow_with(
        &self,
        puzzle: &Position,
        budget: &Budget,
        before_harder: &mut dyn FnMut(&State, Rating) -> Stoppable,
    ) -> Stoppable<PathEnd> {
        let mut state = self.solver.start(puzzle).scratch_copy(&self.solver);
        let mut hardest = None;
        let mut hard_steps = 0;
        while !state.position().is_solved() && hard_steps <= MOST_HARD_STEPS {
            let Some(step) = state.next_step(budget, &|_| true)? else {
                return Stoppable::Continue(PathEnd::Stuck);
            };
            // A solver that has every technique may see another step first, or name this one
            // otherwise.
            if self.probe.is_shown_by(&step) && self.probe.is_next_in(state.position(), budget)? {
                return Stoppable::Continue(PathEnd::Before(Box::new(*state.position())));
            }
            let rating = step.rating();
            if !step.technique().is_basic() {
                hard_steps += 1;
                if Some(rating) > hardest {
                    before_harder(&state, rating)?;
                }
            }
            hardest = hardest.max(Some(rating));
            state.apply(&step);
        }
        Stoppable::Continue(PathEnd::Missed(hardest))
    }
}
