//! sudoku.coach's state: a header, then the base 32 of compressed JSON.

use std::io::Read;

use data_encoding::BASE32HEX_NOPAD;
use flate2::bufread::ZlibDecoder;
use krakoku_grid::{Cell, CellSet, Digit, Element, Position};
use serde::Deserialize;
use serde_json::Value;

use crate::cells::{self, CELLS, Cells, Content, FULL_MASK, ROW, digits_of_mask};
use crate::error::{Cause, MAX_UNPACKED, excerpt};

const NAME: &str = "sudoku.coach state";
const HEADER: &str = "SCv7_32_";
/// Base 32 is decoded in groups of so many characters.
const GROUP: usize = 8;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct State {
    grid_size: Option<usize>,
    given_digits: Option<String>,
    user_digits: Option<String>,
    user_cell_candidates: Option<String>,
    #[serde(default)]
    given_constraints: Value,
    #[serde(default)]
    regions: Value,
}

/// Whether the word opens with the header of any version.
pub(crate) fn has_header(word: &str) -> bool {
    word.starts_with("SCv")
}

pub(crate) fn read(word: &str) -> Result<Position, Cause> {
    let state = unpack(word)?;
    if let Some(size) = state.grid_size.filter(|&size| size != ROW) {
        return Err(Cause::Variant(format!("a grid of size {size}")));
    }
    if !is_empty(&state.given_constraints) {
        return Err(Cause::Variant("a puzzle with givenConstraints".to_owned()));
    }
    if !is_empty(&state.regions) && !are_the_boxes(&state.regions) {
        return Err(Cause::Variant(
            "a puzzle with regions other than the boxes".to_owned(),
        ));
    }
    let givens = state
        .given_digits
        .ok_or_else(|| Cause::broken(NAME, "it has no givenDigits"))?;
    let mut cells = [Content::Blank; CELLS];
    if let Some(notes) = state.user_cell_candidates.filter(|notes| !notes.is_empty()) {
        add_notes(&mut cells, &notes)?;
    }
    if let Some(placed) = state.user_digits.filter(|digits| !digits.is_empty()) {
        add_digits(&mut cells, &placed, Content::Placed)?;
    }
    add_digits(&mut cells, &givens, Content::Given)?;
    cells::position(&cells, CellSet::EMPTY)
}

fn is_empty(value: &Value) -> bool {
    matches!(value.to_string().as_str(), "null" | "[]" | "{}" | "\"\"")
}

/// Whether a region for each cell divides the grid as the boxes do, however the regions are numbered.
fn are_the_boxes(regions: &Value) -> bool {
    let regions: Vec<Value> = match regions {
        Value::Array(regions) => regions.clone(),
        Value::String(regions) => regions
            .chars()
            .map(|region| region.to_string().into())
            .collect(),
        _ => return false,
    };
    let region_of = |cell: Cell| -> CellSet {
        Cell::all()
            .filter(|other| regions[other.index()] == regions[cell.index()])
            .collect()
    };
    regions.len() == CELLS && Cell::all().all(|cell| region_of(cell) == cell.block().cells())
}

/// Reads a mask for each cell, in which bit d stands for the digit d.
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
            *content = Content::Notes(digits_of_mask(mask));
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

fn unpack(word: &str) -> Result<State, Cause> {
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
