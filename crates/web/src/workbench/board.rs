//! The board as a player has it. Unlike a [`Position`], it may break the rules, and a cell may have
//! no candidates written in it.
//!
//! Links and stored work hold its text, so every later release must read this form. The 81 cells
//! stand between dots. Each has its digit, if it is filled, and then its notes:
//!
//! | Text | Means |
//! |---|---|
//! | `g5`, `s5` | A given 5, a 5 that the player has placed |
//! | `125` | Notes of 1, 2 and 5 |
//! | `-47` | Notes of every digit but 4 and 7 |
//!
//! A filled cell hides its own notes, and the note of its digit in each cell that it sees. They are
//! kept, so that they come back if the digit is erased.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use krakoku_api::Error;
use krakoku_grid::{CandidateSet, Cell, CellSet, Digit, DigitSet, Element, Position};

const SEPARATOR: char = '.';
const GIVEN: char = 'g';
const PLACED: char = 's';
const ALL_BUT: char = '-';

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Board {
    pub(super) values: [Option<Digit>; Cell::COUNT],
    /// Some of the filled cells.
    pub(super) givens: CellSet,
    pub(super) notes: [DigitSet; Cell::COUNT],
}

impl Board {
    pub(super) const EMPTY: Self = Self {
        values: [None; Cell::COUNT],
        givens: CellSet::EMPTY,
        notes: [DigitSet::EMPTY; Cell::COUNT],
    };

    pub(super) fn value(&self, cell: Cell) -> Option<Digit> {
        self.values[cell.index()]
    }

    /// The digits of the filled cells that this one sees.
    pub(super) fn seen_from(&self, cell: Cell) -> DigitSet {
        let peers = cell.peers().iter();
        peers.filter_map(|peer| self.value(peer)).collect()
    }

    /// The notes of a cell that are not hidden.
    pub(super) fn shown_notes(&self, cell: Cell) -> DigitSet {
        match self.value(cell) {
            Some(_) => DigitSet::EMPTY,
            None => self.notes[cell.index()] - self.seen_from(cell),
        }
    }

    /// The candidates that the player has ruled out. A cell that shows no notes rules out none.
    pub(super) fn ruled_out(&self) -> CandidateSet {
        let noted = Cell::all().filter(|&cell| !self.shown_notes(cell).is_empty());
        let lacking =
            |cell: Cell| CandidateSet::product(!self.notes[cell.index()], CellSet::of(cell));
        noted.map(lacking).collect()
    }

    /// The position on which the engine works.
    pub(super) fn position(&self) -> Result<Position, Error> {
        Position::new(&self.values, self.givens, self.ruled_out()).map_err(Error::new)
    }

    /// The letter and the digit of a filled cell, or nothing.
    pub(super) fn value_text(&self, cell: Cell) -> String {
        match self.value(cell) {
            Some(digit) if self.givens.contains(cell) => format!("{GIVEN}{digit}"),
            Some(digit) => format!("{PLACED}{digit}"),
            None => String::new(),
        }
    }

    fn read_cell(&mut self, cell: Cell, text: &str) -> Option<()> {
        let mut notes = text;
        if let Some(rest) = text.strip_prefix([GIVEN, PLACED]) {
            let mut characters = rest.chars();
            self.values[cell.index()] = Some(Digit::from_char(characters.next()?)?);
            notes = characters.as_str();
        }
        if text.starts_with(GIVEN) {
            self.givens.insert(cell);
        }
        let digits =
            |text: &str| -> Option<DigitSet> { text.chars().map(Digit::from_char).collect() };
        self.notes[cell.index()] = match notes.strip_prefix(ALL_BUT) {
            Some(lacking) => !digits(lacking)?,
            None => digits(notes)?,
        };
        Some(())
    }
}

/// The position, with every candidate noted.
impl From<&Position> for Board {
    fn from(position: &Position) -> Self {
        let mut notes = [DigitSet::full(); Cell::COUNT];
        for candidate in position.removed() {
            notes[candidate.cell().index()].remove(candidate.digit());
        }
        Self {
            values: position.values(),
            givens: position.givens(),
            notes,
        }
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let count = text.split(SEPARATOR).count();
        if count != Cell::COUNT {
            return Err(Error::new(format!("{count} cells, 81 expected")));
        }
        let mut board = Self::EMPTY;
        for (cell, text) in Cell::all().zip(text.split(SEPARATOR)) {
            let malformed = || Error::new(format!("{cell} is neither a digit nor candidates"));
            board.read_cell(cell, text).ok_or_else(malformed)?;
        }
        Ok(board)
    }
}

impl Display for Board {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for cell in Cell::all() {
            if cell.index() > 0 {
                write!(f, "{SEPARATOR}")?;
            }
            f.write_str(&self.value_text(cell))?;
            let mut listed = self.notes[cell.index()];
            if listed.len() > (!listed).len() {
                write!(f, "{ALL_BUT}")?;
                listed = !listed;
            }
            listed.iter().try_for_each(|digit| digit.fmt(f))?;
        }
        Ok(())
    }
}

#[cfg(test)]
pub(super) mod tests {
    use krakoku_solver::Technique;

    use super::*;

    /// A board that has these cells first, and then empty ones.
    pub(crate) fn starting_with(cells: &str) -> Board {
        let missing = Cell::COUNT - cells.split(SEPARATOR).count();
        format!("{cells}{}", ".".repeat(missing)).parse().unwrap()
    }

    #[test]
    fn a_position_survives_the_text_of_its_board() {
        for technique in Technique::ALL {
            let position = technique.example();
            let board: Board = Board::from(&position).to_string().parse().unwrap();
            assert_eq!(board.position(), Ok(position));
        }
    }

    #[test]
    fn the_text_of_the_first_version_keeps_its_meaning() {
        let position = starting_with("g5-.s3.125.-47.").position().unwrap();
        let digits = |column| position.digits(Cell::at(0, column)).to_string();
        assert_eq!(
            [0, 1, 2, 3, 4].map(digits),
            ["5", "3", "12", "12689", "1246789"]
        );
        assert_eq!(position.givens(), CellSet::of(Cell::at(0, 0)));
    }

    #[test]
    fn a_malformed_board_is_refused_with_the_place() {
        let error = |text: String| text.parse::<Board>().unwrap_err().to_string();
        assert_eq!(error(".".repeat(79)), "80 cells, 81 expected");
        for cell in ["g", "g0", "5-", "é", "--"] {
            let text = format!(".{cell}{}", ".".repeat(79));
            assert_eq!(error(text), "r1c2 is neither a digit nor candidates");
        }
    }
}
