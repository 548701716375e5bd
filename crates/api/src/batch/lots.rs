//! Hands a batch's inputs to its threads: one at a time, or in lots while they take little time.

use std::collections::VecDeque;
use std::iter::{Fuse, Zip};
use std::ops::RangeFrom;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::locking::lock;

/// A lot should take about so long. That is many times as long as to hand the reader over.
const TIME_FOR_A_LOT: Duration = Duration::from_millis(2);

const MOST_IN_A_LOT: usize = 512;

/// An input, with its place among all.
type Placed<T> = (u64, T);

pub(super) struct Lots<I: Iterator> {
    unread: Mutex<Zip<RangeFrom<u64>, Fuse<I>>>,
    /// Empty if it may not read ahead.
    by_thread: Vec<Lot<I::Item>>,
}

/// The inputs that a thread has read and not begun. Each lot has cache lines of its own, since its
/// thread locks it for every input.
#[repr(align(128))]
struct Lot<T>(Mutex<VecDeque<Placed<T>>>);

impl<I: Iterator> Lots<I> {
    pub(super) fn new(inputs: I, threads: usize, may_read_ahead: bool) -> Self {
        let lots = if may_read_ahead { threads } else { 0 };
        Self {
            unread: Mutex::new((0..).zip(inputs.fuse())),
            by_thread: (0..lots).map(|_| Lot(Mutex::default())).collect(),
        }
    }

    pub(super) fn may_read_ahead(&self) -> bool {
        !self.by_thread.is_empty()
    }

    pub(super) fn next_in_lot(&self, thread: usize) -> Option<Placed<I::Item>> {
        lock(&self.by_thread.get(thread)?.0).pop_front()
    }

    /// Gives a thread a new lot of at most this size, and returns its first input.
    ///
    /// Another thread's lot may have turned out slow. So a thread takes an input from there if its
    /// own inputs are slow too, or if there is no more to read.
    pub(super) fn take(&self, thread: usize, size: usize) -> Option<Placed<I::Item>> {
        let of_another = || (0..self.by_thread.len()).find_map(|other| self.next_in_lot(other));
        if size == 1 {
            of_another()
                .or_else(|| self.read(thread, size))
                .or_else(of_another)
        } else {
            self.read(thread, size).or_else(of_another)
        }
    }

    fn read(&self, thread: usize, size: usize) -> Option<Placed<I::Item>> {
        let mut unread = lock(&self.unread);
        let _span = tracing::info_span!(parent: None, "read").entered();
        let first = unread.next()?;
        if let Some(lot) = self.by_thread.get(thread) {
            lock(&lot.0).extend(unread.by_ref().take(size - 1));
        }
        Some(first)
    }
}

/// How large one thread's lots are.
pub(super) struct Pace {
    most: usize,
    size: usize,
    began: Option<Instant>,
}

impl Pace {
    pub(super) fn new(may_read_ahead: bool) -> Self {
        Self {
            most: if may_read_ahead { MOST_IN_A_LOT } else { 1 },
            size: 1,
            began: None,
        }
    }

    /// The size of a lot that begins now. It doubles after a quick lot, and shrinks after a slow one.
    pub(super) fn begin_lot(&mut self) -> usize {
        if self.most > 1 {
            let now = Instant::now();
            if let Some(began) = self.began.replace(now) {
                let fitting = self.size as f64 * TIME_FOR_A_LOT.div_duration_f64(now - began);
                self.size = (fitting as usize).clamp(1, self.most.min(2 * self.size));
            }
        }
        self.size
    }

    /// Whether the lot has taken so long that its answers should wait for the rest no longer.
    pub(super) fn is_overdue(&self) -> bool {
        self.began
            .is_some_and(|began| began.elapsed() > 2 * TIME_FOR_A_LOT)
    }
}
