//! A label that follows a puzzle after a tab or a `#`. It is taken as it was written, whatever it holds.

use krakoku_grid::Position;

use crate::cells::{self, CELLS};
use crate::{sukaku, table};

/// What stands before a label that could otherwise be taken for something else.
const LABEL_MARK: &str = "# ";
/// The fields that `rate` writes before any column that was asked for: the rating and the hardest step.
const RATING_FIELDS: usize = 2;

/// The part of a line that may be a puzzle, and the rest after the tab or the space that ends it.
pub(super) fn split(line: &str) -> Option<(&str, &str)> {
    let end = [line.find('\t'), line.find(" # ")]
        .into_iter()
        .flatten()
        .min()?;
    let (head, tail) = (&line[..end], &line[end + 1..]);
    // A tag or a quote that opens before the puzzle closes after the label.
    let is_wrapped = head.contains(['[', '<', '"', '`']);
    (head.len() > CELLS / 2 && !is_wrapped).then_some((head, tail.trim_end()))
}

/// The label that follows the position, unless the rest of the line is fields that must be looked into.
pub(super) fn label(position: &Position, tail: &str) -> Option<String> {
    if let Some(label) = tail.strip_prefix(LABEL_MARK) {
        return Some(label.to_owned());
    }
    let fields: Vec<&str> = tail.split('\t').collect();
    match fields[..] {
        [field] if is_solution(field, position) => Some(String::new()),
        [field] if read(field).is_some_and(|puzzle| solves(position, &puzzle)) => None,
        [field] if field.starts_with('#') => None,
        [field] => Some(field.trim_start().to_owned()),
        [rating, _, ..] if table::is_rating(rating) || rating == "-" => {
            let is_derived = |field: &str| {
                let is_canonical = |other: Position| other.marks() == position.minlex().marks();
                is_solution(field, position) || read(field).is_some_and(is_canonical)
            };
            let columns = &fields[RATING_FIELDS..];
            let mut rest = columns.to_vec();
            rest.retain(|field| !is_derived(field));
            // Only such a column shows that `rate` wrote the line, and that its second field is no name.
            let is_own = rest.len() < columns.len();
            Some(if is_own {
                rest.join("\t")
            } else {
                tail.to_owned()
            })
        }
        _ => None,
    }
}

/// Whether a field is a full grid that keeps the digits of the puzzle.
pub(crate) fn is_solution(field: &str, puzzle: &Position) -> bool {
    field.len() == CELLS && read(field).is_some_and(|grid| solves(&grid, puzzle))
}

fn solves(grid: &Position, puzzle: &Position) -> bool {
    let mut filled = puzzle.filled().iter();
    grid.is_solved() && filled.all(|cell| grid.value(cell) == puzzle.value(cell))
}

/// The position of a field that is nothing else.
fn read(field: &str) -> Option<Position> {
    match field.len() {
        ..CELLS => None,
        sukaku::LENGTH if !field.starts_with(':') => sukaku::read(field).ok(),
        _ => cells::parse_line(field).ok(),
    }
}
