//! What can be wrong with an input, and the limits on its size.

use krakoku_grid::{ParseError, PositionError};

use crate::Format;

/// The most bytes in a line.
pub(crate) const MAX_LINE: usize = 1 << 20;
/// The most bytes in an XML document or a JSON record.
pub(crate) const MAX_DOCUMENT: usize = 64 << 20;
/// The most bytes that a packed string may unpack to.
pub(crate) const MAX_UNPACKED: usize = 1 << 20;

/// A part of the input that could not be read. It prints as the cause alone, without the line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
#[non_exhaustive]
pub struct ReadError {
    /// The line, counted from 1, or 0 for a fault of the whole input.
    pub line: u64,
    pub(crate) cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    #[error("cannot read the input: {0}")]
    Io(String),
    #[error("no {0} in the input (it is empty)")]
    Empty(&'static str),
    #[error("no puzzle in the input (no line is a puzzle or a row of one)")]
    NoPuzzle,
    #[error("the input is not text")]
    NotText,
    #[error("the line is over the limit of {} MiB", MAX_LINE >> 20)]
    LongLine,
    #[error("the document is over the limit of {} MiB", MAX_DOCUMENT >> 20)]
    LongDocument,
    #[error("the string unpacks to over the limit of {} MiB", MAX_UNPACKED >> 20)]
    LongUnpacked,
    #[error("the format is {}, and {} was asked for", found.id(), asked.id())]
    OtherFormat { found: Format, asked: Format },
    #[error(transparent)]
    Line(#[from] ParseError),
    #[error(transparent)]
    Impossible(#[from] PositionError),
    #[error("{count} characters, {expected} expected in {what}")]
    Length { count: usize, expected: usize, what: &'static str },
    #[error("a spreadsheet has rounded the puzzle to the number {0}; save its column as text")]
    Rounded(String),
    #[error("the line has a solution but no puzzle")]
    OnlySolution,
    #[error("{0} cells in the row, 9 expected")]
    RowLength(usize),
    #[error("unexpected {0:?} in the row")]
    NoCell(String),
    #[error("row {0}: {1}")]
    InRow(usize, Box<Cause>),
    #[error("{0} {rows} in the grid, 9 expected", rows = if *.0 == 1 { "row" } else { "rows" })]
    RowCount(usize),
    #[error("the grid has both blank cells and cells of several digits")]
    BlankAmongMarks,
    #[error("the saved state does not fit the puzzle before it")]
    OtherState,
    #[error("{0} is no move that this puzzle allows")]
    Move(String),
    #[error("{0} is a variant, and only standard Sudoku is supported")]
    Variant(String),
    #[error("the link holds no puzzle, only its id on the site; export the puzzle and paste that")]
    ShortLink,
    #[error("broken {0}: {1}")]
    Broken(&'static str, String),
    #[error("unknown schema {0}; this version reads schema 1")]
    Schema(String),
    #[error("the record reports an error and holds no position: {0}")]
    ErrorRecord(String),
}

impl Cause {
    pub(crate) fn at(self, line: u64) -> ReadError {
        ReadError { line, cause: self }
    }

    pub(crate) fn broken(what: &'static str, why: impl ToString) -> Self {
        Self::Broken(what, why.to_string())
    }
}

/// The start of a text, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(80).filter(|character| !character.is_control()).collect()
}
