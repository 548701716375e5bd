//! OpenSudoku's XML collections and exports.

use std::io::Cursor;

use krakoku_grid::{CellSet, Digit, Position};
use quick_xml::events::{BytesStart, Event};

use crate::Entry;
use crate::cells::{self, Content, digits_in, digits_of_mask};
use crate::error::{Cause, ReadError, excerpt};
use crate::source::{Line, Lines};

const XML: &str = "XML";
const GAME: &str = "OpenSudoku game";

pub(crate) fn opens_document(line: &str) -> bool {
    ["<?xml", "<opensudoku", "<!DOCTYPE opensudoku"].iter().any(|start| line.trim_start().starts_with(start))
}

/// The games of a document.
pub(crate) struct Games {
    reader: quick_xml::Reader<Cursor<Vec<u8>>>,
    /// The line at `counted` bytes into the document.
    line: u64,
    counted: usize,
    depth: usize,
    is_done: bool,
}

impl Games {
    /// Reads the document that `first` opens.
    pub(crate) fn gather(first: Line, lines: &mut Lines) -> Result<Self, ReadError> {
        let (number, mut document) = (first.number, Vec::new());
        let mut next = Some(Ok::<_, ReadError>(first));
        while let Some(line) = next {
            let line = line.map_err(|error| {
                lines.close();
                error.cause.at(number)
            })?;
            let text = line.text();
            document.extend(text.as_bytes());
            document.push(b'\n');
            next = if text.contains("</opensudoku>") { None } else { lines.next_in_document(document.len()) };
        }
        let reader = quick_xml::Reader::from_reader(Cursor::new(document));
        Ok(Self { reader, line: number, counted: 0, depth: 0, is_done: false })
    }

    /// The next game. The outer error is one that ends the document.
    fn next_game(&mut self) -> Result<Option<Result<Position, Cause>>, Cause> {
        let mut buffer = Vec::new();
        loop {
            let document = self.reader.get_ref().get_ref();
            let reached = (self.reader.buffer_position() as usize).clamp(self.counted, document.len());
            self.line += memchr::memchr_iter(b'\n', &document[self.counted..reached]).count() as u64;
            self.counted = reached;
            buffer.clear();
            let event =
                self.reader.read_event_into(&mut buffer).map_err(|error| Cause::broken(XML, error))?;
            match &event {
                Event::Start(tag) | Event::Empty(tag) => {
                    if self.depth == 0 && tag.name().as_ref() != b"opensudoku" {
                        return Err(Cause::broken(XML, "its root is not <opensudoku>"));
                    }
                    self.depth += usize::from(matches!(event, Event::Start(_)));
                    if tag.name().as_ref() == b"game" {
                        return Ok(Some(game(tag)));
                    }
                }
                Event::End(_) => self.depth = self.depth.saturating_sub(1),
                Event::Eof if self.depth > 0 => return Err(Cause::broken(XML, "it is cut short")),
                Event::Eof => return Ok(None),
                _ => {}
            }
        }
    }
}

impl Iterator for Games {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_done {
            return None;
        }
        let game = self.next_game();
        self.is_done = !matches!(game, Ok(Some(_)));
        Some(match game.transpose()?.and_then(|game| game) {
            Ok(position) => Ok(Entry::in_one_line(self.line, position, String::new())),
            Err(cause) => Err(cause.at(self.line)),
        })
    }
}

fn game(tag: &BytesStart<'_>) -> Result<Position, Cause> {
    let data = tag.try_get_attribute("data").map_err(|error| Cause::broken(XML, error))?;
    let data = data.ok_or_else(|| Cause::broken(GAME, "it has no data"))?;
    let data = String::from_utf8_lossy(&data.value);
    let data = quick_xml::escape::unescape(&data).map_err(|error| Cause::broken(XML, error))?;
    match data.trim().strip_prefix("version:") {
        Some(rest) => {
            let (version, cells) = rest.trim_start().split_once(char::is_whitespace).unwrap_or((rest, ""));
            saved_game(cells, version == "1")
        }
        None if data.contains('|') => saved_game(&data, true),
        None => Ok(data.parse()?),
    }
}

/// Reads `value|note|editable|` for each cell. The first version lists a note's digits; later ones give a mask.
fn saved_game(data: &str, has_lists: bool) -> Result<Position, Cause> {
    let fields: Vec<&str> = data.trim().split_terminator('|').map(str::trim).take(1000).collect();
    if fields.len() != 3 * 81 {
        return Err(Cause::broken(GAME, format!("{} fields, 243 expected", fields.len())));
    }
    let mut cells = [Content::Blank; 81];
    for (content, fields) in cells.iter_mut().zip(fields.chunks(3)) {
        let broken = || Cause::broken(GAME, format!("{} is no cell", excerpt(&fields.join("|"))));
        let value = fields[0].parse().ok().filter(|&value: &u8| value <= 9).ok_or_else(broken)?;
        let notes = if has_lists || fields[1] == "-" {
            digits_in(fields[1])
        } else {
            digits_of_mask(fields[1].parse().ok().filter(|&mask: &u32| mask < 1 << 9).ok_or_else(broken)?)
        };
        *content = match Digit::new(value) {
            Some(digit) if fields[2] == "0" => Content::Given(digit),
            Some(digit) => Content::Placed(digit),
            None if notes.is_empty() => Content::Blank,
            None => Content::Notes(notes),
        };
    }
    cells::position(&cells, CellSet::EMPTY)
}
