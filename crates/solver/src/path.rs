//! The simplest path: at each point, the first step that the techniques find in their order.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use krakoku_grid::{Budget, Stop, Stoppable};
use krakoku_step::{Note, Report, Status, Step};

use crate::State;
use crate::diagnosis::no_solution_report;
use crate::rater::named_after;
use crate::search::Pool;
use crate::trim::trim;

/// Room for the steps of most paths.
const USUAL_LENGTH: usize = 96;

impl State {
    /// The whole path and the puzzle's rating. The path takes the simplest step at each point, and
    /// leaves out the hard steps that the rest of it never uses.
    pub fn solve(&self) -> Report {
        self.solve_until(|_| false)
    }

    /// As [`solve`](Self::solve), up to the first step for which `is_goal` holds. That step is left
    /// out.
    pub fn solve_until(&self, mut is_goal: impl FnMut(&Step) -> bool) -> Report {
        self.with_rating(|budget| self.trimmed_path(budget, &mut is_goal))
    }

    /// As [`solve`](Self::solve), without the rating. That takes about half the time.
    pub fn path(&self) -> Report {
        self.path_until(|_| false)
    }

    /// As [`solve_until`](Self::solve_until), without the rating.
    pub fn path_until(&self, mut is_goal: impl FnMut(&Step) -> bool) -> Report {
        self.trimmed_path(&self.budget(), &mut is_goal)
    }

    /// The path's report, with the puzzle's difficulty if the path solves it.
    ///
    /// The rating does not depend on the path, so an idle thread works it out meanwhile.
    pub(crate) fn with_rating(&self, find_path: impl FnOnce(&Budget) -> Report) -> Report {
        let budget = self.budget();
        let may_be_solved = AtomicBool::new(self.flaw().is_none());
        let (mut path, rated) = Pool::join(
            || {
                let path = find_path(&budget);
                may_be_solved.store(path.status == Status::Solved, Relaxed);
                path
            },
            || {
                may_be_solved
                    .load(Relaxed)
                    .then(|| self.rate_within(&budget))
            },
        );
        if let Some(rated) = rated.filter(|_| path.status == Status::Solved) {
            // The rater takes a way of its own, whose hardest step may not be on this path.
            path.difficulty = rated.difficulty.map(|difficulty| match path.hardest() {
                Some(hardest) => named_after(hardest, difficulty.rating),
                None => difficulty,
            });
            // The rater can also be stuck, if the techniques in use depend on the order of steps.
            match rated.status {
                Status::Timeout => path.notes.push(Note::RatingCutShort(Stop::TimedOut)),
                Status::Cancelled => path.notes.push(Note::RatingCutShort(Stop::Cancelled)),
                _ => {}
            }
        }
        path
    }

    /// As [`path_until`](Self::path_until), with a budget in place of the options' time limit.
    pub fn trimmed_path(&self, budget: &Budget, is_goal: &mut dyn FnMut(&Step) -> bool) -> Report {
        let mut path = self.untrimmed_path(budget, is_goal, &|_| true);
        path.steps = trim(self.position(), path.steps, self.solver().options());
        path
    }

    /// Takes the simplest allowed step again and again.
    pub fn untrimmed_path(
        &self,
        budget: &Budget,
        is_goal: &mut dyn FnMut(&Step) -> bool,
        is_allowed: &dyn Fn(&Step) -> bool,
    ) -> Report {
        // This counts the solutions before the state is cloned, so that both know the count.
        let has_no_solution = self.has_no_solution();
        let mut end = self.clone();
        let mut steps = Vec::with_capacity(USUAL_LENGTH);
        let report = loop {
            if has_no_solution {
                break no_solution_report(self.position());
            }
            if end.position().is_solved() {
                break Report::new(self.position(), Status::Solved);
            }
            match end.next_step(budget, is_allowed) {
                Stoppable::Continue(Some(step)) if is_goal(&step) => {
                    break self.report(Status::Stopped, Stoppable::Continue(()));
                }
                Stoppable::Continue(Some(step)) => {
                    end.apply(&step);
                    steps.push(step);
                }
                outcome => break self.report(Status::Stuck, outcome.map_continue(drop)),
            }
        };
        Report {
            steps,
            end_position: Some(*end.position()),
            ..report
        }
    }
}
