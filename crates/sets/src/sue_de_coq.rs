//! Sue de Coq: cells where a box meets a line, with more cells from the line and from the box, that
//! have exactly as many digits as cells.
//!
//! ```text
//! 1234 1234  .  |  .  12  .  |  .  .  .     The crossing is r1c12.
//!   .    .  34  |                           The line's part is r1c5, and the box's is r2c3.
//! ```
//!
//! Each digit is confined to the crossing and one part, which share a house, so it is there at most
//! once. All the cells must be filled, so it is there exactly once, and nowhere else in that house.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::cpu::accelerated;
use krakoku_grid::{
    CandidateSet, CellSet, CellSubset, Deduction, House, HouseKind, Pattern, Position, Restate,
    Sink, Stoppable, TruthSet,
};

/// A Sue de Coq. It prints as its three parts: the crossing, the line's and the box's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SueDeCoq {
    layout: Layout,
    deduction: Deduction,
}

/// The cells and houses of a Sue de Coq.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Layout {
    line: House,
    block: House,
    crossing: CellSubset,
    in_line: CellSubset,
    in_box: CellSubset,
}

impl SueDeCoq {
    fn new(layout: Layout, eliminations: CandidateSet) -> Self {
        let cells = layout.crossing.cells | layout.in_line.cells | layout.in_box.cells;
        Self {
            layout,
            deduction: Deduction::eliminating(eliminations, TruthSet::of_cells(cells)),
        }
    }

    /// Its cells where the box meets the line, those from the line, and those from the box.
    pub fn parts(&self) -> [CellSet; 3] {
        let layout = &self.layout;
        [
            layout.crossing.cells,
            layout.in_line.cells,
            layout.in_box.cells,
        ]
    }

    /// Its line and its box.
    pub fn houses(&self) -> [House; 2] {
        [self.layout.line, self.layout.block]
    }
}

impl Layout {
    fn victims(&self, position: &Position) -> CandidateSet {
        // The rest of a house loses every digit that the other house's part cannot take.
        let lost = |house: House, own: CellSubset, other: CellSubset| {
            let digits = own.digits | (self.crossing.digits - other.digits);
            CandidateSet::product(digits, house.cells() - self.crossing.cells - own.cells)
        };
        let in_line = lost(self.line, self.in_line, self.in_box);
        let in_box = lost(self.block, self.in_box, self.in_line);
        (in_line | in_box) & position.live()
    }
}

/// How many of the crossing's digits a part's cells must take, once its other digits are used up.
#[inline(always)]
fn taken_from(crossing: CellSubset, part: CellSubset) -> usize {
    let other_digits = part.digits - crossing.digits;
    part.size.saturating_sub(other_digits.len())
}

impl Pattern for SueDeCoq {
    fn name(&self) -> String {
        String::from("Sue de Coq")
    }

    fn deduction(&self) -> &Deduction {
        &self.deduction
    }
}

impl Restate for SueDeCoq {
    fn restate(&self, position: &Position) -> Self {
        Self::new(self.layout, self.layout.victims(position))
    }
}

impl Display for SueDeCoq {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let layout = &self.layout;
        let [crossing, in_line, in_box] = [layout.crossing, layout.in_line, layout.in_box]
            .map(|part| fmt::from_fn(move |f| write!(f, "({}){}", part.digits, part.cells)));
        write!(f, "{crossing} with {in_line} and {in_box}")
    }
}

/// Finds Sue de Coqs, those with the fewest cells first.
///
/// ```
/// use krakoku_sets::grid::{Pattern, Position, Query};
///
/// let mut position = Position::empty();
/// for (cell, kept) in [("r1c1", "1234"), ("r1c2", "1234"), ("r1c5", "12"), ("r2c3", "34")] {
///     for digit in ('1'..='9').filter(|&digit| !kept.contains(digit)) {
///         position.eliminate(format!("{digit}{cell}").parse()?);
///     }
/// }
/// let found = Query::new()
///     .first(|sink| krakoku_sets::sue_de_coqs(&position, sink))
///     .expect("a Sue de Coq");
/// assert_eq!(found.to_string(), "(1234)r1c12 with (12)r1c5 and (34)r2c3");
/// assert_eq!(found.deduction().to_string(), "r1c346789<>12, r1c3,r2c12,r3c123<>34");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn sue_de_coqs(position: &Position, sink: &mut Sink<'_, SueDeCoq>) -> Stoppable {
    let mut found = Vec::new();
    for block in HouseKind::Box.houses() {
        sink.budget().check()?;
        for line in block.cells().houses().without(block) {
            // A crossing is two or three of the empty cells that the houses share.
            let shared = (block.cells() & line.cells()) - position.filled();
            let all_but_one = shared.iter().map(|cell| shared.without(cell));
            for cells in all_but_one.chain([shared]).filter(|cells| cells.len() > 1) {
                accelerated(
                    #[inline(always)]
                    || search_crossing(position, line, block, cells, &mut found),
                );
            }
        }
    }
    found.sort_by_key(|pattern| pattern.deduction.truths.len());
    for pattern in found {
        sink.offer(pattern)?;
        sink.budget().check()?;
    }
    Stoppable::Continue(())
}

