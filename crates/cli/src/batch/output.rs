//! Puts answers in order. Those that are ready before their turn wait in memory, up to a bound, so one slow
//! puzzle neither idles the other threads nor lets memory grow.

use std::collections::BTreeMap;
use std::io::{self, Stderr, Stdout, Write};
use std::mem;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::interrupt::is_interrupted;
use super::progress::{BesideBar, Progress};
use crate::message;
use crate::outcome::Tally;

/// The most bytes of answers that may wait for their turn.
const MOST_WAITING: usize = 16 << 20;
/// An answer that grows past this waits for its turn, and is then written in pieces.
const MOST_HELD_BY_ONE_ANSWER: usize = 1 << 20;
/// The size of the buffer in front of standard output.
const BUFFER_BYTES: usize = 64 << 10;
/// How long an answer may stay in the output's buffer.
const FLUSH_INTERVAL: Duration = Duration::from_millis(20);

/// The answer to one input. Writing to it adds to standard output.
pub(crate) struct Answer<'a> {
    contents: Contents,
    turn: u64,
    destination: &'a OrderedOutput,
}

#[derive(Default)]
struct Contents {
    /// Makes the start of the output, once all earlier answers have been written.
    opening: Option<Box<dyn FnOnce() -> String + Send>>,
    /// For standard output.
    output: Vec<u8>,
    /// For standard error.
    messages: String,
    tally: Tally,
}

impl Contents {
    /// The map of waiting answers is about half full, so each entry counts twice.
    fn size_in_memory(&self) -> usize {
        let opening = self.opening.as_deref().map_or(0, size_of_val);
        opening + self.output.capacity() + self.messages.len() + 2 * size_of::<Self>()
    }
}

impl<'a> Answer<'a> {
    pub(super) fn new(destination: &'a OrderedOutput) -> Self {
        Self {
            contents: Contents::default(),
            turn: 0,
            destination,
        }
    }

    /// Empties it, for the input that has this turn.
    pub(super) fn begin(&mut self, turn: u64) {
        self.contents.output.clear();
        self.contents.messages.clear();
        self.contents.tally = Tally::default();
        self.turn = turn;
    }

    /// Writes it if its turn has come, and else leaves it to wait.
    pub(super) fn submit(&mut self) -> io::Result<()> {
        let mut queue = self
            .destination
            .wait_while(|queue| queue.turn != self.turn && queue.waiting_bytes > MOST_WAITING);
        if queue.turn == self.turn {
            queue.publish(&mut self.contents);
            while let Some(mut next) = queue.take_next() {
                queue.publish(&mut next);
            }
            if queue.blocked_workers > 0 {
                self.destination.turn_advanced.notify_all();
            }
        } else {
            queue.waiting_bytes += self.contents.size_in_memory();
            queue
                .waiting
                .insert(self.turn, mem::take(&mut self.contents));
        }
        queue.check_open()
    }

    /// The place of its input among those answered.
    pub(crate) fn turn(&self) -> u64 {
        self.turn
    }

    /// Has `opening` called when this answer's turn comes, and writes its text before the rest.
    /// That suits output which depends on the earlier answers.
    pub(crate) fn prepend_in_turn(&mut self, opening: impl FnOnce() -> String + Send + 'static) {
        self.contents.opening = Some(Box::new(opening));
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
        let mut queue = self
            .destination
            .wait_while(|queue| is_large && queue.turn != self.turn);
        if queue.turn == self.turn {
            queue.write(&self.contents.output);
            queue.flush_if_full();
            queue.is_mid_answer = true;
            self.contents.output.clear();
        }
        queue.check_open()
    }
}

/// Standard output and standard error, shared by the workers.
pub(super) struct OrderedOutput {
    queue: Mutex<Queue>,
    turn_advanced: Condvar,
    worker_finished: Condvar,
    progress: Progress,
    answers_delivered: Arc<AtomicU64>,
}

struct Queue {
    out: BesideBar<Stdout>,
    buffer: Vec<u8>,
    /// How many whole answers have left the buffer. It can be read while a write is blocked.
    answers_delivered: Arc<AtomicU64>,
    messages: BesideBar<Stderr>,
    /// The number of the answer that is written next.
    turn: u64,
    /// Whether part of that answer is out already.
    is_mid_answer: bool,
    waiting: BTreeMap<u64, Contents>,
    waiting_bytes: usize,
    blocked_workers: usize,
    workers: usize,
    tally: Tally,
    /// Why nothing more may be written.
    closed: Option<io::Error>,
}

