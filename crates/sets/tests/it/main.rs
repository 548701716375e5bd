//! Each pattern in a position that has it, and in one that just misses it.

mod deadly;
mod oddagon;
mod rank_zero;
mod tridagon;

use krakoku_sets::grid::{Pattern, Position};
use krakoku_testdata::sketch;

/// Each step on a line, once its proof is checked. A sketch has many solutions, so a proof from
/// uniqueness is checked only where the position has one.
#[track_caller]
fn summaries(position: &Position, steps: &[impl Pattern]) -> Vec<String> {
    let summary = |step: &dyn Pattern| {
        let deduction = step.deduction();
        if !deduction.assumes_unique() || position.is_determined_by(position.filled()) {
            assert_eq!(krakoku_proof::check(position, deduction), Ok(()), "{step}");
        }
        format!("{}: {step} => {deduction}", step.name())
    };
    steps.iter().map(|step| summary(step)).collect()
}
