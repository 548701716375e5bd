//! Dirty marks: what is new in a position, for a finder that had no pattern in an earlier one.

use crate::element::Element;
use crate::geometry::{CellSet, Digit, DigitSet, HouseSet};
use crate::position::Position;

/// A position, with what has changed since some finder found no pattern. A pattern that depends
/// only on things that are unchanged cannot be there now either, so the finder may pass over those.
///
/// ```
/// use krakoku_grid::{Changes, Position};
///
/// let earlier = Position::empty();
/// let mut position = earlier;
/// position.eliminate("7r5c6".parse()?);
/// assert_eq!(Changes::since(&earlier, &position).houses().to_string(), "r5c6b5");
/// # Ok::<(), krakoku_grid::NameError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Changes<'a> {
    position: &'a Position,
    earlier: Option<&'a Position>,
}

impl<'a> Changes<'a> {
    /// A position in which everything is new.
    pub fn all(position: &'a Position) -> Self {
        let earlier = None;
        Self { position, earlier }
    }

    /// What has changed from one position to another.
    pub fn since(earlier: &'a Position, position: &'a Position) -> Self {
        let earlier = Some(earlier);
        Self { position, earlier }
    }

    /// The position as it is now.
    pub fn position(&self) -> &'a Position {
        self.position
    }

    /// The earlier position, if there is one.
    pub fn earlier(&self) -> Option<&'a Position> {
        self.earlier
    }

    /// The cells that have been filled, or have other candidates.
    pub fn cells(&self) -> CellSet {
        Digit::all().map(|digit| self.places_of(digit)).collect()
    }

    /// The houses of those cells.
    pub fn houses(&self) -> HouseSet {
        self.cells().houses()
    }

    /// The digits that have other places.
    pub fn digits(&self) -> DigitSet {
        DigitSet::full().filter(|digit| !self.places_of(digit).is_empty())
    }

    /// The cells that have lost or gained this candidate.
    fn places_of(&self, digit: Digit) -> CellSet {
        self.earlier.map_or(CellSet::full(), |earlier| {
            let (before, now) = (earlier.places(digit), self.position.places(digit));
            (before - now) | (now - before)
        })
    }
}
