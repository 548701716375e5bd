//! Sends each line of an input to the reader of its format.

use std::collections::VecDeque;
use std::io::BufRead;
use std::{fmt, mem};

use krakoku_grid::Position;

use crate::error::{Cause, ReadError};
use crate::grids::Grids;
use crate::opensudoku::{self, Games};
use crate::source::{Line, Lines};
use crate::text::Text;
use crate::{Format, cells, json, one_line, row};

/// A position and where it stood.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// Its first line, counted from 1.
    pub line: u64,
    /// The position.
    pub position: Position,
    /// The line's id, comment or other fields, or a grid's title. A solution is no part of it.
    pub label: String,
    /// Its lines as they were written, with their line ends; UTF-16 becomes UTF-8. For a game in XML, or in
    /// JSON that is spread over lines, it is the position's one-line form.
    pub text: Vec<u8>,
}

impl Entry {
    pub(crate) fn in_one_line(line: u64, position: Position, label: String) -> Self {
        Self { line, position, label, text: format!("{position}\n").into_bytes() }
    }
}

/// Reads the positions of an input, in `format` or else in whichever formats it turns out to have.
///
/// The input may be gzipped, and in UTF-8, UTF-16 or Windows-1252. It is read only as far as the next entry
/// needs, and reading goes on after an error wherever it can. An input without a puzzle gives an error.
pub fn read<R: BufRead + Send + 'static>(input: R, format: Option<Format>) -> Reader {
    Reader {
        lines: Lines::new(input),
        asked: format,
        ready: Queue::new(),
        grids: Grids::new(format),
        games: None,
        sukaku_rows: Vec::new(),
        expects_solutions: false,
        has_text: false,
        has_answered: false,
        is_done: false,
    }
}

pub(crate) type Queue = VecDeque<Result<Entry, ReadError>>;

/// The entries and errors of an input, in its order. See [`read`].
pub struct Reader {
    lines: Lines,
    asked: Option<Format>,
    ready: Queue,
    grids: Grids,
    games: Option<Games>,
    /// Lines that are one Sukaku if there come to be nine.
    sukaku_rows: Vec<Line>,
    /// Whether a heading has announced a column of solutions.
    expects_solutions: bool,
    has_text: bool,
    has_answered: bool,
    is_done: bool,
}

impl fmt::Debug for Reader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("format", &self.asked).finish_non_exhaustive()
    }
}

impl Iterator for Reader {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(item) = self.ready.pop_front().or_else(|| self.games.as_mut()?.next()) {
                self.has_answered = true;
                return Some(item);
            }
            self.games = None;
            if self.is_done {
                let cause = if self.has_text { Cause::NoPuzzle } else { Cause::Empty("puzzle") };
                return (!mem::replace(&mut self.has_answered, true)).then(|| Err(cause.at(0)));
            }
            match self.lines.next_line() {
                Some(Ok(line)) => self.take(line),
                end => {
                    self.finish();
                    self.is_done = end.is_none();
                    self.ready.extend(end.and_then(Result::err).map(Err));
                }
            }
        }
    }
}

impl Reader {
    fn take(&mut self, line: Line) {
        let written = line.text();
        let trimmed = written.trim();
        self.has_text |= !trimmed.is_empty();
        if self.is_sukaku_row(trimmed) {
            self.grids.finish_before_line(&mut self.ready);
            self.sukaku_rows.push(line);
            if self.sukaku_rows.len() == 9 {
                self.finish_sukaku();
            }
            return;
        }
        if !trimmed.is_empty() && !self.sukaku_rows.is_empty() {
            self.finish_sukaku();
        }
        if let Some((format, position)) = bare(trimmed) {
            self.push(line, format, Ok((position, String::new())));
        } else if json::opens_record(trimmed) {
            self.take_record(line);
        } else if opensudoku::opens_document(trimmed) {
            self.take_document(line);
        } else {
            self.take_text(&line, &Text::new(&written));
        }
    }

