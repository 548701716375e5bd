//! Four cells in two rows, two columns and two boxes, with two digits.

use std::sync::LazyLock;

use krakoku_grid::branchless::filtered;
use krakoku_grid::{Cell, CellSet, Digit, DigitSet, Element, House, HouseKind, Position, TruthSet};

use super::limit::MOST_GUARDIANS;
use crate::pattern::{Guarded, GuardedForm};

const KINDS: [HouseKind; 3] = [HouseKind::Row, HouseKind::Column, HouseKind::Box];

/// The two diagonals of a rectangle.
type Diagonals = [[Cell; 2]; 2];

/// Every rectangle, in the order of its top left, top right and bottom left corners.
static RECTANGLES: LazyLock<Vec<Diagonals>> = LazyLock::new(|| {
    let mut all = Vec::new();
    for top_left in Cell::all() {
        let later = |house: House| house.cells().filter(|cell| cell > top_left);
        let is_in_its_box = |cell: Cell| cell.block() == top_left.block();
        for top_right in later(top_left.row()) {
            for bottom_left in later(top_left.column()) {
                if is_in_its_box(top_right) != is_in_its_box(bottom_left) {
                    let bottom_right =
                        Cell::at(bottom_left.row().place(), top_right.column().place());
                    all.push([[top_left, bottom_right], [top_right, bottom_left]]);
                }
            }
        }
    }
    all
});

/// `candidates` has those of each cell. A filled cell has none.
#[inline(always)]
pub(super) fn add_all(
    position: &Position,
    candidates: &[DigitSet; Cell::COUNT],
    found: &mut Vec<Guarded>,
) {
    let on = |[one, other]: [Cell; 2]| candidates[one.index()] & candidates[other.index()];
    let can_be_filled = |[first, second]: Diagonals| {
        let (first, second) = (on(first), on(second));
        !first.is_empty() & !second.is_empty() & (first | second).has_several()
    };
    for diagonals in filtered(RECTANGLES.iter().copied(), can_be_filled) {
        let rectangle = Rectangle::new(position, diagonals);
        // One digit goes on each diagonal. A pair that could lie either way round is taken once.
        let [on_first, on_second] = diagonals.map(on);
        for one in on_first {
            let is_repeat =
                |other| (other < one) & on_first.contains(other) & on_second.contains(one);
            for other in on_second.without(one) {
                let counts = rectangle.guardians([one, other]);
                if !is_repeat(other) & (counts.into_iter().min() <= Some(MOST_GUARDIANS)) {
                    rectangle.add(DigitSet::of(one).with(other), counts, found);
                }
            }
        }
    }
}

/// Four empty cells in their position.
struct Rectangle<'a> {
    position: &'a Position,
    cells: CellSet,
    /// How many candidates they have.
    candidates: usize,
    /// The other cells of its two rows, of its columns and of its boxes.
    rest: [CellSet; 3],
}

impl<'a> Rectangle<'a> {
    #[inline(always)]
    fn new(position: &'a Position, [[a, b], [c, d]]: Diagonals) -> Self {
        let cells = CellSet::of(a).with(b).with(c).with(d);
        let rest_of = |kind| (a.house(kind).cells() | b.house(kind).cells()) - cells;
        let count = |cell| position.digits(cell).len();
        Self {
            position,
            cells,
            candidates: count(a) + count(b) + count(c) + count(d),
            rest: [rest_of(KINDS[0]), rest_of(KINDS[1]), rest_of(KINDS[2])],
        }
    }

    /// How many guardians two digits have in the cells, and in the rest of each kind of house.
    #[inline(always)]
    fn guardians(&self, [one, other]: [Digit; 2]) -> [usize; 4] {
        let (one, other) = (self.position.places(one), self.position.places(other));
        let count = |cells: CellSet| (one & cells).len() + (other & cells).len();
        let [rows, columns, boxes] = self.rest;
        [
            self.candidates - count(self.cells),
            count(rows),
            count(columns),
            count(boxes),
        ]
    }

    /// Adds those patterns of two digits that have few enough [`guardians`](Self::guardians).
    #[inline(always)]
    fn add(&self, digits: DigitSet, [inner, outer @ ..]: [usize; 4], found: &mut Vec<Guarded>) {
        let Self {
            position, cells, ..
        } = *self;
        let mut add = |form, guardians, truths| {
            found.push(Guarded {
                form,
                digits,
                cells,
                guardians,
                truths,
                fillings: Vec::new(),
            });
        };
        if inner <= MOST_GUARDIANS {
            let guardians = position.marks_of(!digits, cells);
            add(GuardedForm::InnerRectangle, guardians, TruthSet::EMPTY);
        }
        // If two of its houses had both digits nowhere else, the digits would fill the rectangle.
        for ((kind, rest), count) in KINDS.into_iter().zip(self.rest).zip(outer) {
            if count <= MOST_GUARDIANS {
                let truths = TruthSet::of_houses(digits, cells.houses() & kind.houses());
                add(
                    GuardedForm::OuterRectangle,
                    position.marks_of(digits, rest),
                    truths,
                );
            }
        }
    }
}
