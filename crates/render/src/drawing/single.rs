//! What makes a single readable on a board without notes: its digit, and its blockers' lines.

use krakoku_explain::evidence::{Blocker, Blocking};
use krakoku_grid::{Candidate, CellSet, HouseKind};

use super::geometry::{CELL, Point, outline};
use super::shapes::Shapes;
use super::symbols::FILLED_CELL_RADIUS;

/// How far the frame of the single's cell runs inside it.
const FRAME_INSET: f64 = 3.0;

pub(super) fn draw(shapes: &mut Shapes, single: Candidate, blocking: &Blocking) {
    for blocker in &blocking.blockers {
        lines(shapes, blocker, single);
    }
    shapes.path("x-base", outline(CellSet::of(single.cell()), FRAME_INSET));
    // The board may lack this candidate, and its ring would then be empty.
    shapes.text("candidate", single.digit(), Point::of_candidate(single));
}

/// One line along a row or a column in each direction, or one to each blocked cell of a box.
fn lines(shapes: &mut Shapes, blocker: &Blocker, single: Candidate) {
    let start = Point::of_cell(blocker.placed.cell());
    let mut ends = blocker.cells;
    if blocker.house.kind() != HouseKind::Box {
        ends = CellSet::from_iter([ends.first(), ends.iter().last()].into_iter().flatten());
    }
    for cell in ends {
        let mut end = Point::of_cell(cell);
        let direction = start.direction_to(end);
        // The line to a naked single stops at its frame.
        if cell == single.cell() {
            end = end - direction * (CELL / 2.0 / direction.x.abs().max(direction.y.abs()));
        }
        let start = start + direction * FILLED_CELL_RADIUS;
        shapes.path("sight", format!("M{start}L{end}"));
    }
}
