//! The two one-line forms of a position: 81 characters, and HoDoKu's library line.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use crate::{
    Candidate, CandidateSet, Cell, CellSet, Digit, Element, NameError, Position, PositionError,
};

/// Why a line is no position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// There are too few cells or too many.
    #[error("{0} cells, 81 expected")]
    CellCount(usize),
    /// A character is neither a digit nor a blank.
    #[error("character {place}: unexpected {character:?}")]
    Unexpected {
        /// Where it stands in the line, counted from 1.
        place: usize,
        /// The character.
        character: char,
    },
    /// A library line lacks fields, or has too many.
    #[error("a HoDoKu library line has six or seven colons, and this has {0}")]
    ColonCount(usize),
    /// The list of deleted candidates holds something else.
    #[error("among the deleted candidates, {0}")]
    Deleted(#[from] NameError),
    /// The line is well formed, but breaks the rules.
    #[error(transparent)]
    Impossible(#[from] PositionError),
}

/// Reads 81 cells, a library line `:0000:x:GRID:DELETED:::`, or its short form `GRID:DELETED`.
///
/// A blank is any of `.0*_-xX`, and `+5` is a placed 5.
impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.trim();
        let (lead, grid, deleted) = if text.starts_with(':') {
            let fields: Vec<&str> = text.split(':').collect();
            if !matches!(fields.len(), 7 | 8) {
                return Err(ParseError::ColonCount(fields.len() - 1));
            }
            (
                fields[1].chars().count() + fields[2].chars().count() + 3,
                fields[3],
                fields[4],
            )
        } else {
            let (grid, deleted) = text.split_once(':').unwrap_or((text, ""));
            (0, grid, deleted)
        };
        let (values, givens) = read_cells(grid, lead)?;
        let removed: Result<CandidateSet, _> = deleted
            .split_ascii_whitespace()
            .map(Candidate::from_str)
            .collect();
        Ok(Self::new(&values, givens, removed?)?)
    }
}

/// `lead` is the number of characters that come before `grid` in its line.
fn read_cells(grid: &str, lead: usize) -> Result<([Option<Digit>; 81], CellSet), ParseError> {
    let (mut values, mut givens, mut count) = ([None; 81], CellSet::full(), 0);
    let mut characters = grid.chars().zip(lead + 1..).peekable();
    while let Some((character, place)) = characters.next() {
        match character {
            '+' if matches!(characters.peek(), Some(('1'..='9', _))) => {
                givens.remove(Cell::from_index(count.min(80)));
            }
            '1'..='9' => {
                values[count.min(80)] = Digit::from_char(character);
                count += 1;
            }
            '.' | '0' | '*' | '_' | '-' | 'x' | 'X' => count += 1,
            _ => return Err(ParseError::Unexpected { place, character }),
        }
    }
    if count == 81 {
        Ok((values, givens))
    } else {
        Err(ParseError::CellCount(count))
    }
}

impl Position {
    /// Prints as a HoDoKu library line, even where 81 characters would do.
    pub fn library_line(&self) -> LibraryLine<'_> {
        LibraryLine(self)
    }

    fn push_cells(&self, line: &mut String) {
        for cell in Cell::all() {
            if (self.filled() - self.givens()).contains(cell) {
                line.push('+');
            }
            line.push(self.value(cell).map_or('.', Digit::to_char));
        }
    }
}

/// A [`Position`] that prints as a HoDoKu library line.
#[derive(Clone, Copy, Debug)]
pub struct LibraryLine<'a>(&'a Position);

impl Display for LibraryLine<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut line = String::with_capacity(512);
        line.push_str(":0000:x:");
        self.0.push_cells(&mut line);
        line.push(':');
        for candidate in self.0.removed() {
            if !line.ends_with(':') {
                line.push(' ');
            }
            candidate
                .name()
                .bytes()
                .step_by(2)
                .for_each(|numeral| line.push(char::from(numeral)));
        }
        line.push_str(":::");
        f.write_str(&line)
    }
}

impl Display for Position {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.filled() != self.givens() || !self.removed().is_empty() {
            return self.library_line().fmt(f);
        }
        let mut line = String::with_capacity(81);
        self.push_cells(&mut line);
        f.write_str(&line)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
