//! Templates: the ways to place one digit in every row, column and box.

use std::cell::OnceCell;
use std::mem;

use krakoku_grid::cpu::accelerated;
use krakoku_grid::{
    Cell, CellSet, Digit, DigitSet, Element, House, HouseKind, HouseSet, Position, TruthSet,
};

use crate::frame::BAND_WIDTH;

/// Room for the lists of a hard puzzle, so that they seldom have to grow.
const USUAL_PARTS: usize = 32;
const USUAL_TEMPLATES: usize = 128;

/// The templates of each digit in one position, listed on first use. A template is given by its
/// empty cells.
pub(crate) struct Templates<'a> {
    position: &'a Position,
    lists: [OnceCell<Vec<CellSet>>; Digit::COUNT],
}

impl<'a> Templates<'a> {
    pub(crate) fn new(position: &'a Position) -> Self {
        Self {
            position,
            lists: Default::default(),
        }
    }

    pub(crate) fn position(&self) -> &'a Position {
        self.position
    }

    pub(crate) fn of(&self, digit: Digit) -> &[CellSet] {
        self.lists[digit.index()].get_or_init(|| {
            accelerated(
                #[inline(always)]
                || list(self.position, digit),
            )
        })
    }
}

/// A way to place a digit in the three rows and three boxes of one band.
#[derive(Clone, Copy)]
struct Part {
    /// Its empty cells.
    cells: CellSet,
    /// A bit for each of its three columns.
    columns: usize,
}

const ALL_COLUMNS: usize = 0b111_111_111;

/// A template is a part in each band, such that no two parts share a column.
#[inline(always)]
fn list(position: &Position, digit: Digit) -> Vec<CellSet> {
    let top = parts(position, digit, 0);
    let middle = parts(position, digit, 1);
    let bottom = parts(position, digit, 2);

    // Two parts fix the columns of the third. So the bottom parts are chained by their columns: the
    // first is looked up, and each then names the next. A band has at most 162 parts.
    const END: u8 = u8::MAX;
    let mut first_with = [END; ALL_COLUMNS + 1];
    let mut next_after = [END; END as usize];
    for (part, index) in bottom.iter().zip(0..) {
        next_after[usize::from(index)] = mem::replace(&mut first_with[part.columns], index);
    }

    let mut templates = Vec::with_capacity(USUAL_TEMPLATES);
    for first in &top {
        for second in &middle {
            // If the two share a column, more than three are left, and no part has those.
            let mut index = first_with[ALL_COLUMNS & !(first.columns | second.columns)];
            while let Some(third) = bottom.get(usize::from(index)) {
                templates.push(first.cells | second.cells | third.cells);
                index = next_after[usize::from(index)];
            }
        }
    }
    templates
}

#[inline(always)]
fn parts(position: &Position, digit: Digit, band: usize) -> Vec<Part> {
    let row = |place| House::new(HouseKind::Row, BAND_WIDTH * band + place);
    let [top, middle, bottom] = [0, 1, 2].map(|it| position.marked(digit) & row(it).cells());
    let bit = |cell: Cell| 1 << cell.column().place();
    let mut parts = Vec::with_capacity(USUAL_PARTS);
    for a in top {
        for b in middle - a.peers() {
            for c in bottom - a.peers() - b.peers() {
                parts.push(Part {
                    cells: CellSet::of(a).with(b).with(c) - position.filled(),
                    columns: bit(a) | bit(b) | bit(c),
                });
            }
        }
    }
    parts
}

/// The houses that still need a digit.
pub(crate) fn open_houses(position: &Position, digit: Digit) -> HouseSet {
    !(position.marked(digit) & position.filled()).houses()
}

/// The truths which say that each of these digits follows a template: it is in each house of one
/// kind that still needs it.
pub(crate) fn template_truths(position: &Position, digits: DigitSet, kind: HouseKind) -> TruthSet {
    let of_digit = |digit| {
        let houses = open_houses(position, digit) & kind.houses();
        TruthSet::of_houses(DigitSet::of(digit), houses)
    };
    digits.iter().map(of_digit).collect()
}
