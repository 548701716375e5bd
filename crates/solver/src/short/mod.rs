//! Short paths: as few hard steps as can be found, and among equals the smallest proofs.
//!
//! The forums do not count basic steps, so those are **free** here. A **move** is one other step,
//! followed by all the free steps that it allows.

mod beam;
mod free;
mod moves;

use krakoku_grid::{Budget, Pattern, Query, Stoppable};
use krakoku_step::{FreeTechniques, Note, Report, Status, Step, Technique};

use self::free::FreeSteps;
use self::moves::Cost;
use crate::State;
use crate::diagnosis::{mistakes_report, no_solution_report};
use crate::trim::trim;

/// A puzzle that needs nets, or keeps very many candidates after the free steps, has long paths and
/// costly steps. The width of its beam is divided by this.
const WIDTH_DIVISOR: usize = 10;

/// The hardest known puzzles keep more candidates than this, and everyday ones keep fewer.
const MOST_CANDIDATES_FOR_FULL_WIDTH: usize = 220;

/// How to search for a short path. Start from the default, and set fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShortOptions {
    /// Which steps do not count. The default is all the basics.
    pub free: FreeTechniques,
    /// How many positions are followed up after the first move. Half as many are after the second,
    /// a third as many after the third, and so on down to one. The time grows in proportion. A
    /// puzzle gets a tenth of the width if its simplest path has a net, or if the free steps leave
    /// it more than 220 candidates.
    pub beam_width: usize,
}

impl ShortOptions {
    /// The default [`beam_width`](Self::beam_width).
    pub const USUAL_BEAM_WIDTH: usize = 20;
}

impl Default for ShortOptions {
    fn default() -> Self {
        Self {
            free: FreeTechniques::Basics,
            beam_width: Self::USUAL_BEAM_WIDTH,
        }
    }
}

impl State {
    /// A path with few steps that are not free, and the puzzle's rating.
    ///
    /// It keeps to the techniques and limits in use, and takes a net only where nothing else moves.
    /// It is never longer than the simplest path. A [`Note::ShortPath`] gives its length, and says
    /// whether it is known to be shortest. A puzzle that the techniques do not finish gets the
    /// simplest path, and so does one for which the search runs out of time.
    ///
    /// ```
    /// use krakoku_solver::{ShortOptions, Solver, Technique};
    ///
    /// let start = Solver::default().start(&Technique::KrakenFish.example());
    /// let hard_steps = |steps: &[krakoku_solver::Step]| {
    ///     steps.iter().filter(|step| !step.technique().is_basic()).count()
    /// };
    /// let short = start.solve_short(&ShortOptions::default());
    /// assert!(hard_steps(&short.steps) < hard_steps(&start.solve().steps));
    /// ```
    pub fn solve_short(&self, options: &ShortOptions) -> Report {
        let budget = self.budget();
        self.with_rating(self.short_path_within(options, &budget), &budget)
    }

    /// As [`solve_short`](Self::solve_short), without the rating.
    pub fn short_path(&self, options: &ShortOptions) -> Report {
        self.short_path_within(options, &self.budget())
    }

    /// The steps that finish the puzzle, with only free steps after them, simplest first. The query
    /// can narrow them to a digit or a target. Of steps with the same effect it lists the one with
    /// the smallest proof.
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
        let free_steps = FreeSteps::new(self, free);
        let mut steps = Vec::new();
        let outcome = moves::distinct_steps(self, &query, &budget, &|_| true, &mut steps);
        // What was found before the budget ran out is still sorted out, without a budget.
        steps.retain(|step| {
            free_steps
                .after(self.position(), step.deduction())
                .is_solved()
        });
        steps.sort_by_key(|step| (step.rating(), step.deduction().truths.len()));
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
        let outcome = moves::distinct_steps(self, &query, &budget, &|_| true, &mut steps);
        self.listing_report(steps, outcome)
    }

    /// Whether only free steps are needed after this step of the position.
    pub fn is_finished_by(&self, step: &Step, free: FreeTechniques) -> bool {
        let free_steps = FreeSteps::new(self, free);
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

    fn short_path_within(&self, options: &ShortOptions, budget: &Budget) -> Report {
        let mut report = self.trimmed_path(budget, &mut |_| false);
        if report.status != Status::Solved {
            return report;
        }
        let free = FreeSteps::new(self, options.free);
        let cost =
            |steps: &[Step]| Cost::of(steps.iter().filter(|step| !free.includes(step.technique())));

        let mut start = self.clone();
        start.change(|position| free.take_all(position));
        let is_costly = report.counts().contains_key(&Technique::ForcingNet)
            || start.position().live().len() > MOST_CANDIDATES_FOR_FULL_WIDTH;
        let beam_width = if is_costly {
            options.beam_width.div_ceil(WIDTH_DIVISOR)
        } else {
            options.beam_width
        };
        let most_moves = cost(&report.steps).steps;
        let found = beam::search(&start, &free, beam_width, most_moves, budget);
        if let Stoppable::Continue(Some(hard_steps)) = &found
            && let Some(path) = self.with_free_steps(hard_steps, &free)
            && cost(&path) < cost(&report.steps)
        {
            report.steps = path;
        }

        let steps = cost(&report.steps).steps;
        let is_shortest = match steps {
            0 => true,
            1 => !start.position().is_solved(),
            2 => is_beyond_one_move(&start, &free, budget) == Stoppable::Continue(true),
            _ => false,
        };
        report.notes.push(Note::ShortPath {
            steps,
            free: options.free,
            is_shortest,
        });
        if let Stoppable::Break(stop) = found {
            report.notes.push(Note::SearchCutShort(stop));
        }
        report
    }

    /// The whole path for these hard steps, with the free steps before and after each.
    ///
    /// The search took the free steps in bulk. If the options leave out some of the basics, taking
    /// them one by one can lead elsewhere, and then there is no path.
    fn with_free_steps(&self, hard_steps: &[beam::Taken], free: &FreeSteps) -> Option<Vec<Step>> {
        let mut position = *self.position();
        let mut steps = free.take_each(&mut position);
        for taken in hard_steps {
            if position != taken.position {
                return None;
            }
            position.apply(taken.step.deduction());
            steps.push(taken.step.clone());
            steps.extend(free.take_each(&mut position));
        }
        position
            .is_solved()
            .then(|| trim(self.position(), steps, self.solver().options()))
    }
}

/// Whether the puzzle is still not finished once all of the position's steps are taken together.
/// Then no one of them finishes it.
fn is_beyond_one_move(start: &State, free: &FreeSteps, budget: &Budget) -> Stoppable<bool> {
    let mut position = *start.position();
    let mut steps = Vec::new();
    moves::distinct_steps(
        start,
        &Query::new(),
        budget,
        &|pass| !moves::is_for_nets(pass),
        &mut steps,
    )?;
    for step in &steps {
        position.apply(step.deduction());
    }
    free.take_all(&mut position);
    // If nothing but a net moves, the nets have not been listed here, and one of them may finish.
    Stoppable::Continue(!steps.is_empty() && !position.is_solved())
}
