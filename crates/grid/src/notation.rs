//! How cells, houses, candidates, truths and sets of them are written and read.

use std::fmt::{self, Display, Formatter, Write};
use std::str::FromStr;

use crate::candidate::{Candidate, CandidateSet, FIRST_HOUSE_TRUTH, Truth, TruthKind, TruthSet};
use crate::element::Element;
use crate::geometry::{Cell, CellSet, Digit, DigitSet, House, HouseKind, HouseSet, NINE_BITS};
use crate::set::Set;
use crate::table::table;

/// Text that does not name a digit, cell, house, candidate or truth.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not {expected}")]
pub struct NameError {
    text: String,
    expected: &'static str,
}

/// How much of the text a [`NameError`] quotes, in characters.
const QUOTED_LENGTH: usize = 24;

/// The letters of rows, columns and boxes, in the order in which houses are numbered.
const KIND_LETTERS: [u8; 3] = *b"rcb";

/// The numeral for a place that is counted from 0.
const fn numeral(place: usize) -> u8 {
    b'1' + place as u8
}

fn letter(kind: HouseKind) -> char {
    char::from(KIND_LETTERS[kind as usize])
}

impl Display for Digit {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_char(self.to_char())
    }
}

impl Display for Cell {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Display for Candidate {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Display for Truth {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// `r4`, or with `{:#}` "row 4".
impl Display for House {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if !f.alternate() {
            return f.write_str(self.name());
        }
        let kind = match self.kind() {
            HouseKind::Row => "row",
            HouseKind::Column => "column",
            HouseKind::Box => "box",
        };
        write!(f, "{kind} {}", self.place() + 1)
    }
}

// Millions of names go into a collection's output, so each is a slice of a table. A cell's name is
// that of its first candidate without the digit, and a house's that of its first truth.
const CANDIDATE_LENGTH: usize = "7r5c6".len();
const HOUSE_TRUTH_LENGTH: usize = "7r5".len();

static CANDIDATE_NAMES: &str = {
    type Name = [u8; CANDIDATE_LENGTH];
    const NAMES: [Name; Candidate::COUNT] = table!([0; _]; Candidate::COUNT, |index| {
        let cell = index % Cell::COUNT;
        [numeral(index / Cell::COUNT), b'r', numeral(cell / 9), b'c', numeral(cell % 9)]
    });
    ascii(NAMES.as_flattened())
};

static HOUSE_TRUTH_NAMES: &str = {
    const COUNT: usize = Digit::COUNT * House::COUNT;
    const NAMES: [[u8; HOUSE_TRUTH_LENGTH]; COUNT] = table!([0; _]; COUNT, |index| {
        let house = index % House::COUNT;
        [numeral(index / House::COUNT), KIND_LETTERS[house / 9], numeral(house % 9)]
    });
    ascii(NAMES.as_flattened())
};

const fn ascii(bytes: &[u8]) -> &str {
    match str::from_utf8(bytes) {
        Ok(text) => text,
        Err(_) => panic!("names are ASCII"),
    }
}

impl Candidate {
    /// Its name, such as `7r5c6`.
    #[inline]
    pub fn name(self) -> &'static str {
        &CANDIDATE_NAMES[self.index() * CANDIDATE_LENGTH..][..CANDIDATE_LENGTH]
    }
}

impl Cell {
    /// Its name, such as `r5c6`.
    #[inline]
    pub fn name(self) -> &'static str {
        &CANDIDATE_NAMES[self.index() * CANDIDATE_LENGTH + 1..][..CANDIDATE_LENGTH - 1]
    }
}

impl House {
    /// Its name, such as `r5`.
    #[inline]
    pub fn name(self) -> &'static str {
        &HOUSE_TRUTH_NAMES[self.index() * HOUSE_TRUTH_LENGTH + 1..][..HOUSE_TRUTH_LENGTH - 1]
    }
}

impl Truth {
    /// Its name, such as `r5c2` or `6r5`.
    #[inline]
    pub fn name(self) -> &'static str {
        match self.kind() {
            TruthKind::Cell(cell) => cell.name(),
            TruthKind::House(..) => {
                let index = self.index() - FIRST_HOUSE_TRUTH;
                &HOUSE_TRUTH_NAMES[index * HOUSE_TRUTH_LENGTH..][..HOUSE_TRUTH_LENGTH]
            }
        }
    }
}

/// `1247`.
impl Display for DigitSet {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|digit| digit.fmt(f))
    }
}

