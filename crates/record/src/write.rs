//! Writes records.

use std::io::{self, Write};

use serde::Serialize;

use crate::escape::write_escaped;
use crate::records::{Ending, Head};
use crate::step::Step;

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
    has_steps: bool,
}

impl<W: Write> ReportWriter<W> {
    /// Begins the record.
    pub fn start(mut out: W, head: &Head) -> io::Result<Self> {
        let head = to_string(head);
        let open_head = head.strip_suffix('}').expect("a head is an object");
        write!(out, "{open_head},\"steps\":[")?;
        Ok(Self {
            out,
            has_steps: false,
        })
    }

    /// Adds a step.
    pub fn step(&mut self, step: &Step) -> io::Result<()> {
        if self.has_steps {
            self.out.write_all(b",")?;
        }
        self.has_steps = true;
        // A step holds none of the user's text, so it needs no search for control characters.
        Ok(serde_json::to_writer(&mut self.out, step)?)
    }

    /// Flushes what has been written so far.
    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    /// Ends the record and its line.
    pub fn finish(mut self, ending: &Ending) -> io::Result<()> {
        let ending = to_string(ending);
        let open_ending = ending.strip_prefix('{').expect("an ending is an object");
        writeln!(self.out, "],{open_ending}")
    }
}
