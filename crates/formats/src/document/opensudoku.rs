//! OpenSudoku's XML collections and exports.

use std::io::Cursor;

use krakoku_grid::{CellSet, Digit, DigitSet, Position};
use quick_xml::events::{BytesStart, Event};

use crate::cells::{self, CELLS, Content, FULL_MASK, digits_in, digits_of_mask};
use crate::entry::Entry;
use crate::error::{Cause, ReadError, excerpt};
use crate::text::{Line, Lines};

const XML: &str = "XML";
const GAME: &str = "OpenSudoku game";

pub(crate) fn opens_document(line: &str) -> bool {
    ["<?xml", "<opensudoku", "<!DOCTYPE opensudoku"]
        .iter()
        .any(|start| line.trim_start().starts_with(start))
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
    pub(crate) fn gather(first: Line, lines: &mut Lines<'_>) -> Result<Self, ReadError> {
        let number = first.number;
        let mut document = Vec::new();
        let mut next = Some(Ok::<_, ReadError>(first));
        while let Some(line) = next {
            let line = line.map_err(|error| {
                lines.close();
                error.cause.at(number)
            })?;
            let text = line.text();
            document.extend(text.as_bytes());
            document.push(b'\n');
            next = if text.contains("</opensudoku") {
                None
            } else {
                lines.next_in_document(document.len())
            };
        }
        let reader = quick_xml::Reader::from_reader(Cursor::new(document));
        Ok(Self {
            reader,
            line: number,
            counted: 0,
            depth: 0,
            is_done: false,
        })
    }

    /// The next game. The outer error is one that ends the document.
    fn next_game(&mut self) -> Result<Option<Result<Position, Cause>>, Cause> {
        let mut buffer = Vec::new();
        loop {
            let document = self.reader.get_ref().get_ref();
            let reached =
                (self.reader.buffer_position() as usize).clamp(self.counted, document.len());
            self.line +=
                memchr::memchr_iter(b'\n', &document[self.counted..reached]).count() as u64;
            self.counted = reached;
            buffer.clear();
            let event = self
                .reader
                .read_event_into(&mut buffer)
                .map_err(|error| Cause::broken(XML, error))?;
            match &event {
                Event::Start(tag) | Event::Empty(tag) => {
                    if self.depth == 0
                        && !matches!(tag.name().as_ref(), b"opensudoku" | b"opensudoku2")
                    {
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
    let attribute = |name| {
        tag.try_get_attribute(name)
            .map_err(|error| Cause::broken(XML, error))
    };
    let data = attribute("cells_data")?.or(attribute("data")?);
    let data = data.ok_or_else(|| Cause::broken(GAME, "it has no data"))?;
    let data = String::from_utf8_lossy(&data.value);
    let data = quick_xml::escape::unescape(&data).map_err(|error| Cause::broken(XML, error))?;
    match data.trim().strip_prefix("version:").map(str::trim_start) {
        Some(rest) => {
            let (version, cells) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
            saved_game(cells, Layout::of_version(version)?)
        }
        None if data.contains('|') => saved_game(&data, Layout::of_version("1")?),
        None => Ok(data.parse()?),
    }
}

/// How a version writes a cell: its value, its notes, perhaps a colour, and whether it is editable.
#[derive(Clone, Copy)]
struct Layout {
    notes: usize,
    has_colour: bool,
    /// Whether a note lists its digits, as in `1,2,`. Otherwise it is a mask.
    lists_digits: bool,
}

impl Layout {
    fn of_version(version: &str) -> Result<Self, Cause> {
        match version {
            "1" => Ok(Self {
                notes: 1,
                has_colour: false,
                lists_digits: true,
            }),
            "2" | "3" => Ok(Self {
                notes: 1,
                has_colour: false,
                lists_digits: false,
            }),
            "4" => Ok(Self {
                notes: 2,
                has_colour: false,
                lists_digits: false,
            }),
            "5" => Ok(Self {
                notes: 2,
                has_colour: true,
                lists_digits: false,
            }),
            _ => Err(Cause::GameVersion(excerpt(version))),
        }
    }

    fn field_count(self) -> usize {
        1 + self.notes + usize::from(self.has_colour) + 1
    }

    /// A cell's candidates are the digits of its corner note and its centre note together.
    fn cell(self, fields: &[&str]) -> Option<Content> {
        let [value, rest @ .., editable] = fields else {
            return None;
        };
        let notes: DigitSet = rest[..self.notes]
            .iter()
            .map(|note| self.note(note))
            .collect::<Option<_>>()?;
        Some(match value.parse().ok()? {
            0 if notes.is_empty() => Content::Blank,
            0 => Content::Notes(notes),
            value if *editable == "0" => Content::Given(Digit::new(value)?),
            value => Content::Placed(Digit::new(value)?),
        })
    }

    fn note(self, note: &str) -> Option<DigitSet> {
        if self.lists_digits || note == "-" {
            return Some(digits_in(note));
        }
        note.parse()
            .ok()
            .filter(|&mask| mask <= FULL_MASK)
            .map(digits_of_mask)
    }
}

fn saved_game(data: &str, layout: Layout) -> Result<Position, Cause> {
    // The app skips empty fields too, and some of its versions write two bars after a note.
    let fields = data
        .split('|')
        .map(str::trim)
        .filter(|field| !field.is_empty());
    let count = fields.clone().count();
    let expected = CELLS * layout.field_count();
    if count != expected {
        return Err(Cause::broken(
            GAME,
            format!("{count} fields, {expected} expected"),
        ));
    }
    let fields: Vec<&str> = fields.collect();
    let mut cells = [Content::Blank; CELLS];
    for (content, fields) in cells.iter_mut().zip(fields.chunks(layout.field_count())) {
        let broken = || Cause::broken(GAME, format!("{} is no cell", excerpt(&fields.join("|"))));
        *content = layout.cell(fields).ok_or_else(broken)?;
    }
    cells::position(&cells, CellSet::EMPTY)
}
