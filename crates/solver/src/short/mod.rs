//! Short paths: few hard steps, of the plainest kinds that will do, and easy to read.
//!
//! The forums do not count basic steps, so those are **free** here. A **move** is one other step,
//! followed by all the free steps that it allows.

mod beam;
mod cost;
mod distinct;
mod free;
mod listings;
mod moves;
mod outlines;
mod repertoire;

use krakoku_grid::{Budget, Pattern, Query, Stoppable};
use krakoku_step::{FreeTechniques, Note, Report, Status, Step, Technique};

use self::beam::{Limits, Way};
use self::cost::cost;
use self::distinct::distinct_steps;
use self::free::FreeSteps;
use self::repertoire::{path_with_early_splits, plainest_solver};
use crate::search::Pass;
use crate::trim::trim;
use crate::{Options, State};

/// A puzzle that needs nets, or keeps very many candidates after the free steps, has long paths and
/// costly steps. The width of its beam is divided by this.
const WIDTH_DIVISOR: usize = 8;

/// The hardest known puzzles keep more candidates than this, and everyday ones keep fewer.
const MOST_CANDIDATES_FOR_FULL_WIDTH: usize = 220;

/// How to search for a short path. Start from the default, and set fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShortOptions {
    /// Which steps do not count. The default is all the basics.
    pub free: FreeTechniques,
    /// How many positions are followed up after the first move. At most half as many are after
    /// each later move. The time grows in proportion. A puzzle gets an eighth of the width if its
    /// simplest path has cases or a net, or if the free steps leave it more than 220 candidates.
    pub beam_width: usize,
    /// Which solution to give. The default, 0, is the easiest to read. Each later one ends in a
    /// step with other conclusions than all before it.
    pub alternative: usize,
}

impl ShortOptions {
    /// The default [`beam_width`](Self::beam_width).
    pub const USUAL_BEAM_WIDTH: usize = 8;
}

impl Default for ShortOptions {
    fn default() -> Self {
        Self {
            free: FreeTechniques::Basics,
            beam_width: Self::USUAL_BEAM_WIDTH,
            alternative: 0,
        }
    }
}

