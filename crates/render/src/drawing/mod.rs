//! Gives a scene coordinates.

mod board;
mod geometry;
mod legend;
mod route;
mod shape;

use krakoku_chains::Node;
use krakoku_grid::{
    Candidate, CandidateSet, Digit, DigitSet, Element, HouseKind, HouseSet, Position,
};
use serde::Serialize;

pub(crate) use self::board::{digits, rules};
use self::geometry::{BOARD, CELL, DISC, Point, capsule, circle, head, outline};
pub(crate) use self::legend::{Key, digit_keys};
use self::route::{Curve, Router};
pub(crate) use self::shape::{Shape, Shapes};
use self::shape::{area_class, arrow_class, part_class};
use crate::scene::{AreaKind, Arrow, Line, Part, Role, Scene, Strand};

/// How many colours the style sheet has for chains.
const COLORS: usize = 6;
/// The places of the candidates, in the order in which free ones are taken for a cell's letters.
const TAG_PLACES: [usize; 9] = [0, 2, 6, 8, 3, 5, 1, 7, 4];

/// What a step adds to the board. All of it lies under the digits.
#[derive(Debug, Serialize)]
pub(crate) struct Drawing {
    /// Under the grid's lines.
    pub(crate) tints: Shapes,
    pub(crate) marks: Shapes,
    pub(crate) layers: Vec<Layer>,
    pub(crate) legend: Vec<Key>,
}

/// The drawing of a strand.
#[derive(Debug, Serialize)]
pub(crate) struct Layer {
    pub(crate) color: usize,
    pub(crate) aside: bool,
    pub(crate) shapes: Shapes,
}

impl Drawing {
    pub(crate) fn new(position: &Position, scene: &Scene) -> Self {
        let mut pen = Pen {
            position,
            router: Router::new(position),
            tags: Vec::new(),
        };
        let (mut tints, mut marks) = (tints(scene), Shapes::default());
        for &(role, candidates) in scene.marks.iter().rev() {
            pen.router.avoid_marks(candidates);
            for candidate in candidates {
                match position.value(candidate.cell()) {
                    Some(_) => {
                        marks.path("pattern", circle(Point::of_cell(candidate.cell()), 21.0))
                    }
                    None => marks.mark(role, Point::of_candidate(candidate)),
                }
            }
        }
        for part in &scene.parts {
            frame(&mut tints, part);
            pen.tag(&mut marks, part);
        }
        let outlined = [Role::Eliminated, Role::Fin, Role::EndoFin]
            .map(|role| scene.marked(role))
            .into_iter()
            .collect();
        let bare = pen.clone();
        scene
            .main_strands()
            .for_each(|strand| pen.avoid_nodes(strand));
        let layer = |(place, strand): (usize, &Strand)| {
            let shapes = if strand.is_aside {
                bare.clone().strand(strand, CandidateSet::EMPTY)
            } else {
                pen.strand(strand, outlined)
            };
            Layer {
                color: place % COLORS,
                aside: strand.is_aside,
                shapes,
            }
        };
        let layers = scene.strands.iter().enumerate().map(layer).collect();
        Self {
            tints,
            marks,
            layers,
            legend: legend::legend(scene),
        }
    }
}

/// Picks out what a line of a net uses and settles. The spots are strokes of no length, which take few bytes.
pub(crate) fn spotlight(line: &Line) -> Shapes {
    Shapes::of(|shapes| {
        for (class, candidates) in [("cause", line.causes), ("effect", line.effect)] {
            candidates
                .iter()
                .for_each(|at| shapes.path(class, format!("M{}h0", Point::of_candidate(at))));
        }
    })
}

fn tints(scene: &Scene) -> Shapes {
    let mut shapes = Shapes::default();
    let is_cover_line = |kind| kind == AreaKind::CoverLine;
    for area in scene.areas.iter().filter(|area| !is_cover_line(area.kind)) {
        let inset = if area.kind == AreaKind::Cover {
            3.0
        } else {
            1.0
        };
        area.houses
            .iter()
            .for_each(|house| shapes.path(area_class(area.kind), outline(house.cells(), inset)));
    }
    let covers = || scene.areas.iter().filter(|area| is_cover_line(area.kind));
    for house in covers().map(|area| area.houses).collect::<HouseSet>() {
        let digits: DigitSet = covers()
            .filter(|area| area.houses.contains(house))
            .map(|area| area.digits)
            .collect();
        shapes.path(area_class(AreaKind::CoverLine), outline(house.cells(), 3.0));
        let middle = Point::of_cell(house.cell(4));
        match house.kind() {
            HouseKind::Column => shapes.text("margin", digits, Point(middle.0, BOARD + 12.0)),
            HouseKind::Box => shapes.text("margin", digits, middle - Point(CELL / 2.0, CELL / 2.0)),
            HouseKind::Row => {
                for (place, digit) in digits.iter().enumerate() {
                    let down = (place as f64 - (digits.len() - 1) as f64 / 2.0) * 17.0;
                    shapes.text("margin", digit, Point(BOARD + 11.0, middle.1 + down));
                }
            }
        }
    }
    shapes
}

