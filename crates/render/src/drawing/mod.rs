//! Gives a step's diagram coordinates. The figure and the page both show the result.

mod board;
mod curve;
mod geometry;
mod legend;
mod numbers;
mod painter;
mod route;
mod shapes;
mod single;
mod symbols;
mod tints;

use krakoku_explain::evidence::{CandidateRole, Diagram, Line};
use krakoku_grid::{CandidateSet, Position};
use serde::Serialize;

pub(crate) use self::board::{digits, digits_in, grid_lines};
pub(crate) use self::geometry::BOARD;
use self::geometry::Point;
pub(crate) use self::legend::{Key, digit_keys};
use self::painter::Painter;
pub(crate) use self::shapes::{Shape, Shapes};

/// How many colours `web/board.css` has for chains: the classes `c0` to `c5`.
const CHAIN_COLORS: usize = 6;
/// The roles whose mark is an outline. A chain's node adds no ring to one of them.
const OUTLINED_ROLES: [CandidateRole; 3] = [
    CandidateRole::Eliminated,
    CandidateRole::Fin,
    CandidateRole::EndoFin,
];

/// What a step adds to the board, from back to front. All of it lies under the digits.
#[derive(Debug, Serialize)]
pub(crate) struct Drawing {
    /// Tinted houses and framed cells, which lie under the grid's lines.
    pub(crate) tints: Shapes,
    /// The marks of candidates, and the labels of cells.
    pub(crate) marks: Shapes,
    /// One for each of the diagram's graphs.
    pub(crate) layers: Vec<Layer>,
    pub(crate) legend: Vec<Key>,
}

/// The drawing of one chain, or of one argument of a net.
#[derive(Debug, Serialize)]
pub(crate) struct Layer {
    pub(crate) color: usize,
    /// Whether it is an inner argument, which only the page shows, and only on request.
    #[serde(rename = "aside")]
    pub(crate) is_inner: bool,
    pub(crate) shapes: Shapes,
}

impl Drawing {
    pub(crate) fn new(position: &Position, diagram: &Diagram) -> Self {
        let mut painter = Painter::new(position);
        let mut tints = Shapes::default();
        let mut marks = Shapes::default();
        tints::houses(&mut tints, &mut marks, &diagram.houses);
        // The conclusions come first in the diagram, and are drawn last, in front.
        for group in diagram.candidates.iter().rev() {
            painter.candidates(&mut marks, group);
        }
        for group in &diagram.cells {
            tints::frame(&mut tints, group);
            painter.cell_labels(&mut marks, group);
        }
        let placed = diagram.with_role(CandidateRole::Placed).first();
        if let (Some(placed), Some(blocking)) = (placed, &diagram.blocking) {
            single::draw(&mut marks, placed, blocking);
        }
        Self {
            tints,
            marks,
            layers: layers(diagram, &painter),
            legend: legend::keys(diagram),
        }
    }
}

/// The outer graphs are shown together, so they share a painter and avoid each other. An inner one
/// is shown alone, so it has to avoid only the `background`.
fn layers(diagram: &Diagram, background: &Painter<'_>) -> Vec<Layer> {
    let outlined = OUTLINED_ROLES.map(|role| diagram.with_role(role));
    let outlined: CandidateSet = outlined.into_iter().collect();
    let mut shared = background.clone();
    for graph in diagram.outer_graphs() {
        shared.avoid_nodes(graph);
    }
    let mut layers = Vec::new();
    for (index, graph) in diagram.graphs.iter().enumerate() {
        let shapes = if graph.is_inner {
            background.clone().graph(graph, CandidateSet::EMPTY)
        } else {
            shared.graph(graph, outlined)
        };
        layers.push(Layer {
            color: index % CHAIN_COLORS,
            is_inner: graph.is_inner,
            shapes,
        });
    }
    layers
}

/// Picks out the causes and the effect of a line of a net.
pub(crate) fn spotlight(line: &Line) -> Shapes {
    // A spot is a stroke of no length, which takes few bytes. The style sheet gives it a shape.
    let spot = |candidate| format!("M{}h0", Point::of_candidate(candidate));
    let mut shapes = Shapes::default();
    for candidate in line.causes {
        shapes.path("cause", spot(candidate));
    }
    for candidate in line.effect {
        shapes.path("effect", spot(candidate));
    }
    shapes
}
