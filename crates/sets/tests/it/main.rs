//! Each pattern in a position that has it, and in one that just misses it.

mod deadly;
mod oddagon;
mod rank_zero;
mod tridagon;

use krakoku_sets::grid::{CandidateSet, Pattern, Position, Truth};
use krakoku_testdata::{lacking, parse};

/// The empty grid with some truths narrowed. In `r1c1:12 3r4:58`, r1c1 keeps 1 and 2, and row 4
/// keeps its 3 in its fifth and eighth cells.
fn sketch(text: &str) -> Position {
    let mut removed = CandidateSet::EMPTY;
    for (truth, kept) in text.split_whitespace().filter_map(|it| it.split_once(':')) {
        let lost = (0..)
            .zip('1'..='9')
            .filter(|&(_, name)| !kept.contains(name));
        removed.extend(lost.map(|(place, _)| parse::<Truth>(truth).candidate(place)));
    }
    lacking(removed)
}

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
