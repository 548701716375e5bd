//! Answers a stream of inputs on every thread of a pool, and delivers the answers in input order.
//!
//! Each thread takes the next input as it becomes free. An answer that is ready before its turn waits
//! in memory, up to a bound. So one slow puzzle neither idles the other threads nor lets memory grow.
//! A thread that finds no input left goes back to the pool, where it helps with the searches that
//! are still running.
//!
//! An easy puzzle takes no longer than handing the reader from one core to another. So while the
//! answers come quickly, a thread takes its inputs in **lots**, and delivers each lot's answers
//! together.

mod locking;
mod lots;
mod queue;
mod turn;

use std::sync::Arc;
use std::time::Duration;

use self::lots::Lots;
use self::queue::Queue;
pub use self::queue::{Destination, Progress};
pub use self::turn::Turn;

/// A run that has been started. Its threads are not joined, so a caller may leave without waiting
/// for their searches.
#[expect(missing_debug_implementations, reason = "an answer need not have one")]
pub struct Batch<D: Destination>(Arc<Queue<D, D::Answer>>);

/// Whether a batch may read ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Supply {
    /// The next input may come only once the last has been answered, as from a pipe.
    OnDemand,
    /// No input has to be waited for, as from a file.
    AtHand,
}

impl<D: Destination> Batch<D> {
    /// Starts to answer the inputs on the current rayon pool. `answer` gets an input, the answer to
    /// fill in, and its turn.
    ///
    /// The inputs are not spawned as a job each. A thread that waits within one search could then
    /// begin another input, and the first search's time limit would run meanwhile.
    pub fn start<T: Send + 'static>(
        inputs: impl Iterator<Item = T> + Send + 'static,
        supply: Supply,
        destination: D,
        answer: impl Fn(T, &mut D::Answer, &mut Turn<D>) + Send + Sync + 'static,
    ) -> Self {
        let threads = rayon::current_num_threads();
        let lots = Lots::new(inputs, threads, supply == Supply::AtHand && threads > 1);
        let queue = Arc::new(Queue::new(destination, threads));
        let batch = Self(Arc::clone(&queue));
        rayon::spawn_broadcast(move |thread| turn::work(thread.index(), &lots, &queue, &answer));
        batch
    }

    /// Calls `look` at this interval, and whenever a thread finishes, until it gives a result.
    pub fn watch<R>(
        &self,
        interval: Duration,
        look: impl FnMut(&mut D, Progress) -> Option<R>,
    ) -> R {
        self.0.watch(interval, look)
    }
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

    /// The answers of a batch that is started on two threads.
    fn on_two_threads(start: impl FnOnce() -> Batch<Vec<u64>> + Send) -> Vec<u64> {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(2)
            .build()
            .unwrap();
        let batch = pool.install(start);
        batch.watch(Duration::from_millis(10), |answers, progress| {
            progress.is_finished.then(|| answers.clone())
        })
    }

    #[test]
    fn answers_keep_their_order_when_a_later_one_is_ready_first() {
        let first_and_last = Barrier::new(2);
        let square = move |input: u64, answer: &mut u64, _: &mut Turn<Vec<u64>>| {
            if input == 1 || input == 4 {
                first_and_last.wait();
            }
            *answer = input * input;
        };
        let answers = on_two_threads(|| Batch::start(1..=4, Supply::OnDemand, Vec::new(), square));
        assert_eq!(answers, [1, 4, 9, 16]);
    }

    /// Each slow input waits for the next, which is likely to be in its own lot. Some other answers
    /// wait for their turn, which comes only once the earlier ones of their lots are submitted.
    #[test]
    fn lots_keep_the_order_and_hold_no_input_back() {
        const INPUTS: u64 = 20_000;
        const SLOW: [u64; 2] = [INPUTS - 10, INPUTS - 9];

        let both_slow = Barrier::new(2);
        let copy = move |input: u64, answer: &mut u64, turn: &mut Turn<Vec<u64>>| {
            if SLOW.contains(&input) {
                both_slow.wait();
            } else if input % 2000 == 500 {
                turn.if_due(true, |earlier| assert_eq!(earlier.len() as u64, input));
            }
            *answer = turn.place();
        };
        let answers = on_two_threads(|| Batch::start(0..INPUTS, Supply::AtHand, Vec::new(), copy));
        assert_eq!(answers, Vec::from_iter(0..INPUTS));
    }
}
