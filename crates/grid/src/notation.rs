//! How cells, houses, candidates, truths and sets of them are written and read.

use std::fmt::{self, Display, Formatter, Write};
use std::str::FromStr;

use crate::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Element, House, HouseKind, HouseSet,
    Truth, TruthKind, TruthSet,
};

/// Text that does not name a digit, cell, house, candidate or truth.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not {expected}")]
pub struct NameError {
    text: String,
    expected: &'static str,
}

const KIND_LETTERS: [u8; 3] = *b"rcb";

fn numeral(place: usize) -> char {
    char::from(b'1' + place as u8)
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
        if f.alternate() {
            write!(
                f,
                "{} {}",
                ["row", "column", "box"][self.kind() as usize],
                self.place() + 1
            )
        } else {
            f.write_str(self.name())
        }
    }
}

// Millions of names go into a collection's output, so each is a slice of a table.
static CANDIDATE_NAMES: &str = {
    const NAMES: [[u8; 5]; 729] = crate::geometry::table!([0; 5]; 729, |n| {
        [b'1' + (n / 81) as u8, b'r', b'1' + (n % 81 / 9) as u8, b'c', b'1' + (n % 9) as u8]
    });
    ascii(NAMES.as_flattened())
};

static HOUSE_TRUTH_NAMES: &str = {
    const NAMES: [[u8; 3]; 243] = crate::geometry::table!([0; 3]; 243, |n| {
        [b'1' + (n / 27) as u8, KIND_LETTERS[n % 27 / 9], b'1' + (n % 9) as u8]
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
        &CANDIDATE_NAMES[self.index() * 5..][..5]
    }
}

impl Cell {
    /// Its name, such as `r5c6`.
    #[inline]
    pub fn name(self) -> &'static str {
        &CANDIDATE_NAMES[self.index() * 5 + 1..][..4]
    }
}

impl House {
    /// Its name, such as `r5`.
    #[inline]
    pub fn name(self) -> &'static str {
        &HOUSE_TRUTH_NAMES[self.index() * 3 + 1..][..2]
    }
}

impl Truth {
    /// Its name, such as `r5c2` or `6r5`.
    #[inline]
    pub fn name(self) -> &'static str {
        match self.kind() {
            TruthKind::Cell(cell) => cell.name(),
            TruthKind::House(..) => &HOUSE_TRUTH_NAMES[(self.index() - 81) * 3..][..3],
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
            f.write_char(numeral(house.place()))?;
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
        let columns = |row: House| (self.0 >> (9 * row.place())) as u32 & 0x1ff;
        let mut rows = self.houses() & HouseKind::Row.houses();
        while let Some(first) = rows.first() {
            let alike = rows.filter(|row| columns(row) == columns(first));
            (alike | crate::Set(columns(first) << 9)).fmt(f)?;
            rows -= alike;
            if !rows.is_empty() {
                f.write_char(',')?;
            }
        }
        Ok(())
    }
}

/// `2r4c13 5r6c1`.
impl Display for CandidateSet {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (place, digit) in self.digits().iter().enumerate() {
            write!(
                f,
                "{}{digit}{}",
                if place == 0 { "" } else { " " },
                self.cells_of(digit)
            )?;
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

macro_rules! named {
    ($($name:ident: $read:ident, $expected:literal;)*) => {$(
        impl FromStr for $name {
            type Err = NameError;

            #[inline]
            fn from_str(text: &str) -> Result<Self, NameError> {
                $read(text.as_bytes())
                    .ok_or_else(|| NameError { text: text.chars().take(24).collect(), expected: $expected })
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
