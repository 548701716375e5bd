//! Lets the rules of one pattern feed each other. It removes what they eliminate from a copy of the
//! position, and applies them again, until they give nothing more.

use krakoku_grid::{Budget, CandidateSet, DigitSet, Flow, Position, Query, TruthSet};

use super::{Pass, Uniqueness, apply_once};
use crate::pattern::Exocet;
use crate::step::{ExocetStep, Rule};

/// The steps of one exocet, or of a double, that build on its other steps. Each has a proof that
/// holds in the position as it is, and is not minimised yet.
pub(super) fn later_steps(
    position: &Position,
    pattern: &[Exocet],
    uniqueness: Uniqueness,
    budget: &Budget,
) -> Flow<Vec<ExocetStep>> {
    let mut sequel = Sequel {
        position: *position,
        pattern: pattern.to_vec(),
        steps: Vec::new(),
    };
    // Uniqueness comes last, so that no step assumes it without need.
    loop {
        while sequel.advance(Pass::WithoutUniqueness, budget)? {}
        if uniqueness == Uniqueness::Unknown || !sequel.advance(Pass::WithUniqueness, budget)? {
            break;
        }
    }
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
    fn advance(&mut self, pass: Pass, budget: &Budget) -> Flow<bool> {
        let found = Query::new()
            .within(budget.clone())
            .try_collect(|sink| apply_once(&self.position, &self.pattern, pass, sink));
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
            for deadly in &earlier.deduction.deadly {
                if !step.deduction.deadly.contains(deadly) {
                    step.deduction.deadly.push(*deadly);
                }
            }
        }
        if step.deduction.assumes_unique() {
            step.rule = Rule::CompatibleDigits;
        }
        step
    }
}

/// The candidates whose absence a step's proof or its exocets may rely on.
fn relied_on(step: &ExocetStep) -> CandidateSet {
    let exocets = [step.exocet()].into_iter().chain(step.partner());
    let of_exocets: TruthSet = exocets.map(Exocet::core_truths).collect();
    let deadly_cells = step.deduction.deadly.iter().map(CandidateSet::cells);
    let guardians = CandidateSet::product(DigitSet::full(), deadly_cells.collect());
    (step.deduction.truths | of_exocets).candidates() | guardians
}
