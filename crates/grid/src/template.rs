//! Templates: the ways to place one digit in every row, column and box.
//!
//! A digit can have 46,656 of them. [`Templates`] lists them all, and [`any_template`] stops at the
//! first. [`Position::places_in_no_template`] needs no list.

use std::cell::OnceCell;
use std::mem;

use crate::cpu::accelerated;
use crate::element::Element;
use crate::geometry::{
    BAND_WIDTH, Cell, CellSet, Digit, DigitSet, House, HouseKind, HouseSet, ORDERS,
};
use crate::position::Position;

/// Room for the lists of a hard puzzle, so that they seldom have to grow.
const USUAL_PARTS: usize = 32;
const USUAL_TEMPLATES: usize = 128;

/// Some of a digit's `places` that put it once in each of these houses, and of which no two see
/// each other. In each house it tries the `preferred` cells first.
#[inline]
pub fn any_template(houses: HouseSet, places: CellSet, preferred: CellSet) -> Option<CellSet> {
    let Some(house) = houses.first() else {
        return Some(CellSet::EMPTY);
    };
    let options = places & house.cells();
    for cells in [options & preferred, options - preferred] {
        for cell in cells {
            let others = houses - cell.house_set();
            if let Some(rest) = any_template(others, places - cell.peers(), preferred) {
                return Some(rest.with(cell));
            }
        }
    }
    None
}

/// Some digits for each choice of a column in each of the three stacks.
type ByColumns = [[[DigitSet; 3]; 3]; 3];

impl Position {
    /// For each digit, its candidates that are in none of its templates.
    ///
    /// In each band a template takes one column of each stack. So this asks which columns each band
    /// can take, which of those fit together, and which cells they use. Sets of digits let it ask
    /// that of all digits at once.
    pub fn places_in_no_template(&self) -> [CellSet; Digit::COUNT] {
        let mut possible = [ByColumns::default(); 3];
        self.for_each_part(|band, [a, b, c], _, digits| possible[band][a][b][c] |= digits);

        let mut fitting = [ByColumns::default(); 3];
        for a in ORDERS {
            for b in ORDERS {
                for c in ORDERS {
                    let of_band = |band: usize| possible[band][a[band]][b[band]][c[band]];
                    let digits = of_band(0) & of_band(1) & of_band(2);
                    for band in 0..3 {
                        fitting[band][a[band]][b[band]][c[band]] |= digits;
                    }
                }
            }
        }

        let mut used = [DigitSet::EMPTY; Cell::COUNT];
        self.for_each_part(|band, [a, b, c], cells, digits| {
            for cell in cells {
                used[cell.index()] |= digits & fitting[band][a][b][c];
            }
        });
        let mut unused = [CellSet::EMPTY; Digit::COUNT];
        for cell in !self.filled() {
            for digit in self.digits(cell) - used[cell.index()] {
                unused[digit.index()].insert(cell);
            }
        }
        unused
    }

    /// Visits each way to take a cell in every row and box of a band: the band, the column within
    /// each stack, the cells, and the digits that all three have.
    #[inline(always)]
    fn for_each_part(&self, mut visit: impl FnMut(usize, [usize; 3], [Cell; 3], DigitSet)) {
        for band in 0..3 {
            for rows in ORDERS {
                let cell = |stack: usize, column: usize| {
                    Cell::at(BAND_WIDTH * band + rows[stack], BAND_WIDTH * stack + column)
                };
                for a in 0..3 {
                    for b in 0..3 {
                        for c in 0..3 {
                            let [x, y, z] = [cell(0, a), cell(1, b), cell(2, c)];
                            let digits = self.digits(x) & self.digits(y) & self.digits(z);
                            visit(band, [a, b, c], [x, y, z], digits);
                        }
                    }
                }
            }
        }
    }
}

/// The templates of each digit in one position, listed on first use. A template is given by its
/// empty cells.
#[derive(Debug)]
pub struct Templates<'a> {
    position: &'a Position,
    lists: [OnceCell<Vec<CellSet>>; Digit::COUNT],
}

impl<'a> Templates<'a> {
    /// No list is made yet.
    pub fn new(position: &'a Position) -> Self {
        Self {
            position,
            lists: Default::default(),
        }
    }

    /// The position that they lie in.
    pub fn position(&self) -> &'a Position {
        self.position
    }

    /// All the templates of a digit.
    #[inline]
    pub fn of(&self, digit: Digit) -> &[CellSet] {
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
