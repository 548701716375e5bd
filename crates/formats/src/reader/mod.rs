//! Sends each line of an input to the reader of its format.

mod rows;

use std::{fmt, mem};

use krakoku_grid::Position;

use crate::cells::{self, ROW};
use crate::cleanup::{CleanLine, trim_invisible};
use crate::document::opensudoku::Games;
use crate::document::{json, opensudoku};
use crate::entry::{Entry, Queue};
use crate::error::{Cause, ReadError, WHOLE_INPUT, check_format};
use crate::format::Format;
use crate::grid::GridReader;
use crate::line::{self, Found, LineReader};
use crate::sukaku;
use crate::table::Table;
use crate::text::{Encoding, Line, Lines};

/// The entries and errors of an input, in its order. See [`ReadOptions::read`](crate::ReadOptions::read).
pub struct Entries<'a> {
    lines: Lines<'a>,
    asked: Option<Format>,
    ready: Queue,
    line_reader: LineReader,
    grid_reader: GridReader,
    /// The games of an XML document that are still to be yielded.
    games: Option<Games>,
    /// Lines that are one Sukaku if there come to be nine, and otherwise a puzzle each.
    sukaku_rows: Vec<Line>,
    /// The table whose header came last.
    table: Option<Table>,
    /// Whether the input is one field of a table or a record, and so holds neither.
    is_field: bool,
    has_text: bool,
    has_yielded: bool,
    is_done: bool,
}

impl fmt::Debug for Entries<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entries")
            .field("format", &self.asked)
            .finish_non_exhaustive()
    }
}

impl Iterator for Entries<'_> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(item) = self
                .ready
                .pop_front()
                .or_else(|| self.games.as_mut()?.next())
            {
                self.has_yielded = true;
                return Some(item);
            }
            self.games = None;
            if self.is_done {
                if mem::replace(&mut self.has_yielded, true) {
                    return None;
                }
                let cause = if self.has_text {
                    Cause::NoPuzzle
                } else {
                    Cause::Empty("puzzle")
                };
                return Some(Err(cause.at(WHOLE_INPUT)));
            }
            match self.lines.next_line() {
                Some(Ok(line)) => self.take(line),
                Some(Err(error)) => {
                    self.finish();
                    self.ready.push_back(Err(error));
                }
                None => {
                    self.finish();
                    self.is_done = true;
                }
            }
        }
    }
}

impl<'a> Entries<'a> {
    pub(crate) fn new(lines: Lines<'a>, asked: Option<Format>) -> Self {
        Self {
            lines,
            asked,
            ready: Queue::new(),
            line_reader: LineReader::new(asked),
            grid_reader: GridReader::new(asked),
            games: None,
            sukaku_rows: Vec::new(),
            table: None,
            is_field: false,
            has_text: false,
            has_yielded: false,
            is_done: false,
        }
    }

    fn take(&mut self, line: Line) {
        let text = trim_invisible(&line.written);
        self.has_text |= !text.is_empty();
        if matches!(self.asked, None | Some(Format::Sukaku)) && sukaku::is_row(text) {
            return self.take_sukaku_row(line);
        }
        if !text.is_empty() {
            self.finish_sukaku();
        }
        let is_one_column = self.table.as_ref().is_some_and(|table| table.width() == 1);
        if !is_one_column && let Some((format, position)) = line::read_bare(text) {
            self.push(
                line,
                Ok(Found {
                    format,
                    position,
                    label: String::new(),
                }),
            );
        } else if self.is_field {
            self.take_text(line);
        } else if json::opens_record(text) {
            self.take_json(line);
        } else if json::opens_spread_cells(text, &mut self.lines) {
            self.take_spread_cells(line);
        } else if opensudoku::opens_document(text) {
            self.take_xml(line);
        } else if !self.take_row(&line) {
            self.take_text(line);
        }
    }

    fn take_text(&mut self, line: Line) {
        if let Some(found) = self.line_reader.read_labelled(line.text()) {
            return self.push(line, Ok(found));
        }
        let clean = CleanLine::new(line.text());
        let found = self.line_reader.read(&clean);
        if !found.iter().any(Result::is_ok) && line.is_binary() {
            self.refuse_binary(&line);
        } else if found.is_empty() {
            if let Some(table) = Table::of_header(clean.plain(), line.text()) {
                self.table = Some(table);
            }
            self.grid_reader.take(&line, &clean, &mut self.ready);
        } else {
            self.push_all(line, found);
        }
    }

    /// Gives up an input that is binary from its start. A later line of that kind is a fault of its own.
    fn refuse_binary(&mut self, line: &Line) {
        self.finish();
        let mut number = line.number;
        if !self.has_yielded && self.ready.is_empty() {
            self.lines.close();
            number = WHOLE_INPUT;
        }
        self.ready.push_back(Err(Cause::NotText.at(number)));
    }