    fn take_text(&mut self, line: &Line, text: &Text<'_>) {
        let plain = text.plain().trim();
        let may_be_puzzle = !(is_comment(plain) || plain.starts_with('+') && row::is_rule(plain));
        match may_be_puzzle.then(|| one_line::read(text, self.asked)).flatten() {
            Some(Ok(found))
                if self.expects_solutions && found.position.is_solved() && !found.has_solution =>
            {
                self.push(line.clone(), found.format, Err(Cause::OnlySolution));
            }
            Some(Ok(found)) => self.push(line.clone(), found.format, Ok((found.position, found.label))),
            _ if line.is_binary() => {
                self.finish();
                let is_whole_input = !self.has_answered && self.ready.is_empty();
                if is_whole_input {
                    self.lines.close();
                }
                self.ready.push_back(Err(Cause::NotText.at(if is_whole_input { 0 } else { line.number })));
            }
            Some(Err(cause)) => self.push(line.clone(), Format::Line, Err(cause)),
            None => {
                self.expects_solutions |= announces_solutions(plain);
                self.grids.take(line, text, &mut self.ready);
            }
        }
    }

    fn take_record(&mut self, first: Line) {
        self.finish();
        let length = first.bytes.len();
        let record = match json::gather(first, &mut self.lines) {
            Ok(record) => record,
            Err(error) => return self.ready.push_back(Err(error)),
        };
        let mut results = json::read(&record.text());
        if record.bytes.len() == length && results.len() == 1 {
            return self.push(record, Format::Json, results.remove(0));
        }
        self.ready.extend(results.into_iter().map(|result| {
            let (position, label) =
                Format::Json.check(self.asked).and(result).map_err(|cause| cause.at(record.number))?;
            Ok(Entry::in_one_line(record.number, position, label))
        }));
    }

    fn take_document(&mut self, first: Line) {
        self.finish();
        let allowed = Format::Opensudoku.check(self.asked).map_err(|cause| cause.at(first.number));
        match allowed.and(Games::gather(first, &mut self.lines)) {
            Ok(games) => self.games = Some(games),
            Err(error) => self.ready.push_back(Err(error)),
        }
    }

    /// Queues what a line that stands alone turned out to be.
    fn push(&mut self, line: Line, format: Format, result: Result<(Position, String), Cause>) {
        self.grids.finish_before_line(&mut self.ready);
        self.ready.push_back(match result.and_then(|read| format.check(self.asked).map(|()| read)) {
            Ok((position, label)) => Ok(Entry { line: line.number, position, label, text: line.bytes }),
            Err(cause) => Err(cause.at(line.number)),
        });
    }

    fn is_sukaku_row(&self, line: &str) -> bool {
        line.len() == 81
            && matches!(self.asked, None | Some(Format::Sukaku))
            && cells::is_in_place(line)
            && line.bytes().filter(|byte| matches!(byte, b'1'..=b'9')).count() >= 8
    }

    fn finish_sukaku(&mut self) {
        let rows = mem::take(&mut self.sukaku_rows);
        if rows.len() == 9 {
            let cells: String = rows.iter().map(|row| row.text().trim().to_owned()).collect();
            let number = rows[0].number;
            let line = Line { number, bytes: rows.into_iter().flat_map(|row| row.bytes).collect() };
            return self.push(line, Format::Sukaku, cells::sukaku(&cells).map(|one| (one, String::new())));
        }
        for row in rows {
            let result = row.text().parse().map(|position| (position, String::new())).map_err(Cause::Line);
            self.push(row, Format::Line, result);
        }
    }

    fn finish(&mut self) {
        self.finish_sukaku();
        self.grids.finish(&mut self.ready);
    }
}

/// The fast path: a line that is 81 cells or a library line, and nothing more.
fn bare(line: &str) -> Option<(Format, Position)> {
    let format = if line.len() == 81 && line.bytes().any(|byte| byte.is_ascii_digit()) {
        Format::Line
    } else if line.starts_with(':') && line.ends_with(":::") {
        Format::Hodoku
    } else {
        return None;
    };
    Some((format, line.parse().ok()?))
}

/// Whether the line is a comment. `#12` before a puzzle is its number.
fn is_comment(line: &str) -> bool {
    let Some(rest) = line.strip_prefix('#') else { return line.starts_with("//") };
    let number = rest.bytes().take_while(u8::is_ascii_digit).count();
    !(1..10).contains(&number) || !rest[number..].starts_with([' ', '\t', ':', ',', ';'])
}

/// Whether the line is the heading of a table with a column of puzzles and one of solutions.
fn announces_solutions(line: &str) -> bool {
    let has = |names: &[&str]| {
        let mut fields = line.split([',', ';', '\t']).map(|field| field.trim_matches([' ', '"']));
        fields.any(|field| names.iter().any(|name| name.eq_ignore_ascii_case(field)))
    };
    has(&["solution", "solutions", "answer"]) && has(&["puzzle", "puzzles", "quizzes", "question"])
}
