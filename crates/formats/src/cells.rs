//! What the formats say about a cell, and the position that 81 such cells make.

use krakoku_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Element, Position};

use crate::error::Cause;

/// One cell as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    /// Empty, with whatever candidates the filled cells allow.
    Blank,
    Given(Digit),
    Placed(Digit),
    /// Empty, with these candidates.
    Notes(DigitSet),
    /// Candidates, of which a lone one may be a filled cell's digit.
    Marks(DigitSet),
}

pub(crate) type Cells = [Content; 81];

impl Content {
    /// The digit of a cell that has just one.
    pub(crate) fn single(self) -> Option<Digit> {
        match self {
            Self::Given(digit) | Self::Placed(digit) => Some(digit),
            Self::Marks(digits) => digits.single(),
            Self::Blank | Self::Notes(_) => None,
        }
    }

    pub(crate) fn has_several(self) -> bool {
        matches!(self, Self::Marks(digits) if digits.len() > 1)
    }
}

pub(crate) fn is_blank(character: char) -> bool {
    matches!(character, '.' | '0' | '*' | '_' | '-' | 'x' | 'X')
}

pub(crate) fn is_cell(character: char) -> bool {
    character.is_ascii_digit() || is_blank(character)
}

pub(crate) fn digits_in(text: &str) -> DigitSet {
    text.chars().filter_map(Digit::from_char).collect()
}

/// The digits of a mask whose lowest bit stands for 1.
pub(crate) fn digits_of_mask(mask: u32) -> DigitSet {
    Digit::all().filter(|digit| mask >> digit.index() & 1 == 1).collect()
}

/// The position that keeps every candidate as written: a lone mark fills its cell only if no peer lists it.
/// It is then a given if its cell is among `givens`.
pub(crate) fn position(cells: &Cells, mut givens: CellSet) -> Result<Position, Cause> {
    let mut listed = [CellSet::EMPTY; 9];
    for (cell, &content) in Cell::all().zip(cells) {
        if let (Content::Marks(digits) | Content::Notes(digits), None) = (content, content.single()) {
            digits.iter().for_each(|digit| listed[digit.index()].insert(cell));
        }
    }
    let (mut values, mut removed) = ([None; 81], CandidateSet::EMPTY);
    for (cell, &content) in Cell::all().zip(cells) {
        match (content, content.single()) {
            (Content::Blank, _) => {}
            (Content::Given(digit), _) => {
                values[cell.index()] = Some(digit);
                givens.insert(cell);
            }
            (Content::Placed(digit), _) => {
                values[cell.index()] = Some(digit);
                givens.remove(cell);
            }
            (_, Some(digit)) if !listed[digit.index()].meets(cell.peers()) => {
                values[cell.index()] = Some(digit);
            }
            (Content::Marks(digits) | Content::Notes(digits), _) => {
                removed.extend((!digits).iter().map(|digit| Candidate::new(digit, cell)));
            }
        }
    }
    Ok(Position::new(&values, givens, removed)?)
}

/// Whether each digit stands in its own place among nine, as in a Sukaku line.
pub(crate) fn is_in_place(text: &str) -> bool {
    text.bytes().zip((b'1'..=b'9').cycle()).all(|(byte, own)| byte == own || is_blank(char::from(byte)))
}

/// Reads 729 cell characters, nine to a cell.
pub(crate) fn sukaku(text: &str) -> Result<Position, Cause> {
    let mut cells = [Content::Blank; 81];
    for ((cell, content), group) in Cell::all().zip(&mut cells).zip(text.as_bytes().chunks(9)) {
        let group = String::from_utf8_lossy(group);
        if !is_in_place(&group) {
            return Err(Cause::broken(
                "Sukaku line",
                format!("{cell} is {group}, with a digit out of its place"),
            ));
        }
        *content = Content::Marks(digits_in(&group));
    }
    position(&cells, CellSet::EMPTY)
}
