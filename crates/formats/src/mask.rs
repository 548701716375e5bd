//! Reads a pattern of givens: which cells a setter wants filled.

use krakoku_grid::{Cell, CellSet, Element};

use crate::dressing::{Undressed, trim_invisible};
use crate::error::{Cause, ReadError, WHOLE_INPUT};
use crate::text::Lines;

const BLANKS: &str = ".0_-";
const GIVENS: &str = "xX*123456789";
const SEPARATORS: &str = "|+,;\"";

pub(crate) fn read(mut lines: Lines<'_>) -> Result<CellSet, ReadError> {
    let mut givens = CellSet::EMPTY;
    let mut count = 0;
    while let Some(line) = lines.next_line() {
        let line = line?;
        if line.is_binary() {
            return Err(Cause::NotText.at(line.number));
        }
        let undressed = Undressed::new(line.text());
        let text = trim_invisible(undressed.plain());
        if text.starts_with('#') || is_border(text) {
            continue;
        }
        let is_mark = |&it: &char| !it.is_whitespace() && !SEPARATORS.contains(it);
        for mark in text.chars().filter(is_mark) {
            if !GIVENS.contains(mark) && !BLANKS.contains(mark) {
                return Err(Cause::NoMark(mark).at(line.number));
            }
            if count == Cell::COUNT {
                return Err(Cause::broken("pattern", "it has over 81 cells").at(line.number));
            }
            if GIVENS.contains(mark) {
                givens.insert(Cell::from_index(count));
            }
            count += 1;
        }
    }
    if count < Cell::COUNT {
        let cause = Cause::broken("pattern", format!("{count} cells, 81 expected"));
        return Err(cause.at(WHOLE_INPUT));
    }
    Ok(givens)
}

/// Whether a line is a rule, such as `+---+---+---+`. A row of blanks has only nine hyphens, and no
/// corners.
fn is_border(text: &str) -> bool {
    const ROW: usize = 9;
    let hyphens = text.matches('-').count();
    let is_drawn = text.chars().all(|it| "-+|.:'* ".contains(it));
    is_drawn && hyphens >= ROW && (text.contains('+') || hyphens > ROW) && text.len() < Cell::COUNT
}
