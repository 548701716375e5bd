//! The cells in which a base's digits turn up again.

use krakoku_grid::{CellSet, DigitSet, Position};

use crate::lock::Lock;

/// A cell, or some cells of one lock, that hold exactly one of the base's two digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    cells: CellSet,
    lock: Option<Lock>,
}

impl Target {
    /// Its cells: one, or two or three that are locked.
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// What keeps several cells from holding two base digits.
    pub fn lock(&self) -> Option<&Lock> {
        self.lock.as_ref()
    }

    /// The target within an object, if that has room for exactly one of the
    /// base `digits`.
    pub(crate) fn within(position: &Position, object: CellSet, digits: DigitSet) -> Option<Self> {
        let cells = object.filter(|cell| position.digits(cell).intersects(digits));
        let lock = match cells.len() {
            0 => return None,
            1 => None,
            _ => Some(*Lock::all_on(position, cells, digits).first()?),
        };
        Some(Self { cells, lock })
    }
}
