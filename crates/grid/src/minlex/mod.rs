//! The canonical form by which equivalent positions are recognised.
//!
//! A position that has lost candidates is first given the one form that it shares with all its
//! equivalents. Whatever is then done to that form is done alike for all of them. So it does not
//! matter which of several symmetries is taken to make its filled cells least.

mod filled;
mod orders;
mod removed;

use std::array;

use crate::element::Element;
use crate::geometry::Digit;
use crate::position::Position;

impl Position {
    /// The canonical form. Two positions have the same form exactly if rearranging the grid and
    /// relabelling its digits turns the filled cells and the candidates of one into those of the
    /// other.
    ///
    /// The form is itself such an equivalent. Its filled cells are all givens, and make the least
    /// 81-character line that they can, blanks lowest.
    ///
    /// ```
    /// use krakoku_grid::{Position, Symmetry};
    ///
    /// let line =
    ///     ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";
    /// let puzzle: Position = line.parse()?;
    /// assert_eq!(Symmetry::nth(2026).position(&puzzle).minlex(), puzzle.minlex());
    ///
    /// let mut sukaku = Position::empty();
    /// sukaku.eliminate("5r1c1".parse()?);
    /// assert_eq!(sukaku.minlex().removed().len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn minlex(&self) -> Self {
        let mut form = *self;
        if !form.removed().is_empty() {
            form = removed::canonical_symmetry(&form).position(&form);
        }
        if !form.filled().is_empty() {
            form = filled::least_symmetry(&form).position(&form);
        }
        let marks = array::from_fn(|index| form.marked(Digit::from_index(index)));
        Self::from_parts(marks, form.filled(), form.filled())
    }
}
