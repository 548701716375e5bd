//! Draws the things that must keep out of each other's way: marks, labels and arrows.

use krakoku_explain::evidence::{Arrow, CandidateGroup, CellGroup, CellRole, Graph, Node};
use krakoku_grid::{Candidate, CandidateSet, Cell, Digit, Element, Position};

use super::curve::Curve;
use super::geometry::{CELL, MARK_RADIUS, Point, arrow_head, capsule};
use super::route::Router;
use super::shapes::Shapes;
use super::{numbers, symbols, tints};

/// A cell's label takes the slot of a candidate that the cell lacks. These are the indexes of the
/// slots, the best first: the corners, then the sides, then the centre.
const LABEL_SLOTS: [usize; 9] = [0, 2, 6, 8, 3, 5, 1, 7, 4];
/// With no slot free, the label sits on the cell's top edge, here from the cell's centre.
const LABEL_ON_EDGE: Point = Point::new(-11.0, -CELL / 2.0);
/// The outline of a group runs just outside the rings of its candidates.
const GROUP_RADIUS: f64 = MARK_RADIUS + 3.0;

const HEAD_LENGTH: f64 = 10.0;
/// An arrow that spans less than this has a smaller head.
const SHORT_ARROW: f64 = 30.0;
const SHORT_HEAD_LENGTH: f64 = 7.0;
/// An arrow must span more than this to carry its chain's letter.
const ROOM_FOR_LETTER: f64 = 48.0;

/// Knows what is on the board so far.
#[derive(Clone)]
pub(super) struct Painter<'a> {
    position: &'a Position,
    router: Router,
    /// Each label so far, with the absent candidate whose slot it has.
    labels: Vec<(Candidate, String)>,
}

impl<'a> Painter<'a> {
    pub(super) fn new(position: &'a Position) -> Self {
        Self {
            position,
            router: Router::new(position),
            labels: Vec::new(),
        }
    }

    /// Marks candidates by their role.
    pub(super) fn candidates(&mut self, shapes: &mut Shapes, group: &CandidateGroup) {
        self.router.avoid_marks(group.candidates);
        for candidate in group.candidates {
            if self.position.value(candidate.cell()).is_some() {
                symbols::filled_cell(shapes, group.role, Point::of_cell(candidate.cell()));
            } else {
                symbols::candidate(shapes, group.role, Point::of_candidate(candidate));
            }
        }
    }

    /// Puts the group's label in each of its cells.
    pub(super) fn cell_labels(&mut self, shapes: &mut Shapes, group: &CellGroup) {
        for cell in group.cells {
            let at = match group.role {
                CellRole::Blocked => Point::of_cell(cell),
                _ => self.place_label(cell, &group.label),
            };
            self.router.avoid(at);
            symbols::cell_label(shapes, group, at);
        }
    }

    /// Keeps all later arrows off the nodes of a graph.
    pub(super) fn avoid_nodes(&mut self, graph: &Graph) {
        self.router.avoid_marks(graph.candidates());
    }

    /// Draws a graph. Its nodes get rings, but for the candidates that are `outlined` already.
    pub(super) fn graph(&mut self, graph: &Graph, outlined: CandidateSet) -> Shapes {
        let mut shapes = Shapes::default();
        self.avoid_nodes(graph);
        for group in &graph.cells {
            tints::frame(&mut shapes, group);
            self.cell_labels(&mut shapes, group);
        }
        nodes(&mut shapes, graph, outlined);
        // The numbers are placed before the arrows, which avoid them, but they lie in front.
        let numbers = self.line_numbers(graph);
        let mut curves = Vec::new();
        for arrow in &graph.arrows {
            curves.push(self.arrow(&mut shapes, arrow));
        }
        if let Some(letter) = graph.letter
            && let Some(at) = self.place_letter(graph, &curves)
        {
            symbols::chain_letter(&mut shapes, letter, at);
        }
        shapes.overlay(numbers);
        shapes
    }

