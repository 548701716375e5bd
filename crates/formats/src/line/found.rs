//! What the readers of a line return.

use krakoku_grid::Position;

use crate::format::Format;

/// A puzzle of a line.
pub(crate) struct Found {
    pub(crate) format: Format,
    pub(crate) position: Position,
    pub(crate) label: String,
}
