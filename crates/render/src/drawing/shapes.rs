//! The two things that a drawing is made of: paths and texts. Their classes are in
//! `web/board.css`.

use serde::Serialize;

use super::geometry::Point;

/// To the page's script, it is an array of its fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub(crate) enum Shape {
    /// A class and path data.
    Path(&'static str, String),
    /// A class, the text, and the x and y of its centre.
    Text(&'static str, String, i32, i32),
}

/// Shapes, from back to front.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Shapes(Vec<Shape>);

impl Shapes {
    /// What `draw` adds to no shapes.
    pub(super) fn of(draw: impl FnOnce(&mut Self)) -> Self {
        let mut shapes = Self::default();
        draw(&mut shapes);
        shapes
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Shape> {
        self.0.iter()
    }

    /// Adds to the one path of this class, which keeps pages small.
    pub(super) fn path(&mut self, class: &'static str, data: String) {
        for shape in &mut self.0 {
            if let Shape::Path(known_class, known_data) = shape
                && *known_class == class
            {
                known_data.push_str(&data);
                return;
            }
        }
        self.0.push(Shape::Path(class, data));
    }

    pub(super) fn text(&mut self, class: &'static str, text: impl ToString, centre: Point) {
        let (x, y) = centre.rounded();
        self.0.push(Shape::Text(class, text.to_string(), x, y));
    }

    pub(crate) fn remove_texts(&mut self, class: &str) {
        self.0
            .retain(|shape| !matches!(shape, Shape::Text(own, ..) if *own == class));
    }

    /// Puts other shapes in front of all of these. Their paths stay separate.
    pub(super) fn overlay(&mut self, front: Self) {
        self.0.extend(front.0);
    }
}
