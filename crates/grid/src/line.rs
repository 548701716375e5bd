//! The one-line forms of a position: 81 characters, HoDoKu's library line, and a Sukaku's 729
//! characters.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x32};

use crate::bands::marks_allowed_by;
use crate::candidate::{Candidate, CandidateSet};
use crate::cpu;
use crate::element::Element;
use crate::geometry::{Cell, CellSet, Digit};
use crate::notation::NameError;
use crate::position::Position;
use crate::set::Set;
use crate::validate::PositionError;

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
        if let Some(puzzle) = plain_puzzle(text) {
            return Ok(puzzle);
        }
        let fields = Fields::split(text.trim())?;
        let (values, givens) = fields.read_cells()?;
        let deleted = fields.deleted.split_ascii_whitespace();
        let removed: Result<CandidateSet, _> = deleted.map(Candidate::from_str).collect();
        Ok(Self::new(&values, givens, removed?)?)
    }
}

/// The fast path: 81 digits, dots and zeros, which make a position without a fault.
fn plain_puzzle(text: &str) -> Option<Position> {
    let line = text.as_bytes().try_into().ok()?;
    let (clues, blanks) = dispatch!(cpu::level(), simd => {
        let mut clues = [CellSet::EMPTY; Digit::COUNT];
        for (cells, character) in clues.iter_mut().zip(b'1'..) {
            *cells = cells_with(simd, line, character);
        }
        (clues, cells_with(simd, line, b'.') | cells_with(simd, line, b'0'))
    });
    let givens: CellSet = clues.into_iter().collect();
    let (marks, is_consistent) = marks_allowed_by(&clues);
    (is_consistent && blanks == !givens).then(|| Position::from_parts(marks, givens, givens))
}

/// The cells that are written as this character.
#[inline(always)]
fn cells_with<S: Simd>(simd: S, line: &[u8; Cell::COUNT], character: u8) -> CellSet {
    const LANES: usize = 32;
    let mut bits = 0;
    for start in [0, LANES, Cell::COUNT - LANES] {
        let characters = u8x32::from_slice(simd, &line[start..start + LANES]);
        bits |= u128::from(characters.simd_eq(character).to_bitmask()) << start;
    }
    Set(bits)
}

/// The parts of a line that describe the position.
struct Fields<'a> {
    grid: &'a str,
    /// Where `grid` starts in the line, in characters counted from 1.
    grid_start: usize,
    deleted: &'a str,
}

impl<'a> Fields<'a> {
    fn split(line: &'a str) -> Result<Self, ParseError> {
        if !line.starts_with(':') {
            let (grid, deleted) = line.split_once(':').unwrap_or((line, ""));
            return Ok(Self {
                grid,
                grid_start: 1,
                deleted,
            });
        }
        let fields: Vec<&str> = line.split(':').collect();
        let ([_, technique, digits, grid, deleted, _, _]
        | [_, technique, digits, grid, deleted, _, _, _]) = fields[..]
        else {
            return Err(ParseError::ColonCount(fields.len() - 1));
        };
        let before_grid = [":", technique, ":", digits, ":"];
        let skipped: usize = before_grid.iter().map(|text| text.chars().count()).sum();
        Ok(Self {
            grid,
            grid_start: skipped + 1,
            deleted,
        })
    }

    /// The digit of each cell, and the cells that are not marked as placed.
    fn read_cells(&self) -> Result<([Option<Digit>; 81], CellSet), ParseError> {
        let mut values = [None; Cell::COUNT];
        let mut givens = CellSet::full();
        let mut count = 0;
        let mut characters = self.grid.chars().zip(self.grid_start..).peekable();
        while let Some((character, place)) = characters.next() {
            // Surplus cells land on the last one. They are only counted, for the error.
            let index = count.min(Cell::COUNT - 1);
            match character {
                '+' if matches!(characters.peek(), Some(('1'..='9', _))) => {
                    givens.remove(Cell::from_index(index));
                }
                '1'..='9' => {
                    values[index] = Digit::from_char(character);
                    count += 1;
                }
                '.' | '0' | '*' | '_' | '-' | 'x' | 'X' => count += 1,
                _ => return Err(ParseError::Unexpected { place, character }),
            }
        }
        if count == Cell::COUNT {
            Ok((values, givens))
        } else {
            Err(ParseError::CellCount(count))
        }
    }
}

impl Position {
    /// Prints as a HoDoKu library line, even where 81 characters would do.
    pub fn library_line(&self) -> LibraryLine<'_> {
        LibraryLine(self)
    }

    /// Nine characters for each cell, of which the kth is the digit k if the cell may hold it.
    pub fn sukaku_line(&self) -> String {
        let mark = |cell, digit: Digit| {
            if self.digits(cell).contains(digit) {
                digit.to_char()
            } else {
                '.'
            }
        };
        let marks_of = |cell| Digit::all().map(move |digit| mark(cell, digit));
        Cell::all().flat_map(marks_of).collect()
    }

    /// The text that equivalent positions share: the [canonical form](Self::minlex) in 81
    /// characters, or as a [Sukaku](Self::sukaku_line) if candidates have been removed.
    pub fn minlex_line(&self) -> String {
        let mut position = *self;
        if !position.removed().is_empty() {
            position.fill_settled_cells();
        }
        let canonical = position.minlex();
        if canonical.removed().is_empty() {
            canonical.to_string()
        } else {
            canonical.sukaku_line()
        }
    }

    /// Fills each cell whose one candidate no peer has. A Sukaku's text cannot tell such a cell
    /// from a filled one, so the two must have the same canonical form.
    fn fill_settled_cells(&mut self) {
        for cell in !self.filled() {
            if let Some(digit) = self.digits(cell).single()
                && !self.marked(digit).intersects(cell.peers())
            {
                self.place(Candidate::new(digit, cell));
            }
        }
    }

    /// The digit of each filled cell, and a dot for each other.
    fn characters(&self) -> [u8; Cell::COUNT] {
        let mut characters = [b'.'; Cell::COUNT];
        for cell in self.filled() {
            characters[cell.index()] = b'1' + self.digits(cell).0.trailing_zeros() as u8;
        }
        characters
    }

    fn push_cells(&self, line: &mut String) {
        let characters = self.characters();
        let mut rest = str::from_utf8(&characters).expect("digits and dots are ASCII");
        for placed in self.filled() - self.givens() {
            let written = Cell::COUNT - rest.len();
            let (before, from_placed) = rest.split_at(placed.index() - written);
            line.push_str(before);
            line.push('+');
            rest = from_placed;
        }
        line.push_str(rest);
    }
}

/// A [`Position`] that prints as a HoDoKu library line.
#[derive(Clone, Copy, Debug)]
pub struct LibraryLine<'a>(&'a Position);

impl Display for LibraryLine<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        /// Enough for most lines, so that the text seldom has to grow.
        const USUAL_LENGTH: usize = 512;

        let mut line = String::with_capacity(USUAL_LENGTH);
        line.push_str(":0000:x:");
        self.0.push_cells(&mut line);
        line.push(':');
        for candidate in self.0.removed() {
            if !line.ends_with(':') {
                line.push(' ');
            }
            // HoDoKu writes `7r5c6` as `756`: every other character.
            line.extend(candidate.name().bytes().step_by(2).map(char::from));
        }
        line.push_str(":::");
        f.write_str(&line)
    }
}

impl Display for Position {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.filled() != self.givens() || !self.has_every_candidate() {
            return self.library_line().fmt(f);
        }
        f.write_str(str::from_utf8(&self.characters()).expect("digits and dots are ASCII"))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
