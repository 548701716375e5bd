//! What can be wrong with an input, and the limits on its size.

use krakoku_grid::{ParseError, PositionError};

use crate::format::Format;

/// The most bytes in a line.
pub(crate) const MAX_LINE: usize = 1 << 20;
/// The most bytes in an XML document or a JSON record.
pub(crate) const MAX_DOCUMENT: usize = 64 << 20;
/// The most bytes that a packed string may unpack to.
pub(crate) const MAX_UNPACKED: usize = 1 << 20;
/// The most characters of lz-string in a link. Unpacking takes memory by the square of their number.
pub(crate) const MAX_LZ_STRING: usize = 8 << 10;
/// The most characters of the input that a message quotes.
const MAX_QUOTED: usize = 80;

/// The line number of a fault that has no line.
pub(crate) const WHOLE_INPUT: u64 = 0;

/// A part of the input that could not be read. It prints as the cause alone, without the line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct ReadError {
    /// The line, counted from 1, or 0 for a fault of the whole input.
    pub line: u64,
    pub(crate) cause: Cause,
}

/// The kinds of [`ReadError`] that a program may want to treat differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ErrorKind {
    /// The bytes could not be read or unzipped.
    Io,
    /// The bytes are a binary file, or are not text in the encoding that was named or guessed.
    NotText,
    /// The input, link or record holds no puzzle.
    NoPuzzle,
    /// A line, document or packed string is over its limit.
    TooLarge,
    /// The puzzle is not in the format that was asked for.
    OtherFormat,
    /// The text is nearly a puzzle, but has a cell too few, a strange character or the like.
    Malformed,
    /// The text can be read in more than one way.
    Ambiguous,
    /// The puzzle is well formed, but breaks the rules of Sudoku.
    Impossible,
    /// It is a variant of Sudoku, or a later version of its format.
    Unsupported,
}

impl ReadError {
    /// What kind of fault it is.
    ///
    /// ```
    /// use krakoku_formats::{ErrorKind, read_str};
    ///
    /// let two_fives = format!("55{}", ".".repeat(79));
    /// let error = read_str(&two_fives).next().unwrap().unwrap_err();
    /// assert_eq!(error.kind(), ErrorKind::Impossible);
    /// ```
    pub fn kind(&self) -> ErrorKind {
        self.cause.kind()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    #[error("cannot read the input: {0}")]
    Io(String),
    #[error("no {0} in the input (it is empty)")]
    Empty(&'static str),
    #[error("no puzzle in the input (no line is a puzzle or a row of one)")]
    NoPuzzle,
    #[error(
        "the input is not text; if it is in an encoding such as utf-16le, name that with --encoding"
    )]
    NotText,
    #[error("the input is {0}, not text; save or export the puzzles as text")]
    Binary(String),
    #[error("the link is over the limit of {} KiB, which is more than a standard Sudoku needs", MAX_LZ_STRING >> 10)]
    LongPacked,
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
    Length {
        count: usize,
        expected: usize,
        what: &'static str,
    },
    #[error("a spreadsheet has rounded the puzzle to the number {0}; save its column as text")]
    Rounded(String),
    #[error(
        "a spreadsheet has cut the puzzle to 15 digits and filled it up with zeros; save its column as text"
    )]
    Truncated,
    #[error(
        "{0:?} after the puzzle looks like removed candidates, which are read only as HoDoKu writes them; use --from line to keep it as a label"
    )]
    Removals(String),
    #[error("the line has a solution but no puzzle")]
    OnlySolution,
    #[error("{0} cells in the row, 9 expected")]
    RowLength(usize),
    #[error("unexpected {0:?} in the row")]
    NoCell(String),
    #[error("unexpected {0:?} in the pattern, which has x for a given and . for a blank")]
    NoMark(char),
    #[error("row {0}: {1}")]
    InRow(usize, Box<Cause>),
    #[error("{0} {rows} in the grid, 9 expected", rows = if *.0 == 1 { "row" } else { "rows" })]
    RowCount(usize),
    #[error(
        "the grid has more empty {0} at its edges than it needs, so its first cell cannot be told"
    )]
    EmptyEdges(&'static str),
    #[error("the grid has both blank cells and cells of several digits")]
    BlankAmongMarks,
    #[error("the saved state does not fit the puzzle before it")]
    OtherState,
    #[error("{0} is no move that this puzzle allows")]
    Move(String),
    #[error("{0} is a variant, and only standard Sudoku is supported")]
    Variant(String),
    #[error(
        "the link does not hold its puzzle, which would have to be fetched from the site; open the link, export the puzzle and paste that"
    )]
    ShortLink,
    #[error(
        "the link holds no puzzle in a known form; open it, export the puzzle and paste that, or put # before the link"
    )]
    UnknownLink,
    #[error("broken {0}: {1}")]
    Broken(&'static str, String),
    #[error("unknown schema {0}; this version reads schemas 1 to 2")]
    Schema(String),
    #[error("unknown version {0} of an OpenSudoku game; versions 1 to 5 are read")]
    GameVersion(String),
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

    fn kind(&self) -> ErrorKind {
        match self {
            Self::Io(_) => ErrorKind::Io,
            Self::NotText | Self::Binary(_) => ErrorKind::NotText,
            Self::Empty(_)
            | Self::NoPuzzle
            | Self::OnlySolution
            | Self::ShortLink
            | Self::UnknownLink
            | Self::ErrorRecord(_) => ErrorKind::NoPuzzle,
            Self::LongLine | Self::LongDocument | Self::LongPacked | Self::LongUnpacked => {
                ErrorKind::TooLarge
            }
            Self::OtherFormat { .. } => ErrorKind::OtherFormat,
            Self::Impossible(_) | Self::Line(ParseError::Impossible(_)) | Self::Move(_) => {
                ErrorKind::Impossible
            }
            Self::Removals(_) | Self::EmptyEdges(_) => ErrorKind::Ambiguous,
            Self::Variant(_) | Self::Schema(_) | Self::GameVersion(_) => ErrorKind::Unsupported,
            Self::InRow(_, cause) => cause.kind(),
            Self::Line(_)
            | Self::Length { .. }
            | Self::Rounded(_)
            | Self::Truncated
            | Self::RowLength(_)
            | Self::NoCell(_)
            | Self::NoMark(_)
            | Self::RowCount(_)
            | Self::BlankAmongMarks
            | Self::OtherState
            | Self::Broken(..) => ErrorKind::Malformed,
        }
    }
}

/// Refuses a puzzle that was found in one format if another was asked for.
pub(crate) fn check_format(found: Format, asked: Option<Format>) -> Result<(), Cause> {
    match asked {
        Some(asked) if !asked.includes(found) => Err(Cause::OtherFormat { found, asked }),
        _ => Ok(()),
    }
}

/// The start of a text, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars()
        .take(MAX_QUOTED)
        .filter(|character| !character.is_control())
        .collect()
}
