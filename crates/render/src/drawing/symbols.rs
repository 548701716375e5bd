//! How each role of a diagram looks, on the board and in the legend.
//!
//! The roles will grow. One that has no look here is drawn in the plainest way of its kind, and the
//! legend still names it.

use krakoku_explain::evidence::{ArrowKind, CandidateRole, CellGroup, CellRole, HouseRole};

use super::geometry::{MARK_RADIUS, Point, circle, diamond, rectangle};
use super::shapes::Shapes;

/// From a fin's centre to a corner of its diamond.
const DIAMOND_RADIUS: f64 = MARK_RADIUS + 4.0;
/// The outer of a placement's two rings.
const OUTER_RING_RADIUS: f64 = MARK_RADIUS + 3.0;
/// The disc behind a filled cell that is part of the pattern.
pub(super) const FILLED_CELL_RADIUS: f64 = 21.0;
/// From the centre of a blocked cell's cross to the end of an arm, across and down.
const CROSS_REACH: f64 = 11.0;
/// An elimination is struck through from its lower left. The stroke breaks off in the middle, so
/// that the digit can still be read.
const STRIKE_START: Point = Point::new(-11.0, 11.0);
const STRIKE_PATH: &str = "l6-6m10-10l6-6";

/// Half the size of the box behind a label of one character, and of several.
const SHORT_LABEL: Point = Point::new(8.0, 8.0);
const LONG_LABEL: Point = Point::new(10.0, 8.0);
/// The radius of the disc behind a chain's letter.
pub(super) const CHAIN_LETTER_RADIUS: f64 = 8.0;
/// Half the size of the box behind a line's number: this, and more width for each figure.
const NUMBER_BOX: Point = Point::new(2.0, 5.0);
const NUMBER_BOX_PER_FIGURE: Point = Point::new(3.0, 0.0);

/// The mark of a candidate that has a role.
pub(super) fn candidate(shapes: &mut Shapes, role: CandidateRole, at: Point) {
    match role {
        CandidateRole::Eliminated => {
            shapes.path("doomed", circle(at, MARK_RADIUS));
            shapes.path("strike", format!("M{}{STRIKE_PATH}", at + STRIKE_START));
        }
        CandidateRole::Placed => {
            shapes.path("sure", circle(at, MARK_RADIUS));
            shapes.path("sure", circle(at, OUTER_RING_RADIUS));
        }
        CandidateRole::Fin | CandidateRole::Guardian => {
            shapes.path("fin", diamond(at, DIAMOND_RADIUS));
        }
        CandidateRole::Blocker => shapes.path("blocker", circle(at, MARK_RADIUS)),
        CandidateRole::EndoFin => shapes.path("endo", rectangle(at, Point::diagonal(MARK_RADIUS))),
        _ => shapes.path("pattern", circle(at, MARK_RADIUS)),
    }
}

/// The mark of a filled cell that is part of the pattern.
pub(super) fn filled_cell(shapes: &mut Shapes, role: CandidateRole, centre: Point) {
    let class = match role {
        CandidateRole::Blocker => "blocker",
        _ => "pattern",
    };
    shapes.path(class, circle(centre, FILLED_CELL_RADIUS));
}

/// The ring of a chain's candidate that is true when the chain is read along its arrows.
pub(super) fn true_node(shapes: &mut Shapes, at: Point) {
    shapes.path("on", circle(at, MARK_RADIUS));
}

/// The ring of a chain's candidate that is then false.
pub(super) fn false_node(shapes: &mut Shapes, at: Point) {
    shapes.path("off", circle(at, MARK_RADIUS));
}

/// The label that says which group a cell belongs to.
pub(super) fn cell_label(shapes: &mut Shapes, group: &CellGroup, at: Point) {
    if group.role == CellRole::Blocked {
        let (corner, side) = (at - Point::diagonal(CROSS_REACH), 2.0 * CROSS_REACH);
        shapes.path(
            "blocked",
            format!("M{corner}l{side} {side}m0-{side}l-{side} {side}"),
        );
        return;
    }
    // There are many S cells, so their labels have no box.
    if group.role == CellRole::SCell {
        shapes.text("s-tag", &group.label, at);
        return;
    }
    let is_long = group.label.chars().count() > 1;
    let half_size = if is_long { LONG_LABEL } else { SHORT_LABEL };
    shapes.path("tag", rectangle(at, half_size));
    shapes.text("label", &group.label, at);
}

pub(super) fn chain_letter(shapes: &mut Shapes, letter: char, at: Point) {
    shapes.path("badge", circle(at, CHAIN_LETTER_RADIUS));
    shapes.text("label", letter, at);
}

/// The number of a line of a net.
pub(super) fn line_number(shapes: &mut Shapes, number: usize, at: Point) {
    shapes.path("number", rectangle(at, number_box(number)));
    shapes.text("line", number, at);
}

/// Half the size of the box behind a line's number.
pub(super) fn number_box(number: usize) -> Point {
    NUMBER_BOX + NUMBER_BOX_PER_FIGURE * number.to_string().len() as f64
}

/// The class of the tint on houses.
pub(super) fn house_class(role: HouseRole) -> &'static str {
    match role {
        HouseRole::Cover => "cover",
        HouseRole::CrossLine => "cross",
        HouseRole::CoverLine => "cover-line",
        _ => "base",
    }
}

/// The class of the frame around cells, if they have one.
pub(super) fn frame_class(role: CellRole) -> Option<&'static str> {
    match role {
        CellRole::Companion | CellRole::MirrorNode | CellRole::SCell | CellRole::Blocked => None,
        CellRole::Base => Some("x-base"),
        CellRole::Target => Some("x-target"),
        CellRole::Contradiction => Some("emptied"),
        _ => Some("set"),
    }
}

pub(super) fn arrow_class(kind: ArrowKind) -> &'static str {
    match kind {
        ArrowKind::Strong => "strong",
        ArrowKind::Weak => "weak",
        _ => "forces",
    }
}
