//! Reads and writes positions.

use std::io::BufRead;

use krakoku_formats::{Entry, ReadError, ReadOptions, Target};
use krakoku_grid::Position;
use krakoku_record::Origin;

use crate::error::Error;

/// What the command line calls a position that is written out, and not in a file.
const SOURCE: &str = "<argument>";

/// A position, and where it stood in its input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The position.
    pub position: Position,
    /// Its first line, counted from 1.
    pub line: u64,
    /// The id or comment that came with it.
    pub label: String,
}

impl Puzzle {
    /// The puzzles of a file's bytes, in any format and encoding that is read. Reading goes on
    /// after a fault.
    pub fn read_all<'a>(
        input: impl BufRead + Send + 'a,
    ) -> impl Iterator<Item = Result<Self, Error>> + Send + 'a {
        ReadOptions::new().read(input).map(Self::from_entry)
    }

    /// The one puzzle of a text.
    ///
    /// # Errors
    /// If the text has a fault, no puzzle, or more than one.
    pub fn read_one(text: &str) -> Result<Self, Error> {
        let mut puzzles = krakoku_formats::read_str(text).map(Self::from_entry);
        let first = puzzles.next();
        let first = first.ok_or_else(|| Error::new("there is no puzzle"))??;
        match puzzles.next().transpose()? {
            None => Ok(first),
            Some(second) => Err(Error {
                line: Some(second.line),
                cause: String::from("a second puzzle, where one is expected; `read` takes several"),
            }),
        }
    }

    /// The position in the format with this id, such as `pencilmarks`.
    ///
    /// # Errors
    /// If there is no such format, or it cannot hold the puzzle.
    pub fn write(&self, format: &str) -> Result<String, Error> {
        let target: Target = format.parse().map_err(Error::new)?;
        target.check(&self.position).map_err(Error::new)?;
        Ok(krakoku_formats::write(&self.position, target))
    }

    /// Where its record says that it came from.
    pub fn origin(&self) -> Origin {
        Origin {
            source: SOURCE.to_owned(),
            line: self.line,
            label: self.label.clone(),
        }
    }

    /// A figure of the position, under its label.
    pub fn svg(&self) -> String {
        krakoku_render::svg(&self.position, None, &self.label)
    }

    fn from_entry(entry: Result<Entry, ReadError>) -> Result<Self, Error> {
        let entry = entry?;
        Ok(Self {
            position: entry.position,
            line: entry.line,
            label: entry.label,
        })
    }
}
