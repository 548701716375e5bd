//! What the reader yields.

use std::collections::VecDeque;

use krakoku_grid::Position;

use crate::error::ReadError;

/// A position and where it stood.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// Its first line, counted from 1.
    pub line: u64,
    /// The position.
    pub position: Position,
    /// The line's id, comment or other fields, or a grid's title. A solution is no part of it.
    pub label: String,
    /// Its lines as they were written, with their line ends, in UTF-8. A position that has no lines of its
    /// own, such as a game in XML or one of several puzzles on a line, has its one-line form here.
    pub text: Vec<u8>,
}

impl Entry {
    /// The entry of a position that has no lines of its own.
    pub(crate) fn in_one_line(line: u64, position: Position, label: String) -> Self {
        Self {
            line,
            position,
            label,
            text: format!("{position}\n").into_bytes(),
        }
    }
}

/// The entries and errors that wait to be yielded, in the order of the input.
pub(crate) type Queue = VecDeque<Result<Entry, ReadError>>;
