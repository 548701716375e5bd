//! Drops the steps that nothing later uses: the hard steps of a path, and any step of a case.
//!
//! A step relies only on the candidates of its truths and its pattern: its **footprint**. Suppose
//! that an earlier step removes a candidate, and that no later footprint holds that candidate
//! before some placement removes it anyway. Then the later steps hold without that removal.
//!
//! Dropping a step brings its victims back. A later pattern may then have more victims than it
//! had, so each step that stays is restated for the position in which it now stands.

mod case;
mod footprint;
mod restate;

use krakoku_grid::{CandidateSet, Pattern, Position};
use krakoku_step::Step;

pub(crate) use self::case::trim_case;
pub(crate) use self::footprint::footprint;
use self::restate::restated_path;
use crate::Options;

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
        match restated_path([start, start], &steps, &is_needed, options) {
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
            must_be_gone -= deduction.placements.conflicts();
            must_be_gone |= footprint(step);
        }
    }
    is_needed
}
