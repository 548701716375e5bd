//! sudoku.coach's state: a header, then the base 32 of compressed JSON.

use std::io::Read;

use data_encoding::BASE32HEX_NOPAD;
use flate2::bufread::ZlibDecoder;
use krakoku_grid::{CellSet, Digit, Position};
use serde::Deserialize;
use serde_json::Value;

use super::board;
use crate::cells::{self, CELLS, Cells, Content, FULL_MASK, ROW, digits_of_mask};
use crate::error::{Cause, MAX_UNPACKED, excerpt};
use crate::variant;

const NAME: &str = "sudoku.coach state";
const HEADER: &str = "SCv7_32_";
/// Base 32 is decoded in groups of so many characters.
const GROUP: usize = 8;
/// The keys that add no constraint, besides those that start with `user` and hold the player's work.
const KEYS: [&str; 6] = [
    "gridSize",
    "givenDigits",
    "regions",
    "colours",
    "meta",
    "sudokuSolverPaint",
];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct State {
    grid_size: Option<usize>,
    given_digits: Option<String>,
    user_digits: Option<String>,
    /// The marks in the centre of a cell.
    user_cell_candidates: Option<String>,
    /// The marks in its corners.
    user_box_candidates: Option<String>,
}

/// Whether the word opens with the header of any version.
pub(crate) fn has_header(word: &str) -> bool {
    word.starts_with("SCv")
}

pub(crate) fn read(word: &str) -> Result<Position, Cause> {
    let json = unpack(word)?;
    let state = State::deserialize(&json).map_err(|error| Cause::broken(NAME, error))?;
    if let Some(size) = state.grid_size.filter(|&size| size != ROW) {
        return Err(variant::of_size(size));
    }
    check_variant(&json)?;
    let givens = state
        .given_digits
        .ok_or_else(|| Cause::broken(NAME, "it has no givenDigits"))?;
    let mut cells = [Content::Blank; CELLS];
    let notes = [state.user_cell_candidates, state.user_box_candidates];
    for notes in notes
        .into_iter()
        .flatten()
        .filter(|notes| !notes.is_empty())
    {
        add_notes(&mut cells, &notes)?;
    }
    if let Some(placed) = state.user_digits.filter(|digits| !digits.is_empty()) {
        add_digits(&mut cells, &placed, Content::Placed)?;
    }
    add_digits(&mut cells, &givens, Content::Given)?;
    cells::position(&cells, CellSet::EMPTY)
}

fn check_variant(state: &Value) -> Result<(), Cause> {
    if let Some(constraint) = board::items(&state["givenConstraints"]).first() {
        return Err(variant::with(
            constraint["type"].as_str().unwrap_or("givenConstraints"),
        ));
    }
    variant::check_keys(state, |key| KEYS.contains(&key) || key.starts_with("user"))?;
    for (key, value) in state["meta"].as_object().into_iter().flatten() {
        if key.to_ascii_lowercase().contains("rule") {
            variant::check_rules(value)?;
        }
    }
    match &state["regions"] {
        Value::Null => Ok(()),
        Value::String(regions) => variant::check_regions(regions.as_bytes()),
        regions => variant::check_regions(board::items(regions)),
    }
}

/// Adds the digits of a mask to the notes of each cell. Bit d stands for the digit d.
fn add_notes(cells: &mut Cells, notes: &str) -> Result<(), Cause> {
    let mask = |text: &str| {
        text.parse()
            .ok()
            .map(|mask: u32| mask >> 1)
            .filter(|&mask| mask <= FULL_MASK)
    };
    let masks: Option<Vec<u32>> = notes.split('-').map(mask).collect();
    let masks = masks.filter(|masks| masks.len() == CELLS);
    let masks = masks.ok_or_else(|| Cause::broken(NAME, "its candidates are not 81 masks"))?;
    for (content, mask) in cells.iter_mut().zip(masks) {
        if mask != 0 {
            let digits = digits_of_mask(mask);
            *content = match *content {
                Content::Notes(earlier) => Content::Notes(earlier | digits),
                _ => Content::Notes(digits),
            };
        }
    }
    Ok(())
}

fn add_digits(cells: &mut Cells, digits: &str, filled: fn(Digit) -> Content) -> Result<(), Cause> {
    if digits.len() != CELLS || !digits.chars().all(cells::is_cell) {
        return Err(Cause::broken(NAME, "its digits are not 81 cells"));
    }
    for (content, character) in cells.iter_mut().zip(digits.chars()) {
        *content = Digit::from_char(character).map_or(*content, filled);
    }
    Ok(())
}

fn unpack(word: &str) -> Result<Value, Cause> {
    let Some(body) = word.strip_prefix(HEADER) else {
        return Err(Cause::broken(
            NAME,
            format!("{HEADER} expected at the start of {}", excerpt(word)),
        ));
    };
    // Zeros complete the last group, however the encoder ended it; zlib knows its own end.
    let mut body = body.to_ascii_uppercase().into_bytes();
    body.resize(body.len().next_multiple_of(GROUP), b'0');
    let packed = BASE32HEX_NOPAD
        .decode(&body)
        .map_err(|error| Cause::broken(NAME, error))?;
    let mut json = Vec::new();
    let mut unpacked = ZlibDecoder::new(&packed[..]).take(MAX_UNPACKED as u64 + 1);
    unpacked
        .read_to_end(&mut json)
        .map_err(|error| Cause::broken(NAME, error))?;
    if json.len() > MAX_UNPACKED {
        return Err(Cause::LongUnpacked);
    }
    serde_json::from_slice(&json).map_err(|error| Cause::broken(NAME, error))
}
