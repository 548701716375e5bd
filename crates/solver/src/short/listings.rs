//! The listings of a position's steps that a poster chooses from.

use krakoku_grid::{Pattern, Query, Stoppable};
use krakoku_step::{FreeTechniques, Report, Status, Step};

use super::cost::cost;
use super::distinct::distinct_steps;
use super::free::FreeSteps;
use crate::State;
use crate::diagnosis::{mistakes_report, no_solution_report};

impl State {
    /// The steps that finish the puzzle, with only free steps after them, simplest first. The query
    /// can narrow them to a digit or a target. Of steps with the same effect it lists the one
    /// that is easiest to read. The free techniques need not be in use.
    ///
    /// ```
    /// use krakoku_solver::{FreeTechniques, Query, Solver, Technique};
    ///
    /// let state = Solver::default().start(&Technique::Bug.example());
    /// let report = state.finishing_steps(Query::new(), FreeTechniques::Singles);
    /// assert!(report.steps.iter().any(|step| step.technique() == Technique::Bug));
    /// ```
    pub fn finishing_steps(&self, query: Query, free: FreeTechniques) -> Report {
        if self.has_no_solution() {
            return no_solution_report(self.position());
        }
        let budget = self.budget_for(&query);
        let free_steps = FreeSteps::all(self, free);
        let mut steps = Vec::new();
        let outcome = distinct_steps(self, &query, &budget, &|_| true, &mut steps);
        // What was found before the budget ran out is still sorted out, without a budget.
        steps.retain(|step| {
            free_steps
                .after(self.position(), step.deduction())
                .is_solved()
        });
        steps.sort_by_key(|step| (step.rating(), cost(step)));
        self.listing_report(steps, outcome)
    }

    /// Every step that has an effect of its own, in the order of the techniques. Where
    /// [`find`](Self::find) gives each conclusion once, this also lists a later technique's step
    /// that removes the same candidate together with others.
    ///
    /// ```
    /// use krakoku_solver::{Query, Solver, Technique};
    ///
    /// let state = Solver::default().start(&Technique::Bug.example());
    /// assert!(state.distinct_steps(Query::new()).steps.len() > state.find().steps.len());
    /// ```
    pub fn distinct_steps(&self, query: Query) -> Report {
        if self.has_no_solution() {
            return mistakes_report(self.position());
        }
        let budget = self.budget_for(&query);
        let mut steps = Vec::new();
        let outcome = distinct_steps(self, &query, &budget, &|_| true, &mut steps);
        self.listing_report(steps, outcome)
    }

    /// Whether only free steps are needed after this step of the position.
    pub fn is_finished_by(&self, step: &Step, free: FreeTechniques) -> bool {
        let free_steps = FreeSteps::all(self, free);
        let after = free_steps.after(self.position(), step.deduction());
        after.is_solved()
    }

    fn listing_report(&self, steps: Vec<Step>, outcome: Stoppable) -> Report {
        let status = if steps.is_empty() {
            Status::NotFound
        } else {
            Status::Found
        };
        Report {
            steps,
            ..self.report(status, outcome)
        }
    }
}
