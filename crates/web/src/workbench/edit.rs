//! The changes that a player can make to the board.

use std::fmt::Display;
use std::str::FromStr;

use krakoku_api::Error;
use krakoku_grid::{Candidate, Cell, DigitSet, Element, Position};
use krakoku_solver::{Options, Solver, Status, Technique};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use super::board::Board;

/// A change to the board. Cells and candidates are written by name, as `r5c6` and `7r5c6`.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Edit {
    /// Places a digit, or erases it if the cell has it already.
    Digit(Named<Candidate>),
    /// Makes a digit a given.
    Given(Named<Candidate>),
    /// Notes a candidate, or takes its note away. Among complete notes, that strikes it out.
    Note(Named<Candidate>),
    /// Erases a placed digit, or else the cell's notes and what is struck out there.
    Erase(Named<Cell>),
    /// Erases any digit, a given too.
    EraseGiven(Named<Cell>),
    /// Notes every candidate that has not been struck out.
    AllNotes,
    /// Takes all notes away. What has been struck out stays so.
    NoNotes,
    /// Places singles until there are no more.
    Singles,
    /// Goes back to the puzzle, given the board as it was opened.
    Restart(Box<Named<Board>>),
    /// Carries out a step.
    Step {
        eliminations: Vec<Named<Candidate>>,
        placements: Vec<Named<Candidate>>,
    },
    /// Replaces the whole board.
    Position(Box<Named<Position>>),
}

impl Edit {
    /// A change that cannot be made gives the reason, and leaves the board as it was.
    pub(super) fn apply(self, board: &mut Board) -> Result<(), Error> {
        match self {
            Self::Digit(Named(candidate)) => {
                refuse_given(board, candidate.cell())?;
                let digit = Some(candidate.digit());
                let value = &mut board.values[candidate.cell().index()];
                *value = digit.filter(|_| *value != digit);
            }
            Self::Given(Named(candidate)) => {
                place(board, candidate);
                board.givens.insert(candidate.cell());
            }
            Self::Note(Named(candidate)) => toggle_note(board, candidate)?,
            Self::Erase(Named(cell)) => {
                refuse_given(board, cell)?;
                if board.values[cell.index()].take().is_none() {
                    board.notes[cell.index()] = DigitSet::EMPTY;
                    board.struck[cell.index()] = DigitSet::EMPTY;
                }
            }
            Self::EraseGiven(Named(cell)) => {
                board.values[cell.index()] = None;
                board.givens.remove(cell);
            }
            Self::AllNotes => board.notes = board.struck.map(|struck| !struck),
            Self::NoNotes => board.notes.fill(DigitSet::EMPTY),
            Self::Singles => place_singles(board)?,
            Self::Restart(start) => *board = board.puzzle(&start.0),
            Self::Step {
                eliminations,
                placements,
            } => {
                for Named(victim) in eliminations {
                    strike_out(board, victim);
                }
                for Named(candidate) in placements {
                    place(board, candidate);
                }
            }
            Self::Position(position) => *board = Board::from(&position.0),
        }
        Ok(())
    }
}

fn refuse_given(board: &Board, cell: Cell) -> Result<(), Error> {
    if board.givens.contains(cell) {
        return Err(Error::new(format!("{cell} is a given")));
    }
    Ok(())
}

fn place(board: &mut Board, candidate: Candidate) {
    board.values[candidate.cell().index()] = Some(candidate.digit());
}

fn strike_out(board: &mut Board, victim: Candidate) {
    board.notes[victim.cell().index()].remove(victim.digit());
    board.struck[victim.cell().index()].insert(victim.digit());
}

fn toggle_note(board: &mut Board, candidate: Candidate) -> Result<(), Error> {
    let cell = candidate.cell();
    let digit = candidate.digit();
    if board.value(cell).is_some() {
        return Err(Error::new(format!("{cell} is filled")));
    }
    if board.seen_from(cell).contains(digit) {
        return Err(Error::new(format!("{cell} sees another {digit}")));
    }
    if !board.notes[cell.index()].contains(digit) {
        board.notes[cell.index()].insert(digit);
        board.struck[cell.index()].remove(digit);
    } else if board.has_complete_notes(cell) {
        strike_out(board, candidate);
    } else {
        board.notes[cell.index()].remove(digit);
    }
    Ok(())
}

fn place_singles(board: &mut Board) -> Result<(), Error> {
    let singles = Options::with_techniques([Technique::NakedSingle, Technique::HiddenSingle]);
    let path = Solver::new(singles).start(&board.position()?).path();
    match path.end_position {
        Some(end) if !path.steps.is_empty() => board.values = end.values(),
        _ if path.status == Status::NoSolution => {
            return Err(Error::new("the position has no solution"));
        }
        _ => return Err(Error::new("there is no single")),
    }
    Ok(())
}

/// A value that JSON holds as its text.
#[derive(Debug)]
pub(super) struct Named<T>(T);

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        let text = String::deserialize(json)?;
        text.parse().map(Self).map_err(D::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::workbench::board::tests::starting_with;

    fn edited(board: &Board, edit: &str) -> Result<Board, String> {
        let mut board = board.clone();
        let edit: Edit = serde_json::from_str(edit).unwrap();
        edit.apply(&mut board).map_err(|error| error.to_string())?;
        Ok(board)
    }

    #[test]
    fn erasing_a_digit_brings_back_the_notes_that_it_hid() {
        let before = starting_with("12.13");
        let placed = edited(&before, r#"{"digit": "1r1c1"}"#).unwrap();
        assert_eq!(placed.shown_notes(Cell::at(0, 1)).to_string(), "3");
        assert_eq!(edited(&placed, r#"{"erase": "r1c1"}"#), Ok(before.clone()));
        assert_eq!(edited(&placed, r#"{"digit": "1r1c1"}"#), Ok(before));
    }

    #[test]
    fn a_change_that_cannot_be_made_says_why() {
        let board = starting_with("g1");
        let refusal = |edit| edited(&board, edit).unwrap_err();
        assert_eq!(refusal(r#"{"digit": "2r1c1"}"#), "r1c1 is a given");
        assert_eq!(refusal(r#"{"erase": "r1c1"}"#), "r1c1 is a given");
        assert_eq!(refusal(r#"{"note": "2r1c1"}"#), "r1c1 is filled");
        assert_eq!(refusal(r#"{"note": "1r1c2"}"#), "r1c2 sees another 1");
        assert_eq!(refusal(r#""singles""#), "there is no single");
    }

    #[test]
    fn an_elimination_leaves_partial_notes_as_they_are() {
        let step = r#"{"step": {"eliminations": ["5r1c2"], "placements": []}}"#;
        let board = edited(&starting_with("g1.25"), step);
        assert_eq!(board, Ok(starting_with("g1.2x5")));
    }

    #[test]
    fn taking_a_note_away_is_a_claim_only_among_complete_notes() {
        let toggled = |cell| edited(&starting_with(cell), r#"{"note": "5r1c1"}"#).unwrap();
        assert_eq!(toggled("25"), starting_with("2"));
        assert_eq!(toggled("-"), starting_with("-5"));
        assert_eq!(toggled("-5"), starting_with("-"));
    }

    #[test]
    fn a_sukaku_restarts_with_its_own_candidates() {
        let restart = format!(r#"{{"restart": "{}"}}"#, starting_with("-12.-3"));
        let board = edited(&starting_with("s4-12.-35"), &restart);
        assert_eq!(board, Ok(starting_with("-12.-3")));
    }
}
