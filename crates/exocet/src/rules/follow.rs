//! Lets the rules of one pattern feed each other. It removes what they eliminate from a copy of the
//! position, and applies them again, until they give nothing more. The compatible digit check takes
//! no part, so no such step assumes a unique solution.

use krakoku_grid::{Budget, CandidateSet, Flow, Position, Query, TruthSet};

use super::{Pass, apply_once};
use crate::pattern::Exocet;
use crate::step::ExocetStep;

/// The steps of one exocet, or of a double, that build on its other steps. Each has a proof that
/// holds in the position as it is, and is not minimised yet.
pub(super) fn later_steps(
    position: &Position,
    pattern: &[Exocet],
    budget: &Budget,
) -> Flow<Vec<ExocetStep>> {
    let mut sequel = Sequel {
        position: *position,
        pattern: pattern.to_vec(),
        steps: Vec::new(),
    };
    while sequel.advance(budget)? {}
    sequel.steps.retain(|step| !step.after.is_empty());
    Flow::Continue(sequel.steps)
}

/// A pattern, in the position that its steps so far have left.
struct Sequel {
    position: Position,
    pattern: Vec<Exocet>,
    steps: Vec<ExocetStep>,
}

impl Sequel {
    /// Takes all steps that the rules give now. It is false if there is none, or if the pattern
    /// does not outlast them.
    fn advance(&mut self, budget: &Budget) -> Flow<bool> {
        let found = Query::new().within(budget.clone()).try_collect(|sink| {
            apply_once(&self.position, &self.pattern, Pass::WithoutUniqueness, sink)
        });
        let found = match found {
            Ok(steps) => Vec::from_iter(steps.into_iter().map(|step| self.with_premises(step))),
            Err(stop) => return Flow::Break(stop),
        };
        if found.is_empty() {
            return Flow::Continue(false);
        }
        for step in &found {
            self.position.apply(&step.deduction);
        }
        self.steps.extend(found);
        let revisited = self.pattern.iter().map(|it| it.revisit(&self.position));
        self.pattern = revisited.collect::<Option<_>>().unwrap_or_default();
        Flow::Continue(true)
    }

    /// Adds to a step the earlier eliminations that it relies on, and their proofs.
    fn with_premises(&self, mut step: ExocetStep) -> ExocetStep {
        // A rule of one half may rely on what the double has shown.
        if let [first, second] = self.pattern.as_slice()
            && step.partner.is_none()
        {
            let other = if *step.exocet == *first {
                second
            } else {
                first
            };
            step.partner = Some(Box::new(other.clone()));
        }
        let relied_on = relied_on(&step);
        for earlier in &self.steps {
            let premises = earlier.deduction.eliminations & relied_on;
            if premises.is_empty() {
                continue;
            }
            step.after |= premises;
            step.deduction.truths |= earlier.deduction.truths;
        }
        step
    }
}

/// The candidates whose absence a step's proof or its exocets may rely on.
fn relied_on(step: &ExocetStep) -> CandidateSet {
    let exocets = [step.exocet()].into_iter().chain(step.partner());
    let of_exocets: TruthSet = exocets.map(Exocet::core_truths).collect();
    (step.deduction.truths | of_exocets).candidates()
}
