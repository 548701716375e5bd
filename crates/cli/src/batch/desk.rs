//! Answers a stream of inputs on every thread of the pool, and writes the answers in input order.
//!
//! Each thread takes the next input as it becomes free. Answers that are ready before their turn wait in
//! memory, up to a bound, so one slow puzzle neither idles the other threads nor lets memory grow. A thread
//! that finds no input left goes back to the pool, where it helps with the searches still running.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Stdout, Write};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use krakoku_render::plain;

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

#[derive(Default)]
struct Said {
    output: Vec<u8>,
    messages: String,
    tally: Tally,
}

impl Said {
    fn weight(&self) -> usize {
        self.output.capacity() + self.messages.capacity() + 2 * size_of::<Self>()
    }
}

impl Answer<'_> {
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
        let mut queue = self.desk.wait_while(|queue| is_large && queue.turn != self.turn);
        if queue.turn == self.turn {
            queue.write(&self.said.output);
            self.said.output.clear();
        }
        queue.failure.as_ref().map_or(Ok(()), |error| Err(error.kind().into()))
    }
}

/// Where the answers are put in order.
struct Desk {
    queue: Mutex<Queue>,
    advanced: Condvar,
    closed: Condvar,
}

struct Queue {
    out: BufWriter<Stdout>,
    /// The number of the answer that is written next.
    turn: u64,
    waiting: BTreeMap<u64, Said>,
    waiting_bytes: usize,
    sleepers: usize,
    tally: Tally,
    failure: Option<io::Error>,
    working: usize,
}

impl Queue {
    fn write(&mut self, bytes: &[u8]) {
        if self.failure.is_none() {
            self.failure = self.out.write_all(bytes).err();
        }
    }

    fn flush(&mut self) {
        if self.failure.is_none() {
            self.failure = self.out.flush().err();
        }
    }

    fn publish(&mut self, said: &Said) {
        self.write(&said.output);
        if !said.messages.is_empty() {
            self.flush();
            // The results matter more than a message that cannot be shown.
            let _ = io::stderr().write_all(said.messages.as_bytes());
        }
        self.tally.add(said.tally);
        self.turn += 1;
    }
}

impl Desk {
    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait_while(&self, mut must_wait: impl FnMut(&Queue) -> bool) -> MutexGuard<'_, Queue> {
        let mut queue = self.lock();
        while queue.failure.is_none() && must_wait(&queue) {
            queue.sleepers += 1;
            queue = self.advanced.wait(queue).unwrap_or_else(PoisonError::into_inner);
            queue.sleepers -= 1;
        }
        queue
    }

    /// Takes a finished answer, and leaves `said` empty. False once the output has failed.
    fn hand_in(&self, turn: u64, said: &mut Said) -> bool {
        let mut queue = self.wait_while(|queue| queue.turn != turn && queue.waiting_bytes > MOST_WAITING);
        if queue.turn == turn {
            queue.publish(said);
            while let Some(next) = {
                let turn = queue.turn;
                queue.waiting.remove(&turn)
            } {
                queue.waiting_bytes -= next.weight();
                queue.publish(&next);
            }
            if queue.sleepers > 0 {
                self.advanced.notify_all();
            }
        } else {
            let copy =
                Said { output: said.output.clone(), messages: said.messages.clone(), tally: said.tally };
            queue.waiting_bytes += copy.weight();
            queue.waiting.insert(turn, copy);
        }
        said.output.clear();
        (said.messages, said.tally) = Default::default();
        queue.failure.is_none()
    }

    /// Flushes the output from time to time, until the workers are done or it fails.
    fn supervise(&self) -> io::Result<Tally> {
        let mut queue = self.lock();
        loop {
            queue.flush();
            if let Some(error) = &queue.failure {
                return Err(io::Error::new(error.kind(), format!("standard output: {error}")));
            } else if queue.working == 0 {
                return Ok(queue.tally);
            }
            queue = self.closed.wait_timeout(queue, TICK).unwrap_or_else(PoisonError::into_inner).0;
        }
    }
}

/// Calls `answer` on every input.
///
/// The workers are not joined: once the output is closed, the run ends without waiting for their searches.
pub(crate) fn run<T>(
    inputs: impl Iterator<Item = T> + Send + 'static,
    answer: impl Fn(T, &mut Answer<'_>) -> io::Result<()> + Send + Sync + 'static,
) -> io::Result<Tally> {
    let queue = Queue {
        out: BufWriter::with_capacity(1 << 16, io::stdout()),
        turn: 0,
        waiting: BTreeMap::new(),
        waiting_bytes: 0,
        sleepers: 0,
        tally: Tally::default(),
        failure: None,
        working: rayon::current_num_threads(),
    };
    let desk = Arc::new(Desk { queue: Mutex::new(queue), advanced: Condvar::new(), closed: Condvar::new() });
    let (inputs, shared) = (Mutex::new((0..).zip(inputs.fuse())), Arc::clone(&desk));
    rayon::spawn_broadcast(move |_| {
        let mut current = Answer { said: Said::default(), turn: 0, desk: &shared };
        let next = || inputs.lock().unwrap_or_else(PoisonError::into_inner).next();
        while let Some((turn, input)) = next() {
            current.turn = turn;
            if answer(input, &mut current).is_err() || !shared.hand_in(turn, &mut current.said) {
                break;
            }
        }
        shared.lock().working -= 1;
        shared.closed.notify_one();
    });
    desk.supervise()
}
