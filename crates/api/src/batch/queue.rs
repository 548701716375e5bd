//! Puts the answers of a batch back into the order of its inputs.

use std::collections::BTreeMap;
use std::mem;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::locking::lock;

/// The most bytes of answers that may wait for their turn.
const MOST_WAITING: usize = 16 << 20;

/// An answer is kept to be filled in again only if it takes at most so many bytes, since there may
/// be many. The queue keeps at most so many.
pub(super) const MOST_BYTES_KEPT: usize = 16 << 10;
const MOST_KEPT: usize = 1024;

/// Takes the answers of a batch.
pub trait Destination: Send + 'static {
    /// What a thread fills in for one input. One that has been delivered may be filled in again.
    type Answer: Default + Send;

    /// The bytes that the answer takes while it waits.
    fn size(answer: &Self::Answer) -> usize;

    /// Takes what it needs of the answer whose turn it is.
    fn deliver(&mut self, answer: &mut Self::Answer);

    /// Whether it wants no more answers. The threads then stop after their current inputs.
    fn is_closed(&self) -> bool;
}

/// How far a batch has come.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// The answers that are ready, whether delivered or waiting.
    pub ready: u64,
    /// Whether every thread has finished.
    pub is_finished: bool,
}

/// The destination, and the answers that wait for their turn.
#[derive(Debug)]
pub(super) struct Queue<D, A> {
    state: Mutex<State<D, A>>,
    turn_advanced: Condvar,
    thread_finished: Condvar,
}

#[derive(Debug)]
struct State<D, A> {
    destination: D,
    /// The place of the answer that is delivered next.
    turn: u64,
    waiting: BTreeMap<u64, A>,
    waiting_bytes: usize,
    /// Answers that have waited, to take the place of the next that must. One thread is slow to free
    /// what another has allocated.
    spare: Vec<A>,
    blocked_threads: usize,
    running_threads: usize,
}

impl<D: Destination> Queue<D, D::Answer> {
    pub(super) fn new(destination: D, threads: usize) -> Self {
        Self {
            state: Mutex::new(State {
                destination,
                turn: 0,
                waiting: BTreeMap::new(),
                waiting_bytes: 0,
                spare: Vec::new(),
                blocked_threads: 0,
                running_threads: threads,
            }),
            turn_advanced: Condvar::new(),
            thread_finished: Condvar::new(),
        }
    }

    /// Delivers those of the answers whose turn has come, and takes the others to wait. Their places
    /// must ascend. Returns whether the destination is open.
    pub(super) fn submit(&self, answers: &mut [(u64, D::Answer)]) -> bool {
        let first = answers.first().map(|&(place, _)| place);
        let is_full = |state: &State<_, _>| state.waiting_bytes > MOST_WAITING;
        let mut state = self.wait_while(|state| is_full(state) && first > Some(state.turn));
        for (place, answer) in answers {
            state.submit(*place, answer);
        }
        if state.blocked_threads > 0 {
            self.turn_advanced.notify_all();
        }
        !state.destination.is_closed()
    }

    /// Lets `write` use the destination, if the turn of this place has come. With `must_wait`, it
    /// first waits for that. Returns whether the destination is open.
    pub(super) fn if_due(&self, place: u64, must_wait: bool, write: impl FnOnce(&mut D)) -> bool {
        let mut state = self.wait_while(|state| must_wait && state.turn != place);
        if state.turn == place {
            write(&mut state.destination);
        }
        !state.destination.is_closed()
    }

    pub(super) fn note_that_a_thread_finished(&self) {
        lock(&self.state).running_threads -= 1;
        self.thread_finished.notify_one();
    }

    pub(super) fn watch<R>(
        &self,
        interval: Duration,
        mut look: impl FnMut(&mut D, Progress) -> Option<R>,
    ) -> R {
        let mut state = lock(&self.state);
        loop {
            let progress = Progress {
                ready: state.turn + state.waiting.len() as u64,
                is_finished: state.running_threads == 0,
            };
            if let Some(result) = look(&mut state.destination, progress) {
                return result;
            }
            let woken = self.thread_finished.wait_timeout(state, interval);
            state = woken.unwrap_or_else(PoisonError::into_inner).0;
        }
    }

    fn wait_while(
        &self,
        must_wait: impl Fn(&State<D, D::Answer>) -> bool,
    ) -> MutexGuard<'_, State<D, D::Answer>> {
        let mut state = lock(&self.state);
        while !state.destination.is_closed() && must_wait(&state) {
            state.blocked_threads += 1;
            state = self
                .turn_advanced
                .wait(state)
                .unwrap_or_else(PoisonError::into_inner);
            state.blocked_threads -= 1;
        }
        state
    }
}

impl<D: Destination> State<D, D::Answer> {
    fn submit(&mut self, place: u64, answer: &mut D::Answer) {
        if self.turn != place {
            self.waiting_bytes += D::size(answer);
            let spare = self.spare.pop().unwrap_or_default();
            self.waiting.insert(place, mem::replace(answer, spare));
            return;
        }
        self.destination.deliver(answer);
        self.turn += 1;
        while let Some(mut next) = self.waiting.remove(&self.turn) {
            self.waiting_bytes -= D::size(&next);
            self.destination.deliver(&mut next);
            if D::size(&next) <= MOST_BYTES_KEPT && self.spare.len() < MOST_KEPT {
                self.spare.push(next);
            }
            self.turn += 1;
        }
    }
}
