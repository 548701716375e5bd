//! Where things lie on the board, and the outlines of shapes as SVG path data.
//!
//! Only arithmetic and square roots are used, so that every platform draws the same figure.

use std::fmt::{self, Display, Formatter};
use std::ops::{Add, Mul, Sub};

use krakoku_grid::{Candidate, Cell, CellSet, Element};

/// The cells along a side of the board, and along a side of a box.
pub(super) const SIDE: usize = 9;
pub(super) const BOX_SIDE: usize = 3;
/// The side of a cell. `web/board.js` has this number too.
pub(super) const CELL: f64 = 72.0;
/// The distance between neighbouring candidates. `web/board.js` has this number too.
const PITCH: f64 = 22.0;
/// The side of the board.
pub(crate) const BOARD: f64 = SIDE as f64 * CELL;
/// The radius of a candidate's mark.
pub(super) const MARK_RADIUS: f64 = 9.0;
/// Half the width of an arrow's head, as a share of its length.
const HEAD_SPREAD: f64 = 0.45;

/// A place, from the board's top left corner, or the way from one place to another. It prints in
/// whole units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Point {
    pub(super) x: f64,
    pub(super) y: f64,
}

impl Point {
    pub(super) const ORIGIN: Self = Self::new(0.0, 0.0);

    pub(super) const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// Equally far to the right and down.
    pub(super) const fn diagonal(distance: f64) -> Self {
        Self::new(distance, distance)
    }

    /// The centre of a cell.
    pub(super) fn of_cell(cell: Cell) -> Self {
        let x = middle_of_line(cell.column().place());
        let y = middle_of_line(cell.row().place());
        Self::new(x, y)
    }

    /// The centre of a candidate. A cell has them in three rows, with the 5 in its centre.
    pub(super) fn of_candidate(candidate: Candidate) -> Self {
        let index = candidate.digit().index();
        let right = (index % BOX_SIDE) as f64 - 1.0;
        let down = (index / BOX_SIDE) as f64 - 1.0;
        Self::of_cell(candidate.cell()) + Self::new(right, down) * PITCH
    }

    pub(super) fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub(super) fn distance_to(self, other: Self) -> f64 {
        (other - self).length()
    }

    /// The way to the other point, with a length of 1. It is zero if they are the same.
    pub(super) fn direction_to(self, other: Self) -> Self {
        (other - self) * (1.0 / self.distance_to(other).max(f64::EPSILON))
    }

    /// After a quarter turn.
    pub(super) fn perpendicular(self) -> Self {
        Self::new(-self.y, self.x)
    }

    pub(super) fn rounded(self) -> (i32, i32) {
        (self.x.round() as i32, self.y.round() as i32)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Display for Point {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (x, y) = self.rounded();
        write!(f, "{x} {y}")
    }
}

/// The coordinate of the middle of the row or column with this index.
pub(super) fn middle_of_line(index: usize) -> f64 {
    (index as f64 + 0.5) * CELL
}

/// Two half circles. Their arcs ask for a radius of 1, which SVG scales up until they fit.
pub(super) fn circle(centre: Point, radius: f64) -> String {
    let left = centre - Point::new(radius, 0.0);
    let diameter = 2.0 * radius;
    format!("M{left}a1 1 0 0 0 {diameter} 0a1 1 0 0 0-{diameter} 0")
}

pub(super) fn diamond(centre: Point, radius: f64) -> String {
    let top = centre - Point::new(0.0, radius);
    format!("M{top}l{radius} {radius}-{radius} {radius}-{radius}-{radius}z")
}

pub(super) fn rectangle(centre: Point, half_size: Point) -> String {
    let corner = centre - half_size;
    let width = 2.0 * half_size.x;
    let height = 2.0 * half_size.y;
    format!("M{corner}h{width}v{height}h-{width}z")
}

/// The outline of all that lies within the radius of a line: two sides, and two round ends.
pub(super) fn capsule(from: Point, to: Point, radius: f64) -> String {
    let side = from.direction_to(to).perpendicular() * radius;
    let [a, b, c, d] = [from + side, to + side, to - side, from - side];
    format!("M{a}L{b}A1 1 0 0 0 {c}L{d}A1 1 0 0 0 {a}")
}

/// The head of an arrow that arrives in this direction.
pub(super) fn arrow_head(tip: Point, direction: Point, length: f64) -> String {
    let back = tip - direction * length;
    let side = direction.perpendicular() * (HEAD_SPREAD * length);
    format!("M{tip} {} {}z", back + side, back - side)
}

/// A few rectangles that hold just these cells. Each runs `inset` inside the edges of its cells.
pub(super) fn outline(mut cells: CellSet, inset: f64) -> String {
    let mut path = String::new();
    while let Some(top_left) = cells.first() {
        let bottom_right = far_corner(top_left, cells);
        cells -= cells_between(top_left, bottom_right);
        let from = Point::of_cell(top_left);
        let to = Point::of_cell(bottom_right);
        let half_size = (to - from) * 0.5 + Point::diagonal(CELL / 2.0 - inset);
        path += &rectangle((from + to) * 0.5, half_size);
    }
    path
}

/// Grows a rectangle within the cells, first to the right and then down. Returns its last cell.
fn far_corner(top_left: Cell, cells: CellSet) -> Cell {
    let fits = |row, column| {
        let is_on_board = row < SIDE && column < SIDE;
        is_on_board && cells_between(top_left, Cell::at(row, column)).is_subset(cells)
    };
    let mut row = top_left.row().place();
    let mut column = top_left.column().place();
    while fits(row, column + 1) {
        column += 1;
    }
    while fits(row + 1, column) {
        row += 1;
    }
    Cell::at(row, column)
}

fn cells_between(top_left: Cell, bottom_right: Cell) -> CellSet {
    let mut cells = CellSet::EMPTY;
    for row in top_left.row().place()..=bottom_right.row().place() {
        for column in top_left.column().place()..=bottom_right.column().place() {
            cells.insert(Cell::at(row, column));
        }
    }
    cells
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_in_an_l_take_two_rectangles() {
        let cells = [Cell::at(0, 0), Cell::at(0, 1), Cell::at(1, 0)];
        let path = outline(cells.into_iter().collect(), 2.0);
        assert_eq!(path, "M2 2h140v68h-140zM2 74h68v68h-68z");
    }
}
