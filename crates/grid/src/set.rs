//! Bitsets typed by their element, so that digits, cells and candidates cannot be mixed.

use std::cmp::Ordering;
use std::convert::Infallible;
use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, ControlFlow, Not, Sub, SubAssign};

use crate::bits::Bits;
use crate::element::Element;

/// A set of digits, cells, houses, candidates or truths, one bit each.
///
/// `&`, `|`, `-` and `!` are intersection, union, difference and complement.
///
/// ```
/// use krakoku_grid::{CellSet, House};
///
/// let row: House = "r1".parse()?;
/// let block: House = "b1".parse()?;
/// assert_eq!((row.cells() & block.cells()).to_string(), "r1c123");
/// assert_eq!((row.cells() - block.cells()).len(), 6);
/// assert_eq!((!CellSet::EMPTY).len(), 81);
/// # Ok::<(), krakoku_grid::NameError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Set<T: Element>(pub(crate) T::Bits);

impl<T: Element> Set<T> {
    /// The set with no member.
    pub const EMPTY: Self = Self(T::Bits::ZERO);

    /// The set of every `T`.
    #[inline]
    pub fn full() -> Self {
        Self(T::Bits::below(T::COUNT))
    }

    /// The set of one member.
    #[inline]
    pub fn of(member: T) -> Self {
        Self::EMPTY.with(member)
    }

    /// The members of at least one of the sets, and of at least two.
    #[inline]
    pub fn once_and_twice(sets: impl IntoIterator<Item = Self>) -> (Self, Self) {
        let mut once = Self::EMPTY;
        let mut twice = Self::EMPTY;
        for set in sets {
            twice |= once & set;
            once |= set;
        }
        (once, twice)
    }

    /// The number of members.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.count()
    }

    /// Whether it has no member.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_zero()
    }

    /// Whether `member` is in it.
    #[inline]
    pub fn contains(&self, member: T) -> bool {
        self.0.has(member.index())
    }

    /// Adds a member.
    #[inline]
    pub fn insert(&mut self, member: T) {
        self.0.set(member.index());
    }

    /// Removes a member, if it is there.
    #[inline]
    pub fn remove(&mut self, member: T) {
        self.0.clear(member.index());
    }

    /// This set and one more member.
    #[inline]
    #[must_use]
    pub fn with(mut self, member: T) -> Self {
        self.insert(member);
        self
    }

    /// This set less one member.
    #[inline]
    #[must_use]
    pub fn without(mut self, member: T) -> Self {
        self.remove(member);
        self
    }

    /// Whether the sets share a member.
    #[inline]
    pub fn intersects(&self, other: Self) -> bool {
        !(*self & other).is_empty()
    }

    /// Whether every member is in `other`.
    #[inline]
    pub fn is_subset(&self, other: Self) -> bool {
        (*self - other).is_empty()
    }

    /// The lowest member.
    #[inline]
    pub fn first(&self) -> Option<T> {
        self.iter().next()
    }

    /// The member, if there is exactly one.
    #[inline]
    pub fn single(&self) -> Option<T> {
        let mut members = self.iter();
        members.next().filter(|_| members.rest.is_zero())
    }

    /// Whether it has two members or more.
    #[inline]
    pub fn has_several(&self) -> bool {
        self.0.has_several()
    }

    /// The two members, if there are exactly two.
    #[inline]
    pub fn pair(&self) -> Option<[T; 2]> {
        let mut members = self.iter();
        let pair = [members.next()?, members.next()?];
        members.rest.is_zero().then_some(pair)
    }

    /// The members, lowest first.
    #[inline]
    pub fn iter(&self) -> Members<T> {
        Members {
            rest: self.0,
            word: 0,
        }
    }

    /// As [`iter`](Self::iter), but quicker for a few candidates or truths that lie anywhere.
    #[inline]
    pub(crate) fn iter_sparse(&self) -> impl Iterator<Item = T> {
        let (mut rest, mut used_words) = (self.0, self.0.used_words());
        std::iter::from_fn(move || rest.pop_sparse(&mut used_words).map(T::from_index))
    }

    /// The members that pass a test.
    #[inline]
    #[must_use]
    pub fn filter(&self, mut keep: impl FnMut(T) -> bool) -> Self {
        self.iter().filter(|&member| keep(member)).collect()
    }

    /// Visits each subset of `size` members, in lexical order, until `visit` breaks.
    pub fn subsets<B>(
        &self,
        size: usize,
        visit: &mut impl FnMut(Self) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.extend_subset(Self::EMPTY, size, visit)
    }

    /// Visits all of its [`subsets`](Self::subsets) of `size` members.
    #[inline]
    pub fn for_each_subset(&self, size: usize, mut visit: impl FnMut(Self)) {
        let ControlFlow::Continue(()) = self.subsets::<Infallible>(size, &mut |subset| {
            visit(subset);
            ControlFlow::Continue(())
        });
    }

    /// Visits `chosen` with each choice of `missing` members more.
    fn extend_subset<B>(
        &self,
        chosen: Self,
        missing: usize,
        visit: &mut impl FnMut(Self) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if missing == 0 {
            return visit(chosen);
        }
        let mut members = self.iter();
        for _ in missing..=self.len() {
            let Some(member) = members.next() else { break };
            Self(members.rest).extend_subset(chosen.with(member), missing - 1, visit)?;
        }
        ControlFlow::Continue(())
    }
}

