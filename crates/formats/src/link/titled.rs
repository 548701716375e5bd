//! What a link holds.

use krakoku_grid::Position;

/// A position and the title that its link gives it.
pub(crate) struct Titled {
    pub(crate) position: Position,
    pub(crate) title: String,
}

impl From<Position> for Titled {
    fn from(position: Position) -> Self {
        Self {
            position,
            title: String::new(),
        }
    }
}
