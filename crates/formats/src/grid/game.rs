//! Turns grids into entries, and joins the grids and moves that are one saved game.
//!
//! Simple Sudoku and HoDoKu save the givens, then perhaps the filled cells, then the pencil marks. Simple
//! Sudoku may list moves instead. SadMan names each part in a heading such as `[State]`.

use std::mem;
use std::ops::RangeInclusive;

use krakoku_grid::{Candidate, Cell, CellSet, Digit, Element, Position};

use super::block::Grid;
use super::transcript::Transcript;
use crate::cells::{self, CELLS, Cells, Content, has_pencil_marks};
use crate::entry::{Entry, Queue};
use crate::error::{Cause, ReadError, check_format};
use crate::format::Format;

pub(super) struct GameReader {
    asked: Option<Format>,
    section: Option<Section>,
    /// The line of a `[Puzzle]` heading whose grid is still to come.
    heading: Option<u64>,
    game: Option<Game>,
}

/// A section of a SadMan file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Section {
    Puzzle,
    State,
    PencilMarks,
    /// Colours and the like, whose grid is no position.
    Other,
}

/// A puzzle whose later state may still follow.
struct Game {
    position: Position,
    label: String,
    lines: RangeInclusive<u64>,
    has_state: bool,
    /// Whether a fault has been reported for it.
    is_broken: bool,
}

/// Simple Sudoku's `Innd`, which places the digit d in the cell nn, or `Ennddd`, which removes it.
pub(super) struct Move<'a> {
    text: &'a str,
    places: bool,
    candidate: Option<Candidate>,
}

impl<'a> Move<'a> {
    pub(super) fn parse(text: &'a str) -> Option<Self> {
        let places = match text.as_bytes() {
            [b'I', _, _, _] => true,
            [b'E', _, _, _, _, _] => false,
            _ => return None,
        };
        if !text.bytes().skip(1).all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let (cell, digit) = text[1..].split_at("nn".len());
        let cell = cell
            .parse()
            .ok()
            .filter(|&index| index < CELLS)
            .map(Cell::from_index);
        let digit = digit.parse().ok().and_then(Digit::new);
        Some(Self {
            text,
            places,
            candidate: digit
                .zip(cell)
                .map(|(digit, cell)| Candidate::new(digit, cell)),
        })
    }

    /// The position after the move, unless that breaks the rules.
    fn applied_to(&self, mut position: Position) -> Option<Position> {
        let candidate = self.candidate?;
        if self.places {
            position.place(candidate);
        } else {
            position.eliminate(candidate);
        }
        let is_done = !self.places || position.value(candidate.cell()) == Some(candidate.digit());
        (is_done && Cell::all().all(|cell| !position.digits(cell).is_empty())).then_some(position)
    }
}

impl GameReader {
    pub(super) fn new(asked: Option<Format>) -> Self {
        Self {
            asked,
            section: None,
            heading: None,
            game: None,
        }
    }

    /// The first line that a later entry may need.
    pub(super) fn first_line(&self) -> Option<u64> {
        self.game
            .as_ref()
            .map(|game| *game.lines.start())
            .or(self.heading)
    }

    /// The section that the line opens, if it is a heading.
    pub(super) fn section_of(&self, line: &str) -> Option<Section> {
        let name = line
            .strip_prefix('[')?
            .strip_suffix(']')?
            .to_ascii_lowercase();
        match name.as_str() {
            "puzzle" => Some(Section::Puzzle),
            _ if self.section.is_none() || !name.bytes().all(|byte| byte.is_ascii_alphabetic()) => {
                None
            }
            "state" => Some(Section::State),
            "pencilmarks" => Some(Section::PencilMarks),
            _ => Some(Section::Other),
        }
    }

    pub(super) fn open_section(
        &mut self,
        section: Section,
        line: u64,
        text: &Transcript,
        out: &mut Queue,
    ) {
        if section == Section::Puzzle {
            self.finish(text, out);
            self.heading = Some(line);
        }
        self.section = Some(section);
    }

    pub(super) fn play(&mut self, played: &Move<'_>, line: u64, out: &mut Queue) {
        let Some(game) = &mut self.game else {
            let cause = Cause::broken("move", "no Simple Sudoku grid comes before it");
            return out.push_back(Err(cause.at(line)));
        };
        match played.applied_to(game.position) {
            Some(position) => game.advance(position, line),
            None if game.is_broken => {}
            None => {
                game.is_broken = true;
                out.push_back(Err(Cause::Move(played.text.to_owned()).at(line)));
            }
        }
    }

    pub(super) fn take(
        &mut self,
        grid: Result<Grid, ReadError>,
        text: &Transcript,
        out: &mut Queue,
    ) {
        if self.section == Some(Section::Other) {
            self.section = Some(Section::Puzzle);
            return;
        }
        let is_framed = grid.as_ref().is_ok_and(|grid| grid.is_framed);
        let taken = grid.and_then(|grid| {
            let line = *grid.lines.start();
            self.take_grid(grid, text, out)
                .map_err(|cause| cause.at(line))
        });
        if let Err(error) = taken {
            // The puzzle without its state would be a position that the file does not hold.
            if self.is_in_state() || is_framed {
                self.game = None;
            }
            self.finish_game(text, out);
            out.push_back(Err(error));
        }
    }

