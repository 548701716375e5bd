//! The truths that may force something, in the order in which they were narrowed.

use krakoku_grid::{Candidate, Element, Truth};

use crate::places::KINDS;

/// Each candidate is removed once, and narrows its truths. One more is written without being kept.
const ROOM: usize = KINDS * Candidate::COUNT + 1;

/// A queue that is [cleared](Self::clear) before each assumption.
pub(super) struct Queue {
    truths: Box<[Truth; ROOM]>,
    next: usize,
    end: usize,
}

impl Default for Queue {
    fn default() -> Self {
        Self {
            truths: Box::new([Truth::default(); ROOM]),
            next: 0,
            end: 0,
        }
    }
}

impl Queue {
    pub(super) fn clear(&mut self) {
        (self.next, self.end) = (0, 0);
    }

    /// Adds the truth if it is wanted, [without a branch](krakoku_grid::branchless).
    #[inline(always)]
    pub(super) fn push_if(&mut self, is_wanted: bool, truth: Truth) {
        self.truths[self.end] = truth;
        self.end += usize::from(is_wanted);
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<Truth> {
        let truth = *self.truths[..self.end].get(self.next)?;
        self.next += 1;
        Some(truth)
    }
}
