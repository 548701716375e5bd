//! Nine rows of nine JSON objects, in which f-puzzles and SudokuPad keep their cells.

use krakoku_grid::{Digit, DigitSet};
use serde_json::Value;

use crate::cells::{Content, ROW, digits_in};
use crate::error::{Cause, excerpt};
use crate::variant;

/// The 81 cells, row by row.
pub(super) fn cells<'a>(rows: &'a Value, what: &'static str) -> Result<Vec<&'a Value>, Cause> {
    let rows = rows
        .as_array()
        .ok_or_else(|| Cause::broken(what, "it has no grid"))?;
    let mut cells = Vec::new();
    for row in rows {
        let row = items(row);
        if row.len() != ROW || rows.len() != ROW {
            return Err(variant::of_size(format!("{}x{}", rows.len(), row.len())));
        }
        cells.extend(row);
    }
    if cells.is_empty() {
        return Err(Cause::broken(what, "its grid is empty"));
    }
    Ok(cells)
}

/// The items of an array. Anything else has none.
pub(super) fn items(array: &Value) -> &[Value] {
    array.as_array().map_or(&[], Vec::as_slice)
}

/// The digit of a cell's value, which is a number or a text.
pub(super) fn digit(value: &Value) -> Result<Option<Digit>, Cause> {
    if variant::is_unset(value) {
        return Ok(None);
    }
    let text = value.to_string();
    let number = text.trim_matches('"').parse().ok();
    let unknown = || Cause::Variant(format!("a puzzle with the value {}", excerpt(&text)));
    number.and_then(Digit::new).map(Some).ok_or_else(unknown)
}

/// An empty cell with the marks under all these keys.
pub(super) fn notes(cell: &Value, keys: &[&str]) -> Content {
    let marks = keys.iter().flat_map(|&key| items(&cell[key]));
    let digits: DigitSet = marks
        .flat_map(|mark| digits_in(&mark.to_string()))
        .collect();
    if digits.is_empty() {
        Content::Blank
    } else {
        Content::Notes(digits)
    }
}
