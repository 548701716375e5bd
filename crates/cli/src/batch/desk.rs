//! Puts answers in order. Those that are ready before their turn wait in memory, up to a bound, so one slow
//! puzzle neither idles the other threads nor lets memory grow.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Stderr, Stdout, Write};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use krakoku_render::plain;

use super::is_interrupted;
use super::progress::{Around, Progress};
use crate::outcome::Tally;

/// The most bytes of answers that may wait for their turn.
const MOST_WAITING: usize = 16 << 20;
/// How long an answer may stay in the output's buffer.
const TICK: Duration = Duration::from_millis(20);

/// What is said about one input. Writing to it adds to standard output.
pub(crate) struct Answer<'a> {
    said: Said,
    turn: u64,
    desk: &'a Desk,
}

#[derive(Clone, Default)]
struct Said {
    output: Vec<u8>,
    messages: String,
    tally: Tally,
}

impl Said {
    fn weight(&self) -> usize {
        self.output.len() + self.messages.len() + 2 * size_of::<Self>()
    }
}

impl<'a> Answer<'a> {
    pub(super) fn new(desk: &'a Desk) -> Self {
        Self {
            said: Said::default(),
            turn: 0,
            desk,
        }
    }

    pub(super) fn begin(&mut self, turn: u64) {
        self.said.output.clear();
        (self.turn, self.said.messages, self.said.tally) = (turn, String::new(), Tally::default());
    }

    pub(super) fn hand_in(&self) -> io::Result<()> {
        let mut queue = self
            .desk
            .wait_while(|queue| queue.turn != self.turn && queue.waiting_bytes > MOST_WAITING);
        if queue.turn == self.turn {
            queue.publish(&self.said);
            while let Some(next) = queue.take_next() {
                queue.publish(&next);
            }
            if queue.sleepers > 0 {
                self.desk.advanced.notify_all();
            }
        } else {
            queue.waiting_bytes += self.said.weight();
            queue.waiting.insert(self.turn, self.said.clone());
        }
        queue.health()
    }

    /// The place of its input among those answered.
    pub(crate) fn turn(&self) -> u64 {
        self.turn
    }

    pub(crate) fn tally(&mut self) -> &mut Tally {
        &mut self.said.tally
    }

    /// Adds a line for standard error.
    pub(crate) fn complain(&mut self, message: &str) {
        self.said.messages += &format!("krakoku: {}\n", plain(message));
    }
}

impl Write for Answer<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.said.output.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.said.output.write_all(bytes)
    }

    /// Passes on what has been written so far, if all earlier answers are out or there is too much to hold.
    fn flush(&mut self) -> io::Result<()> {
        let is_large = self.said.output.len() > MOST_WAITING / 16;
        let mut queue = self
            .desk
            .wait_while(|queue| is_large && queue.turn != self.turn);
        if queue.turn == self.turn {
            queue.write(&self.said.output);
            queue.is_mid_answer = true;
            self.said.output.clear();
        }
        queue.health()
    }
}

pub(super) struct Desk {
    queue: Mutex<Queue>,
    advanced: Condvar,
    emptied: Condvar,
    progress: Progress,
}

struct Queue {
    out: BufWriter<Around<Stdout>>,
    messages: Around<Stderr>,
    /// The number of the answer that is written next.
    turn: u64,
    /// Whether part of that answer is out already.
    is_mid_answer: bool,
    waiting: BTreeMap<u64, Said>,
    waiting_bytes: usize,
    sleepers: usize,
    workers: usize,
    tally: Tally,
    /// Why nothing more may be written.
    closed: Option<io::Error>,
}

impl Queue {
    fn write(&mut self, bytes: &[u8]) {
        if self.closed.is_none() {
            self.closed = self.out.write_all(bytes).err();
        }
    }

    fn flush(&mut self) {
        if self.closed.is_none() {
            self.closed = self.out.flush().err();
        }
    }

    fn health(&self) -> io::Result<()> {
        self.closed.as_ref().map_or(Ok(()), |error| {
            Err(io::Error::new(
                error.kind(),
                format!("standard output: {error}"),
            ))
        })
    }

    /// Writes the answer whose turn it is. If that was cut short, the turn stays with it, so that no later answer
    /// is written and a resumed run starts there.
    fn publish(&mut self, said: &Said) {
        if said.tally.is_cut_short && !self.is_mid_answer {
            // None of it is out yet, so it can be left to the resumed run altogether.
            return;
        }
        self.write(&said.output);
        if !said.messages.is_empty() && self.closed.is_none() {
            self.flush();
            // The results matter more than a message that cannot be shown.
            let _ = self.messages.write_all(said.messages.as_bytes());
        }
        self.tally.add(said.tally);
        if !said.tally.is_cut_short {
            self.turn += 1;
        }
        self.is_mid_answer = false;
    }

    fn take_next(&mut self) -> Option<Said> {
        self.waiting
            .remove(&self.turn)
            .inspect(|next| self.waiting_bytes -= next.weight())
    }
}

impl Desk {
    pub(super) fn new(workers: usize, progress: Progress) -> Self {
        let queue = Queue {
            out: BufWriter::with_capacity(1 << 16, progress.around(io::stdout())),
            messages: progress.around(io::stderr()),
            turn: 0,
            is_mid_answer: false,
            waiting: BTreeMap::new(),
            waiting_bytes: 0,
            sleepers: 0,
            workers,
            tally: Tally::default(),
            closed: None,
        };
        Self {
            queue: Mutex::new(queue),
            advanced: Condvar::new(),
            emptied: Condvar::new(),
            progress,
        }
    }

    /// A worker has nothing more to hand in.
    pub(super) fn leave(&self) {
        self.lock().workers -= 1;
        self.emptied.notify_one();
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
                .emptied
                .wait_timeout(queue, TICK)
                .unwrap_or_else(PoisonError::into_inner)
                .0;
            queue.flush();
        }
        self.progress.clear();
        let outcome = queue.health().map(|()| Tally {
            answered: queue.turn,
            ..queue.tally
        });
        queue
            .closed
            .get_or_insert_with(|| io::ErrorKind::Interrupted.into());
        outcome
    }

    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait_while(&self, mut must_wait: impl FnMut(&Queue) -> bool) -> MutexGuard<'_, Queue> {
        let mut queue = self.lock();
        while queue.closed.is_none() && must_wait(&queue) {
            queue.sleepers += 1;
            queue = self
                .advanced
                .wait(queue)
                .unwrap_or_else(PoisonError::into_inner);
            queue.sleepers -= 1;
        }
        queue
    }
}
