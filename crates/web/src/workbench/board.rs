//! The board as a player has it. Unlike a [`Position`], it may break the rules, and a cell may have
//! no candidates written in it.
//!
//! Three things are kept apart: the givens, the digits that the player has placed, and the notes.
//! Notes may be partial, and say nothing of the candidates that they leave out. Only a candidate that
//! has been struck out is a claim.
//!
//! Links and stored work hold its text, so every later release must read this form. The 81 cells
//! stand between dots. Each has its digit, if it is filled, and then its notes:
//!
//! | Text | Means |
//! |---|---|
//! | `g5`, `s5` | A given 5, a 5 that the player has placed |
//! | `125` | Partial notes of 1, 2 and 5 |
//! | `125x3` | The same, with 3 struck out |
//! | `-47` | Complete notes, with 4 and 7 struck out |
//!
//! A filled cell hides its own notes, and the note of its digit in each cell that it sees. They are
//! kept, so that they come back if the digit is erased.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use krakoku_api::Error;
use krakoku_grid::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Element, Position, Solutions,
};

const SEPARATOR: char = '.';
const GIVEN: char = 'g';
const PLACED: char = 's';
const ALL_BUT: char = '-';
const STRUCK: char = 'x';

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Board {
    pub(super) values: [Option<Digit>; Cell::COUNT],
    /// Some of the filled cells.
    pub(super) givens: CellSet,
    pub(super) notes: [DigitSet; Cell::COUNT],
    /// None of these is noted.
    pub(super) struck: [DigitSet; Cell::COUNT],
}

impl Board {
    pub(super) const EMPTY: Self = Self {
        values: [None; Cell::COUNT],
        givens: CellSet::EMPTY,
        notes: [DigitSet::EMPTY; Cell::COUNT],
        struck: [DigitSet::EMPTY; Cell::COUNT],
    };

    pub(super) fn value(&self, cell: Cell) -> Option<Digit> {
        self.values[cell.index()]
    }

    /// The digit of each filled cell.
    pub(super) fn digits(&self) -> impl Iterator<Item = Candidate> {
        Cell::all().filter_map(|cell| Some(Candidate::new(self.value(cell)?, cell)))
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

    /// Whether every digit of a cell is either noted or struck out.
    pub(super) fn has_complete_notes(&self, cell: Cell) -> bool {
        self.notes[cell.index()] | self.struck[cell.index()] == DigitSet::full()
    }

    /// The candidates that are struck out, and that no digit on the board hides.
    pub(super) fn ruled_out(&self) -> CandidateSet {
        let empty = Cell::all().filter(|&cell| self.value(cell).is_none());
        let struck = |cell: Cell| {
            let digits = self.struck[cell.index()] - self.seen_from(cell);
            CandidateSet::product(digits, CellSet::of(cell))
        };
        empty.map(struck).collect()
    }

    /// The board with only its givens, and every candidate noted.
    pub(super) fn only_givens(&self) -> Self {
        let mut board = Self::EMPTY;
        board.notes.fill(DigitSet::full());
        board.givens = self.givens;
        for cell in self.givens {
            board.values[cell.index()] = self.value(cell);
        }
        board
    }

    /// The puzzle that the player is solving. That is the givens, unless they have several
    /// solutions and are those of `start`, the board as it was opened. A Sukaku, for one, is made by
    /// the candidates that it came with.
    pub(super) fn puzzle(&self, start: &Self) -> Self {
        let givens = self.only_givens();
        let solutions = givens.position().map(|position| position.solutions());
        if matches!(solutions, Ok(Solutions::Several(_))) && start.only_givens() == givens {
            start.clone()
        } else {
            givens
        }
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
        let (noted, struck) = match notes.strip_prefix(ALL_BUT) {
            Some(struck) => (DigitSet::full(), digits(struck)?),
            None => {
                let (noted, struck) = notes.split_once(STRUCK).unwrap_or((notes, ""));
                (digits(noted)?, digits(struck)?)
            }
        };
        self.notes[cell.index()] = noted - struck;
        self.struck[cell.index()] = struck;
        Some(())
    }
}

/// The position, with every candidate noted.
impl From<&Position> for Board {
    fn from(position: &Position) -> Self {
        let mut struck = [DigitSet::EMPTY; Cell::COUNT];
        for candidate in position.removed() {
            struck[candidate.cell().index()].insert(candidate.digit());
        }
        Self {
            values: position.values(),
            givens: position.givens(),
            notes: struck.map(|digits| !digits),
            struck,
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
            let text = |digits: DigitSet| String::from_iter(digits.iter().map(Digit::to_char));
            let notes = text(self.notes[cell.index()]);
            let struck = text(self.struck[cell.index()]);
            if self.has_complete_notes(cell) {
                write!(f, "{ALL_BUT}{struck}")?;
            } else if struck.is_empty() {
                write!(f, "{notes}")?;
            } else {
                write!(f, "{notes}{STRUCK}{struck}")?;
            }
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
        for technique in Technique::USUAL {
            let position = technique.example();
            let board: Board = Board::from(&position).to_string().parse().unwrap();
            assert_eq!(board.position(), Ok(position));
        }
    }

    #[test]
    fn only_a_candidate_that_is_struck_out_is_a_claim() {
        let board = starting_with("g5-.s3.12.-47.1x2");
        assert!(board.to_string().starts_with("g5-.s3.12.-47.1x2."));
        let position = board.position().unwrap();
        let digits = |column| position.digits(Cell::at(0, column)).to_string();
        assert_eq!(
            [0, 1, 2, 3, 4].map(digits),
            ["5", "3", "1246789", "12689", "146789"]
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
