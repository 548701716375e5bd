//! Unique rectangles of types 1 to 6, and hidden rectangles. A corner may lack one of the digits.

use krakoku_grid::{
    CandidateSet, Cell, CellSet, Deduction, Digit, DigitSet, HouseKind, HouseSet, Position, Sink,
    Stoppable, TruthSet,
};

use super::deadly::{Deadly, DeadlyKind, excluded_by_subset};
use super::rectangle::Rectangle;

/// Finds unique rectangles, type by type. They hold if the filled cells alone have one solution.
///
/// ```
/// use krakoku_guardians::grid::{Pattern, Position, Query};
///
/// let position: Position = concat!(
///     "4..713896897264315...895724...9274.....4516.994.638.726.4.729....9.86.43.18.49267",
///     ":351 581 582"
/// )
/// .parse()?;
/// assert!(position.is_determined_by(position.filled()));
///
/// let rectangle = Query::new()
///     .first(|sink| krakoku_guardians::unique_rectangles(&position, sink))
///     .expect("a rectangle");
/// assert_eq!(rectangle.name(), "Unique Rectangle Type 1");
/// assert_eq!(rectangle.guardians().to_string(), "3r5c2 8r5c2");
/// assert_eq!(rectangle.deduction().to_string(), "r5c2<>27");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn unique_rectangles(position: &Position, sink: &mut Sink<'_, Deadly>) -> Stoppable {
    /// From the easiest to see to the hardest.
    const RULES: [fn(&Threat<'_>, &mut Sink<'_, Deadly>) -> Stoppable; 6] =
        [type_1, types_2_and_5, type_4, type_6, type_3, hidden];

    let rectangles = rectangles(position);
    for rule in RULES {
        for &rectangle in &rectangles {
            let threat = Threat {
                position,
                rectangle,
                roof: rectangle.roof(position),
            };
            rule(&threat, sink)?;
        }
    }
    Stoppable::Continue(())
}

/// The rectangles of empty cells that could be filled, and that have a corner without a guardian.
/// Each starts from the first such corner, so that it is listed once.
fn rectangles(position: &Position) -> Vec<Rectangle> {
    let mut rectangles = Vec::new();
    for first in position.cells_with(2) {
        let digits = position.digits(first);
        let with_either = digits.iter().map(|digit| position.places(digit)).collect();
        let is_earlier_start = |&cell: &Cell| cell < first && position.digits(cell) == digits;
        for corners in Rectangle::corners_from(first, with_either, with_either) {
            let rectangle = Rectangle { corners, digits };
            if rectangle.can_be_filled(position) && !corners.iter().any(is_earlier_start) {
                rectangles.push(rectangle);
            }
        }
    }
    rectangles
}

/// A rectangle in its position: what each rule reads.
struct Threat<'a> {
    position: &'a Position,
    rectangle: Rectangle,
    roof: CellSet,
}

impl Threat<'_> {
    /// Offers a step, if any of the `excluded` is still a candidate.
    fn offer(
        &self,
        kind: DeadlyKind,
        excluded: CandidateSet,
        truths: TruthSet,
        sink: &mut Sink<'_, Deadly>,
    ) -> Stoppable {
        if !excluded.intersects(self.position.live()) {
            return Stoppable::Continue(());
        }
        let deduction = Deduction::eliminating(excluded, truths);
        sink.offer(Deadly::new(
            self.position,
            kind,
            self.rectangle.pattern(),
            deduction,
        ))
    }

    /// The truths of a digit in these houses, if they all confine it to the rectangle.
    fn confining(&self, digit: Digit, houses: HouseSet) -> Option<TruthSet> {
        let places = self.position.marked(digit) & houses.cells();
        let is_confined = places.is_subset(self.rectangle.cells());
        is_confined.then(|| TruthSet::of_houses(DigitSet::of(digit), houses))
    }

    /// The houses that a roof of two cells shares.
    fn roof_houses(&self) -> HouseSet {
        if self.roof.len() == 2 {
            self.roof.common_houses()
        } else {
            HouseSet::EMPTY
        }
    }
}

