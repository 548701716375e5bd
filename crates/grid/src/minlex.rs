//! The canonical form by which equivalent puzzles are recognised.
//!
//! The form is built a row at a time, keeping only the arrangements that tie for the least rows so
//! far. Columns of a stack that have been blank so far stand first in it, and their order is left
//! open until a digit tells them apart. That keeps the ties few: dozens for a real puzzle, not
//! millions.

use std::array;

use crate::candidate::Candidate;
use crate::geometry::{Cell, Digit};
use crate::position::Position;

/// The orders of three things.
const ORDERS: [[usize; 3]; 6] = [
    [0, 1, 2],
    [0, 2, 1],
    [1, 0, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
];

/// A row's digits, with 0 for a blank.
type Row = [u8; 9];

/// A grid's rows, and then those of its transposition.
type Grids = [[Row; 9]; 2];

/// The rows of each band, a bit for each.
const BANDS: [u16; 3] = [0o007, 0o070, 0o700];
const ALL_ROWS: u16 = 0o777;

impl Position {
    /// The filled cells in their lexically least form, as givens: the least 81-character line,
    /// blanks lowest, that rearranging the grid and relabelling its digits can give. Two puzzles
    /// are equivalent exactly if they have the same form.
    ///
    /// ```
    /// use krakoku_grid::{Position, Symmetry};
    ///
    /// let puzzle: Position =
    ///     ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....".parse()?;
    /// assert_eq!(Symmetry::nth(2026).position(&puzzle).minlex(), puzzle.minlex());
    /// # Ok::<(), krakoku_grid::ParseError>(())
    /// ```
    #[must_use]
    pub fn minlex(&self) -> Self {
        let digits = self.values().map(|value| value.map_or(0, Digit::get));
        let grids: Grids = [
            array::from_fn(|row| array::from_fn(|column| digits[row * 9 + column])),
            array::from_fn(|column| array::from_fn(|row| digits[row * 9 + column])),
        ];
        let mut ties: Vec<Arrangement> = [false, true]
            .into_iter()
            .flat_map(|is_transposed| ORDERS.map(|stacks| Arrangement::new(is_transposed, stacks)))
            .collect();
        let mut least = Self::empty();
        for row in 0..9 {
            let written = write_least_row(&grids, &mut ties);
            for (column, value) in written.into_iter().enumerate() {
                if let Some(digit) = Digit::new(value) {
                    least.place(Candidate::new(digit, Cell::at(row, column)));
                }
            }
        }
        let givens = least.filled();
        Self::from_parts(least.allowed_by(givens), givens, givens)
    }
}

/// The least row that any of the `ties` can write next. They become the arrangements that write it.
fn write_least_row(grids: &Grids, ties: &mut Vec<Arrangement>) -> Row {
    let mut least = [u8::MAX; 9];
    for tie in std::mem::take(ties) {
        for index in tie.next_rows() {
            let row = &grids[usize::from(tie.is_transposed)][index];
            tie.taking(index)
                .order_stacks(0, row, &mut |mut arrangement| {
                    let written = arrangement.write(row);
                    if written < least {
                        least = written;
                        ties.clear();
                    }
                    if written == least {
                        ties.push(arrangement);
                    }
                });
        }
    }
    least
}

/// A way to write the first rows.
#[derive(Clone, Copy)]
struct Arrangement {
    is_transposed: bool,
    /// A bit for each row that is written.
    rows: u16,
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
            rows: 0,
            columns,
            open: [3; 3],
            labels: [0; 10],
            label_count: 0,
        }
    }

    /// The rest of the band that is begun, or else any row that is left.
    fn next_rows(&self) -> impl Iterator<Item = usize> {
        let is_begun = |&band: &u16| {
            let written = self.rows & band;
            written != 0 && written != band
        };
        let allowed = BANDS.into_iter().find(is_begun).unwrap_or(ALL_ROWS) & !self.rows;
        (0..9).filter(move |row| allowed >> row & 1 == 1)
    }

    fn taking(mut self, row: usize) -> Self {
        self.rows |= 1 << row;
        self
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
