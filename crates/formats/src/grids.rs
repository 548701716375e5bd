//! Turns the lines of grids into entries, joining the grids and moves that are one saved game.

use std::mem;

use krakoku_grid::{Candidate, Cell, CellSet, Digit, Element, Position};

use crate::block::{Block, Grid};
use crate::cells::{self, Cells, Content};
use crate::error::{Cause, MAX_LINE, excerpt};
use crate::reader::Queue;
use crate::row::{self, Part, Row};
use crate::source::Line;
use crate::text::Text;
use crate::{Entry, Format};

/// Reads every line that is no puzzle by itself.
#[derive(Default)]
pub(crate) struct Grids {
    asked: Option<Format>,
    block: Block,
    title: String,
    /// Whether the grid has Simple Sudoku's frame, `*---*`.
    is_framed: bool,
    section: Option<Section>,
    game: Option<Game>,
    /// Whether the last puzzle took one line.
    is_among_lines: bool,
}

/// A section of a SadMan file.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Puzzle,
    State,
    Other,
}

/// A puzzle whose later state may still follow.
struct Game {
    entry: Entry,
    /// The lines since its last part.
    between: Vec<u8>,
    has_state: bool,
    is_broken: bool,
}

impl Grids {
    pub(crate) fn new(asked: Option<Format>) -> Self {
        Self { asked, ..Self::default() }
    }

    pub(crate) fn take(&mut self, line: &Line, text: &Text<'_>, out: &mut Queue) {
        let trimmed = text.plain().trim();
        if let Some(section) = self.section_of(trimmed) {
            self.finish_block(out);
            if section == Section::Puzzle {
                self.finish_game(out);
                self.block.pass(line.clone(), false);
            }
            self.section = Some(section);
            return self.pass_game(line);
        }
        if self.section == Some(Section::Other) {
            return self.pass_game(line);
        }
        if self.take_move(line, trimmed, out) {
            return;
        }
        let is_mid_grid = !self.block.is_empty() && !self.block.is_complete() && !self.block.is_title();
        let is_inside = is_mid_grid || self.section.is_some();
        let may_be_comment = trimmed.starts_with('#') && !is_mid_grid;
        match row::judge(text.plain()) {
            Part::Row(row) if row.cells.is_ok() || !may_be_comment => self.take_row(row, line, out),
            Part::Gap => self.take_gap(line, out),
            Part::Rule => {
                if self.block.is_title() {
                    self.finish_block(out);
                }
                self.is_framed |= trimmed.starts_with("*-");
                self.block.pass(line.clone(), false);
                if self.block.is_complete() {
                    self.finish_block(out);
                }
            }
            _ if trimmed.starts_with('#') && is_inside => self.take_gap(line, out),
            Part::Row(_) | Part::Prose => self.take_prose(text, out),
        }
    }

    /// Ends whatever is being read, because something else begins or the input ends.
    pub(crate) fn finish(&mut self, out: &mut Queue) {
        self.finish_block(out);
        self.finish_game(out);
        self.section = None;
    }

    /// Ends whatever is being read, because a puzzle on one line follows.
    pub(crate) fn finish_before_line(&mut self, out: &mut Queue) {
        if !self.block.is_empty() || self.game.is_some() {
            self.finish(out);
        }
        self.block = Block::default();
        self.title.clear();
        self.is_among_lines = true;
    }

    fn take_row(&mut self, row: Row, line: &Line, out: &mut Queue) {
        if row.is_doubtful && self.block.ends_with_ninth_row() || self.block.is_overfull() {
            self.finish_block(out);
        } else if self.block.sure_count() == 9 {
            let before = self.block.split_before(&row);
            self.finish_rows(before, out);
        }
        self.block.push(row, line.clone());
    }

    fn take_gap(&mut self, line: &Line, out: &mut Queue) {
        if self.block.is_complete() {
            self.finish_block(out);
        }
        if self.block.is_empty() {
            self.pass_game(line);
        }
        // A section's heading stays a part of its grid's text.
        let is_after_heading =
            self.section == Some(Section::Puzzle) && self.block.is_empty() && self.game.is_none();
        self.block.pass(line.clone(), !is_after_heading);
    }

    fn take_prose(&mut self, text: &Text<'_>, out: &mut Queue) {
        let title = text.title();
        self.finish(out);
        let is_markup = title.starts_with("```") || title.to_ascii_lowercase().starts_with("code:");
        let title = match title.as_bytes() {
            _ if is_markup => return,
            // Of SudoCue's headers, the description is the title.
            [b'#', b'D', ..] => &title[2..],
            [b'#', b'A'..=b'C' | b'H' | b'L' | b'N' | b'S' | b'T' | b'U', ..] => return,
            _ if title.len() > 120 || title.contains("=>") || title.starts_with(['(', '[']) => "",
            _ => title.trim_start_matches('#'),
        };
        title.trim_matches([' ', '\t', ',', ';']).clone_into(&mut self.title);
    }

    fn section_of(&self, line: &str) -> Option<Section> {
        let name = line.strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase();
        match name.as_str() {
            "puzzle" => Some(Section::Puzzle),
            _ if self.section.is_none() || !name.bytes().all(|byte| byte.is_ascii_alphabetic()) => None,
            "state" | "pencilmarks" => Some(Section::State),
            _ => Some(Section::Other),
        }
    }

    fn pass_game(&mut self, line: &Line) {
        if let Some(game) = self.game.as_mut().filter(|game| game.between.len() < MAX_LINE) {
            game.between.extend(&line.bytes);
        }
    }

