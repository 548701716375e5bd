//! The symmetry that gives the filled cells their lexically least form.
//!
//! The form is built a row at a time, keeping only the arrangements that tie for the least rows so
//! far. Columns of a stack that have been blank so far stand first in it, and their order is left
//! open until a digit tells them apart. That keeps the ties few: dozens for a real puzzle, not
//! millions.

use std::array;

use super::orders::{next_lines, symmetry_writing};
use crate::geometry::{Digit, ORDERS};
use crate::position::Position;
use crate::symmetry::Symmetry;

/// A row's digits, with 0 for a blank.
type Row = [u8; 9];

/// A grid's rows, and then those of its transposition.
type Grids = [[Row; 9]; 2];

/// One of the symmetries that write the filled cells as the least line, blanks lowest.
pub(super) fn least_symmetry(position: &Position) -> Symmetry {
    let digits = position.values().map(|value| value.map_or(0, Digit::get));
    let grids: Grids = [
        array::from_fn(|row| array::from_fn(|column| digits[row * 9 + column])),
        array::from_fn(|column| array::from_fn(|row| digits[row * 9 + column])),
    ];
    let mut ties: Vec<Arrangement> = [false, true]
        .into_iter()
        .flat_map(|is_transposed| ORDERS.map(|stacks| Arrangement::new(is_transposed, stacks)))
        .collect();
    let mut next_ties = Vec::new();
    for place in 0..9 {
        write_least_row(&grids, place, &ties, &mut next_ties);
        std::mem::swap(&mut ties, &mut next_ties);
    }
    ties[0].symmetry()
}

/// Sets `next_ties` to the arrangements that go on from the `ties` with the least row at this
/// place.
fn write_least_row(
    grids: &Grids,
    place: usize,
    ties: &[Arrangement],
    next_ties: &mut Vec<Arrangement>,
) {
    let mut least = [u8::MAX; 9];
    for tie in ties {
        for index in next_lines(tie.written) {
            let row = &grids[usize::from(tie.is_transposed)][index];
            tie.taking(index, place)
                .order_stacks(0, row, &mut |mut arrangement| {
                    let written = arrangement.write(row);
                    if written < least {
                        least = written;
                        next_ties.clear();
                    }
                    if written == least {
                        next_ties.push(arrangement);
                    }
                });
        }
    }
}

/// A way to write the first rows.
#[derive(Clone, Copy)]
struct Arrangement {
    is_transposed: bool,
    /// A bit for each row that is written.
    written: u16,
    /// The row at each place that is written.
    rows: [u8; 9],
    /// The column at each place, stack by stack.
    columns: [[u8; 3]; 3],
    /// How many leading columns of each stack are blank so far.
    open: [u8; 3],
    /// What each digit becomes, or 0 if it has not appeared.
    labels: [u8; 10],
    label_count: u8,
}

impl Arrangement {
    fn new(is_transposed: bool, stacks: [usize; 3]) -> Self {
        let columns = stacks.map(|stack| array::from_fn(|place| (3 * stack + place) as u8));
        Self {
            is_transposed,
            written: 0,
            rows: [0; 9],
            columns,
            open: [3; 3],
            labels: [0; 10],
            label_count: 0,
        }
    }

    fn taking(mut self, row: usize, place: usize) -> Self {
        self.written |= 1 << row;
        self.rows[place] = row as u8;
        self
    }

    /// The symmetry of a complete arrangement. Digits that fill no cell take the last labels.
    fn symmetry(&self) -> Symmetry {
        let columns = array::from_fn(|place| self.columns[place / 3][place % 3]);
        let labels = array::from_fn(|digit| match self.labels[digit + 1] {
            0 => u8::MAX,
            label => label,
        });
        symmetry_writing(self.is_transposed, self.rows, columns, labels)
    }

    /// Visits each order of the open columns, from `stack` on, that puts the row's blanks first.
    fn order_stacks(mut self, stack: usize, row: &Row, visit: &mut impl FnMut(Self)) {
        if stack == 3 {
            return visit(self);
        }
        let open = usize::from(self.open[stack]);
        let is_filled = |column: &u8| row[usize::from(*column)] != 0;
        self.columns[stack][..open].sort_by_key(is_filled);
        let columns = self.columns[stack];
        let blanks = columns[..open]
            .iter()
            .take_while(|column| !is_filled(column))
            .count();
        self.open[stack] = blanks as u8;
        // One column or none has only one order.
        if open - blanks <= 1 {
            return self.order_stacks(stack + 1, row, visit);
        }
        for order in ORDERS {
            // Only the columns that this row has just filled may change places.
            let mut fixed = (0..blanks).chain(open..3);
            if fixed.all(|place| order[place] == place) {
                self.columns[stack] = order.map(|place| columns[place]);
                self.order_stacks(stack + 1, row, visit);
            }
        }
    }

    /// The row as it is written, each new digit taking the lowest label that is free.
    fn write(&mut self, row: &Row) -> Row {
        array::from_fn(|place| {
            let digit = usize::from(row[usize::from(self.columns[place / 3][place % 3])]);
            if digit != 0 && self.labels[digit] == 0 {
                self.label_count += 1;
                self.labels[digit] = self.label_count;
            }
            self.labels[digit]
        })
    }
}
