//! What a step relies on.

use krakoku_grid::{CandidateSet, CellSet, DigitSet, Pattern, TruthSet};
use krakoku_step::{Case, Finding, Step};

/// The candidates whose absence a step may rely on.
pub(crate) fn footprint(step: &Step) -> CandidateSet {
    let deduction = step.deduction();
    let mut footprint = deduction.truths.candidates();
    footprint |= step.cases().iter().map(footprint_of_case).collect();
    for deadly in &deduction.deadly {
        footprint |= CandidateSet::product(DigitSet::full(), deadly.cells());
    }
    // The notation shows these patterns whole, even if the proof needs only some of their truths.
    for exocet in step.exocets() {
        footprint |= exocet.truths().candidates();
    }
    // These steps speak of all places of their digits.
    let followed_digits = match step.finding() {
        Finding::Overlay(overlay) => overlay.digits(),
        Finding::Exocet(rule) if !rule.cases().is_empty() => rule.exocet().digits(),
        _ => DigitSet::EMPTY,
    };
    footprint |= CandidateSet::product(followed_digits, CellSet::full());
    if let Finding::Overlay(overlay) = step.finding() {
        footprint |= TruthSet::of_cells(overlay.base()).candidates();
    }
    for source in step.patterns() {
        footprint |= source.truths().candidates();
    }
    footprint
}

/// The candidates whose absence a case may rely on, apart from those that it removes itself.
fn footprint_of_case(case: &Case) -> CandidateSet {
    let mut must_be_gone = case.empty.candidates();
    for step in case.steps.iter().rev() {
        must_be_gone -= step.deduction().falsified();
        must_be_gone |= footprint(step);
    }
    must_be_gone - case.assumed.conflicts()
}
