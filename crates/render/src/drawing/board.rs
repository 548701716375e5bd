//! The grid and its digits.

use krakoku_grid::{CellSet, Position};

use super::geometry::{BOARD, BOX_SIDE, CELL, Point, SIDE, middle_of_line};
use super::shapes::Shapes;

/// The names of the rows stand left of the board, and those of the columns above it.
const ROW_NAME_X: f64 = -13.0;
const COLUMN_NAME_Y: f64 = -12.0;

/// The lines, and the names of the rows and columns.
pub(crate) fn grid_lines() -> Shapes {
    let mut shapes = Shapes::default();
    // A thin line comes first, so that the path of the thick ones lies on top.
    for index in (1..SIDE).chain([0, SIDE]) {
        let class = if index % BOX_SIDE == 0 {
            "thick"
        } else {
            "thin"
        };
        let at = index as f64 * CELL;
        shapes.path(class, format!("M{at} 0v{BOARD}M0 {at}h{BOARD}"));
    }
    for index in 0..SIDE {
        let number = index + 1;
        let at = middle_of_line(index);
        shapes.text("axis", format!("r{number}"), Point::new(ROW_NAME_X, at));
        shapes.text("axis", format!("c{number}"), Point::new(at, COLUMN_NAME_Y));
    }
    shapes
}

/// The givens, the solved cells and the candidates.
pub(crate) fn digits(position: &Position) -> Shapes {
    digits_in(position, CellSet::full())
}

/// As [`digits`], for only these cells.
pub(crate) fn digits_in(position: &Position, cells: CellSet) -> Shapes {
    let mut shapes = Shapes::default();
    for candidate in position.marks_in(cells) {
        let cell = candidate.cell();
        let digit = candidate.digit();
        if position.value(cell).is_none() {
            shapes.text("candidate", digit, Point::of_candidate(candidate));
        } else if position.givens().contains(cell) {
            shapes.text("given", digit, Point::of_cell(cell));
        } else {
            shapes.text("solved", digit, Point::of_cell(cell));
        }
    }
    shapes
}
