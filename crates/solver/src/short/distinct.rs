//! The steps of a position that each have an effect of their own.

use std::collections::BTreeMap;

use krakoku_chains::widest_aics;
use krakoku_grid::{Budget, CandidateSet, Pattern, Position, Query, Stoppable};
use krakoku_step::{Step, Technique};

use super::cost::{cost, cost_with};
use crate::State;
use crate::naming::named_step;
use crate::search::{Analysis, Graph, Pass, run_query};

/// A chain that is sought only because it removes more at once may have so many truths. A larger
/// one would be harder to read than the two steps that it replaces.
const MOST_TRUTHS_OF_WIDE_AIC: usize = 20;

/// Adds to `steps` the steps of the wanted passes. Of steps with the same effect, it keeps the
/// first that is easiest to read.
///
/// Each pass has a copy of the query. A listing gives each conclusion only once, and would hide a
/// later technique's step that removes more at once, or is easier to read.
pub(super) fn distinct_steps(
    state: &State,
    query: &Query,
    budget: &Budget,
    is_wanted: &dyn Fn(&Pass) -> bool,
    steps: &mut Vec<Step>,
) -> Stoppable {
    let query = query.clone().within(budget.clone());
    let mut distinct = DistinctSteps::new(state.position(), budget, steps);
    distinct.add_passes(state, &query, is_wanted)?;
    add_widest_aics(&state.searcher(budget).analysis, query, &mut distinct)
}

/// As [`distinct_steps`], with no step but the passes' own.
pub(super) fn steps_of_passes(
    state: &State,
    query: &Query,
    budget: &Budget,
    is_wanted: &dyn Fn(&Pass) -> bool,
) -> Stoppable<Vec<Step>> {
    let query = query.clone().within(budget.clone());
    let mut steps = Vec::new();
    DistinctSteps::new(state.position(), budget, &mut steps)
        .add_passes(state, &query, is_wanted)?;
    Stoppable::Continue(steps)
}

/// Steps of which no two have the same effect.
struct DistinctSteps<'a> {
    steps: &'a mut Vec<Step>,
    position: &'a Position,
    budget: &'a Budget,
    live: CandidateSet,
    /// The index of each step, by the candidates that it makes false.
    index_by_effect: BTreeMap<CandidateSet, usize>,
}

impl<'a> DistinctSteps<'a> {
    fn new(position: &'a Position, budget: &'a Budget, steps: &'a mut Vec<Step>) -> Self {
        Self {
            steps,
            position,
            budget,
            live: position.live(),
            index_by_effect: BTreeMap::new(),
        }
    }

    fn add_passes(
        &mut self,
        state: &State,
        query: &Query,
        is_wanted: &dyn Fn(&Pass) -> bool,
    ) -> Stoppable {
        let searcher = state.searcher(self.budget);
        let passes = state.solver().next_step_passes().iter();
        for pass in passes.filter(|pass| is_wanted(pass)) {
            self.budget.check()?;
            searcher.run(pass, &mut query.clone(), &mut |step| self.add(step))?;
        }
        Stoppable::Continue(())
    }

    fn add(&mut self, step: Step) -> Stoppable {
        let effect = step.deduction().falsified() & self.live;
        let rival = self.index_by_effect.get(&effect).copied();
        // To cut a proof down is slow, and most steps with derived links lose to a plainer one
        // anyway.
        if let Some(index) = rival
            && !step.sources().is_empty()
            && cost_with(&step, step.kept_truths() & step.deduction().truths)
                >= cost(&self.steps[index])
        {
            return Stoppable::Continue(());
        }
        let step = step.with_smaller_proof(self.position, self.budget)?;
        match rival {
            None => {
                self.index_by_effect.insert(effect, self.steps.len());
                self.steps.push(step);
            }
            Some(index) if cost(&step) < cost(&self.steps[index]) => self.steps[index] = step,
            Some(_) => {}
        }
        Stoppable::Continue(())
    }
}

/// Adds the AICs that do more at once than any step so far, in a `widest_aics` span.
fn add_widest_aics(
    analysis: &Analysis<'_>,
    query: Query,
    distinct: &mut DistinctSteps<'_>,
) -> Stoppable {
    let options = analysis.options();
    if !options.uses(Technique::Aic) || options.narrows(Technique::Aic) || options.has_bans() {
        return Stoppable::Continue(());
    }
    let _span = tracing::info_span!("widest_aics").entered();
    let Some(reach) = analysis.reach(Graph::all(options.richest_tier()))? else {
        return Stoppable::Continue(());
    };
    let known = Vec::from_iter(distinct.index_by_effect.keys().copied());
    run_query(
        &mut query.every_pattern(),
        |sink| widest_aics(reach, &known, MOST_TRUTHS_OF_WIDE_AIC, sink),
        |aic, _| {
            distinct.add(named_step(
                aic.into(),
                Technique::Aic,
                analysis.position(),
                options,
            ))
        },
    )
}