fn frame(shapes: &mut Shapes, part: &Part) {
    if let Some(class) = part_class(part.kind) {
        shapes.path(class, outline(part.cells, 3.0));
    }
}

/// Knows what is on the board so far.
#[derive(Clone)]
struct Pen<'a> {
    position: &'a Position,
    router: Router,
    /// The letters, each in the place of a candidate that its cell lacks.
    tags: Vec<(Candidate, String)>,
}

impl Pen<'_> {
    fn avoid_nodes(&mut self, strand: &Strand) {
        self.router
            .avoid_marks(strand.candidates(true) | strand.candidates(false));
    }

    fn tag(&mut self, shapes: &mut Shapes, part: &Part) {
        let text = &part.tag;
        for cell in part.cells {
            let is_free = |place: &Candidate| {
                !self.position.live().contains(*place)
                    && self
                        .tags
                        .iter()
                        .all(|tag| tag.0 != *place || tag.1 == *text)
            };
            let free = TAG_PLACES
                .iter()
                .map(|&place| Candidate::new(Digit::from_index(place), cell))
                .find(is_free);
            let on_edge = Point::of_cell(cell) - Point(11.0, CELL / 2.0);
            let at = free.map_or(on_edge, Point::of_candidate);
            self.tags.extend(free.map(|place| (place, text.clone())));
            self.router.avoid(at);
            shapes.tag(part.kind, text, at);
        }
    }

    /// Draws a strand, but for the nodes that are marked already.
    fn strand(&mut self, strand: &Strand, marked: CandidateSet) -> Shapes {
        let mut shapes = Shapes::default();
        self.avoid_nodes(strand);
        for part in &strand.parts {
            frame(&mut shapes, part);
            self.tag(&mut shapes, part);
        }
        for is_true in [false, true] {
            (strand.candidates(is_true) - marked)
                .iter()
                .for_each(|at| shapes.node(is_true, Point::of_candidate(at)));
        }
        strand.groups().for_each(|node| group(&mut shapes, node));
        let corner = |node| points(node)[0] + Point(-DISC - 2.0, -DISC - 2.0);
        strand
            .numbers
            .iter()
            .for_each(|number| self.router.avoid(corner(number.0)));
        let curves: Vec<Curve> = strand
            .arrows
            .iter()
            .map(|arrow| self.arrow(&mut shapes, arrow))
            .collect();
        // The letter goes as late as there is room, because chains often start alike.
        if let (Some(letter), Some(&Curve([.., end]))) = (strand.letter, curves.last()) {
            let roomy = curves.iter().rfind(|curve| curve.span() > 48.0);
            let spot = roomy.map(|curve| self.router.label_spot(curve));
            let beside = || points(strand.arrows[curves.len() - 1].to)[0];
            shapes.badge(
                letter,
                spot.unwrap_or_else(|| beside() + (beside() - end).unit() * (DISC + 8.0)),
            );
        }
        let mut numbers = Shapes::default();
        strand
            .numbers
            .iter()
            .for_each(|&(node, number)| numbers.number(number, corner(node)));
        shapes.0.extend(numbers.0);
        shapes
    }

    fn arrow(&mut self, shapes: &mut Shapes, arrow: &Arrow) -> Curve {
        let (starts, ends) = (points(arrow.from), points(arrow.to));
        let pairs = starts
            .iter()
            .flat_map(|&from| ends.iter().map(move |&to| (from, to)));
        let gap = |&(from, to): &(Point, Point)| {
            if from == to {
                u32::MAX
            } else {
                (to - from).length() as u32
            }
        };
        let (from, to) = pairs.min_by_key(gap).unwrap_or((starts[0], ends[0]));
        let curve = self.router.route(from, to);
        let [a, b, c, tip] = curve.0;
        let length = if curve.span() < 30.0 { 7.0 } else { 10.0 };
        let direction = (tip - curve.before_end(length)).unit();
        shapes.path(
            arrow_class(arrow.kind),
            format!("M{a}C{b} {c} {}", tip - direction * (length / 2.0)),
        );
        shapes.path("head", head(tip, direction, length));
        curve
    }
}

fn points(node: Node) -> Vec<Point> {
    node.members().map(Point::of_candidate).collect()
}

/// Outlines the candidates of a group.
fn group(shapes: &mut Shapes, node: Node) {
    let points = points(node);
    shapes.path(
        "group",
        capsule(points[0], points[points.len() - 1], DISC + 3.0),
    );
}