    /// Plays Simple Sudoku's `Innd` or `Ennddd`, if the line is one and follows a grid.
    fn take_move(&mut self, line: &Line, text: &str, out: &mut Queue) -> bool {
        let (places, numbers) = match text.as_bytes() {
            [b'I', numbers @ ..] if numbers.len() == 3 => (true, numbers),
            [b'E', numbers @ ..] if numbers.len() == 5 => (false, numbers),
            _ => return false,
        };
        if !numbers.iter().all(u8::is_ascii_digit) {
            return false;
        }
        self.finish_block(out);
        let Some(game) = &mut self.game else {
            // The grid was broken, or was not written as Simple Sudoku writes it.
            if numbers.len() == 5 || !self.is_among_lines {
                out.push_back(Err(
                    Cause::broken("move", "no Simple Sudoku grid comes before it").at(line.number)
                ));
            }
            return true;
        };
        let cell = text[1..3].parse().ok().filter(|&index| index < 81).map(Cell::from_index);
        let digit = text[3..].parse().ok().and_then(Digit::new);
        let played = cell
            .zip(digit)
            .and_then(|(cell, digit)| played(game.entry.position, Candidate::new(digit, cell), places));
        match played {
            Some(position) => game.advance(position, &line.bytes),
            None if mem::replace(&mut game.is_broken, true) => {}
            None => out.push_back(Err(Cause::Move(excerpt(text)).at(line.number))),
        }
        true
    }

    fn finish_block(&mut self, out: &mut Queue) {
        let block = mem::take(&mut self.block);
        self.finish_rows(block, out);
    }

    fn finish_rows(&mut self, block: Block, out: &mut Queue) {
        let Some(grid) = block.finish(self.is_among_lines) else { return };
        let (label, is_framed) = (mem::take(&mut self.title), mem::take(&mut self.is_framed));
        let result = grid.and_then(|grid| {
            let line = grid.source.number;
            self.is_among_lines = false;
            self.take_grid(grid, label, is_framed, out).map_err(|cause| cause.at(line))
        });
        if let Err(error) = result {
            // The puzzle without its state would be a position that the file does not hold.
            if self.section == Some(Section::State) || is_framed {
                self.game = None;
            }
            self.finish_game(out);
            out.push_back(Err(error));
        }
    }

    fn take_grid(
        &mut self,
        grid: Grid,
        label: String,
        is_framed: bool,
        out: &mut Queue,
    ) -> Result<(), Cause> {
        let Grid { cells, source, is_compact } = grid;
        let has_marks = cells.iter().any(|cell| cell.has_several());
        let has_blanks = cells.contains(&Content::Blank);
        let is_state = self.section == Some(Section::State);
        let is_saved = is_framed || self.asked == Some(Format::SimpleSudoku);
        if has_marks && has_blanks && !is_state {
            return Err(Cause::BlankAmongMarks);
        }
        if let Some(game) = &mut self.game
            && (is_state || has_marks || is_saved && !game.has_state)
        {
            match later_state(&game.entry.position, cells, is_state) {
                Some(position) => {
                    game.advance(position?, &source.bytes);
                    game.has_state = true;
                    if has_marks {
                        self.finish_game(out);
                    }
                    return Ok(());
                }
                None if is_state => return Err(Cause::OtherState),
                None => {}
            }
        }
        self.finish_game(out);
        let is_pencilled = has_marks || self.asked == Some(Format::Pencilmarks) && !has_blanks;
        if is_pencilled { Format::Pencilmarks } else { Format::Grid }.check(self.asked)?;
        let names_givens = cells.iter().any(|cell| matches!(cell, Content::Given(_)));
        let is_sdx =
            self.asked == Some(Format::Sdx) || cells.iter().any(|cell| matches!(cell, Content::Placed(_)));
        let givens =
            if !names_givens && (is_sdx || !is_pencilled) { CellSet::full() } else { CellSet::EMPTY };
        let position = cells::position(&cells, givens)?;
        let entry = Entry { line: source.number, position, label, text: source.bytes };
        let may_go_on = is_saved || is_compact || self.section.is_some();
        if may_go_on && !is_pencilled && self.asked != Some(Format::Grid) {
            self.game = Some(Game { entry, between: Vec::new(), has_state: false, is_broken: false });
        } else {
            out.push_back(Ok(entry));
        }
        Ok(())
    }

    fn finish_game(&mut self, out: &mut Queue) {
        out.extend(self.game.take().filter(|game| !game.is_broken).map(|game| Ok(game.entry)));
    }
}

impl Game {
    fn advance(&mut self, position: Position, text: &[u8]) {
        self.entry.position = position;
        if self.entry.text.len() < MAX_LINE {
            self.entry.text.append(&mut self.between);
            self.entry.text.extend(text);
        }
    }
}

/// The position after placing or removing a candidate, unless that breaks the rules.
fn played(mut position: Position, candidate: Candidate, places: bool) -> Option<Position> {
    let cell = candidate.cell();
    if places {
        position.place(candidate);
    } else {
        position.eliminate(candidate);
    }
    let is_done = !places || position.value(cell) == Some(candidate.digit());
    (is_done && Cell::all().all(|cell| !position.digits(cell).is_empty())).then_some(position)
}

/// The position of a grid that keeps all the filled cells of `earlier`. `None` if it is another puzzle.
fn later_state(earlier: &Position, mut cells: Cells, may_omit: bool) -> Option<Result<Position, Cause>> {
    for cell in earlier.filled() {
        let (digit, content) = (earlier.value(cell)?, &mut cells[cell.index()]);
        if content.single() != Some(digit) && !(may_omit && *content == Content::Blank) {
            return None;
        }
        *content =
            if earlier.givens().contains(cell) { Content::Given(digit) } else { Content::Placed(digit) };
    }
    Some(cells::position(&cells, CellSet::EMPTY))
}