/// The roof is one cell.
fn type_1(threat: &Threat<'_>, sink: &mut Sink<'_, Deadly>) -> Stoppable {
    let Some(excluded) = threat.rectangle.excluded_by_one_cell(threat.position) else {
        return Stoppable::Continue(());
    };
    threat.offer(DeadlyKind::Rectangle(1), excluded, TruthSet::EMPTY, sink)
}

/// The guardians are of one digit. It is Type 2 if they are two cells of a house, and else Type 5.
fn types_2_and_5(threat: &Threat<'_>, sink: &mut Sink<'_, Deadly>) -> Stoppable {
    let Some(excluded) = threat.rectangle.excluded_by_one_digit(threat.position) else {
        return Stoppable::Continue(());
    };
    let kind = if threat.roof_houses().is_empty() {
        DeadlyKind::Rectangle(5)
    } else {
        DeadlyKind::Rectangle(2)
    };
    threat.offer(kind, excluded, TruthSet::EMPTY, sink)
}

/// One roof cell holds a guardian, so the roof acts as one cell of a naked subset.
fn type_3(threat: &Threat<'_>, sink: &mut Sink<'_, Deadly>) -> Stoppable {
    let position = threat.position;
    let guardian_digits = position.digits_in(threat.roof) - threat.rectangle.digits;
    for house in threat.roof_houses() {
        let others = house.cells() - position.filled() - threat.roof;
        // `size` counts the subset's digits. It has one cell fewer beside the roof.
        for size in guardian_digits.len().max(2)..=others.len() {
            let fitting =
                others.filter(|cell| (position.digits(cell) | guardian_digits).len() <= size);
            fitting.subsets(size - 1, &mut |cells| {
                let digits = position.digits_in(cells) | guardian_digits;
                if digits.len() != size {
                    return Stoppable::Continue(());
                }
                let excluded = excluded_by_subset(cells | threat.roof, digits);
                threat.offer(
                    DeadlyKind::Rectangle(3),
                    excluded,
                    TruthSet::of_cells(cells),
                    sink,
                )
            })?;
        }
    }
    Stoppable::Continue(())
}

/// A house confines one of the two digits to the roof. The other digit in the roof would then leave
/// no guardian true.
fn type_4(threat: &Threat<'_>, sink: &mut Sink<'_, Deadly>) -> Stoppable {
    let digits = threat.rectangle.digits;
    for house in threat.roof_houses() {
        for digit in digits {
            if let Some(truths) = threat.confining(digit, HouseSet::of(house)) {
                let excluded = CandidateSet::product(digits.without(digit), threat.roof);
                threat.offer(DeadlyKind::Rectangle(4), excluded, truths, sink)?;
            }
        }
    }
    Stoppable::Continue(())
}

/// The roof is a diagonal, and a digit forms an X-Wing on the rectangle. So the digit is in both
/// roof cells or in neither, and in both it would leave no guardian true.
fn type_6(threat: &Threat<'_>, sink: &mut Sink<'_, Deadly>) -> Stoppable {
    let is_diagonal = threat.roof.pair().is_some_and(|[a, b]| !a.sees(b));
    if !is_diagonal {
        return Stoppable::Continue(());
    }
    for digit in threat.rectangle.digits {
        let x_wing =
            |kind: HouseKind| threat.confining(digit, threat.roof.houses() & kind.houses());
        if let Some(truths) = HouseKind::LINES.into_iter().find_map(x_wing) {
            let excluded = CandidateSet::of_digit(digit, threat.roof);
            threat.offer(DeadlyKind::Rectangle(6), excluded, truths, sink)?;
        }
    }
    Stoppable::Continue(())
}

