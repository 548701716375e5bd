//! Runs the finders' pieces of work on rayon's threads.

use krakoku_chains::{Serial, Workers};
use rayon::prelude::*;
use tracing::subscriber::NoSubscriber;
use tracing::{Span, dispatcher};

/// The current rayon pool. Each piece runs under the caller's subscriber and span, whichever thread
/// takes it.
pub(crate) struct Pool;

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