impl State {
    /// A path with few steps that are not free, and the puzzle's rating.
    ///
    /// It keeps to the techniques in use. If chains, almost locked sets and krakens of at most four
    /// branches finish the puzzle, it has nothing else. It takes a net only where nothing else
    /// moves. A [`Note::ShortPath`] gives its length, and says whether it is known to be shortest.
    /// A puzzle that the techniques do not finish gets the simplest path, and so does one for which
    /// the search runs out of time.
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
        self.with_rating(|budget| self.short_path_within(options, budget))
    }

    /// As [`solve_short`](Self::solve_short), without the rating.
    pub fn short_path(&self, options: &ShortOptions) -> Report {
        self.short_path_within(options, &self.budget())
    }

    fn short_path_within(&self, options: &ShortOptions, budget: &Budget) -> Report {
        let mut report = self.trimmed_path(budget, &mut |_| false);
        if report.status != Status::Solved {
            return report;
        }
        let free = FreeSteps::new(self, options.free);
        let mut start = self.clone();
        start.change(|position| free.take_all(position));

        let mut paths = vec![std::mem::take(&mut report.steps)];
        let mut outcome = Stoppable::Continue(());
        if !start.position().is_solved() {
            outcome = self.search_paths(&start, &free, options, budget, &mut paths);
        }
        let has_alternative = options.alternative < paths.len();
        let count = paths.len();
        report.steps = paths.swap_remove(options.alternative.min(count - 1));

        let steps = free.others(&report.steps).count();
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
        match outcome {
            Stoppable::Break(stop) => report.notes.push(Note::SearchCutShort(stop)),
            _ if !has_alternative => report.notes.push(Note::NoMoreSolutions(count)),
            _ => {}
        }
        report
    }

    /// Replaces the simplest path, the only one in `paths`, by the cheapest. Then it adds others,
    /// up to the alternative that was asked for. `start` is this state after its free steps.
    fn search_paths(
        &self,
        start: &State,
        free: &FreeSteps,
        options: &ShortOptions,
        budget: &Budget,
        paths: &mut Vec<Vec<Step>>,
    ) -> Stoppable {
        let mut start = start.clone();
        let mut best = paths[0].clone();
        let cost_of = |path: &[Step]| free.others(path).map(cost).sum::<usize>();
        if let Some((solver, path)) = plainest_solver(self, &best, budget)? {
            start = start.with_solver(&solver);
            best = path;
        } else if best.iter().any(|it| moves::is_last_resort(it.technique()))
            && let Some(path) = path_with_early_splits(self, budget)?
            && cost_of(&path) < cost_of(&best)
        {
            best = path;
        }
        let whole_path = |way: &Way| self.with_free_steps(way, free, start.solver().options());

        let limits = Limits {
            beam_width: beam_width(options, &start, &best),
            most_moves: free.others(&best).count(),
            cost_to_beat: Some(cost_of(&best)),
        };
        let solutions = beam::search(&start, free, limits, budget)?;
        if let Some(path) = solutions.first().and_then(whole_path)
            && cost_of(&path) < cost_of(&best)
        {
            best = path;
        }

        // This search is the same whichever alternative is asked for, so their order is too.
        let mut others = Vec::new();
        if options.alternative > 0 {
            let limits = Limits {
                most_moves: free.others(&best).count() + 1,
                cost_to_beat: None,
                ..limits
            };
            others = beam::search(&start, free, limits, budget)?;
        }
        *paths = vec![best];
        let ending = |path: &[Step]| Some(free.others(path).last()?.deduction().falsified());
        for path in others.iter().filter_map(whole_path) {
            if paths.iter().all(|known| ending(known) != ending(&path)) {
                paths.push(path);
            }
            if paths.len() > options.alternative {
                break;
            }
        }
        Stoppable::Continue(())
    }

    /// The whole path for a way's hard steps, with the free steps before and after each.
    ///
    /// The search took the free steps in bulk. If the options leave out some of the basics, taking
    /// them one by one can lead elsewhere, and then there is no path.
    fn with_free_steps(&self, way: &Way, free: &FreeSteps, options: &Options) -> Option<Vec<Step>> {
        let mut position = *self.position();
        let mut steps = free.take_each(&mut position);
        for taken in &way.taken {
            if position != taken.position {
                return None;
            }
            position.apply(taken.step.deduction());
            steps.push(taken.step.clone());
            steps.extend(free.take_each(&mut position));
        }
        position
            .is_solved()
            .then(|| trim(self.position(), steps, options))
    }
}

/// The width of the beam for a puzzle that this path solves.
fn beam_width(options: &ShortOptions, start: &State, path: &[Step]) -> usize {
    let has_net = path
        .iter()
        .any(|it| matches!(it.technique(), Technique::Cases | Technique::ForcingNet));
    if has_net || start.position().live().len() > MOST_CANDIDATES_FOR_FULL_WIDTH {
        options.beam_width.div_ceil(WIDTH_DIVISOR)
    } else {
        options.beam_width
    }
}

/// Whether the puzzle is still not finished once all of the position's steps are taken together.
/// Then no one of them finishes it.
fn is_beyond_one_move(start: &State, free: &FreeSteps, budget: &Budget) -> Stoppable<bool> {
    let is_wanted = |pass: &Pass| !moves::is_last_resort(pass.technique());

    // The plainer steps alone mostly finish it, and then the others need not be found.
    let mut position = *start.position();
    let unshown = start.scratch_copy(start.solver());
    let searcher = unshown.searcher(budget);
    let mut query = Query::new().within(budget.clone());
    let passes = start.solver().next_step_passes().iter();
    for pass in passes.filter(|pass| is_wanted(pass)) {
        budget.check()?;
        searcher.run(pass, &mut query, &mut |step| {
            position.apply(step.deduction());
            Stoppable::Continue(())
        })?;
        free.take_all(&mut position);
        if position.is_solved() {
            return Stoppable::Continue(false);
        }
    }

    // A step that is shown can have further victims.
    let mut steps = Vec::new();
    distinct_steps(start, &Query::new(), budget, &is_wanted, &mut steps)?;
    for step in &steps {
        position.apply(step.deduction());
    }
    free.take_all(&mut position);
    // If nothing but a net moves, the nets have not been listed here, and one of them may finish.
    Stoppable::Continue(!steps.is_empty() && !position.is_solved())
}
