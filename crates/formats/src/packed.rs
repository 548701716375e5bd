//! The packed strings of SudokuWiki and sudoku.coach.

use std::io::Read;

use data_encoding::BASE32HEX_NOPAD;
use flate2::bufread::ZlibDecoder;
use krakoku_grid::{Cell, CellSet, Digit, Element, Position};
use serde::Deserialize;
use serde_json::Value;

use crate::cells::{self, Content, digits_of_mask};
use crate::error::{Cause, MAX_UNPACKED, excerpt};

const WIKI: &str = "SudokuWiki string";
const COACH: &str = "sudoku.coach state";

/// Whether the word opens with a header such as `S9B`.
pub(crate) fn has_wiki_header(word: &str) -> bool {
    matches!(word.as_bytes(), [b'A'..=b'Z', b'9', b'B', ..])
}

/// Reads two characters a cell: in base 36 after the header `S9B`, and in base 32 without a header.
pub(crate) fn sudokuwiki(word: &str) -> Result<Position, Cause> {
    let (header, body) = word.split_at(if has_wiki_header(word) { 3 } else { 0 });
    let base = match header {
        "" => 32,
        "S9B" => 36,
        "X9B" => return Err(Cause::Variant("X9B (Sudoku X)".to_owned())),
        "J9B" => return Err(Cause::Variant("J9B (Jigsaw)".to_owned())),
        "W9B" => return Err(Cause::Variant("W9B (Windoku)".to_owned())),
        _ => return Err(Cause::Variant(header.to_owned())),
    };
    let numeral = |c: char| c.to_digit(base).ok_or_else(|| Cause::broken(WIKI, format!("unexpected {c:?}")));
    let numerals = body.chars().map(numeral).collect::<Result<Vec<_>, _>>()?;
    if numerals.len() != 162 {
        return Err(Cause::Length { count: numerals.len(), expected: 162, what: "a SudokuWiki string" });
    }
    let mut cells = [Content::Blank; 81];
    for (cell, pair) in Cell::all().zip(numerals.chunks(2)) {
        let value = pair[0] * base + pair[1];
        let content = if header.is_empty() { old_cell(value) } else { s9b_cell(value) };
        cells[cell.index()] =
            content.ok_or_else(|| Cause::broken(WIKI, format!("{cell} has the value {value}")))?;
    }
    cells::position(&cells, CellSet::EMPTY)
}

fn old_cell(value: u32) -> Option<Content> {
    let digits = digits_of_mask(value >> 1);
    match value {
        0 => Some(Content::Blank),
        _ if value & 1 == 1 => digits.single().map(Content::Given),
        _ => Some(Content::Marks(digits)),
    }
}

fn s9b_cell(value: u32) -> Option<Content> {
    match value {
        0 => Some(Content::Blank),
        1..=9 => Digit::new(value as u8).map(Content::Given),
        10..=18 => Digit::new(value as u8 - 9).map(Content::Placed),
        19..=529 => Some(Content::Notes(digits_of_mask(value - 18))),
        _ => None,
    }
}

/// The position as `S9B` and 162 characters.
pub(crate) fn s9b(position: &Position) -> String {
    let numerals = Cell::all().flat_map(|cell| {
        let value = match position.value(cell).map(|digit| u32::from(digit.get())) {
            Some(digit) if position.givens().contains(cell) => digit,
            Some(digit) => digit + 9,
            None if position.digits(cell).is_empty() => 0,
            None => 18 + position.digits(cell).iter().map(|digit| 1 << digit.index()).sum::<u32>(),
        };
        [value / 36, value % 36]
    });
    "S9B".chars().chain(numerals.filter_map(|numeral| char::from_digit(numeral, 36))).collect()
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct CoachState {
    grid_size: Option<u32>,
    given_digits: String,
    user_digits: Option<String>,
    user_cell_candidates: Option<String>,
    #[serde(default)]
    given_constraints: Value,
    #[serde(default)]
    regions: Value,
}

/// Reads `SCv7_32_` and the base 32 of compressed JSON.
pub(crate) fn coach(word: &str) -> Result<Position, Cause> {
    let state = unpack(word)?;
    if let Some(size) = state.grid_size.filter(|&size| size != 9) {
        return Err(Cause::Variant(format!("a grid of size {size}")));
    }
    for (key, value) in [("givenConstraints", &state.given_constraints), ("regions", &state.regions)] {
        if !matches!(value.to_string().as_str(), "null" | "[]" | "{}" | "\"\"") {
            return Err(Cause::Variant(format!("a puzzle with {key}")));
        }
    }
    let mut cells = [Content::Blank; 81];
    if let Some(notes) = state.user_cell_candidates.filter(|notes| !notes.is_empty()) {
        let masks: Option<Vec<u32>> = notes.split('-').map(|mask| mask.parse().ok()).collect();
        let masks = masks.filter(|masks| masks.len() == 81 && masks.iter().all(|&mask| mask < 1 << 10));
        let masks = masks.ok_or_else(|| Cause::broken(COACH, "its candidates are not 81 masks"))?;
        for (content, mask) in cells.iter_mut().zip(masks).filter(|&(_, mask)| mask > 1) {
            *content = Content::Notes(digits_of_mask(mask >> 1));
        }
    }
    let placed = state.user_digits.filter(|digits| !digits.is_empty());
    let layers =
        [(placed, Content::Placed as fn(Digit) -> Content), (Some(state.given_digits), Content::Given)];
    for (digits, filled) in layers {
        let Some(digits) = digits else { continue };
        if digits.len() != 81 || !digits.chars().all(cells::is_cell) {
            return Err(Cause::broken(COACH, "its digits are not 81 cells"));
        }
        for (content, character) in cells.iter_mut().zip(digits.chars()) {
            *content = Digit::from_char(character).map_or(*content, filled);
        }
    }
    cells::position(&cells, CellSet::EMPTY)
}

fn unpack(word: &str) -> Result<CoachState, Cause> {
    let Some(body) = word.strip_prefix("SCv7_32_") else {
        return Err(Cause::broken(COACH, format!("SCv7_32_ expected at the start of {}", excerpt(word))));
    };
    // Zeros complete the last group, however the encoder ended it; zlib knows its own end.
    let mut body = body.to_ascii_uppercase().into_bytes();
    body.resize(body.len().next_multiple_of(8), b'0');
    let packed = BASE32HEX_NOPAD.decode(&body).map_err(|error| Cause::broken(COACH, error))?;
    let mut json = Vec::new();
    let mut unpacked = ZlibDecoder::new(&packed[..]).take(MAX_UNPACKED as u64 + 1);
    if unpacked.read_to_end(&mut json).map_err(|error| Cause::broken(COACH, error))? > MAX_UNPACKED {
        return Err(Cause::LongUnpacked);
    }
    serde_json::from_slice(&json).map_err(|error| Cause::broken(COACH, error))
}
