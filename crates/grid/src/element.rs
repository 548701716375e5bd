//! What digits, cells, houses, candidates and truths have in common: each is numbered from 0.

use crate::bits::Bits;

/// A thing of which the grid has a fixed number: a digit, cell, house, candidate or truth.
///
/// ```
/// use krakoku_grid::{Cell, Element};
///
/// assert_eq!(Cell::all().len(), Cell::COUNT);
/// assert_eq!(Cell::from_index(10).to_string(), "r2c2");
/// ```
pub trait Element: Copy + Ord {
    /// How a set of them is stored.
    type Bits: Bits;

    /// How many there are.
    const COUNT: usize;

    /// Its place among them, from 0.
    fn index(self) -> usize;

    /// The one at this place.
    ///
    /// # Panics
    /// If `index` is not below [`COUNT`](Self::COUNT).
    fn from_index(index: usize) -> Self;

    /// All of them, in order.
    fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..Self::COUNT).map(Self::from_index)
    }
}

/// Implements [`Element`] for a newtype around its index.
macro_rules! element {
    ($name:ident, $count:expr, $bits:ty) => {
        impl $crate::element::Element for $name {
            /// How a set of them is stored.
            type Bits = $bits;
            const COUNT: usize = $count;

            #[inline]
            fn index(self) -> usize {
                self.0.into()
            }

            #[inline]
            fn from_index(index: usize) -> Self {
                assert!(index < $count, concat!("no such ", stringify!($name)));
                Self(index as _)
            }
        }
    };
}
pub(crate) use element;
