//! The puzzles of f-puzzles: JSON, packed by lz-string.

use krakoku_grid::{Cell, CellSet, Element};
use serde_json::Value;

use super::titled::Titled;
use super::{board, packing};
use crate::cells::{self, CELLS, Content, ROW};
use crate::error::Cause;
use crate::variant;

const NAME: &str = "f-puzzles link";
/// The cells along the side of a box.
const BOX_SIDE: usize = 3;

/// The keys of a puzzle that add no constraint.
const PUZZLE_KEYS: [&str; 9] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
];
/// The keys of a cell that add no constraint, besides its marks.
const CELL_KEYS: [&str; 5] = ["value", "given", "region", "highlight", "highlightArray"];
/// The marks with which the setter limits a cell.
const GIVEN_MARKS: &str = "givenPencilMarks";
const PLAYERS_MARKS: [&str; 2] = ["centerPencilMarks", "cornerPencilMarks"];

pub(super) fn read(packed: &str) -> Result<Titled, Cause> {
    let json = packing::lz_string(packed, NAME)?;
    let puzzle: Value = serde_json::from_str(&json).map_err(|error| Cause::broken(NAME, error))?;
    let written = board::cells(&puzzle["grid"], NAME)?;
    variant::check_keys(&puzzle, |key| PUZZLE_KEYS.contains(&key))?;
    variant::check_rules(&puzzle["ruleset"])?;

    let mut cells = [Content::Blank; CELLS];
    let mut regions = Vec::new();
    for (cell, written) in Cell::all().zip(written) {
        cells[cell.index()] = content(written)?;
        let usual = || Value::from(usual_region(cell));
        regions.push(written.get("region").cloned().unwrap_or_else(usual));
    }
    variant::check_regions(&regions)?;
    Ok(Titled {
        position: cells::position(&cells, CellSet::EMPTY)?,
        title: puzzle["title"].as_str().unwrap_or_default().to_owned(),
    })
}

/// The number of a cell's box, counted from 0. A cell names its region only if it is another.
fn usual_region(cell: Cell) -> usize {
    let (row, column) = (cell.index() / ROW, cell.index() % ROW);
    row / BOX_SIDE * BOX_SIDE + column / BOX_SIDE
}

fn content(cell: &Value) -> Result<Content, Cause> {
    variant::check_keys(cell, |key| {
        CELL_KEYS.contains(&key) || PLAYERS_MARKS.contains(&key) || key == GIVEN_MARKS
    })?;
    if let Some(digit) = board::digit(&cell["value"])? {
        let is_given = cell["given"] == true;
        return Ok(if is_given {
            Content::Given(digit)
        } else {
            Content::Placed(digit)
        });
    }
    let allowed = board::notes(cell, &[GIVEN_MARKS]);
    Ok(match (allowed, board::notes(cell, &PLAYERS_MARKS)) {
        (Content::Notes(allowed), Content::Notes(noted)) => Content::Notes(allowed & noted),
        (Content::Blank, noted) => noted,
        _ => allowed,
    })
}
