//! Splits a line as a spreadsheet would.

use std::borrow::Cow;

/// The commonest of comma, semicolon and tab in the line, and how often it occurs.
pub(crate) fn delimiter(line: &str) -> (u8, usize) {
    let counted = [b',', b';', b'\t'].map(|one| (one, memchr::memchr_iter(one, line.as_bytes()).count()));
    counted.into_iter().max_by_key(|&(_, count)| count).unwrap_or((b',', 0))
}

/// The fields, trimmed and unquoted.
pub(crate) fn split(line: &str, delimiter: u8) -> Vec<Cow<'_, str>> {
    if !line.contains('"') {
        return line.split(char::from(delimiter)).map(|field| field.trim().into()).collect();
    }
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).delimiter(delimiter).from_reader(line.as_bytes());
    let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
    let unquoted = |field: &str| {
        // A quote after a space opens no field in strict CSV, but is meant to.
        let inner = field.strip_prefix(" \"").and_then(|field| field.strip_suffix('"'));
        inner.unwrap_or(field).trim().to_owned().into()
    };
    record.iter().map(unquoted).collect()
}

/// The line without the brackets of an array, such as `[5, 3, 0],`.
pub(crate) fn without_brackets(line: &str) -> Cow<'_, str> {
    if !line.trim_start().starts_with(['[', '{', '(']) {
        return line.into();
    }
    line.trim().trim_end_matches([',', ';']).replace(['[', ']', '{', '}', '(', ')'], "").into()
}
