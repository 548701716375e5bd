//! The ways to start reading.

use std::io::BufRead;

use krakoku_grid::CellSet;

use crate::document::json;
use crate::error::ReadError;
use crate::format::Format;
use crate::mask;
use crate::reader::Entries;
use crate::text::{Encoding, Lines};

/// What the caller knows about an input. By default the reader works everything out.
///
/// ```
/// use krakoku_formats::{Format, ReadOptions};
///
/// let mut bytes = b".".repeat(81);
/// bytes.extend(b" # \xEF\xF3\xF1\xF2\xEE");
/// let options = ReadOptions::new().format(Format::Line).encoding("windows-1251".parse().ok());
/// assert_eq!(options.read(&bytes[..]).next().unwrap()?.label, "пусто");
/// # Ok::<(), krakoku_formats::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    format: Option<Format>,
    encoding: Option<Encoding>,
}

impl ReadOptions {
    /// Detects both the format and the encoding.
    pub fn new() -> Self {
        Self::default()
    }

    /// Settles what is ambiguous in favour of this format, and makes a puzzle in any other an error.
    #[must_use]
    pub fn format(self, format: impl Into<Option<Format>>) -> Self {
        Self {
            format: format.into(),
            ..self
        }
    }

    /// Reads the bytes in this encoding, unless they start with a byte-order mark.
    #[must_use]
    pub fn encoding(self, encoding: impl Into<Option<Encoding>>) -> Self {
        Self {
            encoding: encoding.into(),
            ..self
        }
    }

    /// The positions of an input, which may be borrowed and may be gzipped.
    ///
    /// The input is read only as far as the next entry needs, and reading goes on after an error wherever
    /// it can. An input without a puzzle gives an error.
    pub fn read<'a>(self, input: impl BufRead + Send + 'a) -> Entries<'a> {
        Entries::new(Lines::new(input, self.encoding), self.format)
    }

    /// The cells of a pattern of givens. It has 81 marks, on one line or several: `x`, `*` or a
    /// digit for a given, and `.`, `0`, `_` or `-` for a blank. Borders and `#` lines are passed over.
    ///
    /// ```
    /// let text = "x...*...7\n".repeat(9);
    /// let givens = krakoku_formats::ReadOptions::new().pattern(text.as_bytes())?;
    /// assert_eq!(givens.len(), 27);
    /// # Ok::<(), krakoku_formats::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// If it has another character, or another number of cells.
    pub fn pattern(self, input: impl BufRead + Send) -> Result<CellSet, ReadError> {
        mask::read(Lines::new(input, self.encoding))
    }

    /// The first line and the text of each JSON record of an input.
    ///
    /// A line that opens no record is passed on as it is, for the caller to refuse. An empty input is an
    /// error.
    pub fn records<'a>(
        self,
        input: impl BufRead + Send + 'a,
    ) -> impl Iterator<Item = Result<(u64, String), ReadError>> + Send + 'a {
        json::records(Lines::new(input, self.encoding))
    }
}

/// The positions in a text, in whichever formats it turns out to have.
pub fn read_str(text: &str) -> Entries<'_> {
    ReadOptions::new()
        .encoding(Encoding::UTF_8)
        .read(text.as_bytes())
}
