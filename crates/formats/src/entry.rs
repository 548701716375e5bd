//! What the reader yields.

use std::collections::VecDeque;
use std::sync::Arc;

use krakoku_grid::Position;

use crate::error::ReadError;
use crate::write::with_label;

/// A position and where it stood.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Its first line, counted from 1.
    pub line: u64,
    /// The position.
    pub position: Position,
    /// The line's id, comment or other fields, a table's label, or a grid's title. A solution is no part of it.
    pub label: String,
    /// Its lines as they were written, with their line ends, in UTF-8. A position that has no lines of its
    /// own, such as a game in XML or one of several puzzles on a line, has one line here with its
    /// candidates and its label.
    pub text: Vec<u8>,
    /// The header of the table that its row stands in, as it was written, without the line end.
    pub header: Option<Arc<str>>,
}

impl Entry {
    /// The entry of a position that has no lines of its own.
    pub(crate) fn in_one_line(line: u64, position: Position, label: String) -> Self {
        let text = with_label(&position.to_string(), &label);
        Self {
            line,
            position,
            label,
            text: text.into_bytes(),
            header: None,
        }
    }
}

/// The entries and errors that wait to be yielded, in the order of the input.
pub(crate) type Queue = VecDeque<Result<Entry, ReadError>>;
