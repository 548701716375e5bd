//! Where things lie on the board, and the outlines of shapes as SVG path data.
//!
//! Only arithmetic and square roots are used, so that every platform draws the same figure.

use std::fmt::{self, Display, Formatter};
use std::ops::{Add, Mul, Sub};

use krakoku_grid::{Candidate, Cell, CellSet, Element};

/// The side of a cell. The page's script has the same two numbers.
pub(crate) const CELL: f64 = 72.0;
/// The distance between neighbouring candidates.
pub(crate) const PITCH: f64 = 22.0;
pub(crate) const BOARD: f64 = 9.0 * CELL;
/// The radius of a candidate's mark.
pub(crate) const DISC: f64 = 9.0;

/// A place, from the board's top left corner. It prints in whole units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point(pub(crate) f64, pub(crate) f64);

impl Point {
    pub(crate) fn of_cell(cell: Cell) -> Self {
        Self(
            cell.column().place() as f64 + 0.5,
            cell.row().place() as f64 + 0.5,
        ) * CELL
    }

    pub(crate) fn of_candidate(candidate: Candidate) -> Self {
        let place = candidate.digit().index();
        Self::of_cell(candidate.cell())
            + Self((place % 3) as f64 - 1.0, (place / 3) as f64 - 1.0) * PITCH
    }

    pub(crate) fn length(self) -> f64 {
        (self.0 * self.0 + self.1 * self.1).sqrt()
    }

    pub(crate) fn unit(self) -> Self {
        self * (1.0 / self.length().max(f64::EPSILON))
    }

    /// After a quarter turn.
    pub(crate) fn turned(self) -> Self {
        Self(-self.1, self.0)
    }

    pub(crate) fn rounded(self) -> (i32, i32) {
        (self.0.round() as i32, self.1.round() as i32)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

impl Display for Point {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (x, y) = self.rounded();
        write!(f, "{x} {y}")
    }
}

pub(crate) fn circle(centre: Point, radius: f64) -> String {
    let (start, across) = (centre - Point(radius, 0.0), 2.0 * radius);
    format!("M{start}a1 1 0 0 0 {across} 0a1 1 0 0 0-{across} 0")
}

pub(crate) fn diamond(centre: Point, radius: f64) -> String {
    format!(
        "M{}l{radius} {radius}-{radius} {radius}-{radius}-{radius}z",
        centre - Point(0.0, radius)
    )
}

/// The rectangle that reaches so far each way from its centre.
pub(crate) fn rectangle(centre: Point, Point(x, y): Point) -> String {
    format!("M{}h{}v{}h-{1}z", centre - Point(x, y), 2.0 * x, 2.0 * y)
}

/// The outline of all that lies within the radius of a line.
pub(crate) fn capsule(from: Point, to: Point, radius: f64) -> String {
    let side = (to - from).unit().turned() * radius;
    format!(
        "M{}L{}A1 1 0 0 0 {}L{}A1 1 0 0 0 {0}",
        from + side,
        to + side,
        to - side,
        from - side
    )
}

/// The head of an arrow that arrives in this direction.
pub(crate) fn head(tip: Point, direction: Point, length: f64) -> String {
    let (back, side) = (
        tip - direction * length,
        direction.turned() * (0.45 * length),
    );
    format!("M{tip} {} {}z", back + side, back - side)
}

/// A few rectangles that hold just these cells, so far inside their edges.
pub(crate) fn outline(mut cells: CellSet, inset: f64) -> String {
    let mut path = String::new();
    while let Some(first) = cells.first() {
        let (top, left) = (first.row().place(), first.column().place());
        let run = |row, right| {
            (left..=right)
                .map(|column| Cell::at(row, column))
                .collect::<CellSet>()
        };
        let right = (left..9)
            .take_while(|&right| run(top, right).is_subset(cells))
            .last()
            .unwrap_or(left);
        let bottom = (top..9)
            .take_while(|&row| run(row, right).is_subset(cells))
            .last()
            .unwrap_or(top);
        cells -= (top..=bottom).map(|row| run(row, right)).collect();
        let (from, to) = (
            Point::of_cell(first),
            Point::of_cell(Cell::at(bottom, right)),
        );
        path += &rectangle(
            (from + to) * 0.5,
            (to - from) * 0.5 + Point(1.0, 1.0) * (CELL / 2.0 - inset),
        );
    }
    path
}
