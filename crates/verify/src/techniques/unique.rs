//! The techniques that assume a unique solution.
//!
//! The proof checks that a pattern is deadly, and that the puzzle promises one solution. Here it
//! remains to see that the pattern and the truths are those of the technique.

use krakoku_grid::{CandidateSet, TruthKind};

use crate::case::Case;
use crate::fault::{Result, reject, require};

pub(super) const CORNERS: usize = 4;

pub(super) fn rectangle(case: &Case<'_>) -> Result {
    let pattern = the_rectangle(case)?;
    let filled = pattern.cells() & case.position.filled();
    require!(filled.is_empty(), Shape, "its corner {filled} is filled");
    match case.step.truths.first().map(|truth| truth.kind()) {
        // Types 1, 2 and 5: the victims conflict with every guardian, which is all of the proof.
        None => Ok(()),
        Some(TruthKind::Cell(_)) => with_subset(case, pattern),
        Some(TruthKind::House(..)) => with_conjugate_pairs(case, pattern),
    }
}

pub(super) fn avoidable_rectangle(case: &Case<'_>) -> Result {
    let pattern = the_rectangle(case)?;
    require!(
        pattern.cells().intersects(case.position.filled()),
        Shape,
        "no corner is filled"
    );
    case.count_truths(0)
}

/// BUG+1: the pattern is every candidate but the one that is placed.
pub(super) fn bug(case: &Case<'_>) -> Result {
    let pattern = the_pattern(case)?;
    let placements = case.step.placements;
    require!(
        placements.len() == 1 && pattern == case.position.live() - placements,
        Shape,
        "its deadly pattern must be every candidate but the one that it places"
    );
    case.count_truths(0)
}

fn the_pattern(case: &Case<'_>) -> Result<CandidateSet> {
    match *case.step.deadly {
        [pattern] => Ok(pattern),
        _ => reject!(Shape, "it must have one deadly pattern"),
    }
}

/// A deadly pattern of four cells can only be a rectangle of two digits.
fn the_rectangle(case: &Case<'_>) -> Result<CandidateSet> {
    let pattern = the_pattern(case)?;
    require!(
        pattern.cells().len() == CORNERS,
        Shape,
        "its deadly pattern is no rectangle"
    );
    Ok(pattern)
}

/// Type 3: the guardians act as one more cell of a naked subset.
fn with_subset(case: &Case<'_>, pattern: CandidateSet) -> Result {
    let cells = case.truth_cells()?;
    let guardians = case.position.marks_in(pattern.cells()) - pattern;
    let digits = case.position.digits_in(cells) | guardians.digits();
    require!(
        digits.len() == cells.len() + 1,
        Shape,
        "its cells and guardians have the digits {digits}, and make no naked subset"
    );
    let members = cells | guardians.cells();
    let others = members.common_houses().cells() - members;
    case.victims_within(CandidateSet::product(digits, others))
}

/// Types 4 and 6, and hidden rectangles: one or two houses confine a digit to the rectangle.
fn with_conjugate_pairs(case: &Case<'_>, pattern: CandidateSet) -> Result {
    let (digits, houses) = case.truth_houses()?;
    require!(
        digits.len() == 1 && houses.len() <= 2 && case.truth_candidates().is_subset(pattern),
        Shape,
        "its truths must be one or two houses that confine one digit to the rectangle"
    );
    case.victims_within(pattern)
}
