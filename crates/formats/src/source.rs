//! From bytes to numbered lines: gzip, UTF-16, line ends and the limits on length.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Cursor, ErrorKind, Read};
use std::mem;

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::bufread::MultiGzDecoder;

use crate::error::{Cause, MAX_DOCUMENT, MAX_LINE, ReadError};

type Stream = Box<dyn BufRead + Send>;

/// A line as it was written, with its line end.
#[derive(Clone)]
pub(crate) struct Line {
    pub(crate) number: u64,
    pub(crate) bytes: Vec<u8>,
}

impl Line {
    /// The line without its end, read as UTF-8 or else as Windows-1252.
    pub(crate) fn text(&self) -> Cow<'_, str> {
        let bytes = self.bytes.strip_suffix(b"\n").unwrap_or(&self.bytes);
        let bytes = bytes.strip_suffix(b"\r").unwrap_or(bytes);
        str::from_utf8(bytes)
            .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::Borrowed)
    }

    /// Whether it has more control characters than a stray one or two.
    pub(crate) fn is_binary(&self) -> bool {
        self.bytes.iter().filter(|byte| matches!(byte, 0..=8 | 14..=26 | 28..=31)).nth(2).is_some()
    }
}

/// The lines of an input. Nothing is read before the first is asked for.
pub(crate) struct Lines {
    stream: Stream,
    is_open: bool,
    number: u64,
    /// Whether the rest of an overlong line is still to be passed over.
    is_skipping: bool,
    returned: Option<Line>,
}

impl Lines {
    pub(crate) fn new(input: impl BufRead + Send + 'static) -> Self {
        Self { stream: Box::new(input), is_open: false, number: 0, is_skipping: false, returned: None }
    }

    /// Makes a line the next again.
    pub(crate) fn put_back(&mut self, line: Line) {
        self.returned = Some(line);
    }

    /// Gives up the rest of the input.
    pub(crate) fn close(&mut self) {
        self.stream = Box::new(io::empty());
        self.returned = None;
    }

    /// The next line, which may be as long as a document if it opens one.
    pub(crate) fn next_line(&mut self) -> Option<Result<Line, ReadError>> {
        self.next_within(None)
    }

    /// The next line of a document that has `size` bytes so far.
    pub(crate) fn next_in_document(&mut self, size: usize) -> Option<Result<Line, ReadError>> {
        self.next_within(Some(MAX_DOCUMENT.saturating_sub(size)))
    }

    fn next_within(&mut self, room: Option<usize>) -> Option<Result<Line, ReadError>> {
        if let Some(line) = self.returned.take() {
            return Some(Ok(line));
        }
        self.read(room).unwrap_or_else(|error| {
            self.close();
            let why = match error.kind() {
                ErrorKind::UnexpectedEof => "it is cut short".to_owned(),
                _ => error.to_string(),
            };
            Some(Err(Cause::Io(why).at(if self.number == 0 { 0 } else { self.number + 1 })))
        })
    }

    fn read(&mut self, room: Option<usize>) -> io::Result<Option<Result<Line, ReadError>>> {
        if !mem::replace(&mut self.is_open, true) {
            self.stream = unwrapped(mem::replace(&mut self.stream, Box::new(io::empty())))?;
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
        // Files that were joined have a byte-order mark each.
        if bytes.starts_with(b"\xEF\xBB\xBF") {
            bytes.drain(..3);
        }
        let opens_document = !is_whole && room.is_none() && opens_document(&bytes);
        if opens_document {
            is_whole = self.fill(&mut bytes, MAX_DOCUMENT)?;
        }
        self.number += 1;
        let line = Line { number: self.number, bytes };
        self.is_skipping = !is_whole;
        Ok(Some(if is_whole {
            Ok(line)
        } else if opens_document || room.is_some() {
            Err(Cause::LongDocument.at(line.number))
        } else if line.is_binary() {
            self.close();
            Err(Cause::NotText.at(0))
        } else {
            Err(Cause::LongLine.at(line.number))
        }))
    }

    /// Reads through the next LF, CRLF or CR. Stops and returns false if over `limit` bytes come before it.
    fn fill(&mut self, bytes: &mut Vec<u8>, limit: usize) -> io::Result<bool> {
        let mut is_after_return = false;
        loop {
            let buffer = match self.stream.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                buffer => buffer?,
            };
            if buffer.is_empty() || is_after_return && buffer[0] != b'\n' {
                return Ok(true);
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let room = limit.saturating_sub(bytes.len());
            let fits = end.unwrap_or(buffer.len()) <= room;
            let count = if fits { end.map_or(buffer.len(), |end| end + 1) } else { room };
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

/// The stream unzipped, and turned from UTF-16 into UTF-8, as far as it needs either.
fn unwrapped(stream: Stream) -> io::Result<Stream> {
    let (mut head, mut stream) = peek(stream)?;
    if head.starts_with(b"\x1F\x8B") {
        (head, stream) = peek(Box::new(BufReader::new(MultiGzDecoder::new(stream))))?;
    }
    let encoding = match head[..] {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, 1..=0x7F, 0] => UTF_16LE,
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, 0, 1..=0x7F] => UTF_16BE,
        _ => return Ok(stream),
    };
    Ok(Box::new(BufReader::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(stream))))
}

/// The first four bytes, and the stream with those still in it.
fn peek(mut stream: Stream) -> io::Result<(Vec<u8>, Stream)> {
    let mut head = Vec::new();
    stream.by_ref().take(4).read_to_end(&mut head)?;
    // A terminal that is read again after its end waits for more.
    let rest = if head.len() < 4 { Box::new(io::empty()) } else { stream };
    Ok((head.clone(), Box::new(Cursor::new(head).chain(rest))))
}
