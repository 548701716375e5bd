//! Reads a pattern of givens: which cells a setter wants filled.

use krakoku_grid::{Cell, CellSet, Element};

use crate::cells::ROW;
use crate::cleanup::{CleanLine, trim_invisible};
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
        let clean = CleanLine::new(line.text());
        let text = trim_invisible(clean.plain());
        if text.starts_with('#') || text.starts_with("```") || is_border(text) {
            continue;
        }
        let text = spreadsheet_row(clean.plain()).unwrap_or_else(|| text.to_owned());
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

/// The marks of a line that has nine fields. An empty field is a blank.
fn spreadsheet_row(text: &str) -> Option<String> {
    let fields = Vec::from_iter(
        text.split([',', ';', '\t'])
            .map(|it| it.trim_matches([' ', '"'])),
    );
    let marks = fields
        .iter()
        .map(|&field| if field.is_empty() { "." } else { field });
    (fields.len() == ROW).then(|| marks.collect())
}

/// Whether a line is a rule, such as `+---+---+---+`. A row of blanks has only nine hyphens, and no
/// corners.
fn is_border(text: &str) -> bool {
    let hyphens = text.matches('-').count();
    let is_drawn = text.chars().all(|it| "-+|.:'* ".contains(it));
    is_drawn && hyphens >= ROW && (text.contains('+') || hyphens > ROW) && text.len() < Cell::COUNT
}

#[cfg(test)]
mod tests {
    use crate::ReadOptions;

    #[test]
    fn a_pattern_reads_the_same_as_people_draw_it() {
        let read = |text: String| ReadOptions::new().pattern(text.as_bytes()).unwrap();
        let plain = read("..x...x..\n".repeat(9));
        assert_eq!(plain.len(), 18);
        for row in [
            ",,x,,,,x,,",
            "\t\tX\t\t\t\tX\t\t",
            "0;0;1;0;0;0;1;0;0",
            "--*|---|*--",
        ] {
            assert_eq!(read(format!("{row}\r\n").repeat(9)), plain, "{row}");
        }
        let band = "| . . 5 | . . . | 7 . . |\n".repeat(3) + "+-------+-------+-------+\n";
        assert_eq!(read(format!("```\n{}```", band.repeat(3))), plain);
    }
}
