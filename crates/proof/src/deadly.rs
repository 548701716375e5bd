//! What a deadly pattern adds to a proof, and when it may be used.
//!
//! A pattern with two candidates in each truth that it touches can be filled in two ways, and the
//! rest of the grid cannot tell them apart. So in a puzzle with one solution, some other candidate
//! of its cells is true. Those candidates are its guardians.

use krakoku_grid::{CandidateSet, Element, Position, Truth};

use crate::fault::Fault;

/// The guardians of a pattern, if it is deadly.
pub(crate) fn guardians(position: &Position, pattern: CandidateSet) -> Result<CandidateSet, Fault> {
    if pattern.is_empty() {
        return Err(Fault::EmptyPattern);
    }
    for truth in Truth::all() {
        let in_pattern = truth.candidates() & pattern;
        if !matches!(in_pattern.len(), 0 | 2) {
            return Err(Fault::NotDeadly(truth));
        }
    }
    if let Some(given) = (pattern.cells() & position.givens()).first() {
        return Err(Fault::GivenInPattern(given));
    }
    Ok(position.marks_in(pattern.cells()) - pattern)
}

/// Checks that the puzzle has one solution in the sense that these patterns need.
///
/// Swapping a pattern's digits gives a second solution only of the clues that the swap leaves
/// alone. If the pattern's cells are empty, those are all the filled cells. If one is filled, they
/// are just the givens. Removed candidates never count, since the swap may use them.
pub(crate) fn check_unique(position: &Position, patterns: &[CandidateSet]) -> Result<(), Fault> {
    let has_filled_cell = patterns
        .iter()
        .any(|pattern| pattern.cells().intersects(position.filled()));
    let (clues, fault) = if has_filled_cell {
        (position.givens(), Fault::NotUniqueByGivens)
    } else {
        (position.filled(), Fault::NotUnique)
    };
    if position.is_determined_by(clues) {
        Ok(())
    } else {
        Err(fault)
    }
}
