//! The cells in which a base's digits turn up again.

use krakoku_grid::{CellSet, DigitSet, Position};

use crate::lock::Lock;

/// A cell, or a locked pair of cells, that holds exactly one of the base's two digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    cells: CellSet,
    lock: Option<Lock>,
}

impl Target {
    /// Its one or two cells.
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// What keeps a pair of cells from holding two base digits.
    pub fn lock(&self) -> Option<&Lock> {
        self.lock.as_ref()
    }

    /// The target within an object of one or two cells, if that has room for exactly one of the
    /// base `digits`.
    pub(crate) fn within(position: &Position, object: CellSet, digits: DigitSet) -> Option<Self> {
        let cells = object.filter(|cell| position.digits(cell).meets(digits));
        let lock = match cells.len() {
            0 => return None,
            1 => None,
            _ => Some(*Lock::all_on(position, cells, digits).first()?),
        };
        Some(Self { cells, lock })
    }
}
