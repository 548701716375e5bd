//! Writes a position in each target.

use krakoku_grid::{Cell, Digit, Element, Position};

use crate::format::Target;
use crate::sudokuwiki;

/// The position as `target` writes it, without a final line end.
///
/// ```
/// use krakoku_formats::{Target, write};
/// use krakoku_grid::Position;
///
/// assert_eq!(write(&Position::empty(), Target::Sukaku), "123456789".repeat(81));
/// ```
pub fn write(position: &Position, target: Target) -> String {
    let value = |cell| position.value(cell).map_or('.', Digit::to_char);
    match target {
        Target::Line => Cell::all().map(value).collect(),
        Target::Grid => framed(|cell| value(cell).to_string(), " ", ["++"; 3]),
        Target::Pencilmarks => {
            let marks = |cell| position.digits(cell).iter().map(Digit::to_char).collect();
            framed(marks, "  ", ["..", ":+", "''"])
        }
        Target::Hodoku => position.library_line().to_string(),
        Target::Sukaku => {
            let place = |cell, digit: Digit| {
                if position.digits(cell).contains(digit) {
                    digit.to_char()
                } else {
                    '.'
                }
            };
            Cell::all()
                .flat_map(|cell| Digit::all().map(move |digit| place(cell, digit)))
                .collect()
        }
        Target::Sudokuwiki => {
            format!(
                "https://www.sudokuwiki.org/sudoku.htm?bd={}",
                sudokuwiki::write(position)
            )
        }
        Target::Minlex => position.minlex().to_string(),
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
