//! Decides whether a puzzle teaches a technique: it needs that technique, and nothing harder.
//!
//! There are two orders of difficulty, that of the techniques and that of the ratings, and they
//! differ in places. A hidden triple is tried before an X-Wing but rates higher. A puzzle that
//! teaches has nothing that is harder by either, so `solve` and `rate` agree about it.

use std::cmp::Reverse;
use std::slice;

use krakoku_grid::{Budget, Pattern, Stoppable};
use krakoku_solver::{
    Difficulty, FreeTechniques, Options, Rating, Report, Selection, Solver, State, Status, Step,
    Technique,
};

use crate::nearness::Failure;
use crate::outcome::{completed, path};

/// The test of whether a puzzle teaches one selection.
#[derive(Clone, Debug)]
pub(crate) struct Teaching {
    selection: Selection,
    /// It has the techniques and limits in use.
    solver: Solver,
    /// It has none of the later techniques, so it soon gives a hard puzzle up.
    learner: Solver,
}

impl Teaching {
    pub(crate) fn new(selection: &Selection, options: &Options) -> Self {
        let mut options = options.clone();
        options.make_way_for(selection);
        let mut known = options.clone();
        known.techniques.retain(|&it| !is_later(it, selection));
        // Some longer AIC can nearly always take the place of a wing.
        if selection.is_of_wings() {
            known.narrow_to(slice::from_ref(selection));
        }
        Self {
            selection: selection.clone(),
            solver: Solver::new(options),
            learner: Solver::new(known),
        }
    }

    /// How the puzzle fails, if it does. The cheapest checks come first.
    pub(crate) fn failure(&self, start: &State, budget: &Budget) -> Stoppable<Option<Failure>> {
        let learnt = path(start, &self.learner, &|_| true, budget)?;
        let failure = match (self.hardest_taught(&learnt), learnt.status) {
            (None, Status::Solved) => Failure::DoesWithout(learnt.hardest().map(Step::rating)),
            (None, _) => Failure::StuckBeforeSelection,
            (Some(taught), Status::Solved) if self.is_needed(taught, start, budget)? => {
                return self.failure_as_shown(start, budget);
            }
            (Some(_), Status::Solved) => Failure::HasSubstitute,
            (Some(_), _) => Failure::StuckAfter(self.digits_gained(&learnt)),
        };
        Stoppable::Continue(Some(failure))
    }

    /// Whether the puzzle is stuck with only the simpler steps, and the technique's other forms.
    fn is_needed(&self, taught: &Step, start: &State, budget: &Budget) -> Stoppable<bool> {
        let is_substitute = |step: &Step| {
            let is_at_hand =
                step.technique() == taught.technique() || step.rating() <= taught.rating();
            is_at_hand && !self.selection.is_in(step)
        };
        let without = path(start, &self.learner, &is_substitute, budget)?;
        Stoppable::Continue(without.status == Status::Stuck)
    }

    /// How the path that `solve` prints fails, or else the rating that `rate` prints.
    fn failure_as_shown(&self, start: &State, budget: &Budget) -> Stoppable<Option<Failure>> {
        let start = self.solver.start(start.position());
        let shown = completed(start.trimmed_path(budget, &mut |_| false))?;
        let Some(taught) = self.hardest_taught(&shown) else {
            return Stoppable::Continue(Some(Failure::HasSubstitute));
        };
        let rivals = shown.steps.iter().filter(|it| self.rivals(it, taught));
        Stoppable::Continue(match rivals.count() {
            0 => (!self.is_rated_by(taught, &start, budget)?).then_some(Failure::RatesOtherwise),
            rivals => Some(Failure::HasRivals(Reverse(rivals))),
        })
    }

    /// Whether a step is of something else, and no simpler. Every path has singles of both kinds.
    fn rivals(&self, step: &Step, taught: &Step) -> bool {
        let is_simpler = step.technique() <= taught.technique() && step.rating() < taught.rating();
        !is_simpler && !self.is_taught(step) && !FreeTechniques::Singles.includes(step.technique())
    }

    /// Whether the rating is named after the same technique, and is no higher than the step's. The
    /// rater takes nets in place of cases.
    fn is_rated_by(&self, taught: &Step, start: &State, budget: &Budget) -> Stoppable<bool> {
        let difficulty = completed(start.rate_within(budget))?.difficulty;
        let is_same = |technique: Technique| {
            technique == taught.technique()
                || (technique, taught.technique()) == (Technique::ForcingNet, Technique::Cases)
        };
        let is_by_taught =
            |it: Difficulty| it.rating <= taught.rating() && it.technique.is_some_and(is_same);
        Stoppable::Continue(difficulty.is_some_and(is_by_taught))
    }

    /// How many digits the path places after its first step of the selection.
    fn digits_gained(&self, path: &Report) -> usize {
        let from_taught = path.steps.iter().skip_while(|step| !self.is_taught(step));
        from_taught
            .map(|step| step.deduction().placements.len())
            .sum()
    }

    fn hardest_taught<'a>(&self, path: &'a Report) -> Option<&'a Step> {
        let taught = path.steps.iter().filter(|step| self.is_taught(step));
        taught.max_by_key(|step| (step.rating(), step.technique()))
    }

    /// A chain that only takes a link from an exocet does not teach the exocet.
    fn is_taught(&self, step: &Step) -> bool {
        self.selection.techniques().contains(&step.technique()) && self.selection.is_in(step)
    }
}

/// Whether a technique comes after all of the selection's. Singles never do.
pub(crate) fn is_later(technique: Technique, selection: &Selection) -> bool {
    !FreeTechniques::Singles.includes(technique)
        && selection.techniques().iter().all(|&it| it < technique)
}

/// Every rating that a step of the selection can have within the limits, and perhaps more.
pub(crate) fn step_ratings(selection: &Selection, options: &Options) -> Vec<Rating> {
    let of_technique = |&technique: &Technique| {
        let of_size = selection
            .number()
            .and_then(|it| technique.rating_of_size(it));
        let ratings = options.ratings(technique);
        ratings.filter(move |&rating| of_size.is_none_or(|it| it == rating))
    };
    selection
        .techniques()
        .iter()
        .flat_map(of_technique)
        .collect()
}
