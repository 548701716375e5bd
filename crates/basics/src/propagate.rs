//! Places singles in bulk, for callers that need the position afterwards but not the steps.

use krakoku_grid::cpu::accelerated;
use krakoku_grid::{CellSet, Digit, Element, HouseKind, Position, Rule};

use crate::single::Single;

/// The kinds of single that may be placed.
#[derive(Clone, Copy, Debug)]
pub struct Singles {
    /// Hidden singles in boxes.
    pub in_boxes: bool,
    /// Hidden singles in rows and columns.
    pub in_lines: bool,
    /// Naked singles.
    pub in_cells: bool,
}

impl Singles {
    /// Every kind.
    pub const ALL: Self = Self {
        in_boxes: true,
        in_lines: true,
        in_cells: true,
    };

    /// Places them until there are no more.
    pub fn place_all(self, position: &mut Position) {
        let is_all = self.in_boxes && self.in_lines && self.in_cells;
        // Where singles contradict each other, their order decides which are placed.
        if !is_all
            || position
                .apply_rules(Rule::NakedSingle..=Rule::NakedSingle)
                .is_err()
        {
            self.place_in_order(position);
        }
    }

    fn place_in_order(self, position: &mut Position) {
        accelerated(
            #[inline(always)]
            || {
                let mut searched = [CellSet::EMPTY; Digit::COUNT];
                loop {
                    let filled_before = position.filled();
                    self.place_once(position, &mut searched);
                    if position.filled() == filled_before || position.is_solved() {
                        return;
                    }
                }
            },
        );
    }

    /// `searched` has the places that each digit had when its hidden singles were last sought.
    /// While they stay the same, it has no new one.
    #[inline(always)]
    fn place_once(self, position: &mut Position, searched: &mut [CellSet; Digit::COUNT]) {
        let naked = if self.in_cells {
            Single::naked_cells(position)
        } else {
            CellSet::EMPTY
        };
        for digit in Digit::all() {
            let places = position.places(digit);
            let mut cells = naked;
            let has_changed = places != searched[digit.index()] && !places.is_empty();
            searched[digit.index()] = places;
            if self.in_boxes && has_changed {
                cells |= places.alone_in(HouseKind::Box);
            }
            if self.in_lines && has_changed {
                cells |= places.alone_in(HouseKind::Row) | places.alone_in(HouseKind::Column);
            }
            if cells.intersects(places) {
                position.place_all(digit, cells);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use krakoku_grid::{Contradiction, Pattern, Query};
    use krakoku_testdata::{any_position, seeded};
    use proptest::prelude::*;
    use proptest::sample::Index;

    use super::*;
    use crate::locked_candidates;

    /// Applies the rules up to `hardest` by single steps.
    fn apply_one_by_one(position: &mut Position, hardest: Rule) {
        let singles = Singles {
            in_boxes: true,
            in_lines: hardest >= Rule::LineSingle,
            in_cells: hardest >= Rule::NakedSingle,
        };
        loop {
            singles.place_in_order(position);
            let Some(locked) = Query::new().first(|sink| locked_candidates(position, sink)) else {
                return;
            };
            let rule = match locked.base().kind() {
                HouseKind::Box => Rule::Pointing,
                _ => Rule::Claiming,
            };
            if rule > hardest {
                return;
            }
            position.apply(locked.deduction());
        }
    }

    #[track_caller]
    fn check_rules(start: Position) {
        let mut expected = start;
        let mut needed = None;
        for hardest in Rule::ALL {
            let before = expected;
            apply_one_by_one(&mut expected, hardest);
            needed = (expected != before).then_some(hardest).or(needed);
            let mut position = start;
            let outcome = position.apply_rules(Rule::BoxSingle..=hardest);
            if expected.empty_truths().is_empty() {
                assert_eq!((outcome, position), (Ok(needed), expected), "{start}");
            } else {
                assert_eq!((outcome, position), (Err(Contradiction), start));
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn rules_in_bulk_equal_single_steps(mut position in any_position(), guess: Index) {
            check_rules(position);
            let candidates = Vec::from_iter(position.live());
            if !candidates.is_empty() {
                position.place(*guess.get(&candidates));
                check_rules(position);
            }
        }
    }
}
