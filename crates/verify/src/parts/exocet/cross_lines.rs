//! What the checks of all exocets ask about one digit's cross-lines.

use krakoku_grid::{Cell, CellSet, Digit, HouseSet};
use krakoku_record::Exocet;

pub(crate) fn stated_covers(exocet: &Exocet, digit: Digit) -> HouseSet {
    let houses = exocet.cover_houses.get(&digit);
    houses.copied().unwrap_or_default()
}

/// Whether one digit can take one of these cells in each of the lines.
pub(super) fn fits_in_each(lines: HouseSet, cells: CellSet) -> bool {
    let Some(line) = lines.first() else {
        return true;
    };
    let fits_beside = |cell: Cell| {
        let others = lines - HouseSet::from_iter(cell.houses());
        fits_in_each(others, cells - cell.peers())
    };
    (cells & line.cells()).iter().any(fits_beside)
}
