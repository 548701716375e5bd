//! From bytes to numbered lines of text, within the limits on length.

mod binary;
mod encoding;
mod gzip;

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader};
use std::mem;

pub use self::encoding::{Encoding, UnknownEncoding};
use crate::error::{Cause, MAX_DOCUMENT, MAX_LINE, ReadError, WHOLE_INPUT};

type Stream<'a> = Box<dyn BufRead + Send + 'a>;

/// A line as it was written.
#[derive(Clone)]
pub(crate) struct Line {
    /// Counted from 1.
    pub(crate) number: u64,
    /// The text, with its line end.
    pub(crate) written: String,
}

impl Line {
    /// The text without its line end.
    pub(crate) fn text(&self) -> &str {
        self.written.trim_end_matches(['\n', '\r'])
    }

    /// Whether it has more control characters than text would. White space and escapes do not count.
    pub(crate) fn is_binary(&self) -> bool {
        binary::has_many_controls(self.written.as_bytes())
    }
}

/// The lines of an input. Nothing is read before the first is asked for.
pub(crate) struct Lines<'a> {
    stream: Stream<'a>,
    /// The encoding that the caller named, or that was guessed. An input needs none while it is ASCII.
    encoding: Option<Encoding>,
    is_open: bool,
    /// The number of the last line that was read.
    number: u64,
    /// Whether the rest of an overlong line is still to be passed over.
    is_skipping: bool,
    /// What has been read ahead or put back.
    returned: VecDeque<Result<Line, ReadError>>,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(input: impl BufRead + Send + 'a, encoding: Option<Encoding>) -> Self {
        Self {
            stream: Box::new(input),
            encoding,
            is_open: false,
            number: 0,
            is_skipping: false,
            returned: VecDeque::new(),
        }
    }

    /// Makes a line the next again.
    pub(crate) fn put_back(&mut self, line: Line) {
        self.returned.push_front(Ok(line));
    }

    /// Up to `count` of the next lines, as far as the first fault. They are still to be taken.
    pub(crate) fn look_ahead(&mut self, count: usize) -> impl Iterator<Item = &Line> {
        while self.returned.len() < count
            && let Some(line) = self.read_or_fail(None)
        {
            self.returned.push_back(line);
        }
        self.returned
            .iter()
            .take(count)
            .map_while(|line| line.as_ref().ok())
    }

    /// Gives up the rest of the input.
    pub(crate) fn close(&mut self) {
        self.take_stream();
        self.returned.clear();
    }

    /// The next line, which may be as long as a document if it opens one.
    pub(crate) fn next_line(&mut self) -> Option<Result<Line, ReadError>> {
        self.next_within(None)
    }

    /// The next line of a document that has `size` bytes so far.
    pub(crate) fn next_in_document(&mut self, size: usize) -> Option<Result<Line, ReadError>> {
        self.next_within(Some(MAX_DOCUMENT.saturating_sub(size)))
    }

    /// `room` is the number of bytes that an open document may still take.
    fn next_within(&mut self, room: Option<usize>) -> Option<Result<Line, ReadError>> {
        self.returned
            .pop_front()
            .or_else(|| self.read_or_fail(room))
    }

    /// A failure to read ends the input.
    fn read_or_fail(&mut self, room: Option<usize>) -> Option<Result<Line, ReadError>> {
        self.read(room).unwrap_or_else(|error| {
            self.take_stream();
            let why = match error.kind() {
                io::ErrorKind::UnexpectedEof => "it is cut short".to_owned(),
                _ => error.to_string(),
            };
            let line = if self.number == 0 {
                WHOLE_INPUT
            } else {
                self.number + 1
            };
            Some(Err(Cause::Io(why).at(line)))
        })
    }

    fn read(&mut self, room: Option<usize>) -> io::Result<Option<Result<Line, ReadError>>> {
        if !self.is_open
            && let Some(name) = self.open()?
        {
            self.close();
            return Ok(Some(Err(Cause::Binary(name).at(WHOLE_INPUT))));
        }
        let mut bytes = Vec::new();
        while self.is_skipping {
            self.is_skipping = !self.fill(&mut bytes, MAX_LINE)?;
            bytes.clear();
        }
        let mut is_whole = self.fill(&mut bytes, room.unwrap_or(MAX_LINE))?;
        if bytes.is_empty() && is_whole {
            return Ok(None);
        }
        let opens_document = !is_whole && room.is_none() && opens_document(&bytes);
        if opens_document {
            is_whole = self.fill(&mut bytes, MAX_DOCUMENT)?;
        }
        self.number += 1;
        self.is_skipping = !is_whole;
        // Only an overlong line can end in the middle of a character.
        let written = String::from_utf8(bytes).unwrap_or_default();
        let line = Line {
            number: self.number,
            written,
        };
        Ok(Some(if is_whole {
            Ok(line)
        } else if opens_document || room.is_some() {
            Err(Cause::LongDocument.at(line.number))
        } else if line.is_binary() {
            self.take_stream();
            Err(Cause::NotText.at(WHOLE_INPUT))
        } else {
            Err(Cause::LongLine.at(line.number))
        }))
    }

    /// Prepares to read text, or returns what the input is instead.
    fn open(&mut self) -> io::Result<Option<String>> {
        self.is_open = true;
        if self.peek(|start| start.first() == Some(&gzip::FIRST_BYTE))? {
            self.stream = Box::new(BufReader::new(gzip::Unzipped::new(self.take_stream())));
        }
        let binary_name = self.peek(binary::name)?;
        if let Some(encoding) = self.encoding {
            self.decode_as(encoding);
        }
        Ok(binary_name)
    }

    /// Looks at the next bytes without taking them.
    fn peek<T>(&mut self, look: impl FnOnce(&[u8]) -> T) -> io::Result<T> {
        loop {
            match self.stream.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Ok([]) => break,
                buffer => return buffer.map(look),
            }
        }
        self.close();
        Ok(look(&[]))
    }

    fn decode_as(&mut self, encoding: Encoding) {
        self.encoding = Some(encoding);
        self.stream = Box::new(encoding.decode(self.take_stream()));
    }

    fn take_stream(&mut self) -> Stream<'a> {
        mem::replace(&mut self.stream, Box::new(io::empty()))
    }

    /// Reads through the next LF, CRLF or CR. Stops and returns false if over `limit` bytes come before it.
    fn fill(&mut self, bytes: &mut Vec<u8>, limit: usize) -> io::Result<bool> {
        let mut is_after_return = false;
        loop {
            let buffer = match self.stream.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                buffer => buffer?,
            };
            let Some(&first) = buffer.first() else {
                // A terminal that is read again after its end would wait for more.
                self.take_stream();
                return Ok(true);
            };
            if is_after_return && first != b'\n' {
                return Ok(true);
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let room = limit.saturating_sub(bytes.len());
            let fits = end.unwrap_or(buffer.len()) <= room;
            let count = if fits {
                end.map_or(buffer.len(), |end| end + 1)
            } else {
                room
            };
            if self.encoding.is_none() && !buffer[..count].is_ascii() {
                let encoding = Encoding::guess(buffer);
                self.decode_as(encoding);
                continue;
            }
            bytes.extend_from_slice(&buffer[..count]);
            self.stream.consume(count);
            match bytes.last() {
                _ if !fits => return Ok(false),
                Some(b'\n') => return Ok(true),
                last => is_after_return = last == Some(&b'\r'),
            }
        }
    }
}

fn opens_document(bytes: &[u8]) -> bool {
    ["{", "[{", "<?xml", "<opensudoku"]
        .iter()
        .any(|start| bytes.trim_ascii_start().starts_with(start.as_bytes()))
}
