//! The zones of a Weak Exocet.

use krakoku_grid::{Cell, CellSet, HouseSet, Position};
use krakoku_record::{Exocet, Zones};

use super::cross_lines::fits_in_each;
use super::frame::Frame;
use crate::fault::{Result, require};

/// The Z zone lies in lines whose S cells have no base digit. Each Y cell is alone in its line in
/// having one, and without it each base digit fits at most twice in the S cells.
pub(super) fn check(position: &Position, exocet: &Exocet, frame: &Frame, zones: &Zones) -> Result {
    let marked: CellSet = exocet.digits.iter().map(|it| position.marked(it)).collect();
    let marked_beside =
        |cell: Cell| cell.house(frame.line.kind()).cells() & exocet.s_cells & marked;
    let far_lines = (exocet.base.houses() & frame.across.houses()).cells();
    let is_z_cell = |cell| far_lines.contains(cell) && marked_beside(cell).is_empty();
    let is_y_cell = |cell| {
        let rest = exocet.s_cells.without(cell);
        let fits_thrice = |it| fits_in_each(exocet.cross_lines, position.marked(it) & rest);
        marked_beside(cell) == CellSet::of(cell) && !exocet.digits.iter().any(fits_thrice)
    };
    require!(
        !zones.z.is_empty() && !zones.z.intersects(frame.band()) && zones.z.iter().all(is_z_cell),
        Exocet,
        "{} is no Z zone",
        zones.z
    );
    require!(
        !zones.y.is_empty() && zones.y.iter().all(is_y_cell),
        Exocet,
        "{} is no Y cell",
        zones.y
    );
    let z_bands = (zones.z.iter().map(Cell::block).collect::<HouseSet>())
        .cells()
        .houses()
        & frame.line.kind().houses();
    let w_zone = z_bands.cells() - far_lines - exocet.cross_lines.cells();
    require!(zones.w == w_zone, Exocet, "its W zone is {w_zone}");
    Ok(())
}
