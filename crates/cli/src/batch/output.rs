//! Writes the answers of a batch to standard output, and their messages to standard error.

use std::io::{self, Stderr, Stdout, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use krakoku_api::batch::{Destination, Turn};

use super::progress::{BesideBar, Progress};
use crate::message;
use crate::outcome::Tally;

/// An answer that grows past this waits for its turn, and is then written in pieces.
const MOST_HELD_BY_ONE_ANSWER: usize = 1 << 20;
/// The size of the buffer in front of standard output.
const BUFFER_BYTES: usize = 64 << 10;

/// The answer to one input. Writing to it adds to standard output.
pub(crate) struct Answer<'a> {
    contents: &'a mut Contents,
    turn: &'a mut Turn<Output>,
}

#[derive(Default)]
pub(super) struct Contents {
    /// Makes the start of the output, once all earlier answers have been written.
    opening: Option<Box<dyn FnOnce() -> String + Send>>,
    /// The bytes that `opening` holds on the heap.
    held_by_opening: usize,
    /// For standard output.
    output: Vec<u8>,
    /// For standard error.
    messages: String,
    tally: Tally,
}

impl<'a> Answer<'a> {
    /// Empties the contents, for the input that has this turn.
    pub(super) fn begin(contents: &'a mut Contents, turn: &'a mut Turn<Output>) -> Self {
        contents.held_by_opening = 0;
        contents.output.clear();
        contents.messages.clear();
        contents.tally = Tally::default();
        Self { contents, turn }
    }

    /// The place of its input among those answered.
    pub(crate) fn turn(&self) -> u64 {
        self.turn.place()
    }

    /// Has `opening` called when this answer's turn comes, and writes its text before the rest.
    /// That suits output which depends on the earlier answers.
    pub(crate) fn prepend_in_turn(&mut self, opening: impl FnOnce() -> String + Send + 'static) {
        self.contents.opening = Some(Box::new(opening));
    }

    /// Counts so many bytes, which its opening holds, towards the bound on waiting answers.
    pub(crate) fn count_as_held(&mut self, bytes: usize) {
        self.contents.held_by_opening = bytes;
    }

    pub(crate) fn tally(&mut self) -> &mut Tally {
        &mut self.contents.tally
    }

    /// Adds a line for standard error.
    pub(crate) fn complain(&mut self, message: &str) {
        self.contents.messages += &message::line(message);
    }
}

impl Write for Answer<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.contents.output.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.contents.output.write_all(bytes)
    }

    /// Passes on what has been written so far, if all earlier answers are out or there is too much to hold.
    fn flush(&mut self) -> io::Result<()> {
        let is_large = self.contents.output.len() > MOST_HELD_BY_ONE_ANSWER;
        let is_open = self.turn.if_due(is_large, |output| {
            output.write_part(&self.contents.output);
            self.contents.output.clear();
        });
        if is_open {
            Ok(())
        } else {
            Err(io::ErrorKind::BrokenPipe.into())
        }
    }
}

/// Standard output and standard error.
pub(super) struct Output {
    out: BesideBar<Stdout>,
    buffer: Vec<u8>,
    messages: BesideBar<Stderr>,
    /// How many whole answers have left the buffer. It can be read while a write is blocked.
    answers_delivered: Arc<AtomicU64>,
    /// Whether part of the next answer is out already.
    is_mid_answer: bool,
    /// Whether it takes no more answers, because the run is over or an answer was cut short.
    has_ended: bool,
    failure: Option<io::Error>,
    tally: Tally,
}

impl Destination for Output {
    type Answer = Contents;

    /// The map of waiting answers is about half full, so each entry counts twice.
    fn size(contents: &Contents) -> usize {
        let opening = contents.opening.as_deref().map_or(0, size_of_val) + contents.held_by_opening;
        opening + contents.output.capacity() + contents.messages.len() + 2 * size_of::<Contents>()
    }

    /// No answer is written after one that was cut short, so that a resumed run starts there.
    fn deliver(&mut self, contents: &mut Contents) {
        if self.is_closed() {
            return;
        }
        let is_cut_short = contents.tally.cut_short_after.is_some();
        self.has_ended = is_cut_short;
        // If none of it is out yet, it can be left to the resumed run altogether.
        if is_cut_short && !self.is_mid_answer {
            return;
        }
        if let Some(opening) = contents.opening.take() {
            self.buffer.extend_from_slice(opening().as_bytes());
        }
        self.buffer.extend_from_slice(&contents.output);
        self.tally.add(contents.tally);
        self.tally.answered += u64::from(!is_cut_short);
        self.is_mid_answer = false;
        if contents.messages.is_empty() {
            self.flush_if_full();
        } else {
            self.flush();
            // The results matter more than a message that cannot be shown.
            let _ = self.messages.write_all(contents.messages.as_bytes());
        }
    }

    fn is_closed(&self) -> bool {
        self.has_ended || self.failure.is_some()
    }
}

impl Output {
    pub(super) fn new(progress: &Progress, answers_delivered: Arc<AtomicU64>) -> Self {
        Self {
            out: progress.beside_bar(io::stdout()),
            buffer: Vec::with_capacity(BUFFER_BYTES),
            messages: progress.beside_bar(io::stderr()),
            answers_delivered,
            is_mid_answer: false,
            has_ended: false,
            failure: None,
            tally: Tally::default(),
        }
    }

    pub(super) fn is_mid_answer(&self) -> bool {
        self.is_mid_answer
    }

    pub(super) fn flush(&mut self) {
        if self.failure.is_none() {
            self.failure = self.out.write_all(&self.buffer).err();
            self.answers_delivered
                .store(self.tally.answered, Ordering::Relaxed);
        }
        self.buffer.clear();
    }

    /// Takes no more answers, and returns what those that were written came to.
    pub(super) fn end(&mut self) -> io::Result<Tally> {
        self.has_ended = true;
        match &self.failure {
            // A reader may go once it has enough, as `head` does.
            Some(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(io::Error::new(
                error.kind(),
                format!("standard output: {error}"),
            )),
            failure => Ok(Tally {
                is_output_closed: failure.is_some(),
                ..self.tally
            }),
        }
    }

    fn write_part(&mut self, bytes: &[u8]) {
        if !self.is_closed() {
            self.buffer.extend_from_slice(bytes);
            self.flush_if_full();
            self.is_mid_answer = true;
        }
    }

    fn flush_if_full(&mut self) {
        if self.buffer.len() >= BUFFER_BYTES {
            self.flush();
        }
    }
}
