//! A key to just the things that a diagram has.

use krakoku_explain::evidence::{ArrowKind, Diagram, Graph, HouseRole};
use serde::{Serialize, Serializer};

use super::geometry::{MARK_RADIUS, Point, arrow_head, capsule, rectangle};
use super::shapes::Shapes;
use super::symbols;

/// Half the size of the sample of a tint or a frame.
const PATCH: Point = Point::new(15.0, 11.0);
/// The sample of an arrow points to the right.
const ARROW_SHAFT: &str = "M-16 0H10";
const ARROW_TIP: Point = Point::new(16.0, 0.0);
const ARROW_HEAD_LENGTH: f64 = 9.0;
/// The centres of the round ends of the sample of a group.
const GROUP_ENDS: [Point; 2] = [Point::new(-7.0, 0.0), Point::new(7.0, 0.0)];

const ARROW_MEANINGS: [(ArrowKind, &str); 3] = [
    (ArrowKind::Strong, "strong link"),
    (ArrowKind::Forces, "helps to force"),
    (ArrowKind::Weak, "weak link"),
];

/// One entry of a legend.
#[derive(Debug)]
pub(crate) struct Key {
    /// It is centred on the origin, and at most 36 by 26.
    pub(crate) sample: Shapes,
    pub(crate) meaning: String,
}

/// To the page's script, it is an array of its fields.
impl Serialize for Key {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.sample, &self.meaning).serialize(serializer)
    }
}

/// The keys to the three kinds of digit.
pub(crate) fn digit_keys() -> [Key; 3] {
    ["given", "solved", "candidate"].map(|class| Key {
        sample: Shapes::of(|shapes| shapes.text(class, "5", Point::ORIGIN)),
        meaning: class.to_owned(),
    })
}

/// The keys to a diagram's houses, candidates, cells and graphs.
pub(super) fn keys(diagram: &Diagram) -> Vec<Key> {
    let mut legend = Legend::default();
    legend.add_houses(diagram);
    for group in diagram.candidates.iter().rev() {
        legend.add(group.role.name(), |shapes| {
            symbols::candidate(shapes, group.role, Point::ORIGIN);
        });
    }
    legend.add_cells(diagram);
    legend.add_arrows(&diagram.graphs);
    legend.add_nodes(&diagram.graphs);
    legend.keys
}

#[derive(Default)]
struct Legend {
    keys: Vec<Key>,
}

impl Legend {
    /// Adds a key, unless there is one with that meaning.
    fn add(&mut self, meaning: &str, draw_sample: impl FnOnce(&mut Shapes)) {
        if self.keys.iter().all(|key| key.meaning != meaning) {
            self.keys.push(Key {
                sample: Shapes::of(draw_sample),
                meaning: meaning.to_owned(),
            });
        }
    }

    fn add_houses(&mut self, diagram: &Diagram) {
        for group in &diagram.houses {
            let meaning = if group.role == HouseRole::CoverLine {
                format!("{}, digits in the margin", group.name)
            } else {
                group.caption()
            };
            let class = symbols::house_class(group.role);
            self.add(&meaning, |shapes| shapes.path(class, patch()));
        }
    }

    fn add_cells(&mut self, diagram: &Diagram) {
        for group in diagram.all_cells() {
            self.add(group.name, |shapes| {
                if let Some(class) = symbols::frame_class(group.role) {
                    shapes.path(class, patch());
                }
                symbols::cell_label(shapes, group, Point::ORIGIN);
            });
        }
    }

    fn add_arrows(&mut self, graphs: &[Graph]) {
        for (kind, meaning) in ARROW_MEANINGS {
            let mut arrows = graphs.iter().flat_map(|graph| &graph.arrows);
            if arrows.any(|arrow| arrow.kind == kind) {
                let direction = Point::ORIGIN.direction_to(ARROW_TIP);
                self.add(meaning, |shapes| {
                    shapes.path(symbols::arrow_class(kind), ARROW_SHAFT.to_owned());
                    shapes.path("head", arrow_head(ARROW_TIP, direction, ARROW_HEAD_LENGTH));
                });
            }
        }
    }

    fn add_nodes(&mut self, graphs: &[Graph]) {
        let at = Point::ORIGIN;
        if graphs.iter().any(|graph| !graph.nodes.is_empty()) {
            self.add("then true", |shapes| symbols::true_node(shapes, at));
            self.add("then false", |shapes| symbols::false_node(shapes, at));
        }
        if graphs.iter().any(|graph| graph.groups().next().is_some()) {
            let [left, right] = GROUP_ENDS;
            let outline = capsule(left, right, MARK_RADIUS);
            self.add("group", |shapes| shapes.path("group", outline));
        }
        let mut nodes = graphs.iter().flat_map(|graph| &graph.nodes);
        if nodes.any(|node| node.line_number.is_some()) {
            self.add("line of the argument", |shapes| {
                symbols::line_number(shapes, 1, at);
            });
        }
    }
}

fn patch() -> String {
    rectangle(Point::ORIGIN, PATCH)
}
