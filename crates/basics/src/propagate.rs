//! Places singles in bulk, for callers that need the position afterwards but not the steps.

use krakoku_grid::cpu::accelerated;
use krakoku_grid::{CellSet, Digit, Element, HouseKind, Position};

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
