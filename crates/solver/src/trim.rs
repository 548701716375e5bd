//! Drops the hard steps of a path that nothing later uses.
//!
//! A step relies only on the candidates of its truths and its pattern: its **footprint**. Suppose
//! that an earlier step removes a candidate, and that no later footprint holds that candidate
//! before some placement removes it anyway. Then the later steps hold without that removal.
//!
//! Dropping a step brings its victims back. A later pattern may then have more victims than it
//! had, so each step that stays is restated for the position in which it now stands.

use krakoku_fish::FishFinder;
use krakoku_grid::{
    Budget, Candidate, CandidateSet, CellSet, DigitSet, Pattern, Position, TruthSet,
};
use krakoku_step::{Finding, Step};

use crate::Options;
use crate::naming::{has_shape_of_its_technique, named_step};

/// The path from `start`, without its needless steps. It leads to the same position.
pub(crate) fn trim(start: &Position, steps: Vec<Step>, options: &Options) -> Vec<Step> {
    let _span = tracing::info_span!("trim", steps = steps.len()).entered();
    // A pinned step cannot be restated, so it must stand in the position where it was found.
    let mut is_pinned = vec![false; steps.len()];
    loop {
        let is_needed = needed_steps(&steps, &is_pinned);
        if !is_needed.contains(&false) {
            return steps;
        }
        match restated_path(start, &steps, &is_needed, options) {
            Ok(trimmed) => return trimmed,
            Err(index) => is_pinned[index] = true,
        }
    }
}

/// For each step, whether the path needs it.
fn needed_steps(steps: &[Step], is_pinned: &[bool]) -> Vec<bool> {
    let mut is_needed = vec![false; steps.len()];
    // Going backwards, these are the candidates whose removal a later step relies on. The path must
    // end where it did, so at first that is all of them.
    let mut must_be_gone = CandidateSet::full();
    for (index, step) in steps.iter().enumerate().rev() {
        let deduction = step.deduction();
        is_needed[index] = step.technique().is_basic()
            || !deduction.placements.is_empty()
            || deduction.eliminations.intersects(must_be_gone);
        if is_pinned[index] && is_needed[index] {
            must_be_gone = CandidateSet::full();
        } else if is_needed[index] {
            must_be_gone -= deduction
                .placements
                .iter()
                .map(Candidate::conflicts)
                .collect::<CandidateSet>();
            must_be_gone |= footprint(step);
        }
    }
    is_needed
}

/// The candidates whose absence a step may rely on.
fn footprint(step: &Step) -> CandidateSet {
    let deduction = step.deduction();
    let mut footprint = deduction.truths.candidates();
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
    for source in step.sources() {
        footprint |= source.truths().candidates();
    }
    footprint
}

/// The needed steps, each restated for its new position. The error is the index of a step that
/// cannot be restated.
fn restated_path(
    start: &Position,
    steps: &[Step],
    is_needed: &[bool],
    options: &Options,
) -> Result<Vec<Step>, usize> {
    let mut trimmed = Vec::with_capacity(steps.len());
    let mut found_in = *start;
    let mut stands_in = *start;
    for (index, step) in steps.iter().enumerate() {
        if is_needed[index] {
            let restated = if stands_in == found_in {
                step.clone()
            } else {
                restate(step, &found_in, &stands_in, options).ok_or(index)?
            };
            stands_in.apply(restated.deduction());
            trimmed.push(restated);
        }
        found_in.apply(step.deduction());
    }
    Ok(trimmed)
}

/// The step as its pattern gives it in `stands_in`, which has more candidates than `found_in`.
///
/// It is `None` if that would be a different step. For example, a colouring follows conjugate
/// pairs, and a candidate that has come back can spoil one of them.
fn restate(
    step: &Step,
    found_in: &Position,
    stands_in: &Position,
    options: &Options,
) -> Option<Step> {
    let finding = match step.finding().restate(stands_in) {
        Finding::Kraken(kraken) => FishFinder::new(stands_in)
            .with_further_victims(kraken, CandidateSet::full())
            .into(),
        other => other,
    };
    let mut restated = named_step(finding, step.technique(), stands_in, options);
    if !step.sources().is_empty() {
        let sources = step.sources().to_vec();
        restated = restated
            .with_sources(sources)
            .with_smaller_proof(stands_in, &Budget::UNLIMITED)
            .continue_value()?;
    }

    // It may gain only victims that have come back, or the rest of the path would change.
    let before = step.deduction();
    let after = restated.deduction();
    let has_same_effect = after.placements == before.placements
        && after.eliminations & found_in.live() == before.eliminations;
    (has_same_effect && has_shape_of_its_technique(&restated, stands_in)).then_some(restated)
}
