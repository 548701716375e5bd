//! Checks a [`Deduction`] from its truths alone.
//!
//! The checker knows no technique and shares no search with any finder. It assumes each conclusion wrong,
//! and tries every way to pick one mark from each truth with no two picks in conflict. The proof holds if
//! there is none.
//!
//! ```
//! use krakoku_grid::{CandidateSet, Deduction, Position, TruthSet};
//!
//! let position: Position = format!("12345678{}", ".".repeat(73)).parse()?;
//! let last_in_row = Deduction::placing("9r1c9".parse()?, TruthSet::of("9r1".parse()?));
//! assert!(krakoku_proof::check(&position, &last_in_row).is_ok());
//!
//! let forged = Deduction::eliminating(CandidateSet::of("9r5c1".parse()?), last_in_row.truths);
//! assert_eq!(
//!     krakoku_proof::check(&position, &forged).unwrap_err().to_string(),
//!     "its truths do not prove 9r5c1 false"
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use krakoku_grid::{Candidate, CandidateSet, Cell, Deadline, Deduction, Element, Position, Truth};

/// Why a deduction is not proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// It has no elimination and no placement.
    #[error("it concludes nothing")]
    NoConclusion,
    /// A conclusion is about a candidate that the position lacks.
    #[error("{0} is not a candidate in the position")]
    NotACandidate(Candidate),
    /// The truths can all be met with this candidate true.
    #[error("its truths do not prove {0} false")]
    UnprovenElimination(Candidate),
    /// The truths can all be met with this candidate false.
    #[error("its truths do not prove {0} true")]
    UnprovenPlacement(Candidate),
    /// A deadly pattern has no candidates.
    #[error("a deadly pattern is empty")]
    EmptyPattern,
    /// A pattern has one candidate of this truth, or more than two, so its digits cannot be swapped.
    #[error("its pattern is not deadly: it must have none or two of the candidates of {0}")]
    NotDeadly(Truth),
    /// A given stands in a deadly pattern, so its digits cannot be swapped.
    #[error("its pattern is not deadly: {0} is a given")]
    GivenInPattern(Cell),
    /// It assumes a unique solution, which the filled cells do not promise.
    #[error("it assumes a unique solution, which the filled cells alone do not give")]
    NotUnique,
    /// Its pattern has a filled cell, and the givens do not promise a unique solution.
    #[error("it assumes a unique solution, which the givens alone do not give")]
    NotUniqueByGivens,
    /// The deadline passed before a verdict.
    #[error("the time limit was hit before its proof was checked")]
    TimedOut,
}

/// Checks that a deduction's truths prove all of its conclusions in this position.
///
/// # Errors
/// The first fault found.
pub fn check(position: &Position, deduction: &Deduction) -> Result<(), Fault> {
    check_until(position, deduction, Deadline::NEVER)
}

/// As [`check`], but gives up at a deadline, since a forged proof can be made slow to refute.
///
/// # Errors
/// The first fault found, or [`Fault::TimedOut`].
pub fn check_until(
    position: &Position,
    deduction: &Deduction,
    deadline: Deadline,
) -> Result<(), Fault> {
    let conclusions = deduction.eliminations | deduction.placements;
    if conclusions.is_empty() {
        return Err(Fault::NoConclusion);
    }
    if let Some(absent) = (conclusions - position.live()).first() {
        return Err(Fault::NotACandidate(absent));
    }
    let marks = position.marks();
    let mut truths: Vec<CandidateSet> = deduction.truths.iter().map(Truth::candidates).collect();
    for &pattern in &deduction.deadly {
        truths.push(guardians(position, pattern)?);
    }
    if deduction.assumes_unique() {
        check_unique(position, &deduction.deadly)?;
    }
    for elimination in deduction.eliminations {
        if can_pick(
            &truths,
            marks - elimination.foes(),
            CandidateSet::of(elimination),
            deadline,
        )? {
            return Err(Fault::UnprovenElimination(elimination));
        }
    }
    for placement in deduction.placements {
        if can_pick(
            &truths,
            marks.without(placement),
            CandidateSet::EMPTY,
            deadline,
        )? {
            return Err(Fault::UnprovenPlacement(placement));
        }
    }
    Ok(())
}

/// Whether every truth that has no pick yet can be given one of those `allowed`.
fn can_pick(
    truths: &[CandidateSet],
    allowed: CandidateSet,
    picked: CandidateSet,
    deadline: Deadline,
) -> Result<bool, Fault> {
    if deadline.has_passed() {
        return Err(Fault::TimedOut);
    }
    let unmet = truths.iter().filter(|truth| !truth.meets(picked));
    let Some(tightest) = unmet
        .map(|&truth| truth & allowed)
        .min_by_key(CandidateSet::len)
    else {
        return Ok(true);
    };
    for pick in tightest {
        if can_pick(truths, allowed - pick.foes(), picked.with(pick), deadline)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The marks of which one must be true, or the pattern would stand.
///
/// A pattern with two candidates in each truth that it touches can be filled in two ways, and the rest of
/// the grid cannot tell them apart.
fn guardians(position: &Position, pattern: CandidateSet) -> Result<CandidateSet, Fault> {
    if pattern.is_empty() {
        return Err(Fault::EmptyPattern);
    }
    if let Some(truth) =
        Truth::all().find(|truth| !matches!((truth.candidates() & pattern).len(), 0 | 2))
    {
        return Err(Fault::NotDeadly(truth));
    }
    if let Some(given) = (pattern.cells() & position.givens()).first() {
        return Err(Fault::GivenInPattern(given));
    }
    Ok(position.marks_in(pattern.cells()) - pattern)
}

/// The swapped grid keeps only the cells outside the pattern, so those must be what makes the solution
/// unique. Removed candidates do not count: the swap may use them.
fn check_unique(position: &Position, deadly: &[CandidateSet]) -> Result<(), Fault> {
    let avoidable = deadly
        .iter()
        .any(|pattern| pattern.cells().meets(position.filled()));
    let (clues, fault) = if avoidable {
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
