//! Answers a stream of inputs on every thread of a pool, and delivers the answers in input order.
//!
//! Each thread takes the next input as it becomes free. An answer that is ready before its turn waits
//! in memory, up to a bound. So one slow puzzle neither idles the other threads nor lets memory grow.
//! A thread that finds no input left goes back to the pool, where it helps with the searches that
//! are still running.

use std::collections::BTreeMap;
use std::mem;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// The most bytes of answers that may wait for their turn.
const MOST_WAITING: usize = 16 << 20;

/// Takes the answers of a batch.
pub trait Destination: Send + 'static {
    /// What a thread fills in for one input. The thread uses it again for its next input, unless it
    /// had to wait for its turn.
    type Answer: Default + Send;

    /// The bytes that the answer takes while it waits.
    fn size(answer: &Self::Answer) -> usize;

    /// Takes what it needs of the answer whose turn it is.
    fn deliver(&mut self, answer: &mut Self::Answer);

    /// Whether it wants no more answers. The threads then stop after their current inputs.
    fn is_closed(&self) -> bool;
}

/// A run that has been started. Its threads are not joined, so a caller may leave without waiting
/// for their searches.
#[derive(Debug)]
pub struct Batch<D: Destination> {
    queue: Mutex<Queue<D, D::Answer>>,
    turn_advanced: Condvar,
    thread_finished: Condvar,
}

#[derive(Debug)]
struct Queue<D, A> {
    destination: D,
    /// The place of the answer that is delivered next.
    turn: u64,
    waiting: BTreeMap<u64, A>,
    waiting_bytes: usize,
    blocked_threads: usize,
    running_threads: usize,
}

/// How far a batch has come.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// The answers that are ready, whether delivered or waiting.
    pub ready: u64,
    /// Whether every thread has finished.
    pub is_finished: bool,
}

impl<D: Destination> Batch<D> {
    /// Starts to answer the inputs on the current rayon pool. `answer` gets an input, its place and
    /// the answer to fill in.
    ///
    /// The inputs are not spawned as a job each. A thread that waits within one search could then
    /// begin another input, and the first search's time limit would run meanwhile.
    pub fn start<T>(
        inputs: impl Iterator<Item = T> + Send + 'static,
        destination: D,
        answer: impl Fn(T, u64, &mut D::Answer, &Self) + Send + Sync + 'static,
    ) -> Arc<Self> {
        let batch = Arc::new(Self {
            queue: Mutex::new(Queue {
                destination,
                turn: 0,
                waiting: BTreeMap::new(),
                waiting_bytes: 0,
                blocked_threads: 0,
                running_threads: rayon::current_num_threads(),
            }),
            turn_advanced: Condvar::new(),
            thread_finished: Condvar::new(),
        });
        let inputs = Mutex::new((0..).zip(inputs.fuse()));
        let shared = Arc::clone(&batch);
        rayon::spawn_broadcast(move |_| {
            let next = || {
                let mut inputs = lock(&inputs);
                tracing::info_span!(parent: None, "read").in_scope(|| inputs.next())
            };
            let mut current = D::Answer::default();
            while let Some((place, input)) = next() {
                answer(input, place, &mut current, &shared);
                let _span = tracing::info_span!(parent: None, "write").entered();
                if !shared.submit(place, &mut current) {
                    break;
                }
            }
            lock(&shared.queue).running_threads -= 1;
            shared.thread_finished.notify_one();
        });
        batch
    }

    /// Lets the answer at this place use the destination before it is complete, if its turn has come.
    /// With `must_wait`, this first waits for that turn. Returns whether the destination is open.
    pub fn if_in_turn(&self, place: u64, must_wait: bool, write: impl FnOnce(&mut D)) -> bool {
        let mut queue = self.wait_while(|queue| must_wait && queue.turn != place);
        if queue.turn == place {
            write(&mut queue.destination);
        }
        !queue.destination.is_closed()
    }

    /// Calls `look` at this interval, and whenever a thread finishes, until it gives a result.
    pub fn watch<R>(
        &self,
        interval: Duration,
        mut look: impl FnMut(&mut D, Progress) -> Option<R>,
    ) -> R {
        let mut queue = lock(&self.queue);
        loop {
            let progress = Progress {
                ready: queue.turn + queue.waiting.len() as u64,
                is_finished: queue.running_threads == 0,
            };
            if let Some(result) = look(&mut queue.destination, progress) {
                return result;
            }
            let woken = self.thread_finished.wait_timeout(queue, interval);
            queue = woken.unwrap_or_else(PoisonError::into_inner).0;
        }
    }

    /// Delivers the answer if its turn has come, and else leaves it to wait. Returns whether the
    /// destination is open.
    fn submit(&self, place: u64, answer: &mut D::Answer) -> bool {
        let mut guard =
            self.wait_while(|queue| queue.turn != place && queue.waiting_bytes > MOST_WAITING);
        let queue = &mut *guard;
        if queue.turn == place {
            queue.destination.deliver(answer);
            queue.turn += 1;
            while let Some(mut next) = queue.waiting.remove(&queue.turn) {
                queue.waiting_bytes -= D::size(&next);
                queue.destination.deliver(&mut next);
                queue.turn += 1;
            }
            if queue.blocked_threads > 0 {
                self.turn_advanced.notify_all();
            }
        } else {
            queue.waiting_bytes += D::size(answer);
            queue.waiting.insert(place, mem::take(answer));
        }
        !queue.destination.is_closed()
    }

    fn wait_while(
        &self,
        must_wait: impl Fn(&Queue<D, D::Answer>) -> bool,
    ) -> MutexGuard<'_, Queue<D, D::Answer>> {
        let mut queue = lock(&self.queue);
        while !queue.destination.is_closed() && must_wait(&queue) {
            queue.blocked_threads += 1;
            queue = self
                .turn_advanced
                .wait(queue)
                .unwrap_or_else(PoisonError::into_inner);
            queue.blocked_threads -= 1;
        }
        queue
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    impl Destination for Vec<u64> {
        type Answer = u64;

        fn size(_: &u64) -> usize {
            size_of::<u64>()
        }

        fn deliver(&mut self, answer: &mut u64) {
            self.push(*answer);
        }

        fn is_closed(&self) -> bool {
            false
        }
    }

    #[test]
    fn answers_keep_their_order_when_a_later_one_is_ready_first() {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(2)
            .build()
            .unwrap();
        let first_and_last = Barrier::new(2);
        let square = move |input: u64, _, answer: &mut u64, _: &Batch<Vec<u64>>| {
            if input == 1 || input == 4 {
                first_and_last.wait();
            }
            *answer = input * input;
        };
        let batch = pool.install(|| Batch::start(1..=4, Vec::new(), square));
        let answers = batch.watch(Duration::from_millis(10), |answers, progress| {
            progress.is_finished.then(|| answers.clone())
        });
        assert_eq!(answers, [1, 4, 9, 16]);
    }
}
