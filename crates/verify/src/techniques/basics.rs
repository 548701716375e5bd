//! Singles, locked candidates and subsets. Their truths are all of their pattern.

use krakoku_grid::CandidateSet;

use crate::case::Case;
use crate::fault::{Result, require};

pub(super) fn naked_single(case: &Case<'_>) -> Result {
    case.count_truths(1)?;
    case.truth_cells()?;
    places_last_candidate(case)
}

pub(super) fn hidden_single(case: &Case<'_>) -> Result {
    case.count_truths(1)?;
    case.truth_houses()?;
    places_last_candidate(case)
}

fn places_last_candidate(case: &Case<'_>) -> Result {
    let left = case.truth_candidates();
    require!(
        left.len() == 1 && case.step.placements == left,
        Shape,
        "it must place the last candidate of {}",
        case.step.truths
    );
    Ok(())
}

/// A digit's places in one house all lie in a second house, which loses its others.
pub(super) fn locked_candidates(case: &Case<'_>) -> Result {
    case.count_truths(1)?;
    let (digit, base) = case.truth_houses()?;
    let places = case.truth_candidates().cells();
    let covers = places.common_houses() - base;
    case.victims_within(CandidateSet::product(digit, covers.cells() - places))
}

/// n cells of a house have n digits, which the rest of the house loses.
pub(super) fn naked_subset(case: &Case<'_>) -> Result {
    let cells = case.truth_cells()?;
    check_sizes(cells.len(), case.position.digits_in(cells).len())?;
    let others = cells.common_houses().cells() - cells;
    case.victims_within(CandidateSet::product(
        case.position.digits_in(cells),
        others,
    ))
}

/// n digits have n places in a house, which lose their other digits.
pub(super) fn hidden_subset(case: &Case<'_>) -> Result {
    let (digits, houses) = case.truth_houses()?;
    require!(houses.len() == 1, Shape, "its truths must lie in one house");
    let cells = case.truth_candidates().cells();
    check_sizes(cells.len(), digits.len())?;
    case.victims_within(CandidateSet::product(!digits, cells))
}

fn check_sizes(cells: usize, digits: usize) -> Result {
    require!(
        cells == digits && matches!(cells, 2..=4),
        Shape,
        "a subset has 2 to 4 cells and as many digits, and this has {cells} and {digits}"
    );
    Ok(())
}
