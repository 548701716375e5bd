//! Krakoku's own JSON records, on one line each or spread over several.

use std::io::BufRead;
use std::{iter, mem};

use krakoku_grid::Position;
use serde::Deserialize;
use serde_json::Value;

use crate::error::{Cause, ReadError, excerpt};
use crate::source::{Line, Lines};

/// The first line and the text of each JSON record of the input, which may be gzipped or in UTF-16.
///
/// A line that opens no record is passed on as it is, for the caller to refuse. An empty input is an error.
///
/// ```
/// let mut records = krakoku_formats::records(&b"\n{\n  \"schema\": 1\n}\n"[..]);
/// assert_eq!(records.next(), Some(Ok((2, "{\n  \"schema\": 1\n}".to_owned()))));
/// ```
pub fn records<R: BufRead + Send + 'static>(
    input: R,
) -> impl Iterator<Item = Result<(u64, String), ReadError>> + Send {
    let mut lines = Lines::new(input);
    let mut is_first = true;
    iter::from_fn(move || {
        let is_first = mem::take(&mut is_first);
        let is_written =
            |line: &Result<Line, _>| !line.as_ref().is_ok_and(|line| line.text().trim().is_empty());
        let Some(line) = iter::from_fn(|| lines.next_line()).find(is_written) else {
            return is_first.then(|| Err(Cause::Empty("record").at(0)));
        };
        let record = line.and_then(|line| {
            if is_first && line.is_binary() {
                lines.close();
                return Err(Cause::NotText.at(0));
            }
            if opens_record(&line.text()) { gather(line, &mut lines) } else { Ok(line) }
        });
        Some(record.map(|record| (record.number, record.text().into_owned())))
    })
}

pub(crate) fn opens_record(line: &str) -> bool {
    let line = line.trim_start();
    let inside = line.strip_prefix('[').unwrap_or(line).trim_start().strip_prefix('{').map(str::trim_start);
    inside.is_some_and(|inside| inside.is_empty() || inside.starts_with(['"', '}']))
}

/// Adds the lines that complete a record. One that is cut short ends where the next begins.
pub(crate) fn gather(mut record: Line, lines: &mut Lines) -> Result<Line, ReadError> {
    let mut depth = depth_after(0, &record.bytes);
    let mut is_one_line = true;
    let is_array = record.bytes.trim_ascii_start().starts_with(b"[");
    while depth > 0 {
        let line = match lines.next_in_document(record.bytes.len()) {
            None => break,
            Some(Ok(line)) => line,
            Some(Err(error)) => {
                lines.close();
                return Err(error.cause.at(record.number));
            }
        };
        let may_be_inner = is_array || !is_one_line && awaits_value(&record.bytes);
        if line.bytes.starts_with(b"{") && !may_be_inner {
            lines.put_back(line);
            break;
        }
        depth = depth_after(depth, &line.bytes);
        record.bytes.extend(line.bytes);
        is_one_line = false;
    }
    Ok(record)
}

fn awaits_value(bytes: &[u8]) -> bool {
    matches!(bytes.trim_ascii_end().last(), Some(b'[' | b',' | b':'))
}

/// How many brackets are open after a line; none if it ends inside a string, which nothing can mend.
fn depth_after(mut depth: usize, line: &[u8]) -> usize {
    let (mut bytes, mut is_in_string) = (line.iter(), false);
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
    position: Option<String>,
    end_position: Option<String>,
    label: Option<String>,
}

/// The position and label of each record in the text, which is one record or an array of them.
pub(crate) fn read(text: &str) -> Vec<Result<(Position, String), Cause>> {
    // A record of an array that is spread over lines ends with a comma.
    let text = text.trim().trim_end_matches(',');
    let records = if text.starts_with('[') {
        serde_json::from_str(text)
    } else {
        serde_json::from_str(text).map(|record| vec![record])
    };
    match records {
        Ok(records) => records.into_iter().map(Record::read).collect(),
        Err(error) => vec![Err(Cause::broken("JSON record", error))],
    }
}

impl Record {
    fn read(self) -> Result<(Position, String), Cause> {
        if let Some(schema) = self.schema.filter(|schema| *schema != 1) {
            return Err(Cause::Schema(excerpt(&schema.to_string())));
        }
        if self.status.as_deref() == Some("error") {
            return Err(Cause::ErrorRecord(excerpt(&self.error.unwrap_or_default())));
        }
        let position = self.end_position.or(self.position);
        let position = position.ok_or_else(|| Cause::broken("JSON record", "it has no position"))?;
        Ok((position.parse()?, self.label.unwrap_or_default()))
    }
}
