//! The tints on houses and the frames around cells.

use krakoku_explain::evidence::{CellGroup, HouseGroup, HouseRole};
use krakoku_grid::{DigitSet, House, HouseKind, HouseSet};

use super::geometry::{BOARD, CELL, Point, outline};
use super::shapes::Shapes;
use super::symbols;

/// How far an edge runs inside its cells. Covers and frames lie further in than bases, so that both
/// edges show where they meet.
const BASE_INSET: f64 = 1.0;
const COVER_INSET: f64 = 3.0;
const FRAME_INSET: f64 = 3.0;

/// The index of the middle one of a house's nine cells.
const MIDDLE_CELL: usize = 4;
/// Where the digits of an exocet's cover lines stand: below a column, and right of a row.
const BOTTOM_MARGIN_Y: f64 = BOARD + 12.0;
const RIGHT_MARGIN_X: f64 = BOARD + 11.0;
/// The right margin is narrow, so a row's digits stand one above another, this far apart.
const MARGIN_DIGIT_PITCH: f64 = 17.0;

/// Tints the houses. The digits of cover lines go among the `marks`, in front of all frames.
pub(super) fn houses(shapes: &mut Shapes, marks: &mut Shapes, groups: &[HouseGroup]) {
    let is_cover_line = |group: &&HouseGroup| group.role == HouseRole::CoverLine;
    let (cover_lines, others): (Vec<_>, Vec<_>) = groups.iter().partition(is_cover_line);
    for group in others {
        for house in group.houses {
            tint(shapes, house, group.role);
        }
    }
    // One line may cover several digits. It is tinted once, and has them all in the margin.
    let lines: HouseSet = cover_lines.iter().map(|group| group.houses).collect();
    for line in lines {
        let digits = cover_lines
            .iter()
            .filter(|group| group.houses.contains(line))
            .map(|group| group.digits)
            .collect();
        tint(shapes, line, HouseRole::CoverLine);
        margin_digits(marks, line, digits);
    }
}

/// Frames the cells, if their role has a frame.
pub(super) fn frame(shapes: &mut Shapes, group: &CellGroup) {
    if let Some(class) = symbols::frame_class(group.role) {
        shapes.path(class, outline(group.cells, FRAME_INSET));
    }
}

fn tint(shapes: &mut Shapes, house: House, role: HouseRole) {
    let inset = match role {
        HouseRole::Cover | HouseRole::CoverLine => COVER_INSET,
        _ => BASE_INSET,
    };
    shapes.path(symbols::house_class(role), outline(house.cells(), inset));
}

fn margin_digits(shapes: &mut Shapes, house: House, digits: DigitSet) {
    let middle = Point::of_cell(house.cell(MIDDLE_CELL));
    match house.kind() {
        HouseKind::Column => shapes.text("margin", digits, Point::new(middle.x, BOTTOM_MARGIN_Y)),
        // A box has no margin, so its digits stand on a corner of its middle cell.
        HouseKind::Box => shapes.text("margin", digits, middle - Point::diagonal(CELL / 2.0)),
        HouseKind::Row => {
            let middle_index = (digits.len() - 1) as f64 / 2.0;
            for (index, digit) in digits.iter().enumerate() {
                let down = (index as f64 - middle_index) * MARGIN_DIGIT_PITCH;
                shapes.text("margin", digit, Point::new(RIGHT_MARGIN_X, middle.y + down));
            }
        }
    }
}