    /// Takes a slot of the cell for a label. The same label shares its slot.
    fn place_label(&mut self, cell: Cell, label: &str) -> Point {
        let is_free = |&slot: &Candidate| {
            let mut labels = self.labels.iter();
            let has_other_label = labels.any(|(taken, text)| *taken == slot && text != label);
            !self.position.live().contains(slot) && !has_other_label
        };
        let slots = LABEL_SLOTS.map(|index| Candidate::new(Digit::from_index(index), cell));
        let Some(slot) = slots.into_iter().find(is_free) else {
            return Point::of_cell(cell) + LABEL_ON_EDGE;
        };
        self.labels.push((slot, label.to_owned()));
        Point::of_candidate(slot)
    }

    fn line_numbers(&mut self, graph: &Graph) -> Shapes {
        let mut shapes = Shapes::default();
        let labels = self.labels.iter().map(|&(slot, _)| slot);
        let occupied = self.position.live() | labels.collect();
        for (number, at) in numbers::places(graph, occupied) {
            self.router.avoid(at);
            symbols::line_number(&mut shapes, number, at);
        }
        shapes
    }

    fn arrow(&mut self, shapes: &mut Shapes, arrow: &Arrow) -> Curve {
        let (from, to) = nearest_points(arrow.from, arrow.to);
        let curve = self.router.route(from, to);
        let head_length = if curve.span() < SHORT_ARROW {
            SHORT_HEAD_LENGTH
        } else {
            HEAD_LENGTH
        };
        let direction = curve.before_end(head_length).direction_to(curve.end);
        // The shaft stops inside the head, or it would blunt the tip.
        let shaft_end = curve.end - direction * (head_length / 2.0);
        let [first, second] = curve.controls;
        let shaft = format!("M{}C{first} {second} {shaft_end}", curve.start);
        shapes.path(symbols::arrow_class(arrow.kind), shaft);
        shapes.path("head", arrow_head(curve.end, direction, head_length));
        curve
    }

    /// Chains often start alike, so a chain's letter goes on its last arrow that has room. Failing
    /// that it goes just beyond the last node.
    fn place_letter(&mut self, graph: &Graph, curves: &[Curve]) -> Option<Point> {
        if let Some(curve) = curves.iter().rfind(|curve| curve.span() > ROOM_FOR_LETTER) {
            return Some(self.router.label_spot(curve));
        }
        let last_node = points(graph.arrows.last()?.to)[0];
        let onwards = curves.last()?.end.direction_to(last_node);
        Some(last_node + onwards * (MARK_RADIUS + symbols::CHAIN_LETTER_RADIUS))
    }
}

/// Rings the candidates of a graph, and outlines its groups.
fn nodes(shapes: &mut Shapes, graph: &Graph, outlined: CandidateSet) {
    for candidate in graph.false_candidates() - outlined {
        symbols::false_node(shapes, Point::of_candidate(candidate));
    }
    for candidate in graph.true_candidates() - outlined {
        symbols::true_node(shapes, Point::of_candidate(candidate));
    }
    for group in graph.groups() {
        if let [first, .., last] = points(group)[..] {
            shapes.path("group", capsule(first, last, GROUP_RADIUS));
        }
    }
}

/// The two candidates, one of each node, that an arrow joins: the nearest pair. Nodes may overlap,
/// and a candidate is joined to itself only if there is no other pair.
fn nearest_points(from: Node, to: Node) -> (Point, Point) {
    let starts = points(from);
    let ends = points(to);
    starts
        .iter()
        .flat_map(|&start| ends.iter().map(move |&end| (start, end)))
        .filter(|(start, end)| start != end)
        .min_by_key(|(start, end)| start.distance_to(*end) as u32)
        .unwrap_or((starts[0], ends[0]))
}

/// The centres of a node's candidates. There is at least one.
fn points(node: Node) -> Vec<Point> {
    node.members().map(Point::of_candidate).collect()
}
