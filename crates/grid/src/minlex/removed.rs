//! The symmetry that gives one form to all equivalents of a position with removed candidates.
//!
//! Each order of the columns is tried. The form is then built a row at a time, keeping only the
//! arrangements that tie for the greatest rows so far. A row with nothing in it is the least, so
//! the rows that break ties come first.
//!
//! Two things keep the ties few. Digits are only ranked, and share a rank until a row tells them
//! apart. Lines or bands that are exactly alike are taken in one order only.

use std::array;

use super::orders::{BANDS, next_lines, symmetry_writing};
use crate::element::Element;
use crate::position::Position;
use crate::symmetry::Symmetry;

/// For each digit, where in a row or a column it is removed and where it fills a cell:
///
/// ```text
/// bit 18      9         0
///   | filled  | removed |
/// ```
type Line = [u32; 9];

const REMOVED: u32 = 1;
const FILLED: u32 = 1 << 9;
/// In a written row, a digit's rank stands above the bits of its places.
const RANK_SHIFT: u32 = 18;

/// A symmetry that turns this position, and each that is equivalent to it, into the same one.
pub(super) fn canonical_symmetry(position: &Position) -> Symmetry {
    let grids = [false, true].map(|is_transposed| Grid::new(position, is_transposed));
    let mut ties = Vec::new();
    for is_transposed in [false, true] {
        let orders = grids[usize::from(!is_transposed)].orders().into_iter();
        ties.extend(orders.map(|columns| Arrangement {
            is_transposed,
            rows: Order::default(),
            columns: columns.lines,
            ranks: [0; 9],
        }));
    }
    for _ in 0..9 {
        ties = with_greatest_row(&grids, &ties);
    }
    let best = ties[0];
    symmetry_writing(
        best.is_transposed,
        best.rows.lines,
        best.columns,
        best.ranks,
    )
}

/// The arrangements that go on from the `ties` with the greatest row that any of them can write.
fn with_greatest_row(grids: &[Grid; 2], ties: &[Arrangement]) -> Vec<Arrangement> {
    let mut greatest = [0; 9];
    let mut next_ties = Vec::new();
    for tie in ties {
        let grid = &grids[usize::from(tie.is_transposed)];
        for row in grid.lines_after(tie.rows) {
            let keys = tie.keys(&grid.lines[row]);
            let mut written = keys;
            written.sort_unstable();
            if written > greatest {
                greatest = written;
                next_ties.clear();
            }
            if written == greatest {
                next_ties.push(Arrangement {
                    rows: tie.rows.then(row),
                    ranks: keys.map(|key| keys.iter().filter(|&&it| it < key).count() as u8),
                    ..*tie
                });
            }
        }
    }
    next_ties
}

/// A position's rows, or those of its transposition.
struct Grid {
    lines: [Line; 9],
    /// For each line, a bit for each line that must be written before it. Those are the earlier
    /// lines of its band that are like it, and the earlier bands that are like its band.
    waits_for: [u16; 9],
}

impl Grid {
    fn new(position: &Position, is_transposed: bool) -> Self {
        let mut lines = [[0; 9]; 9];
        let filled = position.marks_in(position.filled());
        for (candidates, bit) in [(position.removed(), REMOVED), (filled, FILLED)] {
            for candidate in candidates {
                let row = candidate.cell().row().place();
                let column = candidate.cell().column().place();
                let (line, place) = if is_transposed {
                    (column, row)
                } else {
                    (row, column)
                };
                lines[line][candidate.digit().index()] |= bit << place;
            }
        }
        let waits_for = array::from_fn(|line| earlier_twins(&lines, line));
        Self { lines, waits_for }
    }

    fn lines_after(&self, order: Order) -> impl Iterator<Item = usize> {
        next_lines(order.written).filter(move |&line| self.waits_for[line] & !order.written == 0)
    }

    /// The orders of all nine lines, less those that only swap twins.
    fn orders(&self) -> Vec<Order> {
        let longer = |order: Order| self.lines_after(order).map(move |line| order.then(line));
        let mut orders = vec![Order::default()];
        for _ in 0..9 {
            orders = orders.into_iter().flat_map(longer).collect();
        }
        orders
    }
}

/// The earlier lines that can be swapped with this one, or with its band, without any change.
fn earlier_twins(lines: &[Line; 9], line: usize) -> u16 {
    let sorted_band = |band: usize| {
        let mut three: [Line; 3] = array::from_fn(|place| lines[3 * band + place]);
        three.sort_unstable();
        three
    };
    let band = line / 3;
    let like_lines = (3 * band..line).filter(|&other| lines[other] == lines[line]);
    let like_bands = (0..band).filter(|&other| sorted_band(other) == sorted_band(band));
    let line_bits: u16 = like_lines.map(|other| 1 << other).sum();
    let band_bits: u16 = like_bands.map(|other| BANDS[other]).sum();
    line_bits | band_bits
}

/// The first lines of a form.
#[derive(Clone, Copy, Default)]
struct Order {
    /// The line at each place that is written.
    lines: [u8; 9],
    /// A bit for each line that is written.
    written: u16,
}

impl Order {
    fn then(mut self, line: usize) -> Self {
        self.lines[self.written.count_ones() as usize] = line as u8;
        self.written |= 1 << line;
        self
    }
}

/// A way to write the first rows.
#[derive(Clone, Copy)]
struct Arrangement {
    is_transposed: bool,
    rows: Order,
    /// The column at each place.
    columns: [u8; 9],
    /// For each digit, how many others the rows so far put before it.
    ranks: [u8; 9],
}

impl Arrangement {
    /// What each digit is ranked by after this row: its rank so far, and then its places in the
    /// row.
    fn keys(&self, row: &Line) -> [u32; 9] {
        let mut keys = self.ranks.map(|rank| u32::from(rank) << RANK_SHIFT);
        for (place, column) in self.columns.into_iter().enumerate() {
            for (key, bits) in keys.iter_mut().zip(row) {
                *key |= (bits >> column & (REMOVED | FILLED)) << place;
            }
        }
        keys
    }
}
