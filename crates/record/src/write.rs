//! Writes records.

use std::io::{self, Write};

use serde::Serialize;

use crate::escape::write_escaped;
use crate::records::{Ending, Head};
use crate::step::Step;

/// Room for most heads, steps and endings.
const USUAL_PART_BYTES: usize = 1000;

/// Writes a record on a line of its own.
///
/// # Errors
/// Those of `out`.
pub fn write_line(mut out: impl Write, record: &impl Serialize) -> io::Result<()> {
    write_escaped(&mut out, record)?;
    out.write_all(b"\n")
}

/// The JSON of a record or of a part of one, without a line's end.
pub fn to_string(record: &impl Serialize) -> String {
    let mut bytes = Vec::new();
    write_escaped(&mut bytes, record).expect("writing to memory cannot fail");
    String::from_utf8(bytes).expect("JSON is UTF-8")
}

/// Writes the record of a report step by step, so that a long listing need not be held. Each method
/// fails only if `out` does.
#[derive(Debug)]
pub struct ReportWriter<W> {
    out: W,
    /// Each part is put together here, since `out` may be slow to take many small pieces.
    buffer: Vec<u8>,
    has_steps: bool,
}

impl<W: Write> ReportWriter<W> {
    /// Begins the record.
    pub fn start(mut out: W, head: &Head) -> io::Result<Self> {
        let mut buffer = Vec::with_capacity(USUAL_PART_BYTES);
        write_escaped(&mut buffer, head)?;
        let open_head = buffer.strip_suffix(b"}").expect("a head is an object");
        out.write_all(open_head)?;
        out.write_all(br#","steps":["#)?;
        Ok(Self {
            out,
            buffer,
            has_steps: false,
        })
    }

    /// Adds a step.
    pub fn step(&mut self, step: &Step) -> io::Result<()> {
        if self.has_steps {
            self.out.write_all(b",")?;
        }
        self.has_steps = true;
        self.buffer.clear();
        // A step holds none of the user's text, so it needs no search for control characters.
        serde_json::to_writer(&mut self.buffer, step)?;
        self.out.write_all(&self.buffer)
    }

    /// Flushes what has been written so far.
    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    /// Ends the record and its line.
    pub fn finish(mut self, ending: &Ending) -> io::Result<()> {
        self.buffer.clear();
        write_escaped(&mut self.buffer, ending)?;
        let open_ending = self
            .buffer
            .strip_prefix(b"{")
            .expect("an ending is an object");
        self.out.write_all(b"],")?;
        self.out.write_all(open_ending)?;
        self.out.write_all(b"\n")
    }
}
