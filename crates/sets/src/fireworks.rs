//! Fireworks.
//!
//! ```text
//! P x x | . W .     A digit is a firework if, outside the box, the pivot's row and column have it
//! x o o | . . .     only in the wings W. It is then in the pivot P or in a wing. Otherwise the two
//! x o o | . . .     lines would both have it at an x, which is twice in the box.
//! ------+------
//! W . . | . . .
//! ```

use std::ops::ControlFlow;

use krakoku_grid::{
    BAND_WIDTH, Cell, CellSet, DigitSet, Element, House, HouseKind, HouseSet, Position, Sink,
    Stoppable, TruthSet,
};

use crate::pattern::{Count, RankZero, RankZeroForm};

const IN_A_TRIPLE: usize = 3;
const IN_HALF_A_QUADRUPLE: usize = 2;

/// A pivot with its wings.
#[derive(Clone, Copy)]
struct Corner {
    pivot: Cell,
    wings: CellSet,
    fireworks: DigitSet,
}

/// Finds the triple fireworks, and then the quadruple ones.
pub fn fireworks(position: &Position, sink: &mut Sink<'_, RankZero>) -> Stoppable {
    let corners = corners(position);
    for corner in &corners {
        corner.fireworks.subsets(IN_A_TRIPLE, &mut |digits| {
            sink.offer(pattern(position, corner.wings, &[(corner.pivot, digits)]))
        })?;
    }
    for (place, first) in corners.iter().enumerate() {
        sink.budget().check()?;
        for second in corners[place + 1..]
            .iter()
            .filter(|it| it.wings == first.wings)
        {
            first
                .fireworks
                .subsets(IN_HALF_A_QUADRUPLE, &mut |of_first| {
                    (second.fireworks - of_first).subsets(IN_HALF_A_QUADRUPLE, &mut |of_second| {
                        let pivots = [(first.pivot, of_first), (second.pivot, of_second)];
                        sink.offer(pattern(position, first.wings, &pivots))
                    })
                })?;
        }
    }
    ControlFlow::Continue(())
}

/// Each empty pivot and two empty wings that have at least two fireworks.
fn corners(position: &Position) -> Vec<Corner> {
    let lines = (!HouseKind::Box.houses()).iter();
    let by_line =
        Vec::from_iter(lines.map(|line| [0, 1, 2].map(|third| wings(position, line, third))));
    let mut corners = Vec::new();
    for pivot in !position.filled() {
        for &(row_wing, of_row) in
            &by_line[pivot.row().index()][pivot.column().place() / BAND_WIDTH]
        {
            for &(column_wing, of_column) in
                &by_line[pivot.column().index()][pivot.row().place() / BAND_WIDTH]
            {
                let fireworks = of_row & of_column;
                if fireworks.len() >= IN_HALF_A_QUADRUPLE {
                    corners.push(Corner {
                        pivot,
                        wings: CellSet::of(row_wing).with(column_wing),
                        fireworks,
                    });
                }
            }
        }
    }
    corners
}

/// The wings of the pivots in one third of a line: each empty cell outside their box, with the
/// digits that the line needs and has nowhere else outside that box. It takes at least two of those.
fn wings(position: &Position, line: House, third: usize) -> Vec<(Cell, DigitSet)> {
    let needed = !position.digits_in(line.cells() & position.filled());
    let block = line.cell(BAND_WIDTH * third).block();
    let outside = line.cells() - block.cells() - position.filled();
    let (present, repeated) =
        DigitSet::once_and_twice(outside.iter().map(|it| position.digits(it)));
    let of_wing = |wing| {
        (
            wing,
            needed & (!present | (position.digits(wing) - repeated)),
        )
    };
    let wings = outside.iter().map(of_wing);
    wings
        .filter(|(_, digits)| digits.len() >= IN_HALF_A_QUADRUPLE)
        .collect()
}

/// The truths are each pivot's digits in its two lines. The links are those digits in its box, and
/// the cells.
fn pattern(position: &Position, wings: CellSet, pivots: &[(Cell, DigitSet)]) -> RankZero {
    let pivot_cells: CellSet = pivots.iter().map(|&(pivot, _)| pivot).collect();
    let mut count = Count {
        links: TruthSet::of_cells(wings | pivot_cells),
        ..Count::default()
    };
    for &(pivot, digits) in pivots {
        count.truths |= TruthSet::of_houses(digits, HouseSet::of(pivot.row()).with(pivot.column()));
        count.links |= TruthSet::of_houses(digits, HouseSet::of(pivot.block()));
    }
    RankZero::new(position, RankZeroForm::Fireworks, count, pivot_cells)
}

#[cfg(test)]
mod tests {
    use krakoku_grid::Pattern;
    use krakoku_testdata::checks::{check_sketch, found};
    use krakoku_testdata::{any_position, seeded};
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn three_fireworks_fill_a_pivot_and_its_wings() {
        check_sketch(
            fireworks,
            "1r1:1239 1c1:1239 2r1:1239 2c1:1239 3r1:1239 3c1:1239(8)",
            "Triple Firework: (123)r1c19,r9c1 => r23c23<>123, r1c19,r9c1<>456789",
        );
    }

    #[test]
    fn two_pivots_with_two_fireworks_each_share_their_wings() {
        check_sketch(
            fireworks,
            "1r1:1239 1c1:1239 2r1:1239 2c1:1239 3r9:1789 3c9:1789 4r9:1789 4c9:1789(2)",
            "Quadruple Firework: (1234)r19c19 => r23c23,r9c9<>12, r1c1,r78c78<>34, r19c19<>56789",
        );
    }

    proptest! {
        #![proptest_config(seeded(12))]

        #[test]
        fn every_count_is_even_and_proven(position in any_position()) {
            for step in found(&position, fireworks) {
                let truths = step.deduction().truths.len() + step.doubled().len();
                prop_assert_eq!(step.links().len(), truths);
            }
        }
    }
}
