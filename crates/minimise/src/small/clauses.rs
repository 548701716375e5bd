//! A set of clauses in one machine word.

use std::iter;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// A set of a proof's clauses, with a bit for each clause's number.
#[derive(Clone, Copy, Default)]
pub(super) struct Clauses(u64);

impl Clauses {
    pub(super) const EMPTY: Self = Self(0);

    /// The most clauses that a proof may have. One bit is spare, for the shift in `below`.
    pub(super) const CAPACITY: usize = u64::BITS as usize - 1;

    /// The clauses whose numbers are below `count`.
    pub(super) fn below(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    #[inline]
    pub(super) fn of(clause: usize) -> Self {
        Self(1 << clause)
    }

    #[inline]
    pub(super) fn with(self, clause: usize) -> Self {
        self | Self::of(clause)
    }

    #[inline]
    pub(super) fn without(self, clause: usize) -> Self {
        self - Self::of(clause)
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(super) fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub(super) fn len(self) -> u32 {
        self.0.count_ones()
    }

    #[inline]
    pub(super) fn first(self) -> Option<usize> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as usize)
    }

    pub(super) fn last(self) -> Option<usize> {
        self.0.checked_ilog2().map(|clause| clause as usize)
    }

    /// The numbers of its clauses, lowest first.
    #[inline]
    pub(super) fn iter(mut self) -> impl Iterator<Item = usize> {
        iter::from_fn(move || {
            let clause = self.first()?;
            self.0 &= self.0 - 1;
            Some(clause)
        })
    }
}

impl FromIterator<usize> for Clauses {
    fn from_iter<I: IntoIterator<Item = usize>>(clauses: I) -> Self {
        clauses.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl BitAnd for Clauses {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Clauses {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Clauses {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Sub for Clauses {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
