//! The canonical form by which equivalent positions are recognised.
//!
//! A position that has lost candidates is first given the one form that it shares with all its
//! equivalents. Whatever is then done to that form is done alike for all of them. So it does not
//! matter which of several symmetries is taken to make its filled cells least.

mod filled;
mod removed;

use std::array;

use crate::element::Element;
use crate::geometry::Digit;
use crate::position::Position;
use crate::symmetry::Symmetry;

/// The rows of each band, or the columns of each stack, a bit for each.
const BANDS: [u16; 3] = [0o007, 0o070, 0o700];
const ALL_LINES: u16 = 0o777;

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
    /// let puzzle: Position =
    ///     ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....".parse()?;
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

/// The lines that may follow those that are written: the rest of the band that is begun, or else
/// any line that is left.
fn next_lines(written: u16) -> impl Iterator<Item = usize> {
    let is_begun = |&band: &u16| written & band != 0 && written & band != band;
    let allowed = BANDS.into_iter().find(is_begun).unwrap_or(ALL_LINES) & !written;
    (0..9).filter(move |line| allowed >> line & 1 == 1)
}

/// The symmetry that writes the rows and the columns in these orders, and labels the digits in the
/// order of their ranks.
fn symmetry_writing(
    is_transposed: bool,
    rows: [u8; 9],
    columns: [u8; 9],
    ranks: [u8; 9],
) -> Symmetry {
    let mut digits: [u8; 9] = array::from_fn(|digit| digit as u8);
    digits.sort_by_key(|&digit| ranks[usize::from(digit)]);
    Symmetry::new(is_transposed, places(rows), places(columns), places(digits))
        .expect("lines are written band by band")
}

/// The place that each of nine things has in this order.
fn places(order: [u8; 9]) -> [u8; 9] {
    let mut places = [0; 9];
    for (place, thing) in (0..).zip(order) {
        places[usize::from(thing)] = place;
    }
    places
}
