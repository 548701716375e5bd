//! Reads positions, one a line.

use std::io::BufRead;

use krakoku_grid::Position;

/// A position and where it stood.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// Its line, counted from 1.
    pub line: u64,
    /// The position.
    pub position: Position,
    /// The text that followed it.
    pub label: String,
}

/// A line that is no position.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{cause}")]
#[non_exhaustive]
pub struct ReadError {
    /// The line, counted from 1.
    pub line: u64,
    cause: String,
}

/// The positions of a text, one a line.
pub fn read(text: impl BufRead) -> impl Iterator<Item = Result<Entry, ReadError>> {
    (1..).zip(text.split(b'\n').map_while(Result::ok)).filter_map(|(line, bytes)| {
        let text = String::from_utf8_lossy(&bytes);
        let text = Some(text.trim()).filter(|text| !text.is_empty() && !text.starts_with('#'))?;
        let (cells, label) = text.split_once(['\t', '#']).unwrap_or((text, ""));
        Some(match cells.parse::<Position>() {
            Ok(position) => Ok(Entry { line, position, label: label.trim().to_owned() }),
            Err(error) => Err(ReadError { line, cause: error.to_string() }),
        })
    })
}
