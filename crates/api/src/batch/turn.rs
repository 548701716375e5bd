//! One thread's work on its inputs.

use std::sync::Arc;

use super::lots::{Lots, Pace};
use super::queue::{Destination, MOST_BYTES_KEPT, Queue};

/// A thread's work on the input that it has in hand.
#[expect(missing_debug_implementations, reason = "an answer need not have one")]
pub struct Turn<D: Destination> {
    queue: Arc<Queue<D, D::Answer>>,
    place: u64,
    /// The earlier answers of its lot, with their places.
    finished: Vec<(u64, D::Answer)>,
    /// Answers that have been submitted, to be filled in again.
    spare: Vec<D::Answer>,
}

impl<D: Destination> Turn<D> {
    /// The place of its input among all.
    pub fn place(&self) -> u64 {
        self.place
    }

    /// Lets its answer use the destination before it is complete, if its turn has come. With
    /// `must_wait`, this first waits for that turn. Returns whether the destination is open.
    pub fn if_due(&mut self, must_wait: bool, write: impl FnOnce(&mut D)) -> bool {
        (self.finished.is_empty() || self.submit_finished())
            && self.queue.if_due(self.place, must_wait, write)
    }

    /// Returns whether the destination is open.
    fn submit_finished(&mut self) -> bool {
        let _span = tracing::info_span!(parent: None, "write").entered();
        let is_open = self.queue.submit(&mut self.finished);
        let answers = self.finished.drain(..).map(|(_, answer)| answer);
        self.spare
            .extend(answers.filter(|it| D::size(it) <= MOST_BYTES_KEPT));
        is_open
    }
}

/// Answers inputs on the thread with this index, until there are no more or none is wanted.
pub(super) fn work<I: Iterator, D: Destination>(
    thread: usize,
    lots: &Lots<I>,
    queue: &Arc<Queue<D, D::Answer>>,
    answer: impl Fn(I::Item, &mut D::Answer, &mut Turn<D>),
) {
    let mut pace = Pace::new(lots.may_read_ahead());
    let mut turn = Turn {
        queue: Arc::clone(queue),
        place: 0,
        finished: Vec::new(),
        spare: Vec::new(),
    };
    let mut next = lots.take(thread, pace.begin_lot());
    while let Some((place, input)) = next {
        let mut current = turn.spare.pop().unwrap_or_default();
        turn.place = place;
        answer(input, &mut current, &mut turn);
        turn.finished.push((place, current));

        next = lots.next_in_lot(thread);
        if (next.is_none() || pace.is_overdue()) && !turn.submit_finished() {
            break;
        }
        next = next.or_else(|| lots.take(thread, pace.begin_lot()));
    }
    queue.note_that_a_thread_finished();
}
