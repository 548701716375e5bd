//! How a caller gives threads to a search.

/// Runs independent pieces of a search. Results come back in the order of the pieces, so the
/// outcome never depends on how they were shared out.
pub trait Workers: Sync {
    /// Does `work` on each piece.
    fn map<T: Sync, R: Send>(&self, pieces: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R>;

    /// How many pieces can run at once. A search that may not need all of its pieces starts about
    /// so many ahead, and its results do not depend on the number.
    fn threads(&self) -> usize {
        1
    }
}

/// Does everything on the calling thread.
#[derive(Clone, Copy, Debug, Default)]
pub struct Serial;

impl Workers for Serial {
    fn map<T: Sync, R: Send>(&self, pieces: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
        pieces.iter().map(work).collect()
    }
}
