//! JSON records, such as Krakoku's own, on one line each or spread over several.

use std::{iter, mem};

use krakoku_grid::Position;
use serde::Deserialize;
use serde_json::Value;

use crate::cells::Content;
use crate::cleanup::{trim_invisible, without_quote_marks};
use crate::entry::Entry;
use crate::error::{Cause, ReadError, WHOLE_INPUT, excerpt};
use crate::text::{Line, Lines};
use crate::variant;

/// The versions of Krakoku's own records. They all state a position in the same way.
const SCHEMAS: [u32; 2] = [1, 2];

/// A list of grids has arrays of rows, which have arrays of cells.
const MAX_ARRAY_DEPTH: usize = 3;

/// The first line and the text of each record. A line that opens no record is passed on as it is.
pub(crate) fn records(
    mut lines: Lines<'_>,
) -> impl Iterator<Item = Result<(u64, String), ReadError>> + Send {
    let mut is_first = true;
    iter::from_fn(move || {
        let is_first = mem::take(&mut is_first);
        let is_blank = |line: &Line| trim_invisible(line.text()).is_empty();
        let mut rest = iter::from_fn(|| lines.next_line());
        let Some(line) = rest.find(|line| !line.as_ref().is_ok_and(is_blank)) else {
            return is_first.then(|| Err(Cause::Empty("record").at(WHOLE_INPUT)));
        };
        let record = line.and_then(|line| {
            if is_first && line.is_binary() {
                lines.close();
                return Err(Cause::NotText.at(WHOLE_INPUT));
            }
            if opens_record(line.text()) {
                gather(line, &mut lines)
            } else {
                Ok(line)
            }
        });
        Some(record.map(|record| (record.number, trim_invisible(record.text()).to_owned())))
    })
}

pub(crate) fn opens_record(line: &str) -> bool {
    let line = trim_invisible(without_quote_marks(line));
    let inside = line
        .strip_prefix('[')
        .unwrap_or(line)
        .trim_start()
        .strip_prefix('{')
        .map(str::trim_start);
    inside.is_some_and(|inside| inside.is_empty() || inside.starts_with(['"', '}']))
}

/// Whether the line opens an array that has each of its cells on a line of its own.
pub(crate) fn opens_spread_cells(line: &str, lines: &mut Lines<'_>) -> bool {
    if line != "[" {
        return false;
    }
    let is_opening = |line: &Line| trim_invisible(line.text()) == "[";
    let is_cell = |line: &Line| {
        let item = trim_invisible(line.text()).strip_suffix(',');
        let cell = item.and_then(|item| Content::parse(item.trim_matches('"')));
        cell.is_some_and(|cell| !cell.has_several())
    };
    let mut ahead = lines.look_ahead(MAX_ARRAY_DEPTH);
    ahead.find(|line| !is_opening(line)).is_some_and(is_cell)
}

/// Adds the lines that complete a record. One that is cut short ends where the next begins.
pub(crate) fn gather(mut record: Line, lines: &mut Lines<'_>) -> Result<Line, ReadError> {
    let mut depth = depth_after(0, &record.written);
    let mut is_one_line = true;
    let is_array = trim_invisible(&record.written).starts_with('[');
    while depth > 0 {
        let line = match lines.next_in_document(record.written.len()) {
            None => break,
            Some(Ok(line)) => line,
            Some(Err(error)) => {
                lines.close();
                return Err(error.cause.at(record.number));
            }
        };
        let may_be_inner = is_array || !is_one_line && awaits_value(&record.written);
        if line.written.starts_with('{') && !may_be_inner {
            lines.put_back(line);
            break;
        }
        depth = depth_after(depth, &line.written);
        record.written += &line.written;
        is_one_line = false;
    }
    Ok(record)
}

fn awaits_value(text: &str) -> bool {
    text.trim_end().ends_with(['[', ',', ':'])
}

/// How many brackets are open after a line; none if it ends inside a string, which nothing can mend.
fn depth_after(mut depth: usize, line: &str) -> usize {
    let mut bytes = line.bytes();
    let mut is_in_string = false;
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_in_string = !is_in_string,
            b'\\' if is_in_string => _ = bytes.next(),
            b'{' | b'[' if !is_in_string => depth += 1,
            b'}' | b']' if !is_in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    if is_in_string { 0 } else { depth }
}

#[derive(Deserialize)]
struct Record {
    schema: Option<Value>,
    status: Option<String>,
    error: Option<String>,
    #[serde(alias = "puzzle")]
    position: Option<Value>,
    end_position: Option<String>,
    label: Option<String>,
    variant: Option<Value>,
    rules: Option<Value>,
    #[serde(alias = "jigsaw")]
    regions: Option<Value>,
    #[serde(alias = "killer")]
    cages: Option<Value>,
    constraints: Option<Value>,
    #[serde(alias = "diagonals")]
    diagonal: Option<Value>,
}

/// Reads the one puzzle of a field in any format, if the field has any.
type ReadField = fn(&str) -> Option<Result<Entry, Cause>>;

/// The position and label of each record in the text, which is one record or an array of them.
pub(crate) fn read(text: &str, read_field: ReadField) -> Vec<Result<(Position, String), Cause>> {
    // A record of an array that is spread over lines ends with a comma.
    let text = trim_invisible(without_quote_marks(text)).trim_end_matches(',');
    let records = if text.starts_with('[') {
        serde_json::from_str(text)
    } else {
        serde_json::from_str(text).map(|record| vec![record])
    };
    match records {
        Ok(records) => records
            .into_iter()
            .map(|it: Record| it.read(read_field))
            .collect(),
        Err(error) => vec![Err(Cause::broken("JSON record", error))],
    }
}

impl Record {
    fn read(self, read_field: ReadField) -> Result<(Position, String), Cause> {
        if let Some(schema) = self
            .schema
            .filter(|schema| !SCHEMAS.iter().any(|it| schema == it))
        {
            return Err(Cause::Schema(excerpt(&schema.to_string())));
        }
        if self.status.as_deref() == Some("error") {
            return Err(Cause::ErrorRecord(excerpt(&self.error.unwrap_or_default())));
        }
        let constraints = [
            ("variant", self.variant),
            ("rules", self.rules),
            ("regions", self.regions),
            ("cages", self.cages),
            ("constraints", self.constraints),
            ("diagonal", self.diagonal),
        ];
        for (name, value) in constraints {
            let value = value.filter(|value| !variant::is_unset(value));
            variant::check_field(name, &value.map(into_text).unwrap_or_default())?;
        }
        let position = self.end_position.or(self.position.map(into_text));
        let position =
            position.ok_or_else(|| Cause::broken("JSON record", "it has no position"))?;
        let position = position.parse().or_else(|error| {
            let found = read_field(&position).ok_or(Cause::Line(error))?;
            found.map(|entry| entry.position)
        })?;
        Ok((position, self.label.unwrap_or_default()))
    }
}

/// The text of a string, or any other value as JSON.
fn into_text(value: Value) -> String {
    match value {
        Value::String(text) => text,
        other => other.to_string(),
    }
}
