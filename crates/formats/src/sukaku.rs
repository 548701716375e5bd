//! The Sukaku form: nine characters for each cell, of which the kth is the digit k or a blank.

use krakoku_grid::{Cell, CellSet, Element, Position};

use crate::cells::{self, CELLS, Content, ROW, digits_in, is_blank};
use crate::error::Cause;

/// The characters in a whole position.
pub(crate) const LENGTH: usize = CELLS * ROW;

/// Reads [`LENGTH`] cell characters.
pub(crate) fn read(text: &str) -> Result<Position, Cause> {
    let mut cells = [Content::Blank; CELLS];
    for (cell, group) in Cell::all().zip(text.as_bytes().chunks(ROW)) {
        let group = String::from_utf8_lossy(group);
        if !is_in_place(&group) {
            let why = format!("{cell} is {group}, with a digit out of its place");
            return Err(Cause::broken("Sukaku line", why));
        }
        cells[cell.index()] = Content::Marks(digits_in(&group));
    }
    cells::position(&cells, CellSet::EMPTY)
}

/// Whether the line may be one row of a position. One of its cells may lack candidates, so that this
/// fault is reported as such.
pub(crate) fn is_row(line: &str) -> bool {
    let digits = || {
        line.bytes()
            .filter(|byte| matches!(byte, b'1'..=b'9'))
            .count()
    };
    line.len() == CELLS && is_in_place(line) && digits() >= ROW - 1
}

fn is_in_place(text: &str) -> bool {
    text.bytes()
        .zip((b'1'..=b'9').cycle())
        .all(|(byte, own)| byte == own || is_blank(char::from(byte)))
}
