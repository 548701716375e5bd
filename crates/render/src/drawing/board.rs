//! The grid and its digits.

use krakoku_grid::Position;

use super::geometry::{BOARD, CELL, Point};
use super::shape::Shapes;

/// The lines, and the names of the rows and columns.
pub(crate) fn rules() -> Shapes {
    Shapes::of(|shapes| {
        for place in (1..9).chain([0, 9]) {
            let at = f64::from(place) * CELL;
            shapes.path(
                if place % 3 == 0 { "thick" } else { "thin" },
                format!("M{at} 0v{BOARD}M0 {at}h{BOARD}"),
            );
        }
        for number in 1..=9 {
            let at = (f64::from(number) - 0.5) * CELL;
            shapes.text("axis", format!("r{number}"), Point(-13.0, at));
            shapes.text("axis", format!("c{number}"), Point(at, -12.0));
        }
    })
}

pub(crate) fn digits(position: &Position) -> Shapes {
    Shapes::of(|shapes| {
        for candidate in position.marks() {
            let (cell, digit) = (candidate.cell(), candidate.digit());
            match position.value(cell) {
                Some(_) if position.givens().contains(cell) => {
                    shapes.text("given", digit, Point::of_cell(cell));
                }
                Some(_) => shapes.text("solved", digit, Point::of_cell(cell)),
                None => shapes.text("candidate", digit, Point::of_candidate(candidate)),
            }
        }
    })
}
