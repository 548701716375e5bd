//! The overlay of a base: what follows from its two cells and its digits' houses.

use std::ops::RangeInclusive;

use krakoku_grid::{HouseSet, TruthSet};

use crate::case::Case;
use crate::fault::{Result, reject, require};

const BASE_DIGITS: RangeInclusive<usize> = 3..=4;

pub(super) fn check(case: &Case<'_>) -> Result {
    let Some(overlay) = &case.step.overlay else {
        reject!(Shape, "it has no `overlay`");
    };
    let base = overlay.base;
    require!(
        base.len() == 2
            && base.common_houses().len() == 2
            && !base.intersects(case.position.filled()),
        Shape,
        "its base must be two empty cells where a box meets a line"
    );
    let digits = case.position.digits_in(base);
    require!(
        overlay.digits == digits && BASE_DIGITS.contains(&digits.len()),
        Shape,
        "its base must have three or four digits, and has {digits}"
    );
    let base_cells = TruthSet::of_cells(base);
    require!(
        case.step.truths.intersects(base_cells),
        Shape,
        "its proof does not use its base"
    );
    case.truths_within(base_cells | TruthSet::of_houses(digits, HouseSet::full()))
}
