//! Looks along a puzzle's path for the steps of one selection.

use krakoku_grid::{Budget, Pattern, Position, Stoppable};
use krakoku_solver::{Options, Rating, Selection, Solver, State, Step};

use crate::outcome::completed;

/// Tells where a path takes a step of one selection, and where it only could.
#[derive(Clone, Debug)]
pub(crate) struct PathProbe {
    selection: Selection,
    /// It has the techniques and limits in use.
    solver: Solver,
    /// It uses only the selection's techniques.
    finder: Solver,
}

impl PathProbe {
    pub(crate) fn new(selection: Selection, options: &Options) -> Self {
        let mut options = options.clone();
        options.make_way_for(&selection);
        let mut finder_options = options.clone();
        finder_options.techniques = selection.techniques().to_vec();
        Self {
            selection,
            solver: Solver::new(options),
            finder: Solver::new(finder_options),
        }
    }

    pub(crate) fn selection(&self) -> &Selection {
        &self.selection
    }

    pub(crate) fn options(&self) -> &Options {
        self.solver.options()
    }

    /// The steps that `solve` gives.
    pub(crate) fn path(&self, puzzle: &Position, budget: &Budget) -> Stoppable<Vec<Step>> {
        let start = self.solver.start(puzzle);
        let report = completed(start.trimmed_path(budget, &mut |_| false))?;
        Stoppable::Continue(report.steps)
    }

    /// The position just before the first step of the selection in the puzzle's path, among those
    /// where the [simplest step](Self::simplest_step) is of the selection too.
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

    /// The simplest step of a position that has a solution, for a solver that starts there.
    pub(crate) fn simplest_step(
        &self,
        position: &Position,
        budget: &Budget,
    ) -> Stoppable<Option<Step>> {
        self.solver.start(position).next_step(budget, &|_| true)
    }

    /// Whether the [simplest step](Self::simplest_step) is of the selection.
    pub(crate) fn is_next_in(&self, position: &Position, budget: &Budget) -> Stoppable<bool> {
        let step = self.simplest_step(position, budget)?;
        Stoppable::Continue(step.is_some_and(|step| self.is_shown_by(&step)))
    }

    pub(crate) fn is_shown_by(&self, step: &Step) -> bool {
        self.selection.techniques().contains(&step.technique())
            && self.selection.has_variants_of(step)
    }
}
