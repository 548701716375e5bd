//! Carries a step to a position with more candidates.

use krakoku_grid::{Position, Query, Restate, TruthSet};

use crate::rules::{self, Pass};
use crate::step::ExocetStep;

/// A step's proof is cut down, so it can outlive its pattern: a candidate that comes back may spoil
/// the exocet and yet lie in none of the step's truths. Such a step is returned as it is. Its proof
/// still holds, but its words do not. To rule that out, also leave unchanged the candidates of each
/// exocet's own [`truths`](crate::Exocet::truths).
impl Restate for ExocetStep {
    fn restate(&self, position: &Position) -> Self {
        // A step that builds on other eliminations carries their proofs, so it holds as it is.
        if !self.after.is_empty() {
            return self.clone();
        }
        found_again(self, position).unwrap_or_else(|| self.clone())
    }
}

/// The step that the same exocets give in this position, with at least the same victims.
fn found_again(old: &ExocetStep, position: &Position) -> Option<ExocetStep> {
    let mut exocets = vec![old.exocet().revisit(position)?];
    if let Some(partner) = old.partner() {
        exocets.push(partner.revisit(position)?);
    }
    let pass = if old.deduction.assumes_unique() {
        Pass::WithUniqueness
    } else {
        Pass::WithoutUniqueness
    };
    let mut query = Query::new().every_pattern();
    let steps = query.collect(|sink| rules::apply_once(position, &exocets, pass, sink));

    // The same rule is preferred. It can give several steps, such as one for each digit, and the
    // reason tells those apart.
    let victims = old.deduction.eliminations;
    let mut step = steps
        .into_iter()
        .filter(|step| step.partner.is_some() == old.partner.is_some())
        .filter(|step| victims.is_subset(step.deduction.eliminations))
        .min_by_key(|step| (step.rule != old.rule, step.reason != old.reason))?;
    krakoku_minimise::minimise(position, &mut step.deduction, TruthSet::EMPTY);
    Some(step)
}
