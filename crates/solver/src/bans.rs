//! Recognises the pattern of a banned technique in a step of a more general one.

use std::sync::OnceLock;

use krakoku_grid::{Budget, Deduction, Pattern, Position, Query, Stoppable};
use krakoku_step::{Step, Technique};

use crate::Options;
use crate::finders::finder;
use crate::naming::own_technique;
use crate::schedule::schedule;
use crate::search::{Analysis, Cache, PathFacts, Purpose};

/// What each banned technique concludes in one position. It is worked out on first use.
pub(crate) struct Bans(Vec<(Technique, OnceLock<Vec<Deduction>>)>);

impl Bans {
    pub(crate) fn new(options: &Options) -> Self {
        let banned = options.banned().iter();
        Self(banned.map(|&it| (it, OnceLock::new())).collect())
    }

    /// Whether the step has the shape of a banned technique, or makes the argument of a simpler one
    /// that is banned. An X-Wing, for one, is also a loop with the same two truths.
    pub(crate) fn forbid(&self, step: &Step, analysis: &Analysis<'_>) -> Stoppable<bool> {
        if self.0.is_empty() {
            return Stoppable::Continue(false);
        }
        let (position, options) = (analysis.position(), analysis.options());
        let own = own_technique(step.finding(), position, options);
        if own.is_some_and(|technique| options.banned().contains(&technique)) {
            return Stoppable::Continue(true);
        }
        if !self.is_repeated_by(step, analysis) {
            return Stoppable::Continue(false);
        }
        // The banned argument may lie among truths that the step's proof can spare.
        let step = step
            .clone()
            .with_smaller_proof(position, analysis.budget())?;
        Stoppable::Continue(self.is_repeated_by(&step, analysis))
    }

    /// Whether the step's proof holds the argument of a simpler technique that is banned.
    fn is_repeated_by(&self, step: &Step, analysis: &Analysis<'_>) -> bool {
        let mut simpler = self.0.iter().filter(|(it, _)| *it < step.technique());
        simpler.any(|(technique, known)| {
            let list = || {
                deductions(
                    analysis.position(),
                    &analysis.options().for_only(*technique),
                )
            };
            known
                .get_or_init(list)
                .iter()
                .any(|it| repeats(step.deduction(), it))
        })
    }
}

/// All that the options' techniques conclude in the position. The options ban nothing.
fn deductions(position: &Position, options: &Options) -> Vec<Deduction> {
    let budget = Budget::from(options.deadline());
    let (facts, cache) = (PathFacts::new(position), Cache::default());
    let analysis = Analysis::new(options, position, &budget, &facts, &cache, true);
    let mut query = Query::new().within(budget.clone());
    let mut deductions = Vec::new();
    let mut found = |step: Step| {
        deductions.push(step.deduction().clone());
        Stoppable::Continue(())
    };
    let is_banned = |_: &Step| Stoppable::Continue(false);
    // If this runs out of time, then so has the search that asked, which began earlier.
    let _ = schedule(options, Purpose::Listing)
        .iter()
        .try_for_each(|pass| {
            finder(pass.technique()).run(pass, &analysis, &is_banned, &mut query, &mut found)
        });
    deductions
}

fn repeats(deduction: &Deduction, simpler: &Deduction) -> bool {
    (simpler.truths - deduction.truths).is_empty()
        && simpler.falsified().intersects(deduction.falsified())
}
