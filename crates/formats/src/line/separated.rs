//! Reads a puzzle that is on one line, with separators between its cells, boxes, rows or bands.

use krakoku_grid::{CellSet, ParseError, Position};

use super::found::Found;
use super::{spreadsheet, word};
use crate::cells::{self, BAND, CELLS, Content, ROW, is_blank, is_cell, is_sparse};
use crate::cleanup::CleanLine;
use crate::error::{Cause, excerpt};
use crate::format::Format;
use crate::{fields, sukaku};

/// A list of cells with a fault has at most one stray in so many fields, unless the strays are all alike.
const FIELDS_PER_STRAY: usize = 10;
/// The characters that stand between groups of cells.
const SEPARATORS: [char; 12] = [
    ' ', '\t', '|', '/', ',', ';', '"', '\'', '`', '[', ']', '\\',
];

/// The puzzles of the line or their faults, unless it is not even nearly a puzzle.
pub(super) fn read(text: &CleanLine<'_>) -> Option<Vec<Result<Found, Cause>>> {
    let line = text.plain();
    if line.len() < BAND || !line.contains(|character: char| character.is_ascii_digit()) {
        return None;
    }
    let (line, comment) = line.split_once('#').unwrap_or((line, ""));
    let comment_length = comment.chars().count();
    let written: Vec<char> = text.written().chars().collect();
    let comment: String = written[written.len() - comment_length..].iter().collect();

    let positions = match fields::arrays(line, ROW - 2) {
        arrays if arrays.iter().map(Vec::len).sum::<usize>() >= BAND => of_arrays(&arrays)?,
        _ => vec![
            of_braces(line)
                .or_else(|| of_fields(line))
                .or_else(|| of_words(line))?,
        ],
    };
    let found = |position| Found {
        format: Format::Line,
        position,
        label: excerpt(comment.trim()),
    };
    Some(
        positions
            .into_iter()
            .map(|position| position.map(found))
            .collect(),
    )
}

/// Reads arrays that are a row each or a puzzle each.
fn of_arrays(arrays: &[Vec<String>]) -> Option<Vec<Result<Position, Cause>>> {
    if word::is_long(arrays[0].len()) {
        return arrays.iter().map(|cells| of_cells(cells)).collect();
    }
    let cells = arrays.concat();
    if arrays
        .iter()
        .all(|rows| rows.iter().all(|row| row.len() == ROW))
    {
        return arrays.iter().map(|rows| of_groups(rows)).collect();
    }
    if !are_cells(&cells) {
        return None;
    }
    if let Some((row, number)) = arrays.iter().zip(1..).find(|(row, _)| row.len() != ROW) {
        return Some(vec![Err(Cause::InRow(
            number,
            Box::new(Cause::RowLength(row.len())),
        ))]);
    }
    if !cells.len().is_multiple_of(CELLS) {
        return Some(vec![Err(Cause::RowCount(arrays.len()))]);
    }
    cells.chunks(CELLS).map(of_cells).collect()
}

/// Reads cells whose candidates are in braces.
fn of_braces(line: &str) -> Option<Result<Position, Cause>> {
    of_cells(&fields::braced(line)?)
}

/// Reads a record of a spreadsheet, in which an empty field is a blank.
fn of_fields(line: &str) -> Option<Result<Position, Cause>> {
    let mut fields = fields::delimited(line, BAND + 1)?;
    let has_trailing_delimiter = fields.iter().position(String::is_empty) == Some(CELLS);
    if has_trailing_delimiter && fields.len() == CELLS + 1 {
        fields.pop();
    }
    if let Some(first) = fields.first_mut() {
        // A sentence may lead up to the first cell.
        *first = first
            .rsplit([':', '='])
            .next()
            .unwrap_or_default()
            .trim()
            .to_owned();
    }
    of_cells(&fields)
}

