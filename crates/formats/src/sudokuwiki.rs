//! SudokuWiki's packed strings, which have two characters for each cell, and its links.

use krakoku_grid::{Cell, CellSet, Digit, Element, Position};

use crate::cells::{self, CELLS, Content, FULL_MASK, digits_of_mask};
use crate::error::{Cause, excerpt};
use crate::pattern::pattern;

const NAME: &str = "SudokuWiki string";

/// The characters in a string, without its header.
pub(crate) const LENGTH: usize = 2 * CELLS;
/// The header of a standard Sudoku.
const HEADER: &str = "S9B";
const BASE_WITH_HEADER: u32 = 36;
pub(crate) const BASE_WITHOUT_HEADER: u32 = 32;

/// After the header, a given is its own digit, a placed digit is this much more, and then come the masks.
const PLACED_OFFSET: u32 = 9;
const MASK_OFFSET: u32 = 18;

pattern! {
    /// A link with a board, and the name of its page.
    LINK = r"(?i)sudokuwiki\.org/([\w-]*)[\w.]*\?\S*$"
}

/// Refuses the board of a link to a variant's page. `before` is the text before the board.
pub(crate) fn check_page(before: &str) -> Result<(), Cause> {
    let link = before
        .rsplit(char::is_whitespace)
        .next()
        .filter(|link| link.ends_with('='));
    let Some(page) = link.and_then(|link| LINK.captures(link)) else {
        return Ok(());
    };
    match page[1].to_ascii_lowercase().as_str() {
        "" | "sudoku" | "sudokumobile" => Ok(()),
        "sudokux" => Err(Cause::Variant("Sudoku X".to_owned())),
        _ => Err(Cause::Variant(format!(
            "SudokuWiki's page {}",
            excerpt(&page[1])
        ))),
    }
}

/// Whether the word opens with a header such as `S9B`.
pub(crate) fn has_header(word: &str) -> bool {
    matches!(word.as_bytes(), [b'A'..=b'Z', b'9', b'B', ..])
}

/// Reads a string with or without a header.
pub(crate) fn read(word: &str) -> Result<Position, Cause> {
    let (header, body) = word.split_at(if has_header(word) { HEADER.len() } else { 0 });
    let base = match header {
        "" => BASE_WITHOUT_HEADER,
        HEADER => BASE_WITH_HEADER,
        "X9B" => return Err(Cause::Variant("X9B (Sudoku X)".to_owned())),
        "J9B" => return Err(Cause::Variant("J9B (Jigsaw)".to_owned())),
        "W9B" => return Err(Cause::Variant("W9B (Windoku)".to_owned())),
        _ => return Err(Cause::Variant(header.to_owned())),
    };
    let numeral = |c: char| {
        c.to_digit(base)
            .ok_or_else(|| Cause::broken(NAME, format!("unexpected {c:?}")))
    };
    let numerals = body.chars().map(numeral).collect::<Result<Vec<_>, _>>()?;
    if numerals.len() != LENGTH {
        return Err(Cause::Length {
            count: numerals.len(),
            expected: LENGTH,
            what: "a SudokuWiki string",
        });
    }
    let mut cells = [Content::Blank; CELLS];
    for (cell, pair) in Cell::all().zip(numerals.chunks(2)) {
        let value = pair[0] * base + pair[1];
        let content = if header.is_empty() {
            cell_without_header(value)
        } else {
            cell_with_header(value)
        };
        cells[cell.index()] =
            content.ok_or_else(|| Cause::broken(NAME, format!("{cell} has the value {value}")))?;
    }
    cells::position(&cells, CellSet::EMPTY)
}

/// The lowest bit marks a given, and the others are the digits.
fn cell_without_header(value: u32) -> Option<Content> {
    let digits = digits_of_mask(value >> 1);
    match value {
        0 => Some(Content::Blank),
        _ if value & 1 == 1 => digits.single().map(Content::Given),
        _ => Some(Content::Marks(digits)),
    }
}

fn cell_with_header(value: u32) -> Option<Content> {
    match value {
        0 => Some(Content::Blank),
        1..=PLACED_OFFSET => Digit::new(value as u8).map(Content::Given),
        _ if value <= MASK_OFFSET => Digit::new((value - PLACED_OFFSET) as u8).map(Content::Placed),
        _ if value <= MASK_OFFSET + FULL_MASK => {
            Some(Content::Notes(digits_of_mask(value - MASK_OFFSET)))
        }
        _ => None,
    }
}

/// The position as a string with a header.
pub(crate) fn write(position: &Position) -> String {
    let numerals = Cell::all().flat_map(|cell| {
        let mask: u32 = position
            .digits(cell)
            .iter()
            .map(|digit| 1 << digit.index())
            .sum();
        let value = match position.value(cell).map(|digit| u32::from(digit.get())) {
            Some(digit) if position.givens().contains(cell) => digit,
            Some(digit) => PLACED_OFFSET + digit,
            None if mask == 0 => 0,
            None => MASK_OFFSET + mask,
        };
        [value / BASE_WITH_HEADER, value % BASE_WITH_HEADER]
    });
    HEADER
        .chars()
        .chain(numerals.filter_map(|numeral| char::from_digit(numeral, BASE_WITH_HEADER)))
        .collect()
}
