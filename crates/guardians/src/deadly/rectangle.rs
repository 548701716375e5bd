//! Four cells in two rows, two columns and two boxes, with two digits.

use krakoku_grid::{CandidateSet, Cell, CellSet, Digit, DigitSet, HouseKind, Position, TruthSet};

use super::limit::MOST_GUARDIANS;
use crate::pattern::{Guarded, GuardedForm};

const KINDS: [HouseKind; 3] = [HouseKind::Row, HouseKind::Column, HouseKind::Box];

#[inline(always)]
pub(super) fn add_all(position: &Position, found: &mut Vec<Guarded>) {
    let empty = !position.filled();
    let mut later = empty;
    for top_left in empty {
        later.remove(top_left);
        for top_right in later & top_left.row().cells() {
            // Just one of the two neighbours shares the first corner's box.
            let mut below = later & top_left.column().cells();
            if top_right.block() == top_left.block() {
                below -= top_left.block().cells();
            } else {
                below &= top_left.block().cells();
            }
            for bottom_left in below {
                let bottom_right = Cell::at(bottom_left.row().place(), top_right.column().place());
                if empty.contains(bottom_right) {
                    let diagonals = [[top_left, bottom_right], [top_right, bottom_left]];
                    add_on(position, diagonals, found);
                }
            }
        }
    }
}

/// Adds each pair of digits that could fill the rectangle, one on each diagonal.
#[inline(always)]
fn add_on(position: &Position, diagonals: [[Cell; 2]; 2], found: &mut Vec<Guarded>) {
    let [[a, b], [c, d]] = diagonals;
    let on_first = position.digits(a) & position.digits(b);
    let on_second = position.digits(c) & position.digits(d);
    if on_first.is_empty() || on_second.is_empty() {
        return;
    }
    let cells = CellSet::of(a).with(b).with(c).with(d);
    let rest_of = |kind| (a.house(kind).cells() | b.house(kind).cells()) - cells;
    let rest = [rest_of(KINDS[0]), rest_of(KINDS[1]), rest_of(KINDS[2])];
    for one in on_first {
        // A pair that could lie either way round is taken once.
        let is_repeat =
            |other: Digit| other < one && on_first.contains(other) && on_second.contains(one);
        for other in on_second.without(one).filter(|other| !is_repeat(other)) {
            add_pair(position, DigitSet::of(one).with(other), cells, &rest, found);
        }
    }
}

/// `rest` has the other cells of the rectangle's two rows, of its columns and of its boxes.
#[inline(always)]
fn add_pair(
    position: &Position,
    digits: DigitSet,
    cells: CellSet,
    rest: &[CellSet; 3],
    found: &mut Vec<Guarded>,
) {
    let pattern = || CandidateSet::product(digits, cells);
    let mut add = |form, guardians, truths| {
        found.push(Guarded {
            form,
            digits,
            cells,
            guardians,
            truths,
            deadly: vec![pattern()],
        });
    };
    let inner_count: usize = cells
        .iter()
        .map(|it| (position.digits(it) - digits).len())
        .sum();
    if inner_count <= MOST_GUARDIANS {
        let inner = position.marks_in(cells) - pattern();
        add(GuardedForm::InnerRectangle, inner, TruthSet::EMPTY);
    }
    // If two of its houses had both digits nowhere else, the digits would fill the rectangle.
    for (kind, &rest) in KINDS.iter().zip(rest) {
        let outer_count: usize = digits
            .iter()
            .map(|it| (position.places(it) & rest).len())
            .sum();
        if outer_count <= MOST_GUARDIANS {
            let outer = CandidateSet::product(digits, rest) & position.marks_in(rest);
            add(
                GuardedForm::OuterRectangle,
                outer,
                TruthSet::of_houses(digits, cells.houses() & kind.houses()),
            );
        }
    }
}
