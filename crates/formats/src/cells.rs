//! What the formats say about a cell, and the position that 81 such cells make.

use krakoku_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Element, Position};

use crate::error::Cause;
use crate::pattern::pattern;

/// The cells in a row, which is also the number of rows.
pub(crate) const ROW: usize = 9;
/// The cells in three rows. Fewer than these are too few to be sure that a list of numbers is a puzzle.
pub(crate) const BAND: usize = 3 * ROW;
/// The cells in a grid.
pub(crate) const CELLS: usize = ROW * ROW;
/// The mask of all nine digits.
pub(crate) const FULL_MASK: u32 = (1 << ROW) - 1;

/// How Python, numpy, pandas, R and JSON print a missing value.
const MISSING_VALUES: [&str; 7] = ["None", "nan", "NaN", "<NA>", "NA", "null", "--"];
/// Programs also use this for a blank. Among pencil marks it is a 1 that a step removes.
const MINUS_ONE: &str = "-1";
/// The most letters with which a step marks one cell, and the most characters of such a cell.
const MAX_LETTERS: usize = 4;
const MAX_MARKED_LENGTH: usize = 24;

pattern! {
    /// A part of a cell's or a candidate's name, which belongs to a step and not to its grid.
    NOTATION = r"(?i)\dr\d|r\d+c\d"
}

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

pub(crate) type Cells = [Content; CELLS];

impl Content {
    /// Reads one field: a blank, a number, or pencil marks.
    pub(crate) fn parse(field: &str) -> Option<Self> {
        let digit = |byte: u8| Digit::from_char(char::from(byte));
        match *field.as_bytes() {
            [] => Some(Self::Blank),
            [byte] if is_blank(char::from(byte)) => Some(Self::Blank),
            [byte] => digit(byte).map(Self::of_digit),
            [b'u', byte] => digit(byte).map(Self::Placed),
            _ if MISSING_VALUES.contains(&field) => Some(Self::Blank),
            _ if field.contains('.') || has_exponent(field) => Self::of_decimal(field),
            _ => Self::of_marks(field),
        }
    }

    fn of_digit(digit: Digit) -> Self {
        Self::Marks(DigitSet::of(digit))
    }

    /// Reads a whole number that a program has printed as `5.`, `5.0` or `5.000e+00`.
    fn of_decimal(field: &str) -> Option<Self> {
        let number: f64 = field.parse().ok().filter(|_| !field.starts_with('.'))?;
        if number == 0.0 || number == -1.0 {
            return Some(Self::Blank);
        }
        Digit::all()
            .find(|digit| f64::from(digit.get()) == number)
            .map(Self::of_digit)
    }

    /// Reads pencil marks. The marks of a step are dropped, and all the digits are kept.
    fn of_marks(field: &str) -> Option<Self> {
        let digits = digits_in(field);
        if let Some(given) = digits.single()
            && field.contains(&format!("<{given}>"))
        {
            return Some(Self::Given(given));
        }
        let has_each_digit_once = field.bytes().filter(u8::is_ascii_digit).count() == digits.len();
        let letters = field
            .chars()
            .filter(|character| character.is_alphabetic())
            .count();
        let is_short = letters <= MAX_LETTERS && field.len() <= MAX_MARKED_LENGTH;
        // These are blanks, so the field is a run of cells.
        let is_run =
            field.contains('_') || field.matches(['x', 'X']).count() > 1 || field.contains("--");
        let is_cell = is_short && has_each_digit_once && !is_run && !digits.is_empty();
        (is_cell && (letters == 0 || !NOTATION.is_match(field))).then_some(Self::Marks(digits))
    }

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

/// Reads the 81 fields of a grid. The error is the index of the first field that is no cell.
pub(crate) fn parse_all(fields: &[impl AsRef<str>]) -> Result<Cells, usize> {
    let mut cells = [Content::Blank; CELLS];
    for (index, (content, field)) in cells.iter_mut().zip(fields).enumerate() {
        *content = Content::parse(field.as_ref()).ok_or(index)?;
    }
    if !has_pencil_marks(&cells) {
        if counts_from_zero(fields) {
            for (content, field) in cells.iter_mut().zip(fields) {
                let digit = whole_number(field.as_ref()).and_then(|number| Digit::new(number + 1));
                *content = digit.map_or(Content::Blank, Content::of_digit);
            }
        }
        for (content, field) in cells.iter_mut().zip(fields) {
            if field.as_ref() == MINUS_ONE {
                *content = Content::Blank;
            }
        }
    }
    Ok(cells)
}

/// Whether a program has numbered the digits from 0 to 8. It then has another value for a blank.
fn counts_from_zero(fields: &[impl AsRef<str>]) -> bool {
    let fields = || fields.iter().map(AsRef::as_ref);
    let is_missing = |field: &str| MISSING_VALUES.contains(&field) || field.parse() == Ok(-1.0);
    let has = |number| fields().any(|field| whole_number(field) == Some(number));
    fields().any(is_missing) && has(0) && !has(ROW as u8)
}

/// The number from 0 to 9 in a field, which may be printed as a decimal.
fn whole_number(field: &str) -> Option<u8> {
    let number: f64 = field.parse().ok()?;
    (0..=ROW as u8).find(|&whole| f64::from(whole) == number)
}

/// Reads 81 cells with any blank, or a library line.
pub(crate) fn parse_line(text: &str) -> Result<Position, Cause> {
    Ok(text.replace('?', ".").parse()?)
}

/// Whether a number ends as `5E+00` does.
fn has_exponent(field: &str) -> bool {
    field.ends_with("E+00") || field.ends_with("e+00")
}

pub(crate) fn has_pencil_marks(cells: &Cells) -> bool {
    cells.iter().any(|content| content.has_several())
}

/// Whether so many blanks among so many cells are as in a puzzle: a third or more. An ordinary long number
/// has a tenth of zeros.
pub(crate) fn is_sparse(blanks: usize, cells: usize) -> bool {
    3 * blanks >= cells
}

pub(crate) fn is_blank(character: char) -> bool {
    matches!(character, '.' | '0' | '*' | '_' | '-' | 'x' | 'X' | '?')
}

pub(crate) fn is_cell(character: char) -> bool {
    character.is_ascii_digit() || is_blank(character)
}

pub(crate) fn digits_in(text: &str) -> DigitSet {
    text.chars().filter_map(Digit::from_char).collect()
}

/// The digits of a mask whose lowest bit stands for 1.
pub(crate) fn digits_of_mask(mask: u32) -> DigitSet {
    Digit::all()
        .filter(|digit| mask >> digit.index() & 1 == 1)
        .collect()
}

/// The position that keeps every candidate as written: a lone mark fills its cell only if no peer lists it.
/// It is then a given if its cell is among `givens`.
pub(crate) fn position(cells: &Cells, mut givens: CellSet) -> Result<Position, Cause> {
    let mut listed = [CellSet::EMPTY; ROW];
    for (cell, &content) in Cell::all().zip(cells) {
        if let (Content::Marks(digits) | Content::Notes(digits), None) = (content, content.single())
        {
            digits
                .iter()
                .for_each(|digit| listed[digit.index()].insert(cell));
        }
    }
    let mut values = [None; CELLS];
    let mut removed = CandidateSet::EMPTY;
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
            (_, Some(digit)) if !listed[digit.index()].intersects(cell.peers()) => {
                values[cell.index()] = Some(digit);
            }
            (Content::Marks(digits) | Content::Notes(digits), _) => {
                removed.extend((!digits).iter().map(|digit| Candidate::new(digit, cell)));
            }
        }
    }
    Ok(Position::new(&values, givens, removed)?)
}
