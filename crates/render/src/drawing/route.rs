//! Bends arrows around the digits.
//!
//! A map gives a cost to every spot of the board. Each arrow takes the cheapest of a family of
//! cubic curves, and then adds to the cost along its way, so that the next keeps clear of it.
//!
//! A curve of the family is fixed by three numbers, which place its two control points:
//!
//! ```text
//!            1                    2
//!            | first bend         | second bend
//! from ------+--------------------+------ to
//!       lead                        lead
//! ```

use krakoku_grid::{CandidateSet, Position};

use super::curve::Curve;
use super::geometry::{BOARD, MARK_RADIUS, Point};

/// The side of a square of the map, and the number of squares along a side of the board.
const SQUARE: f64 = 2.0;
const SQUARES_PER_SIDE: usize = (BOARD / SQUARE) as usize;

/// How far along the straight line a control point lies, as a share of it. The first lead gives a
/// gentle arc, and the second one that turns aside at once.
const LEADS: [f64; 2] = [0.33, 0.08];
/// How far to the side of the straight line a control point may lie.
const BENDS: [f64; 13] = [
    0.0, 8.0, -8.0, 15.0, -15.0, 22.0, -22.0, 32.0, -32.0, 46.0, -46.0, 64.0, -64.0,
];
/// A curve starts and ends just outside the marks that it joins.
const START_GAP: f64 = MARK_RADIUS + 1.0;
const END_GAP: f64 = MARK_RADIUS + 2.0;
/// A control point that was nearer to its mark would lie about on the rim, and make a hook.
const NEAREST_CONTROL: f64 = MARK_RADIUS + 7.0;
/// A shorter curve that bends both ways looks kinked.
const SHORTEST_S_CURVE: f64 = 100.0;
/// The shortest arrow that shows both its head and whether it is dashed.
const SHORTEST_ARROW: f64 = 21.0;

/// The places along a curve that are tried for a label, the best first.
const LABEL_PLACES: [f64; 10] = [0.5, 0.45, 0.55, 0.4, 0.6, 0.35, 0.65, 0.3, 0.7, 0.25];
/// The points of a label that are looked up in the map: its centre and its corners.
const LABEL_POINTS: [Point; 5] = [
    Point::ORIGIN,
    Point::new(7.0, 7.0),
    Point::new(-7.0, 7.0),
    Point::new(7.0, -7.0),
    Point::new(-7.0, -7.0),
];

/// The cost of a unit of length where nothing is in the way.
const OPEN_COST: f64 = 2.0;

/// Something round that arrows should keep off.
#[derive(Clone, Copy)]
struct Obstacle {
    radius: f64,
    /// What a unit of length over it costs in addition.
    cost: u8,
}

const ARROW: Obstacle = Obstacle {
    radius: 4.5,
    cost: 9,
};
const FILLED_CELL: Obstacle = Obstacle {
    radius: 20.0,
    cost: 22,
};
const CANDIDATE: Obstacle = Obstacle {
    radius: 7.5,
    cost: 30,
};
const MARK: Obstacle = Obstacle {
    radius: MARK_RADIUS + 1.0,
    cost: 70,
};
/// Leaving the board is as bad as crossing a candidate.
const OFF_BOARD_COST: u8 = CANDIDATE.cost;

/// The map of costs.
#[derive(Clone)]
pub(super) struct Router {
    /// The squares, row by row. Each has the cost of the worst obstacle on it.
    costs: Vec<u8>,
}

impl Router {
    /// A map with the position's digits on it.
    pub(super) fn new(position: &Position) -> Self {
        let mut router = Self {
            costs: vec![0; SQUARES_PER_SIDE * SQUARES_PER_SIDE],
        };
        for candidate in position.live() {
            router.add(CANDIDATE, Point::of_candidate(candidate));
        }
        for cell in position.filled() {
            router.add(FILLED_CELL, Point::of_cell(cell));
        }
        router
    }

    /// Keeps arrows off the marks of these candidates.
    pub(super) fn avoid_marks(&mut self, candidates: CandidateSet) {
        for candidate in candidates {
            self.avoid(Point::of_candidate(candidate));
        }
    }

    /// Keeps arrows off a mark or a label.
    pub(super) fn avoid(&mut self, centre: Point) {
        self.add(MARK, centre);
    }

