//! Avoidable rectangles: some corners are filled already, but none is a given.

use krakoku_grid::{CandidateSet, CellSet, Deduction, DigitSet, Flow, Position, Sink, TruthSet};

use super::{Deadly, DeadlyKind, Rectangle};

/// Finds avoidable rectangles of types 1 and 2. They hold if the givens alone have one solution.
pub fn avoidable_rectangles(position: &Position, sink: &mut Sink<'_, Deadly>) -> Flow {
    let (rectangles, live) = (rectangles(position), position.live());
    let rules: [fn(&Rectangle, &Position) -> Option<CandidateSet>; 2] =
        [Rectangle::one_cell, Rectangle::one_digit];
    for (number, rule) in (1..).zip(rules) {
        for rectangle in &rectangles {
            if let Some(eliminations) =
                rule(rectangle, position).filter(|victims| victims.meets(live))
            {
                let deduction = Deduction::eliminating(eliminations, TruthSet::EMPTY);
                sink.offer(Deadly::new(
                    position,
                    DeadlyKind::Avoidable(number),
                    rectangle.pattern(),
                    deduction,
                ))?;
            }
        }
    }
    Flow::Continue(())
}

/// The rectangles that threaten with both digits placed, each starting from its first filled corner.
fn rectangles(position: &Position) -> Vec<Rectangle> {
    let placed = position.filled() - position.givens();
    let mut rectangles = Vec::new();
    let mut others = !position.givens();
    for first in placed {
        others.remove(first);
        // The far corner has the first one's digit.
        let far: CellSet = position
            .digits(first)
            .iter()
            .map(|digit| position.marked(digit))
            .collect();
        for corners in Rectangle::corners_from(first, far & others, others) {
            let digits: DigitSet = position.digits_in(
                corners
                    .into_iter()
                    .filter(|&cell| placed.contains(cell))
                    .collect(),
            );
            rectangles.extend(
                Some(Rectangle { corners, digits })
                    .filter(|it| digits.len() == 2 && it.threatens(position)),
            );
        }
    }
    rectangles
}
