//! Takes the margins off nine rows: their numbers, a list's bullets, and a spreadsheet's empty columns.

use crate::cells::ROW;
use crate::error::Cause;
use crate::fields;

/// The field of each row at which its nine cells start. The error has the index of the row at fault.
pub(super) fn first_column(rows: &[&[String]]) -> Result<usize, (usize, Cause)> {
    let margins = (0..).take_while(|&column| is_margin(rows, column)).count();
    let mut starts = (0..=margins).filter(|&start| first_misfit(rows, start).is_none());
    match (starts.next(), starts.next()) {
        (Some(start), None) => return Ok(start),
        (Some(_), Some(_)) => return Err((0, Cause::EmptyEdges("columns"))),
        (None, _) => {}
    }
    // The row of median length shows how wide the margin was meant to be.
    let mut lengths: Vec<usize> = rows.iter().map(|row| row.len()).collect();
    lengths.sort_unstable();
    let start = margins.min(lengths[ROW / 2].saturating_sub(ROW));
    let row = first_misfit(rows, start).unwrap_or_default();
    Err((row, Cause::RowLength(rows[row].len() - start)))
}

fn is_margin(rows: &[&[String]], column: usize) -> bool {
    let fields: Option<Vec<&str>> = rows
        .iter()
        .map(|row| row.get(column).map(String::as_str))
        .collect();
    let Some(fields) = fields else { return false };
    let is_all = |text: &str| fields.iter().all(|field| *field == text);
    is_all("") || is_all("-") || is_all("*") || fields::count_up(fields.iter().copied())
}

/// The first row that lacks nine cells from `start` on, or has more than a margin after them.
fn first_misfit(rows: &[&[String]], start: usize) -> Option<usize> {
    let end = start + ROW;
    rows.iter().position(|row| {
        // An empty field is no margin in just one row, which may as well have a cell too many.
        row.len() < end || (end..row.len()).any(|column| !is_right_margin(rows, column))
    })
}

/// A program may leave the delimiter off the last row, and only the last row may have a note.
fn is_right_margin(rows: &[&[String]], column: usize) -> bool {
    let is_empty = |row: &&[String]| row.get(column).is_some_and(String::is_empty);
    is_margin(rows, column) || rows[..ROW - 1].iter().all(is_empty) && rows[ROW - 1].len() <= column
}
