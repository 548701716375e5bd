//! How much reasoning some steps are for a person.

use krakoku_basics::SingleKind;
use krakoku_grid::Pattern;
use krakoku_step::{Finding, Rating, Step};

/// A step costs the tenths by which its rating exceeds this. So pointing costs 6, a naked pair 10
/// and a plain AIC about 50: one pair is less than two pointings, and one chain is far more.
const FREE_TENTHS: u32 = 20;

/// What it costs to keep in mind a digit that is not yet written on the board.
const COST_OF_AN_UNWRITTEN_DIGIT: u32 = 10;

/// Every single costs less than any other step.
pub(crate) fn cost(step: &Step) -> u32 {
    let Finding::Single(single) = step.finding() else {
        return cost_of_rating(step.rating());
    };
    match single.kind() {
        SingleKind::FullHouse => 1,
        SingleKind::HiddenInBox => 2,
        SingleKind::HiddenInLine => 3,
        SingleKind::Naked => 4,
    }
}

pub(super) fn cost_of_rating(rating: Rating) -> u32 {
    rating.tenths().saturating_sub(FREE_TENTHS)
}

/// The cost of a step that a later one relies on.
pub(super) fn cost_on_the_way(step: &Step) -> u32 {
    let places_digit = !step.deduction().placements.is_empty();
    cost(step) + u32::from(places_digit) * COST_OF_AN_UNWRITTEN_DIGIT
}

/// The cost of steps that lead up to the last of them.
pub(crate) fn cost_of_all<'a>(mut steps: impl DoubleEndedIterator<Item = &'a Step>) -> u32 {
    let of_last = steps.next_back().map_or(0, cost);
    of_last + steps.map(cost_on_the_way).sum::<u32>()
}
