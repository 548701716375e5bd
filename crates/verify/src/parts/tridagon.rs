//! The shapes of a tridagon and of a remote triple.

use krakoku_grid::{Cell, CellSet, HouseKind, HouseSet};

const CELLS: usize = 12;
const BOXES: usize = 4;
/// The rows and columns of two bands and two stacks.
const LINES: usize = 12;

/// Whether the cells are a diagonal in each of four boxes that form a rectangle, and an odd number
/// of those diagonals are odd permutations.
pub(super) fn is_tridagon(cells: CellSet) -> bool {
    let boxes: HouseSet = cells.iter().map(Cell::block).collect();
    let lines = boxes.cells().houses() - HouseKind::Box.houses();
    let mut inversions = 0;
    for cell in cells {
        let others_in_box = (cells & cell.block().cells()).without(cell);
        if others_in_box.intersects(cell.row().cells() | cell.column().cells()) {
            return false;
        }
        let is_below_and_left = |it: Cell| it.row() > cell.row() && it.column() < cell.column();
        inversions += others_in_box.filter(is_below_and_left).len();
    }
    cells.len() == CELLS && boxes.len() == BOXES && lines.len() == LINES && inversions % 2 == 1
}

/// The three cells that hold all three digits, if these are eleven cells of a tridagon. They form a
/// rectangle with the twelfth cell.
pub(super) fn remote_triple(eleven: CellSet) -> Option<CellSet> {
    let twelfth = (!eleven).iter().find(|&it| is_tridagon(eleven.with(it)))?;
    let in_row = (eleven & twelfth.row().cells()).single()?;
    let in_column = (eleven & twelfth.column().cells()).single()?;
    let corner = (eleven & in_column.row().cells() & in_row.column().cells()).single()?;
    Some(CellSet::from_iter([in_row, in_column, corner]))
}
