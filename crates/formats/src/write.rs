//! Writes a position in each target.

use krakoku_grid::{Cell, Digit, Element, Position, Solutions};

use crate::format::Target;
use crate::sudokuwiki;
use crate::tail::marked;

/// The position as `target` writes it, without a final line end.
///
/// The puzzle is never lost. If the target [cannot hold](Target::check) it, a line is written as a
/// Sukaku, and a grid with its pencil marks.
///
/// ```
/// use krakoku_formats::{Target, write};
/// use krakoku_grid::Position;
///
/// assert_eq!(write(&Position::empty(), Target::Sukaku), "123456789".repeat(81));
/// ```
pub fn write(position: &Position, target: Target) -> String {
    if let Err(CandidatesLost { instead, .. }) = target.check(position) {
        return write(position, instead);
    }
    let value = |cell| position.value(cell).map_or('.', Digit::to_char);
    match target {
        Target::Line => Cell::all().map(value).collect(),
        Target::Grid => framed(|cell| value(cell).to_string(), " ", ["++"; 3]),
        Target::Pencilmarks => {
            let marks = |cell| position.digits(cell).iter().map(Digit::to_char).collect();
            framed(marks, "  ", ["..", ":+", "''"])
        }
        Target::Hodoku => position.library_line().to_string(),
        Target::Sukaku => position.sukaku_line(),
        Target::Sudokuwiki => {
            let board = sudokuwiki::write(position);
            format!("https://www.sudokuwiki.org/sudoku.htm?bd={board}")
        }
        Target::Minlex => position.minlex_line(),
    }
}

/// A written position with its label, in whole lines that read back. The label follows a tab on a
/// line, and stands above a grid.
///
/// ```
/// assert_eq!(krakoku_formats::with_label("1.3", "#12"), "1.3\t# #12\n");
/// ```
pub fn with_label(written: &str, label: &str) -> String {
    let label = label.trim().replace(['\n', '\r', '\t'], " ");
    let is_grid = written.contains('\n');
    match (is_grid, label.is_empty()) {
        (false, true) => format!("{written}\n"),
        (false, false) => format!("{written}\t{}\n", marked(&label)),
        (true, true) => format!("{written}\n\n"),
        (true, false) => format!("# {label}\n{written}\n\n"),
    }
}

/// A target has only the filled cells, and those alone are another puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the form `{}` has no room for candidates, and without them this is another puzzle; \
     `{}` and `hodoku` keep them",
    target.id(),
    instead.id()
)]
pub struct CandidatesLost {
    target: Target,
    instead: Target,
}

impl Target {
    /// Checks that the position, written in this form, is still the same puzzle.
    ///
    /// # Errors
    /// If the form has no candidates, and the position has other solutions without them.
    pub fn check(self, position: &Position) -> Result<(), CandidatesLost> {
        let instead = match self {
            Self::Line => Self::Sukaku,
            Self::Grid => Self::Pencilmarks,
            _ => return Ok(()),
        };
        if candidates_matter(position) {
            return Err(CandidatesLost {
                target: self,
                instead,
            });
        }
        Ok(())
    }
}

/// Whether the removed candidates may rule out a solution of the filled cells.
fn candidates_matter(position: &Position) -> bool {
    let removed = position.removed();
    if removed.is_empty() {
        return false;
    }
    match position.keeping(position.filled()).solutions() {
        Solutions::None => false,
        Solutions::One(solution) => removed.intersects(solution.candidates()),
        Solutions::Several(_) => true,
    }
}

/// Nine aligned rows. `corners` has the outer and the inner corner of the top, middle and bottom rules.
fn framed(text: impl Fn(Cell) -> String, gap: &str, corners: [&str; 3]) -> String {
    let cells: Vec<String> = Cell::all().map(text).collect();
    let widths: [usize; 9] = std::array::from_fn(|column| {
        cells[column..]
            .iter()
            .step_by(9)
            .map(String::len)
            .max()
            .unwrap_or(1)
    });
    let rule = |corners: &str| {
        let (outer, inner) = corners.split_at(1);
        let dashes = |stack: &[usize]| "-".repeat(stack.iter().sum::<usize>() + 2 * gap.len() + 2);
        format!(
            "{outer}{}{outer}",
            widths.chunks(3).map(dashes).collect::<Vec<_>>().join(inner)
        )
    };
    let mut lines = Vec::new();
    for (index, row) in cells.chunks(9).enumerate() {
        if index % 3 == 0 {
            lines.push(rule(corners[index.min(1)]));
        }
        let padded: Vec<String> = row
            .iter()
            .zip(widths)
            .map(|(cell, width)| format!("{cell:width$}"))
            .collect();
        let stacks: Vec<String> = padded.chunks(3).map(|stack| stack.join(gap)).collect();
        lines.push(format!("| {} |", stacks.join(" | ")));
    }
    lines.push(rule(corners[2]));
    lines.join("\n")
}
