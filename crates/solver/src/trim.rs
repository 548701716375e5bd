//! Drops the hard steps of a path that nothing later used.
//!
//! A step reads only the candidates of its truths and its pattern. If no later step reads a candidate that an
//! earlier one removed, before some placement removes it anyway, they all stand word for word without it.

use krakoku_grid::{Candidate, CandidateSet, DigitSet, Pattern};

use crate::{Family, Step};

pub(crate) fn trim(steps: Vec<Step>) -> Vec<Step> {
    // Going backwards: the candidates that must be gone by this point. The path's end has none to spare.
    let mut missed = CandidateSet::full();
    let mut kept: Vec<Step> = Vec::with_capacity(steps.len());
    for step in steps.into_iter().rev() {
        let deduction = step.deduction();
        let is_basic = step.technique().family() == Some(Family::Basics);
        if is_basic || !deduction.placements.is_empty() || deduction.eliminations.meets(missed) {
            missed = (missed - deduction.placements.iter().map(Candidate::foes).collect())
                | footprint(&step);
            kept.push(step);
        }
    }
    kept.reverse();
    kept
}

/// The candidates whose absence a step may rely on.
fn footprint(step: &Step) -> CandidateSet {
    let deduction = step.deduction();
    let deadly = deduction
        .deadly
        .iter()
        .map(|pattern| CandidateSet::product(DigitSet::full(), pattern.cells()));
    let exocets = step
        .exocets()
        .into_iter()
        .map(|exocet| exocet.truths().candidates());
    deadly
        .chain(exocets)
        .chain([deduction.truths.candidates()])
        .collect()
}