/// Take the corner opposite one that has no guardian. If its row and its column both confine one
/// digit to the rectangle, the other digit in that corner would complete the pattern.
fn hidden(threat: &Threat<'_>, sink: &mut Sink<'_, Deadly>) -> Stoppable {
    let Rectangle { corners, digits } = threat.rectangle;
    for (place, corner) in corners.into_iter().enumerate() {
        if threat.roof.contains(corner) {
            continue;
        }
        let opposite = corners[(place + 2) % corners.len()];
        let lines = HouseSet::of(opposite.row()).with(opposite.column());
        for digit in digits {
            if let Some(truths) = threat.confining(digit, lines) {
                let excluded = CandidateSet::product(digits.without(digit), CellSet::of(opposite));
                threat.offer(DeadlyKind::Hidden, excluded, truths, sink)?;
            }
        }
    }
    Stoppable::Continue(())
}

#[cfg(test)]
mod tests {
    use krakoku_testdata::checks::{check_regains, check_restating, check_sketch, found};
    use krakoku_testdata::{any_position, seeded, sketch};
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn type_1() {
        check_sketch(
            unique_rectangles,
            "r1c1:12 r2c1:12 r1c4:12(3)",
            "Unique Rectangle Type 1: (12)r12c14 => r2c4<>12",
        );
    }

    #[test]
    fn type_2() {
        check_sketch(
            unique_rectangles,
            "r1c1:12 r1c4:12 r2c1:123 r2c4:123(4)",
            "Unique Rectangle Type 2: (12)r12c14 => r2c2356789<>3",
        );
    }

    #[test]
    fn type_3() {
        check_sketch(
            unique_rectangles,
            "r1c1:12 r1c4:12 r2c1:123 r2c4:124 r2c9:34(5)",
            "Unique Rectangle Type 3: (12)r12c14 with r2c9 => r2c235678<>34",
        );
    }

    #[test]
    fn type_4() {
        check_sketch(
            unique_rectangles,
            "r1c1:12 r1c4:12 1r2:14(9)",
            "Unique Rectangle Type 4: (12)r12c14 with 1r2 => r2c14<>2",
        );
    }

    #[test]
    fn type_5() {
        check_sketch(
            unique_rectangles,
            "r1c1:12 r2c4:12 r2c1:123 r1c4:123(4)",
            "Unique Rectangle Type 5: (12)r12c14 => r1c23,r2c56<>3",
        );
    }

    #[test]
    fn type_6() {
        check_sketch(
            unique_rectangles,
            "r1c1:12 r2c4:12 1r1:14 1r2:14(9)",
            "Unique Rectangle Type 6: (12)r12c14 with 1r1 1r2 => r1c4,r2c1<>1",
        );
    }

    #[test]
    fn hidden_rectangle() {
        check_sketch(
            unique_rectangles,
            "r1c1:12 1r2:14 1c4:12(9)",
            "Hidden Rectangle: (12)r12c14 with 1r2 1c4 => r2c4<>2",
        );
    }

    #[test]
    fn a_corner_may_lack_one_of_the_digits() {
        check_sketch(
            unique_rectangles,
            "r1c1:12 r2c1:12 r1c4:12(4) r2c4:134",
            "Unique Rectangle Type 1: (12)r12c14 => r2c4<>1",
        );
    }

    #[test]
    fn a_rectangle_in_four_boxes_is_not_deadly() {
        assert_eq!(
            found(&sketch("r1c1:12 r4c1:12 r1c4:12"), unique_rectangles),
            []
        );
    }

    #[test]
    fn a_victim_that_comes_back_is_listed() {
        check_regains(
            &sketch("r1c1:12 r1c4:12 r2c1:123 r2c4:123"),
            "3r2c8",
            unique_rectangles,
        );
        check_regains(
            &sketch("r1c1:12 r1c4:12 r2c1:123 r2c4:124 r2c9:34"),
            "4r2c8",
            unique_rectangles,
        );
        check_regains(
            &sketch("r1c1:12 r2c4:12 r2c1:123 r1c4:123"),
            "3r1c2",
            unique_rectangles,
        );
    }

    proptest! {
        #![proptest_config(seeded(48))]

        #[test]
        fn restating_equals_finding_afresh(position in any_position()) {
            check_restating(&position, unique_rectangles);
        }
    }
}
