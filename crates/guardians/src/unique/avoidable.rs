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

#[cfg(test)]
mod tests {
    use krakoku_testdata::checks::{check_regains, check_restating, found, shown};
    use krakoku_testdata::{any_position, seeded, set, sketch};
    use proptest::prelude::*;

    use super::*;

    /// A sketch with these candidates placed, not given.
    fn placing(text: &str, candidates: &str) -> Position {
        let mut position = sketch(text);
        for candidate in set(candidates) {
            position.place(candidate);
        }
        position
    }

    #[test]
    fn type_1_needs_every_corner_to_be_no_given() {
        let position = placing("", "1r1c1 2r1c4 2r2c1");
        let expected = "Avoidable Rectangle Type 1: (12)r12c14 => r2c4<>1";
        assert_eq!(shown(&found(&position, avoidable_rectangles)), expected);
        for corner in position.filled() {
            let given = Position::new(&position.values(), CellSet::of(corner), position.removed());
            assert_eq!(found(&given.unwrap(), avoidable_rectangles), [], "{corner}");
        }
    }

    #[test]
    fn type_2() {
        let position = placing("r2c1:23 r2c4:13", "1r1c1 2r1c4");
        let expected = "Avoidable Rectangle Type 2: (12)r12c14 => r2c2356789<>3";
        assert_eq!(shown(&found(&position, avoidable_rectangles)), expected);
        check_regains(&position, "3r2c8", avoidable_rectangles);

        let near_miss = placing("r2c1:23 r2c4:134", "1r1c1 2r1c4");
        assert_eq!(found(&near_miss, avoidable_rectangles), []);
    }

    proptest! {
        #![proptest_config(seeded(48))]

        #[test]
        fn restating_equals_finding_afresh(position in any_position()) {
            check_restating(&position, avoidable_rectangles);
        }
    }
}