    fn take_json(&mut self, first: Line) {
        self.finish();
        let first_length = first.written.len();
        let record = match json::gather(first, &mut self.lines) {
            Ok(record) => record,
            Err(error) => return self.ready.push_back(Err(error)),
        };
        let as_found = |(position, label)| Found {
            format: Format::Json,
            position,
            label,
        };
        let found = json::read(record.text(), read_field)
            .into_iter()
            .map(|read| read.map(as_found))
            .collect();
        if record.written.len() == first_length {
            self.push_all(record, found);
        } else {
            self.push_without_text(record.number, found);
        }
    }

    /// Reads an array with a line for each cell as if it were on one line.
    fn take_spread_cells(&mut self, first: Line) {
        self.finish();
        let array = match json::gather(first, &mut self.lines) {
            Ok(array) => array,
            Err(error) => return self.ready.push_back(Err(error)),
        };
        let one_line: String = array.written.split_whitespace().collect();
        let mut found = self.line_reader.read(&CleanLine::new(&one_line));
        if found.is_empty() {
            found.push(Err(Cause::broken("array", "it is not 81 cells")));
        }
        self.push_without_text(array.number, found);
    }

    fn take_xml(&mut self, first: Line) {
        self.finish();
        let allowed =
            check_format(Format::Opensudoku, self.asked).map_err(|cause| cause.at(first.number));
        match allowed.and(Games::gather(first, &mut self.lines)) {
            Ok(games) => self.games = Some(games),
            Err(error) => self.ready.push_back(Err(error)),
        }
    }

    fn take_sukaku_row(&mut self, line: Line) {
        self.grid_reader.finish(&mut self.ready);
        self.sukaku_rows.push(line);
        if self.sukaku_rows.len() < ROW {
            return;
        }
        let rows = mem::take(&mut self.sukaku_rows);
        let cells: String = rows
            .iter()
            .map(|row| trim_invisible(&row.written))
            .collect();
        let written = rows.iter().map(|row| row.written.as_str()).collect();
        let found = sukaku::read(&cells).map(|position| unlabelled(Format::Sukaku, position));
        self.push(
            Line {
                number: rows[0].number,
                written,
            },
            found,
        );
    }

    /// Reads the lines that did not come to be a Sukaku as puzzles.
    fn finish_sukaku(&mut self) {
        for row in mem::take(&mut self.sukaku_rows) {
            let position = cells::parse_line(trim_invisible(&row.written));
            self.push(
                row,
                position.map(|position| unlabelled(Format::Line, position)),
            );
        }
    }

    /// Ends whatever is being read, because something else begins or the input ends.
    fn finish(&mut self) {
        self.finish_sukaku();
        self.grid_reader.finish(&mut self.ready);
    }

    fn push_all(&mut self, line: Line, mut found: Vec<Result<Found, Cause>>) {
        if found.len() == 1 {
            self.push(line, found.remove(0));
        } else {
            self.push_without_text(line.number, found);
        }
    }

    /// Queues the one puzzle that a line holds.
    fn push(&mut self, line: Line, found: Result<Found, Cause>) {
        self.grid_reader.finish(&mut self.ready);
        let entry = self.checked(found, line.number).map(|found| Entry {
            line: line.number,
            position: found.position,
            label: found.label,
            text: line.written.into_bytes(),
            header: None,
        });
        self.ready.push_back(entry);
    }

    /// Queues puzzles that have no line of their own.
    fn push_without_text(&mut self, number: u64, found: Vec<Result<Found, Cause>>) {
        self.grid_reader.finish(&mut self.ready);
        for found in found {
            let found = self.checked(found, number);
            self.ready.push_back(
                found.map(|found| Entry::in_one_line(number, found.position, found.label)),
            );
        }
    }

    fn checked(&self, found: Result<Found, Cause>, number: u64) -> Result<Found, ReadError> {
        let found = found.map_err(|cause| cause.at(number))?;
        check_format(found.format, self.asked).map_err(|cause| cause.at(number))?;
        Ok(found)
    }
}

/// The one puzzle in a field of a table or a record, which may have several lines, if it has any.
fn read_field(field: &str) -> Option<Result<Entry, Cause>> {
    let mut entries = Entries::new(Lines::new(field.as_bytes(), Some(Encoding::UTF_8)), None);
    entries.is_field = true;
    let first = entries.next()?.map_err(|error| error.cause);
    match first {
        Err(Cause::NoPuzzle | Cause::Empty(_)) => None,
        Ok(_) if entries.next().is_some() => {
            Some(Err(Cause::broken("field", "it holds more than one puzzle")))
        }
        _ => Some(first),
    }
}

fn unlabelled(format: Format, position: Position) -> Found {
    Found {
        format,
        position,
        label: String::new(),
    }
}
