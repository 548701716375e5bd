//! Bends arrows around the digits.
//!
//! A map gives a cost to every spot of the board. Each arrow takes the cheapest of a family of cubic curves,
//! and then adds to the cost along its way, so that the next keeps clear of it.

use krakoku_grid::{CandidateSet, Position};

use super::geometry::{BOARD, DISC, Point};

/// The side of a square of the map.
const GRAIN: f64 = 2.0;
const SIDE: usize = (BOARD / GRAIN) as usize;
/// How far a curve's control points may lie to the side of the straight line.
const BENDS: [f64; 13] = [
    0.0, 8.0, -8.0, 15.0, -15.0, 22.0, -22.0, 32.0, -32.0, 46.0, -46.0, 64.0, -64.0,
];
/// The shortest arrow that shows both its head and whether it is dashed.
const SHORTEST: f64 = 21.0;

/// The cost of a unit of length: anywhere, and in addition over each kind of thing.
const OPEN: f64 = 2.0;
const ARROW: u8 = 9;
const FILLED: u8 = 22;
const CANDIDATE: u8 = 30;
const MARK: u8 = 70;

#[derive(Clone)]
pub(super) struct Router {
    costs: Vec<u8>,
}

/// A cubic Bézier curve.
#[derive(Clone, Copy)]
pub(super) struct Curve(pub(super) [Point; 4]);

impl Curve {
    fn at(&self, t: f64) -> Point {
        let ([a, b, c, d], s) = (self.0, 1.0 - t);
        a * (s * s * s) + b * (3.0 * s * s * t) + c * (3.0 * s * t * t) + d * (t * t * t)
    }

    pub(super) fn span(&self) -> f64 {
        (self.0[3] - self.0[0]).length()
    }

    /// A point on it that is about so far from its end.
    pub(super) fn before_end(&self, distance: f64) -> Point {
        let mut points = (0..100)
            .rev()
            .map(|place| self.at(f64::from(place) / 100.0));
        points
            .find(|&point| (point - self.0[3]).length() >= distance)
            .unwrap_or(self.0[0])
    }

    fn points(&self) -> impl Iterator<Item = Point> {
        let count = 6 + (self.span() / 5.0) as u32;
        (1..=count).map(move |place| self.at(f64::from(place) / f64::from(count)))
    }
}

impl Router {
    pub(super) fn new(position: &Position) -> Self {
        let mut router = Self {
            costs: vec![0; SIDE * SIDE],
        };
        position
            .live()
            .iter()
            .for_each(|live| router.block(Point::of_candidate(live), 7.5, CANDIDATE));
        position
            .filled()
            .iter()
            .for_each(|cell| router.block(Point::of_cell(cell), 20.0, FILLED));
        router
    }

    pub(super) fn avoid_marks(&mut self, candidates: CandidateSet) {
        candidates
            .iter()
            .for_each(|candidate| self.avoid(Point::of_candidate(candidate)));
    }

    /// Keeps arrows off a mark or a label.
    pub(super) fn avoid(&mut self, centre: Point) {
        self.block(centre, DISC + 1.0, MARK);
    }

    /// The best curve from the rim of one mark to the rim of another.
    pub(super) fn route(&mut self, from: Point, to: Point) -> Curve {
        let (along, side) = (to - from, (to - from).unit().turned());
        let curve = |lead: f64, first: f64, second: f64| {
            let (b, c) = (
                from + along * lead + side * first,
                to - along * lead + side * second,
            );
            Curve([
                from + (b - from).unit() * (DISC + 1.0),
                b,
                c,
                to + (c - to).unit() * (DISC + 2.0),
            ])
        };
        let mut best = (f64::INFINITY, curve(0.33, 0.0, 0.0));
        for lead in [0.33, 0.08] {
            for (first, second) in BENDS
                .iter()
                .flat_map(|&first| BENDS.map(|second| (first, second)))
            {
                let is_inside_rim = |bend| (along * lead + side * bend).length() < DISC + 7.0;
                let is_kinked = first * second < 0.0 && along.length() < 100.0;
                if !(is_inside_rim(first) || is_inside_rim(second) || is_kinked) {
                    let curve = curve(lead, first, second);
                    let cost = self.cost(&curve, best.0)
                        + first.abs()
                        + second.abs()
                        + (first - second).abs();
                    if cost < best.0 {
                        best = (cost, curve);
                    }
                }
            }
        }
        best.1
            .points()
            .for_each(|point| self.block(point, 4.5, ARROW));
        best.1
    }

    /// The clearest spot on a curve for a label.
    pub(super) fn label_spot(&mut self, curve: &Curve) -> Point {
        let around = [
            Point(0.0, 0.0),
            Point(7.0, 7.0),
            Point(-7.0, 7.0),
            Point(7.0, -7.0),
            Point(-7.0, -7.0),
        ];
        let spots = [0.5, 0.45, 0.55, 0.4, 0.6, 0.35, 0.65, 0.3, 0.7, 0.25].map(|t| curve.at(t));
        let crowding = |spot: &Point| {
            around
                .iter()
                .map(|&by| u32::from(self.at(*spot + by)))
                .sum::<u32>()
        };
        let spot = spots.into_iter().min_by_key(crowding).unwrap_or(spots[0]);
        self.avoid(spot);
        spot
    }

    /// The cost of a curve, or anything above the limit.
    fn cost(&self, curve: &Curve, limit: f64) -> f64 {
        let (mut last, mut length, mut cost) = (curve.0[0], 0.0, 0.0);
        for point in curve.points() {
            let stride = (point - last).length();
            (last, length, cost) = (
                point,
                length + stride,
                cost + stride * (OPEN + f64::from(self.at(point))),
            );
            if cost > limit {
                break;
            }
        }
        cost + (SHORTEST - length).max(0.0) * f64::from(MARK)
    }

    fn at(&self, Point(x, y): Point) -> u8 {
        let is_inside = (0.0..BOARD).contains(&x) && (0.0..BOARD).contains(&y);
        if is_inside {
            self.costs[(y / GRAIN) as usize * SIDE + (x / GRAIN) as usize]
        } else {
            CANDIDATE
        }
    }

    fn block(&mut self, centre: Point, radius: f64, cost: u8) {
        let range = |at: f64| {
            ((at - radius) / GRAIN) as usize..SIDE.min(((at + radius) / GRAIN) as usize + 1)
        };
        for y in range(centre.1) {
            for x in range(centre.0) {
                if (Point(x as f64 + 0.5, y as f64 + 0.5) * GRAIN - centre).length() <= radius {
                    self.costs[y * SIDE + x] = self.costs[y * SIDE + x].max(cost);
                }
            }
        }
    }
}
