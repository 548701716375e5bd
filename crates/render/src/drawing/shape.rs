//! The two things that a drawing is made of, and how each role looks. The classes are in `web/board.css`.

use serde::Serialize;

use super::geometry::{DISC, Point, circle, diamond, rectangle};
use crate::scene::{AreaKind, ArrowKind, PartKind, Role};

/// To the page's script, it is an array of its fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub(crate) enum Shape {
    /// A class and path data.
    Path(&'static str, String),
    /// A class, the text, and its centre.
    Text(&'static str, String, i32, i32),
}

/// Shapes, from back to front.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Shapes(pub(crate) Vec<Shape>);

impl Shapes {
    pub(super) fn of(draw: impl FnOnce(&mut Self)) -> Self {
        let mut shapes = Self::default();
        draw(&mut shapes);
        shapes
    }

    /// Adds to the one path of this class, which keeps pages small.
    pub(super) fn path(&mut self, class: &'static str, data: String) {
        match self
            .0
            .iter_mut()
            .find(|shape| matches!(shape, Shape::Path(known, _) if *known == class))
        {
            Some(Shape::Path(_, known)) => *known += &data,
            _ => self.0.push(Shape::Path(class, data)),
        }
    }

    pub(super) fn text(&mut self, class: &'static str, text: impl ToString, centre: Point) {
        let (x, y) = centre.rounded();
        self.0.push(Shape::Text(class, text.to_string(), x, y));
    }

    pub(super) fn mark(&mut self, role: Role, at: Point) {
        match role {
            Role::Pattern => self.path("pattern", circle(at, DISC)),
            Role::Fin | Role::Guardian => self.path("fin", diamond(at, DISC + 4.0)),
            Role::EndoFin => self.path("endo", rectangle(at, Point(DISC, DISC))),
            Role::Placed => self.path("sure", circle(at, DISC) + &circle(at, DISC + 3.0)),
            Role::Eliminated => {
                self.path("doomed", circle(at, DISC));
                // The stroke breaks off, so that the digit can still be read.
                self.path(
                    "strike",
                    format!("M{}l6-6m10-10l6-6", at + Point(-11.0, 11.0)),
                );
            }
        }
    }

    pub(super) fn node(&mut self, is_true: bool, at: Point) {
        self.path(if is_true { "on" } else { "off" }, circle(at, DISC));
    }

    /// The letter of a cell's part.
    pub(super) fn tag(&mut self, kind: PartKind, text: &str, at: Point) {
        if kind == PartKind::SCell {
            return self.text("s-tag", text, at);
        }
        self.path(
            "tag",
            rectangle(
                at,
                Point(if text.chars().count() > 1 { 10.0 } else { 8.0 }, 8.0),
            ),
        );
        self.text("label", text, at);
    }

    /// The letter of a chain.
    pub(super) fn badge(&mut self, letter: char, at: Point) {
        self.path("badge", circle(at, 8.0));
        self.text("label", letter, at);
    }

    /// The number of a line of a net.
    pub(super) fn number(&mut self, number: usize, at: Point) {
        self.path(
            "tag",
            rectangle(at, Point(f64::from(2 + 3 * (number.ilog10() + 1)), 5.0)),
        );
        self.text("line", number, at);
    }
}

pub(super) fn area_class(kind: AreaKind) -> &'static str {
    match kind {
        AreaKind::Base => "base",
        AreaKind::Cover => "cover",
        AreaKind::CrossLine => "cross",
        AreaKind::CoverLine => "cover-line",
    }
}

pub(super) fn part_class(kind: PartKind) -> Option<&'static str> {
    match kind {
        PartKind::Set => Some("set"),
        PartKind::Base => Some("x-base"),
        PartKind::Target => Some("x-target"),
        PartKind::Emptied => Some("emptied"),
        PartKind::Companion | PartKind::Mirror | PartKind::SCell => None,
    }
}

pub(super) fn arrow_class(kind: ArrowKind) -> &'static str {
    match kind {
        ArrowKind::Strong => "strong",
        ArrowKind::Weak => "weak",
        ArrowKind::Forces => "forces",
    }
}