/// The members of a [`Set`], lowest first.
#[derive(Clone)]
pub struct Members<T: Element> {
    rest: T::Bits,
    /// How many leading words of `rest` are known to be empty.
    word: usize,
}

impl<T: Element> Iterator for Members<T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        self.rest.pop(&mut self.word).map(T::from_index)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.rest.count();
        (count, Some(count))
    }
}

impl<T: Element> ExactSizeIterator for Members<T> {}

impl<T: Element + fmt::Debug> fmt::Debug for Members<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Set::<T>(self.rest).fmt(f)
    }
}

impl<T: Element + fmt::Debug> fmt::Debug for Set<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl<T: Element> Default for Set<T> {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// Sets compare as their lists of members do.
impl<T: Element> Ord for Set<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        // The lists agree up to the first member that only one has. The other list either goes on
        // with a greater member, or has ended.
        let Some(first) = ((*self - *other) | (*other - *self)).first() else {
            return Ordering::Equal;
        };
        let goes_on = |set: &Self| !set.is_subset(Self(T::Bits::below(first.index())));
        if self.contains(first) {
            if goes_on(other) {
                Ordering::Less
            } else {
                Ordering::Greater
            }
        } else if goes_on(self) {
            Ordering::Greater
        } else {
            Ordering::Less
        }
    }
}

impl<T: Element> PartialOrd for Set<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T: Element> IntoIterator for Set<T> {
    type Item = T;
    type IntoIter = Members<T>;

    #[inline]
    fn into_iter(self) -> Members<T> {
        self.iter()
    }
}

impl<T: Element> Extend<T> for Set<T> {
    #[inline]
    fn extend<I: IntoIterator<Item = T>>(&mut self, members: I) {
        members.into_iter().for_each(|member| self.insert(member));
    }
}

impl<T: Element> FromIterator<T> for Set<T> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(members);
        set
    }
}

/// Collecting sets gives their union.
impl<T: Element> FromIterator<Set<T>> for Set<T> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, BitOr::bitor)
    }
}

impl<T: Element> Not for Set<T> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::full() - self
    }
}

/// Implements an operator and its assigning form by one method of [`Bits`].
macro_rules! operator {
    ($operator:ident $method:ident, $assigning:ident $assign:ident, $bits:ident) => {
        impl<T: Element> $operator for Set<T> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$bits(other.0))
            }
        }

        impl<T: Element> $assigning for Set<T> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                self.0 = self.0.$bits(other.0);
            }
        }
    };
}
operator!(BitAnd bitand, BitAndAssign bitand_assign, and);
operator!(BitOr bitor, BitOrAssign bitor_assign, or);
operator!(Sub sub, SubAssign sub_assign, and_not);
