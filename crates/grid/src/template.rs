//! Templates: the ways to place one digit in every row, column and box.
//!
//! A digit can have 46,656 of them. [`Templates`] lists them all, and [`any_template`] stops at the
//! first. [`with_template`] and [`Position::places_in_no_template`] need no list.

use std::cell::OnceCell;
use std::mem;
use std::ops::{BitAnd, BitOr};

use crate::cpu::accelerated;
use crate::element::Element;
use crate::geometry::{
    BAND_WIDTH, Cell, CellSet, Digit, DigitSet, House, HouseKind, HouseSet, LINES, ORDERS,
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

/// A set with a bit for each of several questions that are asked at once.
pub trait Lanes: Copy + Default + BitAnd<Output = Self> + BitOr<Output = Self> {}

impl<L: Copy + Default + BitAnd<Output = L> + BitOr<Output = L>> Lanes for L {}

/// Some lanes for each choice of a column in each of the three stacks.
type ByColumns<L> = [[[L; 3]; 3]; 3];

/// Each of three rows, columns or bands, with the other two.
const ONE_AND_OTHERS: [[usize; 3]; 3] = [[0, 1, 2], [1, 0, 2], [2, 0, 1]];

/// The lanes in which there is a template, where each cell may be used only in some lanes.
///
/// In each band a template takes one column of each stack. So this asks which columns each band can
/// take, and which of those fit together. It takes the same time whatever the cells.
#[inline(always)]
pub fn with_template<L: Lanes>(usable: &[L; Cell::COUNT]) -> L {
    let [top, middle, bottom] = &columns_of_bands(usable);
    let mut lanes = L::default();
    for_each_choice_of_columns(
        #[inline(always)]
        |[a, b, c]| {
            lanes = lanes | top[a][b][c] & completing([a, b, c], middle, bottom);
        },
    );
    lanes
}

#[inline(always)]
fn for_each_choice_of_columns(mut visit: impl FnMut([usize; 3])) {
    for a in 0..3 {
        for b in 0..3 {
            for c in 0..3 {
                visit([a, b, c]);
            }
        }
    }
}

/// For each band, the lanes in which it can take each choice of columns.
#[inline(always)]
fn columns_of_bands<L: Lanes>(usable: &[L; Cell::COUNT]) -> [ByColumns<L>; 3] {
    let mut bands = [ByColumns::default(); 3];
    let (cells_of_bands, _) = usable.as_chunks::<{ BAND_WIDTH * LINES }>();
    for (band, cells) in bands.iter_mut().zip(cells_of_bands) {
        let at = |row: usize, stack: usize, column: usize| {
            cells[LINES * row + BAND_WIDTH * stack + column]
        };
        for (a, with_a) in band.iter_mut().enumerate() {
            for (b, with_b) in with_a.iter_mut().enumerate() {
                // The last stack takes one row, and the first two share out the others.
                for [row, one, other] in ONE_AND_OTHERS {
                    let in_two = at(one, 0, a) & at(other, 1, b) | at(other, 0, a) & at(one, 1, b);
                    for (c, lanes) in with_b.iter_mut().enumerate() {
                        *lanes = *lanes | in_two & at(row, 2, c);
                    }
                }
            }
        }
    }
    bands
}

/// The lanes in which two bands can share out the columns that these leave.
#[inline(always)]
fn completing<L: Lanes>(columns: [usize; 3], one: &ByColumns<L>, other: &ByColumns<L>) -> L {
    let ways = |column: usize| {
        let [_, first, second] = ONE_AND_OTHERS[column];
        [[first, second], [second, first]]
    };
    let mut lanes = L::default();
    for a in ways(columns[0]) {
        for b in ways(columns[1]) {
            for c in ways(columns[2]) {
                lanes = lanes | one[a[0]][b[0]][c[0]] & other[a[1]][b[1]][c[1]];
            }
        }
    }
    lanes
}

impl Position {
    /// For each digit, its candidates that are in none of its templates.
    ///
    /// It works as [`with_template`] does, with a lane for each digit, and then asks which cells the
    /// columns that fit can use.
    pub fn places_in_no_template(&self) -> [CellSet; Digit::COUNT] {
        let marks = std::array::from_fn(|cell| self.digits(Cell::from_index(cell)));
        let possible = columns_of_bands(&marks);
        let mut used = [DigitSet::EMPTY; Cell::COUNT];
        for [band, one, other] in ONE_AND_OTHERS {
            for_each_choice_of_columns(|columns| {
                let fitting = completing(columns, &possible[one], &possible[other]);
                for rows in ORDERS {
                    let cells = [0, 1, 2].map(|stack| {
                        LINES * (BAND_WIDTH * band + rows[stack])
                            + BAND_WIDTH * stack
                            + columns[stack]
                    });
                    let digits = cells.iter().fold(fitting, |all, &cell| all & marks[cell]);
                    for cell in cells {
                        used[cell] |= digits;
                    }
                }
            });
        }
        let mut unused = [CellSet::EMPTY; Digit::COUNT];
        for cell in !self.filled() {
            for digit in self.digits(cell) - used[cell.index()] {
                unused[digit.index()].insert(cell);
            }
        }
        unused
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