/// Finds the Sue de Coqs whose crossing is these cells.
#[inline(always)]
fn search_crossing(
    position: &Position,
    line: House,
    block: House,
    cells: CellSet,
    found: &mut Vec<SueDeCoq>,
) {
    let digits = position.digits_in(cells);
    let crossing = CellSubset {
        cells,
        digits,
        size: cells.len(),
    };
    // The two parts must take the digits that the crossing has no room for, at least one each.
    let spare = digits.len().saturating_sub(crossing.size);
    if spare < 2 {
        return;
    }
    let line_parts = parts(position, line, crossing);
    if line_parts.is_empty() {
        return;
    }
    let box_parts = parts(position, block, crossing);
    for &in_line in &line_parts {
        for &in_box in &box_parts {
            let is_pattern = taken_from(crossing, in_line) + taken_from(crossing, in_box) == spare
                && !in_line.cells.intersects(in_box.cells)
                && !digits.intersects(in_line.digits & in_box.digits);
            if !is_pattern {
                continue;
            }
            let layout = Layout {
                line,
                block,
                crossing,
                in_line,
                in_box,
            };
            let victims = layout.victims(position);
            if !victims.is_empty() {
                found.push(SueDeCoq::new(layout, victims));
            }
        }
    }
}

/// The sets of a house's other cells that must take a digit from the crossing.
#[inline(always)]
fn parts(position: &Position, house: House, crossing: CellSubset) -> Vec<CellSubset> {
    /// Enough for most houses, so that the list seldom has to grow.
    const USUAL_COUNT: usize = 16;

    let mut parts = Vec::with_capacity(USUAL_COUNT);
    let others = house.cells() - position.filled() - crossing.cells;
    // The other part needs two digits of its own.
    position.grow_subsets(others, &mut parts, |part, _| {
        (crossing.digits - part.digits).len() >= 2
    });
    parts.retain(|&part| taken_from(crossing, part) > 0);
    parts
}

#[cfg(test)]
mod tests {
    use krakoku_grid::Query;
    use krakoku_testdata::checks::{
        check_regains, check_restating, check_sketch, check_stops_after,
    };
    use krakoku_testdata::{any_position, seeded, sketch};
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn sue_de_coq() {
        check_sketch(
            sue_de_coqs,
            "r1c1:1234 r1c2:1234 r1c5:12 r2c3:34(5)",
            "Sue de Coq: (1234)r1c12 with (12)r1c5 and (34)r2c3 => r1c346789<>12, \
                r1c3,r2c12,r3c123<>34",
        );
    }

    #[test]
    fn a_part_may_have_a_digit_that_the_crossing_lacks() {
        check_sketch(
            sue_de_coqs,
            "r1c1:1234 r1c2:1234 r1c5:15 r1c6:25(6) r2c3:34",
            "Sue de Coq: (1234)r1c12 with (125)r1c56 and (34)r2c3 => r1c34789<>125, \
                r1c3,r2c12,r3c123<>34",
        );
    }

    #[test]
    fn the_search_can_be_cancelled() {
        let position = sketch("r1c1:1234 r1c2:1234 r1c5:12 r2c3:34");
        check_stops_after(0, &Query::new(), |sink| sue_de_coqs(&position, sink));
    }

    #[test]
    fn a_victim_that_comes_back_is_listed() {
        check_regains(
            &sketch("r1c1:1234 r1c2:1234 r1c5:12 r2c3:34"),
            "3r3c3",
            sue_de_coqs,
        );
    }

    proptest! {
        #![proptest_config(seeded(48))]

        #[test]
        fn restating_equals_finding_afresh(position in any_position()) {
            check_restating(&position, sue_de_coqs);
        }
    }
}