/// Reads the words of the line, from the first that is cells to the last.
fn of_words(line: &str) -> Option<Result<Position, Cause>> {
    let words: Vec<&str> = line
        .split(SEPARATORS)
        .filter(|word| !word.is_empty())
        .collect();
    let is_prose =
        |word: &&str| !are_alike(word.matches(|c: char| c.is_alphabetic() && !is_blank(c)));
    let words = words.split(is_prose).max_by_key(|words| words.len())?;
    of_groups(words).or_else(|| of_cells(words))
}

/// Reads groups of cells that have the same length: boxes, rows, bands, or the cells of a Sukaku.
fn of_groups(groups: &[impl AsRef<str>]) -> Option<Result<Position, Cause>> {
    let cells: String = groups.iter().map(AsRef::as_ref).collect();
    let width = groups.first()?.as_ref().len();
    let is_even = groups.iter().all(|group| group.as_ref().len() == width);
    let strays = cells.matches(|character| !is_cell(character));
    let has_strays = strays.clone().next().is_some();
    // Nine cells that each have all nine candidates are a row of pencil marks.
    let are_all_marks = groups.iter().all(|group| group.as_ref() == "123456789");
    if is_even && !has_strays && width == ROW && cells.len() == sukaku::LENGTH {
        return Some(sukaku::read(&cells));
    }
    let is_puzzle = is_even && cells.len() == CELLS && !are_all_marks && groups.len() > 1;
    if is_puzzle && are_alike(strays) {
        return Some(if spreadsheet::is_truncated(&cells) {
            Err(Cause::Truncated)
        } else {
            cells::parse_line(&cells)
        });
    }
    // Pencil marks with the marks of a step may also come to about 81 characters, with many `-` and `*`.
    let are_runs = groups
        .iter()
        .any(|group| Content::parse(group.as_ref()).is_none())
        || is_even;
    let is_nearly =
        !has_strays && cells.len().abs_diff(CELLS) <= 2 * ROW && groups.len() <= BAND + 1;
    (are_runs && is_nearly && is_sparse(cells.matches(is_blank).count(), CELLS)).then(
        || match cells.len() {
            CELLS => Err(Cause::broken(
                "line",
                "its groups of cells differ in length",
            )),
            count => Err(ParseError::CellCount(count).into()),
        },
    )
}

/// Reads one field for each cell.
fn of_cells(fields: &[impl AsRef<str>]) -> Option<Result<Position, Cause>> {
    if fields.len() < BAND || !are_cells(fields) {
        return None;
    }
    if let Some(stray) = fields
        .iter()
        .map(AsRef::as_ref)
        .find(|field| Content::parse(field).is_none())
    {
        return Some(Err(Cause::broken(
            "list of cells",
            format!("{:?} is no cell", excerpt(stray)),
        )));
    }
    if fields.len() != CELLS {
        return Some(Err(ParseError::CellCount(fields.len()).into()));
    }
    let cells = cells::parse_all(fields).ok()?;
    let givens = if cells::has_pencil_marks(&cells) {
        CellSet::EMPTY
    } else {
        CellSet::full()
    };
    Some(cells::position(&cells, givens))
}

/// Whether the fields are meant as cells, and are no heading or table of other numbers.
fn are_cells(fields: &[impl AsRef<str>]) -> bool {
    let fields = fields.iter().map(AsRef::as_ref);
    let strays: Vec<&str> = fields
        .clone()
        .filter(|field| Content::parse(field).is_none())
        .collect();
    let digits = fields
        .clone()
        .filter(|field| field.len() == 1 || field.contains('.'));
    let digits = digits
        .filter(|field| field.starts_with(|c: char| c.is_ascii_digit()))
        .count();
    let has_enough = digits >= ROW || fields.len() == CELLS;
    has_enough
        && (are_alike(&strays) || FIELDS_PER_STRAY * strays.len() <= fields.len())
        && !fields::count_up(fields)
}

fn are_alike<T: PartialEq>(items: impl IntoIterator<Item = T>) -> bool {
    let mut items = items.into_iter();
    items
        .next()
        .is_none_or(|first| items.all(|item| item == first))
}
