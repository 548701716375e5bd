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

use krakoku_grid::branchless::Sieve;
use krakoku_grid::cpu::accelerated;
use krakoku_grid::{
    BAND_WIDTH, CandidateSet, CellSet, Changes, Deduction, DigitSet, Element, House, HouseDigits,
    HouseKind, HouseSet, Pattern, Position, Restate, Sink, Stoppable, TruthSet,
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

/// Some cells, with all their digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct CellSubset {
    cells: CellSet,
    digits: DigitSet,
}

/// Some cells of a house that must take digits from a crossing.
#[derive(Clone, Copy, Default)]
struct Part {
    places: u16,
    digits: DigitSet,
    /// How many of the crossing's digits they take, once their other digits are used up.
    taken: u16,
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
    new_sue_de_coqs(&Changes::all(position), sink)
}

/// As [`sue_de_coqs`], where an earlier position had none.
pub fn new_sue_de_coqs(changes: &Changes<'_>, sink: &mut Sink<'_, SueDeCoq>) -> Stoppable {
    sink.budget().check()?;
    let mut found = accelerated(
        #[inline(always)]
        || Search::new(changes.position()).run(changes.houses()),
    );
    found.sort_by_key(|pattern| pattern.deduction.truths.len());
    for pattern in found {
        sink.offer(pattern)?;
        sink.budget().check()?;
    }
    Stoppable::Continue(())
}

/// A house has seven cells beside a crossing.
const MOST_PARTS: usize = 1 << 7;

struct Search<'a> {
    position: &'a Position,
    by_house: Vec<HouseDigits>,
    /// The parts of the crossing in hand: those of its line, and those of its box.
    parts: [[Part; MOST_PARTS]; 2],
    found: Vec<SueDeCoq>,
}

impl<'a> Search<'a> {
    #[inline(always)]
    fn new(position: &'a Position) -> Self {
        let mut by_house = Vec::with_capacity(House::COUNT);
        for house in House::all() {
            by_house.push(HouseDigits::new(position, house));
        }
        Self {
            position,
            by_house,
            parts: [[Part::default(); MOST_PARTS]; 2],
            found: Vec::new(),
        }
    }

    #[inline(always)]
    fn run(mut self, changed: HouseSet) -> Vec<SueDeCoq> {
        for block in HouseKind::Box.houses() {
            for line in lines_through(block) {
                if !changed.contains(line) && !changed.contains(block) {
                    continue;
                }
                // A crossing is two or three of the empty cells that the houses share.
                let shared = (block.cells() & line.cells()) - self.position.filled();
                if shared.len() == BAND_WIDTH {
                    for cell in shared {
                        self.try_crossing(line, block, shared.without(cell));
                    }
                }
                if shared.len() > 1 {
                    self.try_crossing(line, block, shared);
                }
            }
        }
        self.found
    }

    /// Finds the Sue de Coqs whose crossing is these cells.
    #[inline(always)]
    fn try_crossing(&mut self, line: House, block: House, cells: CellSet) {
        let digits = self.position.digits_in(cells);
        let crossing = CellSubset { cells, digits };
        // The two parts must take the digits that the crossing has no room for, at least one each.
        let spare = digits.len().saturating_sub(cells.len());
        if spare < 2 {
            return;
        }
        let [for_line, for_box] = &mut self.parts;
        let line_parts = list_parts(line, &self.by_house[line.index()], crossing, for_line);
        if line_parts.is_empty() {
            return;
        }
        let box_parts = list_parts(block, &self.by_house[block.index()], crossing, for_box);
        for in_line in line_parts {
            for in_box in box_parts {
                let take_all = usize::from(in_line.taken + in_box.taken) == spare;
                if take_all & !digits.intersects(in_line.digits & in_box.digits) {
                    let layout = Layout {
                        line,
                        block,
                        crossing,
                        in_line: in_line.in_house(line),
                        in_box: in_box.in_house(block),
                    };
                    if layout.in_line.cells.intersects(layout.in_box.cells) {
                        continue;
                    }
                    let victims = layout.victims(self.position);
                    if !victims.is_empty() {
                        self.found.push(SueDeCoq::new(layout, victims));
                    }
                }
            }
        }
    }
}

/// The three rows and three columns that cross a box.
fn lines_through(block: House) -> HouseSet {
    let diagonal = [0, 4, 8].map(|place| block.cell(place).house_set());
    HouseSet::from_iter(diagonal).without(block)
}

/// The sets of a house's other cells that must take a digit from the crossing.
#[inline(always)]
fn list_parts<'r>(
    house: House,
    table: &HouseDigits,
    crossing: CellSubset,
    room: &'r mut [Part],
) -> &'r [Part] {
    let mut parts = Sieve::new(room);
    let others = table.empty_places() & !house.places_of(crossing.cells);
    for (places, digits) in table.subsets(others) {
        let own_digits = (digits - crossing.digits).len();
        let taken = (places.count_ones() as u16).saturating_sub(own_digits as u16);
        // The other part needs two digits of its own.
        let leaves_two = (crossing.digits - digits).len() >= 2;
        parts.push_if(
            (taken > 0) & leaves_two,
            Part {
                places,
                digits,
                taken,
            },
        );
    }
    parts.finish()
}

impl Part {
    fn in_house(self, house: House) -> CellSubset {
        CellSubset {
            cells: house.cells_at(self.places),
            digits: self.digits,
        }
    }
}

#[cfg(test)]
mod tests {
    use krakoku_grid::Query;
    use krakoku_testdata::checks::{
        check_finds_what_is_new, check_regains, check_restating, check_sketch, check_stops_after,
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
        fn dirty_marks_hide_nothing_new(position in any_position()) {
            check_finds_what_is_new(&position, new_sue_de_coqs);
        }

        #[test]
        fn restating_equals_finding_afresh(position in any_position()) {
            check_restating(&position, sue_de_coqs);
        }
    }
}