    /// The best curve from the rim of one mark to the rim of another. Later arrows avoid it.
    pub(super) fn route(&mut self, from: Point, to: Point) -> Curve {
        let mut best = Bow::STRAIGHT.curve(from, to);
        let mut best_cost = f64::INFINITY;
        for bow in Bow::all().filter(|bow| bow.looks_smooth(from, to)) {
            let curve = bow.curve(from, to);
            let [first, second] = bow.bends;
            // Among clear curves, the flattest and most even one wins.
            let travel = self.travel_cost(&curve, best_cost);
            let cost = travel + first.abs() + second.abs() + (first - second).abs();
            if cost < best_cost {
                best = curve;
                best_cost = cost;
            }
        }
        for point in best.samples() {
            self.add(ARROW, point);
        }
        best
    }

    /// The clearest spot on a curve for a label. Later arrows avoid it.
    pub(super) fn label_spot(&mut self, curve: &Curve) -> Point {
        let crowding = |&spot: &Point| -> u32 {
            let costs = LABEL_POINTS.map(|offset| self.cost_at(spot + offset));
            costs.into_iter().map(u32::from).sum()
        };
        let spots = LABEL_PLACES.map(|t| curve.at(t));
        let spot = spots.into_iter().min_by_key(crowding).unwrap_or(spots[0]);
        self.avoid(spot);
        spot
    }

    /// The cost of following a curve. Once that passes the limit, the rest is not counted.
    fn travel_cost(&self, curve: &Curve, limit: f64) -> f64 {
        let mut previous = curve.start;
        let mut length = 0.0;
        let mut cost = 0.0;
        for point in curve.samples() {
            let stride = previous.distance_to(point);
            previous = point;
            length += stride;
            cost += stride * (OPEN_COST + f64::from(self.cost_at(point)));
            if cost > limit {
                break;
            }
        }
        // An arrow that is too short to read is as bad as one that runs over a mark.
        let missing_length = (SHORTEST_ARROW - length).max(0.0);
        cost + missing_length * f64::from(MARK.cost)
    }

    fn cost_at(&self, point: Point) -> u8 {
        let board = 0.0..BOARD;
        if !board.contains(&point.x) || !board.contains(&point.y) {
            return OFF_BOARD_COST;
        }
        self.costs[square_of(point.y) * SQUARES_PER_SIDE + square_of(point.x)]
    }

    fn add(&mut self, obstacle: Obstacle, centre: Point) {
        let squares_around = |coordinate: f64| {
            let first = square_of(coordinate - obstacle.radius);
            let last = square_of(coordinate + obstacle.radius);
            first..SQUARES_PER_SIDE.min(last + 1)
        };
        for row in squares_around(centre.y) {
            for column in squares_around(centre.x) {
                let middle = Point::new(column as f64 + 0.5, row as f64 + 0.5) * SQUARE;
                if centre.distance_to(middle) <= obstacle.radius {
                    let cost = &mut self.costs[row * SQUARES_PER_SIDE + column];
                    *cost = obstacle.cost.max(*cost);
                }
            }
        }
    }
}

/// The row or column of the map at a coordinate. A negative one gives the first.
fn square_of(coordinate: f64) -> usize {
    (coordinate / SQUARE) as usize
}

/// The shape of a curve of the family, wherever its ends are.
#[derive(Clone, Copy)]
struct Bow {
    lead: f64,
    bends: [f64; 2],
}

impl Bow {
    const STRAIGHT: Self = Self {
        lead: LEADS[0],
        bends: [0.0, 0.0],
    };

    fn all() -> impl Iterator<Item = Self> {
        let with_first = |first| BENDS.map(|second| [first, second]);
        LEADS.into_iter().flat_map(move |lead| {
            let pairs = BENDS.into_iter().flat_map(with_first);
            pairs.map(move |bends| Self { lead, bends })
        })
    }

    fn looks_smooth(self, from: Point, to: Point) -> bool {
        let along = (to - from) * self.lead;
        let side = from.direction_to(to).perpendicular();
        let is_hook = |bend| (along + side * bend).length() < NEAREST_CONTROL;
        let [first, second] = self.bends;
        let bends_both_ways = first * second < 0.0;
        let is_kinked = bends_both_ways && from.distance_to(to) < SHORTEST_S_CURVE;
        !is_hook(first) && !is_hook(second) && !is_kinked
    }

    fn curve(self, from: Point, to: Point) -> Curve {
        let along = (to - from) * self.lead;
        let side = from.direction_to(to).perpendicular();
        let first = from + along + side * self.bends[0];
        let second = to - along + side * self.bends[1];
        Curve {
            start: from + from.direction_to(first) * START_GAP,
            controls: [first, second],
            end: to + to.direction_to(second) * END_GAP,
        }
    }
}
