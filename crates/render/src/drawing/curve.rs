//! The curve that an arrow follows.

use super::geometry::Point;

/// A curve is sampled at this many points, and at one more for each `SAMPLE_SPACING` of its span.
const FEWEST_SAMPLES: u32 = 6;
const SAMPLE_SPACING: f64 = 5.0;
/// The steps in which a curve is searched for a point.
const SEARCH_STEPS: u32 = 100;

/// A cubic Bézier curve.
#[derive(Clone, Copy)]
pub(super) struct Curve {
    pub(super) start: Point,
    pub(super) controls: [Point; 2],
    pub(super) end: Point,
}

impl Curve {
    /// Its point at `t`, which runs from 0 at the start to 1 at the end.
    pub(super) fn at(&self, t: f64) -> Point {
        let [first, second] = self.controls;
        let s = 1.0 - t;
        self.start * (s * s * s)
            + first * (3.0 * s * s * t)
            + second * (3.0 * s * t * t)
            + self.end * (t * t * t)
    }

    /// The straight distance between its ends.
    pub(super) fn span(&self) -> f64 {
        self.start.distance_to(self.end)
    }

    /// A point on it that is about so far from its end.
    pub(super) fn before_end(&self, distance: f64) -> Point {
        (0..SEARCH_STEPS)
            .rev()
            .map(|step| self.at(f64::from(step) / f64::from(SEARCH_STEPS)))
            .find(|point| point.distance_to(self.end) >= distance)
            .unwrap_or(self.start)
    }

    /// Points along it, from just after the start to the end.
    pub(super) fn samples(&self) -> impl Iterator<Item = Point> {
        let count = FEWEST_SAMPLES + (self.span() / SAMPLE_SPACING) as u32;
        (1..=count).map(move |step| self.at(f64::from(step) / f64::from(count)))
    }
}
