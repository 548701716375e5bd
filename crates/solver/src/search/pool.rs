//! Runs the finders' pieces of work on rayon's threads.

use krakoku_chains::{Serial, Workers};
use rayon::prelude::*;
use tracing::subscriber::NoSubscriber;
use tracing::{Span, dispatcher};

/// The current rayon pool. Each piece runs under the caller's subscriber and span, whichever thread
/// takes it.
pub(crate) struct Pool;

impl Pool {
    /// Does `first` on this thread. Another thread of the pool takes `second` meanwhile, if it is
    /// idle. Otherwise that comes afterwards.
    pub(crate) fn join<A, B: Send>(
        first: impl FnOnce() -> A,
        second: impl FnOnce() -> B + Send,
    ) -> (A, B) {
        if rayon::current_thread_index().is_none() || rayon::current_num_threads() == 1 {
            return (first(), second());
        }
        let (subscriber, parent) = (dispatcher::get_default(Clone::clone), Span::current());
        let mut of_second = None;
        let of_first = rayon::in_place_scope(|scope| {
            scope.spawn(|_| {
                of_second = Some(dispatcher::with_default(&subscriber, || {
                    parent.in_scope(second)
                }));
            });
            first()
        });
        (of_first, of_second.expect("a scope waits for its tasks"))
    }
}

impl Workers for Pool {
    fn map<T: Sync, R: Send>(&self, pieces: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
        if pieces.len() < 2 || rayon::current_num_threads() == 1 {
            return Serial.map(pieces, work);
        }
        let pieces = pieces.par_iter().with_max_len(1);
        let subscriber = dispatcher::get_default(Clone::clone);
        if subscriber.is::<NoSubscriber>() {
            return pieces.map(&work).collect();
        }
        let parent = Span::current();
        pieces
            .map(|piece| dispatcher::with_default(&subscriber, || parent.in_scope(|| work(piece))))
            .collect()
    }

    fn threads(&self) -> usize {
        rayon::current_num_threads()
    }
}
