//! Gathers a run of rows, and hands over its grids as soon as no later line can change them.

use std::mem;
use std::ops::RangeInclusive;

use super::layout::{self, Placed};
use super::margin;
use super::row::{Doubt, Row};
use crate::cells::{self, Cells, ROW};
use crate::error::{Cause, ReadError, excerpt};

/// So many gaps and rules in a row end a block, even in a text that is double spaced.
const MAX_GAP: usize = 8;
/// So many rows are held back at most, to see whether they come out as whole grids.
const MAX_ROWS: usize = 100 * ROW;

/// Nine good rows.
pub(super) struct Grid {
    pub(super) cells: Cells,
    /// Its lines, with its top and bottom borders.
    pub(super) lines: RangeInclusive<u64>,
    pub(super) title: String,
    /// Whether it has the frame in which Simple Sudoku or HoDoKu saves a game.
    pub(super) is_framed: bool,
    /// Whether its rows are written as Simple Sudoku writes them.
    pub(super) is_compact: bool,
}

/// The rows that are not yet part of a grid.
#[derive(Default)]
pub(super) struct Block {
    rows: Vec<Held>,
    /// What has come since the last row.
    above_next: Above,
}

struct Held {
    row: Row,
    number: u64,
    above: Above,
    has_rule_below: bool,
}

/// What stands above a row.
#[derive(Default)]
struct Above {
    /// The number of gaps and rules.
    gap: usize,
    /// The line of the last rule.
    rule: Option<u64>,
    has_frame: bool,
    title: String,
}

type Grids = Vec<Result<Grid, ReadError>>;

impl Block {
    /// The first line that a later grid may need.
    pub(super) fn first_line(&self) -> Option<u64> {
        self.rows
            .first()
            .map(Held::first_line)
            .or(self.above_next.rule)
    }

    pub(super) fn set_title(&mut self, title: &str) {
        title.clone_into(&mut self.above_next.title);
    }

    pub(super) fn push_row(&mut self, row: Row, number: u64) -> Grids {
        let mut above = mem::take(&mut self.above_next);
        // A title passes over the numbers of the columns, and over empty rows of a spreadsheet.
        if let Some(last) = self
            .rows
            .last()
            .filter(|last| last.row.doubt != Doubt::None)
            && above.title.is_empty()
        {
            above.title.clone_from(&last.above.title);
        }
        self.rows.push(Held {
            row,
            number,
            above,
            has_rule_below: false,
        });
        if self.rows.len() < MAX_ROWS {
            return Grids::new();
        }
        // The first half goes, up to the end of a grid.
        let placed = self.placed();
        let half = MAX_ROWS / 2;
        let count = (half..half + 2 * ROW).find(|&count| layout::is_whole(&placed[..count]));
        self.take(count.unwrap_or(half))
    }

    pub(super) fn push_rule(&mut self, text: &str, number: u64) -> Grids {
        if let Some(last) = self.rows.last_mut() {
            last.has_rule_below |= last.number + 1 == number;
        }
        let grids = self.push_gap();
        self.above_next.rule = Some(number);
        self.above_next.has_frame = text.starts_with("*-") || text.starts_with(".-");
        grids
    }

    /// The gap ends a grid if the rows since the last gap that was as wide are whole.
    pub(super) fn push_gap(&mut self) -> Grids {
        self.above_next.gap += 1;
        let gap = self.above_next.gap;
        if gap >= MAX_GAP {
            self.above_next.rule = None;
            return self.finish();
        }
        let start = self
            .rows
            .iter()
            .rposition(|held| held.above.gap >= gap)
            .unwrap_or(0);
        if self.rows.len() - start < ROW || !layout::is_whole(&self.placed()[start..]) {
            return Grids::new();
        }
        let mut grids = self.take(start);
        grids.extend(self.finish());
        grids
    }

    pub(super) fn finish(&mut self) -> Grids {
        self.take(self.rows.len())
    }

    /// Makes grids and faults of the first `count` rows.
    fn take(&mut self, count: usize) -> Grids {
        let outcomes = layout::divide(&self.placed()[..count]).into_iter();
        let grids = outcomes.map(|outcome| match outcome {
            Ok(indices) => self.grid(&indices),
            Err((index, cause)) => Err(cause.at(self.rows[index].number)),
        });
        let grids = grids.collect();
        self.rows.drain(..count);
        grids
    }

    fn placed(&self) -> Vec<Placed<'_>> {
        let rows = self.rows.iter().enumerate();
        rows.map(|(index, held)| Placed {
            row: &held.row,
            index,
            gap: held.above.gap,
            doubt: held.row.doubt,
        })
        .collect()
    }

    fn grid(&self, indices: &[usize]) -> Result<Grid, ReadError> {
        let rows: Vec<&Held> = indices.iter().map(|&index| &self.rows[index]).collect();
        let in_row = |index: usize, cause: Cause| {
            let line = rows[index].number;
            let number = index + 1;
            // The row's number is given only where it differs from the line's.
            if line == number as u64 {
                cause
            } else {
                Cause::InRow(number, Box::new(cause))
            }
            .at(line)
        };
        let fields: Vec<&[String]> = rows.iter().map(|held| &held.row.fields[..]).collect();
        let start = margin::first_column(&fields).map_err(|(index, cause)| in_row(index, cause))?;
        let fields: Vec<&String> = fields
            .iter()
            .flat_map(|row| &row[start..start + ROW])
            .collect();
        let cells = cells::parse_all(&fields)
            .map_err(|stray| in_row(stray / ROW, Cause::NoCell(excerpt(fields[stray]))))?;
        let first = rows[0];
        let last = rows[ROW - 1];
        Ok(Grid {
            cells,
            lines: first.first_line()..=last.number + u64::from(last.has_rule_below),
            title: first.above.title.clone(),
            is_framed: first.above.has_frame,
            is_compact: first.row.is_compact,
        })
    }
}

impl Held {
    /// Its own line, or that of a border directly above it.
    fn first_line(&self) -> u64 {
        self.above
            .rule
            .filter(|rule| rule + 1 == self.number)
            .unwrap_or(self.number)
    }
}
