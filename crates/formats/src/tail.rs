//! A label that follows a puzzle after a tab or a `#`. It is taken as it was written.

use krakoku_grid::Position;

use crate::cells::{self, CELLS};
use crate::pattern::pattern;
use crate::{sukaku, table};

/// What stands before a label that could otherwise be taken for something else.
const LABEL_MARK: &str = "# ";
/// The fields that `rate` writes before any column that was asked for: the rating and the hardest step.
const RATING_FIELDS: usize = 2;

pattern! {
    /// The field after a puzzle, if it removes candidates: `r1c2-=1`, `r1c2<>1`, `-1r1c2` or `112 359`.
    REMOVALS = r#"(?xi) ^[\s|,;:"]* (
        r\d+c\d+ \s? (?: -= | <> | != | - ) \s? \d+ | -\d+ \s? r\d+c\d+ | [1-9]{3} (?: \x20[1-9]{3} )+ (?: ["|,;\t] | \s*$ )
    )"#
}

/// The part of a line that may be a puzzle, and the rest after the tab or the space that ends it.
pub(crate) fn split(line: &str) -> Option<(&str, &str)> {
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
pub(crate) fn label(position: &Position, tail: &str) -> Option<String> {
    if let Some(label) = tail.strip_prefix(LABEL_MARK) {
        return Some(label.to_owned());
    }
    let fields: Vec<&str> = tail.split('\t').collect();
    match fields[..] {
        [field] if is_solution(field, position) => Some(String::new()),
        [field] if needs_mark(field) => None,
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

/// The label as it is written after a puzzle and a tab, so that it reads back.
pub(crate) fn marked(label: &str) -> String {
    let mark = if needs_mark(label) { LABEL_MARK } else { "" };
    format!("{mark}{label}")
}

/// The field that `rest` begins with, if it removes candidates.
pub(crate) fn removals(rest: &str) -> Option<&str> {
    Some(REMOVALS.captures(rest)?.get(1)?.as_str())
}

/// Whether a field could be a comment, a further puzzle or removed candidates.
fn needs_mark(field: &str) -> bool {
    let is_puzzle_sized = |word: &str| word.len() > CELLS / 2;
    field.starts_with('#') || field.split(' ').any(is_puzzle_sized) || removals(field).is_some()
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