    pub(super) fn finish(&mut self, text: &Transcript, out: &mut Queue) {
        self.finish_game(text, out);
        self.section = None;
        self.heading = None;
    }

    fn is_in_state(&self) -> bool {
        matches!(self.section, Some(Section::State | Section::PencilMarks))
    }

    fn take_grid(&mut self, grid: Grid, text: &Transcript, out: &mut Queue) -> Result<(), Cause> {
        if self.is_in_state() {
            return self.take_section(&grid);
        }
        let has_marks = has_pencil_marks(&grid.cells);
        let has_blanks = grid.cells.contains(&Content::Blank);
        if has_marks && has_blanks {
            return Err(Cause::BlankAmongMarks);
        }
        let is_saved = grid.is_framed || self.asked == Some(Format::SimpleSudoku);
        if let Some(game) = &mut self.game
            && (has_marks || is_saved && (!game.has_state || !has_blanks))
            && let Some(cells) = with_earlier_digits(&game.position, grid.cells, false)
        {
            game.advance(cells::position(&cells, CellSet::EMPTY)?, *grid.lines.end());
            if mem::replace(&mut game.has_state, true) || has_marks {
                self.finish_game(text, out);
            }
            return Ok(());
        }
        self.finish_game(text, out);

        let is_pencilled = has_marks || self.asked == Some(Format::Pencilmarks) && !has_blanks;
        check_format(
            if is_pencilled {
                Format::Pencilmarks
            } else {
                Format::Grid
            },
            self.asked,
        )?;
        let position = cells::position(&grid.cells, self.givens(&grid.cells, is_pencilled))?;
        let lines = self.heading.take().unwrap_or(*grid.lines.start())..=*grid.lines.end();
        self.game = Some(Game {
            position,
            label: grid.title,
            lines,
            has_state: false,
            is_broken: false,
        });
        let may_go_on = is_saved || grid.is_compact || self.section.is_some();
        if !may_go_on || is_pencilled || self.asked == Some(Format::Grid) {
            self.finish_game(text, out);
        }
        Ok(())
    }

    /// The cells in which a lone digit is a given.
    fn givens(&self, cells: &Cells, is_pencilled: bool) -> CellSet {
        let names_givens = cells.iter().any(|cell| matches!(cell, Content::Given(_)));
        let names_placed = cells.iter().any(|cell| matches!(cell, Content::Placed(_)));
        let is_sdx = names_placed || self.asked == Some(Format::Sdx);
        if !names_givens && (is_sdx || !is_pencilled) {
            CellSet::full()
        } else {
            CellSet::EMPTY
        }
    }

    /// Takes SadMan's state or its pencil marks. Without a game, the puzzle's fault has been reported.
    fn take_section(&mut self, grid: &Grid) -> Result<(), Cause> {
        let section = self.section.replace(Section::Puzzle);
        let Some(game) = &mut self.game else {
            return Ok(());
        };
        let mut cells = grid.cells;
        if section == Some(Section::PencilMarks) {
            // A lone mark does not fill its cell, and marks may remain under a cell that is filled.
            for (cell, content) in Cell::all().zip(&mut cells) {
                *content = match *content {
                    Content::Marks(digits) if !game.position.filled().contains(cell) => {
                        Content::Notes(digits)
                    }
                    _ => Content::Blank,
                };
            }
        }
        let cells = with_earlier_digits(&game.position, cells, true).ok_or(Cause::OtherState);
        let position = cells.and_then(|cells| cells::position(&cells, CellSet::EMPTY));
        game.is_broken |= position.is_err();
        game.advance(position?, *grid.lines.end());
        Ok(())
    }

    fn finish_game(&mut self, text: &Transcript, out: &mut Queue) {
        if let Some(Game {
            position,
            label,
            lines,
            is_broken: false,
            ..
        }) = self.game.take()
        {
            let grid = String::from_utf8_lossy(&text.text(&lines)).into_owned();
            let has_own_label = grid.contains(&label);
            let title = (!has_own_label).then(|| format!("# {label}\n"));
            out.push_back(Ok(Entry {
                line: *lines.start(),
                position,
                label,
                text: (title.unwrap_or_default() + &grid).into_bytes(),
                header: None,
            }));
        }
    }
}

impl Game {
    fn advance(&mut self, position: Position, last_line: u64) {
        self.position = position;
        self.lines = *self.lines.start()..=last_line;
    }
}

/// The cells of a later state, in which those that `earlier` fills are given or placed as they are there.
/// `None` if the cells are another puzzle's.
fn with_earlier_digits(earlier: &Position, mut cells: Cells, may_omit_them: bool) -> Option<Cells> {
    for cell in earlier.filled() {
        let digit = earlier.value(cell)?;
        let content = &mut cells[cell.index()];
        let is_omitted = may_omit_them && *content == Content::Blank;
        if content.single() != Some(digit) && !is_omitted {
            return None;
        }
        *content = if earlier.givens().contains(cell) {
            Content::Given(digit)
        } else {
            Content::Placed(digit)
        };
    }
    Some(cells)
}