/// `r46c3b1`.
impl Display for HouseSet {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut kind = None;
        for house in *self {
            if kind.replace(house.kind()) != Some(house.kind()) {
                f.write_char(letter(house.kind()))?;
            }
            f.write_char(char::from(numeral(house.place())))?;
        }
        Ok(())
    }
}

/// `r12c7,r4c35`: rows that have the same columns are written together.
impl Display for CellSet {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(cell) = self.single() {
            return cell.fmt(f);
        }
        let row_bits = |row: usize| (self.0 >> (9 * row)) as u32 & NINE_BITS;
        let mut rows: [u32; 9] = std::array::from_fn(row_bits);
        // Writing one character at a time is several times slower.
        let mut text = AsciiBuffer::new();
        for first in 0..rows.len() {
            let columns = rows[first];
            if columns == 0 {
                continue;
            }
            if text.length > 0 {
                text.push(b',');
            }
            text.push(b'r');
            for (row, bits) in rows.iter_mut().enumerate().skip(first) {
                if *bits == columns {
                    text.push(numeral(row));
                    *bits = 0;
                }
            }
            text.push(b'c');
            for column in Set::<House>(columns) {
                text.push(numeral(column.index()));
            }
        }
        f.write_str(ascii(&text.bytes[..text.length]))
    }
}

/// Room for the name of any set of cells.
struct AsciiBuffer {
    bytes: [u8; Self::CAPACITY],
    length: usize,
}

impl AsciiBuffer {
    const CAPACITY: usize = 9 * ",r1c123456789".len();

    fn new() -> Self {
        Self {
            bytes: [0; Self::CAPACITY],
            length: 0,
        }
    }

    #[inline]
    fn push(&mut self, byte: u8) {
        self.bytes[self.length] = byte;
        self.length += 1;
    }
}

/// `2r4c13 5r6c1`.
impl Display for CandidateSet {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for digit in self.digits() {
            write!(f, "{separator}{digit}{}", self.cells_of(digit))?;
            separator = " ";
        }
        Ok(())
    }
}

/// `r5c9 2r3 2r4`.
impl Display for TruthSet {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(Truth::name).collect::<Vec<_>>().join(" "))
    }
}

fn digit(byte: u8) -> Option<Digit> {
    Digit::from_char(char::from(byte))
}

fn read_digit(text: &[u8]) -> Option<Digit> {
    if let &[byte] = text {
        digit(byte)
    } else {
        None
    }
}

fn read_cell(text: &[u8]) -> Option<Cell> {
    let &[b'r' | b'R', row, b'c' | b'C', column] = text else {
        return None;
    };
    Some(Cell::at(digit(row)?.index(), digit(column)?.index()))
}

fn read_house(text: &[u8]) -> Option<House> {
    let &[kind, place] = text else { return None };
    let kind = KIND_LETTERS
        .iter()
        .position(|&letter| letter == kind.to_ascii_lowercase())?;
    Some(House::from_index(kind * 9 + digit(place)?.index()))
}

/// `7r5c6`, or HoDoKu's `756`.
fn read_candidate(text: &[u8]) -> Option<Candidate> {
    let (&first, rest) = text.split_first()?;
    let cell = match *rest {
        [row, column] => read_cell(&[b'r', row, b'c', column]),
        _ => read_cell(rest),
    };
    Some(Candidate::new(digit(first)?, cell?))
}

fn read_truth(text: &[u8]) -> Option<Truth> {
    let (&first, rest) = text.split_first()?;
    read_cell(text)
        .map(Truth::cell)
        .or_else(|| Some(Truth::house(digit(first)?, read_house(rest)?)))
}

/// Implements `FromStr` by a reader and a description of what it expects, and `Debug` as `Display`.
macro_rules! named {
    ($($name:ident: $read:ident, $expected:literal;)*) => {$(
        impl FromStr for $name {
            type Err = NameError;

            #[inline]
            fn from_str(text: &str) -> Result<Self, NameError> {
                $read(text.as_bytes()).ok_or_else(|| NameError {
                    text: text.chars().take(QUOTED_LENGTH).collect(),
                    expected: $expected,
                })
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                write!(f, "{self}")
            }
        }
    )*};
}
named! {
    Digit: read_digit, "a digit from 1 to 9";
    Cell: read_cell, "a cell, such as r5c6";
    House: read_house, "a house, such as r5, c6 or b2";
    Candidate: read_candidate, "a candidate, such as 7r5c6";
    Truth: read_truth, "a truth, such as r5c2 or 6r5";
}
