//! Carries a step to a position with more candidates.

use krakoku_grid::{Position, Query, Restate, TruthSet};

use crate::rules::{self, Proofs, Uniqueness};
use crate::step::ExocetStep;

/// Besides the candidates of the step's own truths, those of each exocet's
/// [`truths`](crate::Exocet::truths) must be as they were. The pattern is then the same, and only
/// its victims can have changed.
impl Restate for ExocetStep {
    fn restate(&self, position: &Position) -> Self {
        let mut exocets = vec![self.exocet().clone()];
        exocets.extend(self.partner().cloned());
        let uniqueness = if self.deduction.assumes_unique() {
            Uniqueness::Assumed
        } else {
            Uniqueness::Unknown
        };
        let steps = Query::new().every_pattern().collect(|sink| {
            rules::apply_all(position, &exocets, uniqueness, Proofs::Unminimised, sink)
        });

        // A rule can give several steps, such as one for each digit, and the reason tells them
        // apart. Another rule stands in only if this one rested on a lock that its proof did not
        // need, and that lock is now gone.
        let victims = self.deduction.eliminations;
        let closest = steps
            .into_iter()
            .filter(|step| step.partner == self.partner)
            .filter(|step| victims.is_subset(step.deduction.eliminations))
            .min_by_key(|step| (step.rule != self.rule, step.reason != self.reason));
        let Some(mut step) = closest else {
            return self.clone();
        };
        krakoku_minimise::minimise(position, &mut step.deduction, TruthSet::EMPTY);
        step
    }
}
