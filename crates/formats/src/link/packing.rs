//! The two ways in which links are made short: runs of blanks, and lz-string.

use krakoku_grid::Position;
use percent_encoding::percent_decode_str;

use crate::cells::CELLS;
use crate::error::{Cause, MAX_LZ_STRING, MAX_UNPACKED};

/// A character's place here has a cell's digit as its units, and the number of blanks after it as its tens.
const RUN_ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
const DECIMAL: usize = 10;

/// Reads cells that are packed with the blanks after them, as by Sudoku Exchange and SudokuPad.
pub(super) fn cells(packed: &str, what: &'static str) -> Result<Position, Cause> {
    match leading_cells(packed, what)? {
        (position, "") => Ok(position),
        _ => Err(Cause::broken(what, "it has over 81 cells")),
    }
}

/// As [`cells`], with the text that follows the last cell.
pub(super) fn leading_cells<'a>(
    packed: &'a str,
    what: &'static str,
) -> Result<(Position, &'a str), Cause> {
    let mut cells = String::new();
    let mut characters = packed.chars();
    while cells.len() < CELLS
        && let Some(character) = characters.next()
    {
        let Some(place) = RUN_ALPHABET.find(character) else {
            return Err(Cause::broken(what, format!("unexpected {character:?}")));
        };
        cells += &(place % DECIMAL).to_string();
        cells += &"0".repeat(place / DECIMAL);
    }
    if cells.len() != CELLS {
        let why = format!("{} cells, 81 expected", cells.len());
        return Err(Cause::broken(what, why));
    }
    Ok((cells.parse()?, characters.as_str()))
}

/// Unpacks lz-string in base 64, or in its spelling for links.
pub(super) fn lz_string(packed: &str, what: &'static str) -> Result<String, Cause> {
    let packed = percent_decode_str(packed).decode_utf8_lossy();
    if packed.len() > MAX_LZ_STRING {
        return Err(Cause::LongPacked);
    }
    // The decoder looks one character ahead, and a link may have lost its padding.
    let base64 = packed.replace('-', "/").replace(' ', "+") + "=";
    let text = lz_str::decompress_from_base64(&base64)
        .ok_or_else(|| Cause::broken(what, "it is cut short or damaged"))?;
    if text.len() > MAX_UNPACKED {
        return Err(Cause::LongUnpacked);
    }
    Ok(String::from_utf16_lossy(&text))
}
