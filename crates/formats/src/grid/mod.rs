//! Reads every line that is no puzzle by itself.
//!
//! | Module | Decides |
//! |---|---|
//! | `row` | Whether a line is a row, and what its fields are |
//! | `block` | Where a run of rows ends |
//! | `layout` | Which of its rows make each grid |
//! | `margin` | Which nine fields of each row are the cells |
//! | `game` | Whether a grid is a puzzle, or the later state of the one before it |

mod block;
mod game;
mod layout;
mod margin;
mod row;
mod transcript;

use self::block::{Block, Grid};
use self::game::{GameReader, Move};
use self::row::Part;
use self::transcript::Transcript;
use crate::cells::ROW;
use crate::cleanup::{CleanLine, without_quote_marks};
use crate::entry::Queue;
use crate::error::ReadError;
use crate::format::Format;
use crate::text::Line;

/// A longer line of prose is a paragraph, and no title.
const MAX_TITLE: usize = 120;

pub(crate) struct GridReader {
    block: Block,
    games: GameReader,
    transcript: Transcript,
}

impl GridReader {
    pub(crate) fn new(asked: Option<Format>) -> Self {
        Self {
            block: Block::default(),
            games: GameReader::new(asked),
            transcript: Transcript::default(),
        }
    }

    pub(crate) fn take(&mut self, line: &Line, text: &CleanLine<'_>, out: &mut Queue) {
        let needed = [self.block.first_line(), self.games.first_line()]
            .into_iter()
            .flatten()
            .min();
        self.transcript.forget_before(needed.unwrap_or(line.number));
        self.transcript.push(line);

        let plain = text.plain().trim();
        if let Some(label) = label_of(line.text()) {
            self.block.set_title(label);
            let grids = self.block.push_gap();
            return self.take_grids(grids, out);
        }
        if let Some(section) = self.games.section_of(plain) {
            self.finish_block(out);
            return self
                .games
                .open_section(section, line.number, &self.transcript, out);
        }
        if let Some(played) = Move::parse(plain) {
            self.finish_block(out);
            return self.games.play(&played, line.number, out);
        }
        let grids = match row::classify(text.plain()) {
            Part::Row(row) => self.block.push_row(row, line.number),
            Part::Rule => self.block.push_rule(plain, line.number),
            Part::Gap => self.block.push_gap(),
            Part::Comment => {
                self.note_title(text);
                self.block.push_gap()
            }
            Part::Prose => {
                self.finish_grids(out);
                return self.note_title(text);
            }
        };
        self.take_grids(grids, out);
    }

    /// Ends whatever is being read, because a puzzle of another format follows or the input ends.
    pub(crate) fn finish(&mut self, out: &mut Queue) {
        if !self.transcript.is_empty() {
            self.finish_grids(out);
            self.block = Block::default();
            self.transcript = Transcript::default();
        }
    }

    fn finish_grids(&mut self, out: &mut Queue) {
        self.finish_block(out);
        self.games.finish(&self.transcript, out);
    }

    fn finish_block(&mut self, out: &mut Queue) {
        let grids = self.block.finish();
        self.take_grids(grids, out);
    }

    fn take_grids(&mut self, grids: Vec<Result<Grid, ReadError>>, out: &mut Queue) {
        for grid in grids {
            self.games.take(grid, &self.transcript, out);
        }
    }

    fn note_title(&mut self, text: &CleanLine<'_>) {
        if let Some(title) = title_of(text.written().trim()) {
            self.block
                .set_title(title.trim_matches([' ', '\t', ',', ';']));
        }
    }
}

/// The label of a line `# label`, as it was written. A row or a border that is drawn with `#` has none.
fn label_of(line: &str) -> Option<&str> {
    let label = without_quote_marks(line).trim().strip_prefix("# ")?;
    let has_no_words = label
        .chars()
        .all(|it| it.is_ascii_digit() || "#| ".contains(it));
    let is_drawn = has_no_words && label.contains('#') && label.split(' ').count() >= ROW - 1;
    (!is_drawn).then_some(label)
}

/// The title that a line of prose gives to a grid below it. `None` leaves an earlier title standing.
fn title_of(line: &str) -> Option<&str> {
    let is_step = line.contains("=>") || line.starts_with(['(', '[']);
    match line.as_bytes() {
        _ if line.to_ascii_lowercase().starts_with("code:") => None,
        // Of SudoCue's headers, the description is the title.
        [b'#', b'D', ..] => Some(&line["#D".len()..]),
        [
            b'#',
            b'A'..=b'C' | b'H' | b'L' | b'N' | b'S' | b'T' | b'U',
            ..,
        ] => None,
        [b'#', b' ', ..] => Some(&line["# ".len()..]),
        _ if is_step || line.len() > MAX_TITLE => Some(""),
        _ => Some(line.trim_start_matches('#')),
    }
}