impl Queue {
    fn write(&mut self, bytes: &[u8]) {
        if self.closed.is_none() {
            self.buffer.extend_from_slice(bytes);
        }
    }

    fn flush_if_full(&mut self) {
        if self.buffer.len() >= BUFFER_BYTES {
            self.flush();
        }
    }

    fn flush(&mut self) {
        if self.closed.is_none() {
            self.closed = self.out.write_all(&self.buffer).err();
            self.buffer.clear();
            self.answers_delivered.store(self.turn, Ordering::Relaxed);
        }
    }

    fn check_open(&self) -> io::Result<()> {
        self.closed.as_ref().map_or(Ok(()), |error| {
            Err(io::Error::new(
                error.kind(),
                format!("standard output: {error}"),
            ))
        })
    }

    /// Writes the answer whose turn it is. If that was cut short, the turn stays with it, so that no later answer
    /// is written and a resumed run starts there.
    fn publish(&mut self, contents: &mut Contents) {
        let is_cut_short = contents.tally.cut_short_after.is_some();
        // If none of it is out yet, it can be left to the resumed run altogether.
        if self.closed.is_some() || (is_cut_short && !self.is_mid_answer) {
            return;
        }
        if let Some(opening) = contents.opening.take() {
            self.write(opening().as_bytes());
        }
        self.write(&contents.output);
        self.tally.add(contents.tally);
        if !is_cut_short {
            self.turn += 1;
        }
        self.is_mid_answer = false;
        if contents.messages.is_empty() {
            self.flush_if_full();
        } else {
            self.flush();
            // The results matter more than a message that cannot be shown.
            let _ = self.messages.write_all(contents.messages.as_bytes());
        }
    }

    fn take_next(&mut self) -> Option<Contents> {
        self.waiting
            .remove(&self.turn)
            .inspect(|next| self.waiting_bytes -= next.size_in_memory())
    }
}

impl OrderedOutput {
    pub(super) fn new(workers: usize, progress: Progress) -> Self {
        let answers_delivered = Arc::default();
        let queue = Queue {
            out: progress.beside_bar(io::stdout()),
            buffer: Vec::with_capacity(BUFFER_BYTES),
            answers_delivered: Arc::clone(&answers_delivered),
            messages: progress.beside_bar(io::stderr()),
            turn: 0,
            is_mid_answer: false,
            waiting: BTreeMap::new(),
            waiting_bytes: 0,
            blocked_workers: 0,
            workers,
            tally: Tally::default(),
            closed: None,
        };
        Self {
            queue: Mutex::new(queue),
            turn_advanced: Condvar::new(),
            worker_finished: Condvar::new(),
            progress,
            answers_delivered,
        }
    }

    /// How many whole answers standard output has taken. This never waits.
    pub(super) fn answers_delivered(&self) -> u64 {
        self.answers_delivered.load(Ordering::Relaxed)
    }

    /// A worker has nothing more to submit.
    pub(super) fn finish_worker(&self) {
        self.lock().workers -= 1;
        self.worker_finished.notify_one();
    }

    /// Flushes the output from time to time, until the workers are done or the run is interrupted. Returns what
    /// the answers that were written came to.
    pub(super) fn supervise(&self) -> io::Result<Tally> {
        let mut queue = self.lock();
        queue.flush();
        while queue.closed.is_none()
            && queue.workers > 0
            && (queue.is_mid_answer || !is_interrupted())
        {
            self.progress
                .update(queue.turn + queue.waiting.len() as u64);
            queue = self
                .worker_finished
                .wait_timeout(queue, FLUSH_INTERVAL)
                .unwrap_or_else(PoisonError::into_inner)
                .0;
            queue.flush();
        }
        self.progress.clear();
        let written = queue.check_open();
        queue.closed = Some(io::ErrorKind::Interrupted.into());
        let tally = Tally {
            answered: queue.turn,
            is_output_closed: written.is_err(),
            ..queue.tally
        };
        match written {
            // A reader may go once it has enough, as `head` does.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error),
            _ => Ok(tally),
        }
    }

    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait_while(&self, mut must_wait: impl FnMut(&Queue) -> bool) -> MutexGuard<'_, Queue> {
        let mut queue = self.lock();
        while queue.closed.is_none() && must_wait(&queue) {
            queue.blocked_workers += 1;
            queue = self
                .turn_advanced
                .wait(queue)
                .unwrap_or_else(PoisonError::into_inner);
            queue.blocked_workers -= 1;
        }
        queue
    }
}
