//! Avoidable rectangles: some corners are filled already, but none is a given.

use krakoku_grid::{CandidateSet, CellSet, Deduction, Position, Sink, Stoppable, TruthSet};

use super::deadly::{Deadly, DeadlyKind};
use super::rectangle::Rectangle;

/// Finds avoidable rectangles of types 1 and 2. They hold if the givens alone have one solution.
pub fn avoidable_rectangles(position: &Position, sink: &mut Sink<'_, Deadly>) -> Stoppable {
    type Rule = fn(&Rectangle, &Position) -> Option<CandidateSet>;
    const RULES: [(DeadlyKind, Rule); 2] = [
        (DeadlyKind::Avoidable(1), Rectangle::excluded_by_one_cell),
        (DeadlyKind::Avoidable(2), Rectangle::excluded_by_one_digit),
    ];

    let rectangles = rectangles(position);
    let live = position.live();
    for (kind, rule) in RULES {
        for rectangle in &rectangles {
            if let Some(excluded) = rule(rectangle, position)
                && excluded.intersects(live)
            {
                let deduction = Deduction::eliminating(excluded, TruthSet::EMPTY);
                sink.offer(Deadly::new(position, kind, rectangle.pattern(), deduction))?;
            }
        }
    }
    Stoppable::Continue(())
}

/// The rectangles that could be filled, and that have both digits placed. Each starts from its
/// first filled corner, so that it is listed once.
fn rectangles(position: &Position) -> Vec<Rectangle> {
    let placed = position.filled() - position.givens();
    let mut rectangles = Vec::new();
    let mut others = !position.givens();
    for first in placed {
        others.remove(first);
        let Some(digit) = position.value(first) else {
            continue;
        };
        // The opposite corner takes the same digit as the first.
        let opposites = position.marked(digit) & others;
        for corners in Rectangle::corners_from(first, opposites, others) {
            let digits = position.digits_in(CellSet::from_iter(corners) & placed);
            let rectangle = Rectangle { corners, digits };
            if digits.len() == 2 && rectangle.can_be_filled(position) {
                rectangles.push(rectangle);
            }
        }
    }
    rectangles
}
