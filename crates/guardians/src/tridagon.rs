//! Tridagons: a diagonal in each of four boxes, which three digits cannot fill.
//!
//! ```text
//! x . . | x . .     A diagonal is three cells of a box in different rows and columns. Read as a
//! . x . | . x .     permutation from rows to columns, it is even or odd. Here one is odd.
//! . . x | . . x
//! ------+------     Two boxes of a band differ in every row, so the orders of their digits by row
//! x . . | . . x     are rotations of each other, with the same parity. So it is by column in a
//! . x . | . x .     stack. A box's two orders differ in parity just if its diagonal is odd. So the
//! . . x | x . .     four can be filled only if an even number of them are odd.
//! ```

use krakoku_grid::{CandidateSet, Cell, CellSet, DigitSet, House, HouseKind, Position};
use tracing::field::Empty;

use crate::pattern::{Guarded, GuardedForm, distinct};

const DIGITS: usize = 3;
const MOST_GUARDIANS: usize = 8;
/// Of its twelve cells, at least so many have no guardian.
const FEWEST_FLAWLESS: usize = 12 - MOST_GUARDIANS;
const BOXES: usize = 9;
const CELLS_IN_A_BOX: usize = 9;

/// The places of each diagonal within its box, and whether it is odd.
const DIAGONALS: [([usize; 3], bool); 6] = [
    ([0, 4, 8], false),
    ([1, 5, 6], false),
    ([2, 3, 7], false),
    ([0, 5, 7], true),
    ([1, 3, 8], true),
    ([2, 4, 6], true),
];

/// The boxes of each two bands and two stacks.
const BOX_RECTANGLES: [[usize; 4]; 9] = [
    [0, 1, 3, 4],
    [0, 2, 3, 5],
    [1, 2, 4, 5],
    [0, 1, 6, 7],
    [0, 2, 6, 8],
    [1, 2, 7, 8],
    [3, 4, 6, 7],
    [3, 5, 6, 8],
    [4, 5, 7, 8],
];

/// One diagonal, or those of several boxes together.
#[derive(Clone, Copy, Default)]
struct Layout {
    cells: CellSet,
    is_odd: bool,
    /// How many candidates of other digits the cells have.
    guardians: usize,
    /// The cells that are filled, or have other digits.
    flawed: CellSet,
}

impl Layout {
    fn with(self, other: Self) -> Self {
        Self {
            cells: self.cells | other.cells,
            is_odd: self.is_odd != other.is_odd,
            guardians: self.guardians + other.guardians,
            flawed: self.flawed | other.flawed,
        }
    }

    /// Whether it could be part of a tridagon, or of a remote triple.
    fn is_promising(&self) -> bool {
        self.guardians <= MOST_GUARDIANS || self.flawed.single().is_some()
    }
}

/// The tridagons with at most eight guardians and the remote triples, those with the fewest
/// guardians first. It runs in a tracing span named `tridagons`.
pub fn tridagons(position: &Position) -> Vec<Guarded> {
    let span = tracing::debug_span!("tridagons", hits = Empty).entered();
    let mut found = Vec::new();
    let mut diagonals: [Vec<Layout>; BOXES] = Default::default();
    DigitSet::full().for_each_subset(DIGITS, |digits| {
        if flawless_cells(position, digits).len() < FEWEST_FLAWLESS {
            return;
        }
        let least = least_by_box(position, digits);
        let may_hold_one = |boxes: &[usize; 4]| {
            let sum = |of: fn(Least) -> u8| boxes.iter().map(|&it| of(least[it])).sum::<u8>();
            usize::from(sum(|it| it.guardians)) <= MOST_GUARDIANS || sum(|it| it.flawed) <= 1
        };
        if !BOX_RECTANGLES.iter().any(may_hold_one) {
            return;
        }
        for (place, list) in diagonals.iter_mut().enumerate() {
            let all = diagonals_of(position, House::new(HouseKind::Box, place), digits);
            list.clear();
            list.extend(all.filter(Layout::is_promising));
        }
        for boxes in BOX_RECTANGLES.into_iter().filter(may_hold_one) {
            let lists = boxes.map(|place| diagonals[place].as_slice());
            combine(Layout::default(), &lists, &mut |layout| {
                add_patterns(position, digits, layout, &mut found);
            });
        }
    });
    let found = distinct(found);
    span.record("hits", found.len());
    found
}

/// The empty cells that have no other digits.
fn flawless_cells(position: &Position, digits: DigitSet) -> CellSet {
    let with_others: CellSet = (!digits).iter().map(|it| position.marked(it)).collect();
    !(with_others | position.filled())
}

/// The fewest guardians, and the fewest flawed cells, of any diagonal of a box.
#[derive(Clone, Copy)]
struct Least {
    guardians: u8,
    flawed: u8,
}

/// The [`Least`] of each box. It rules out nearly all digits and boxes before any layout is made.
fn least_by_box(position: &Position, digits: DigitSet) -> [Least; BOXES] {
    std::array::from_fn(|place| {
        let block = House::new(HouseKind::Box, place);
        let of_cell = |place| guardians_in(position, block.cell(place), digits) as u8;
        let cells: [u8; CELLS_IN_A_BOX] = std::array::from_fn(of_cell);
        let mut least = Least {
            guardians: u8::MAX,
            flawed: u8::MAX,
        };
        for (places, _) in DIAGONALS {
            let [a, b, c] = places.map(|place| cells[place]);
            least.guardians = least.guardians.min(a + b + c);
            least.flawed = least.flawed.min(a.min(1) + b.min(1) + c.min(1));
        }
        least
    })
}

/// How many other digits a cell has. A filled cell, or one with none of the `digits`, gets more
/// than [`MOST_GUARDIANS`].
#[inline]
fn guardians_in(position: &Position, cell: Cell, digits: DigitSet) -> usize {
    let candidates = position.digits(cell);
    let is_usable = candidates.intersects(digits) & !position.filled().contains(cell);
    let others = (candidates - digits).len();
    std::hint::select_unpredictable(is_usable, others, MOST_GUARDIANS + 1)
}

fn diagonals_of(
    position: &Position,
    block: House,
    digits: DigitSet,
) -> impl Iterator<Item = Layout> {
    let of_cell = |place| {
        let cell = block.cell(place);
        let guardians = guardians_in(position, cell, digits);
        let cells = CellSet::of(cell);
        Layout {
            cells,
            is_odd: false,
            guardians,
            flawed: if guardians > 0 { cells } else { CellSet::EMPTY },
        }
    };
    let cells: [Layout; CELLS_IN_A_BOX] = std::array::from_fn(of_cell);
    DIAGONALS
        .into_iter()
        .map(move |([a, b, c], is_odd)| Layout {
            is_odd,
            ..cells[a].with(cells[b]).with(cells[c])
        })
}

/// Visits each odd layout that adds a diagonal from each list to those `chosen`.
fn combine(chosen: Layout, lists: &[&[Layout]], visit: &mut impl FnMut(Layout)) {
    let Some((first, later)) = lists.split_first() else {
        if chosen.is_odd {
            visit(chosen);
        }
        return;
    };
    for &diagonal in *first {
        let layout = chosen.with(diagonal);
        if layout.is_promising() {
            combine(layout, later, visit);
        }
    }
}

fn add_patterns(position: &Position, digits: DigitSet, layout: Layout, found: &mut Vec<Guarded>) {
    if layout.guardians <= MOST_GUARDIANS {
        found.push(Guarded::of_cells(
            position,
            GuardedForm::Tridagon,
            digits,
            layout.cells,
        ));
    }
    let Some(twelfth) = layout.flawed.single() else {
        return;
    };
    let eleven = layout.cells.without(twelfth);
    let Some(triple) = remote_triple(eleven, twelfth) else {
        return;
    };
    for digit in digits {
        found.push(Guarded {
            guardians: CandidateSet::of_digit(digit, triple & position.places(digit)),
            ..Guarded::of_cells(position, GuardedForm::RemoteTriple, digits, eleven)
        });
    }
}

/// The twelfth cell's neighbours in its row and its column hold different digits. If the fourth
/// corner of their rectangle is in the pattern too, the three hold all three digits.
fn remote_triple(eleven: CellSet, twelfth: Cell) -> Option<CellSet> {
    let in_row = (eleven & twelfth.row().cells()).single()?;
    let in_column = (eleven & twelfth.column().cells()).single()?;
    let corner = (eleven & in_column.row().cells() & in_row.column().cells()).single()?;
    Some(CellSet::of(in_row).with(in_column).with(corner))
}

#[cfg(test)]
mod tests {
    use krakoku_chains::{LinkGraph, Links, Reach};
    use krakoku_grid::{Budget, Query, TruthSet};
    use krakoku_proof::Checker;
    use krakoku_testdata::checks::{proven, shown};
    use krakoku_testdata::{golden_nugget, positions, sketch};

    use super::*;
    use crate::step::{by_chains, by_sight};

    /// Boxes 1, 2 and 4, whose diagonals are even.
    const THREE_BOXES: &str =
        "r1c1:123 r2c2:123 r3c3:123 r1c4:123 r2c5:123 r3c6:123 r4c1:123 r5c2:123 r6c3:123";

    fn with_box_5(rest: &str) -> Position {
        sketch(&format!("{THREE_BOXES} {rest}"))
    }

    /// What the patterns of one form conclude by sight.
    fn direct(position: &Position, form: GuardedForm) -> String {
        let mut patterns = tridagons(position);
        patterns.retain(|pattern| pattern.form() == form);
        shown(&proven(
            position,
            Query::new().collect(|sink| by_sight(position, &patterns, sink)),
        ))
    }

    #[test]
    fn a_lone_guardian_is_placed() {
        let position = with_box_5("r4c6:1234 r5c5:123 r6c4:123");
        assert_eq!(
            direct(&position, GuardedForm::Tridagon),
            "Tridagon: (123)b1245, guardian 4r4c6 => r4c6=4"
        );
    }

    #[test]
    fn guardians_in_one_cell_remove_the_three_digits() {
        let position = with_box_5("r4c6:12345 r5c5:12 r6c4:23");
        assert_eq!(
            direct(&position, GuardedForm::Tridagon),
            "Tridagon: (123)b1245, guardians 4r4c6 5r4c6 => r4c6<>123"
        );
    }

    #[test]
    fn eight_cells_may_each_have_a_guardian() {
        let position = sketch(
            "r1c1:123 r2c2:123 r3c3:123 r1c4:123 r2c5:1234 r3c6:1235 \
             r4c1:1234 r5c2:1235 r6c3:1236 r4c6:1237 r5c5:1238 r6c4:1239",
        );
        let guardians = Vec::from_iter(tridagons(&position).iter().map(|it| it.guardians().len()));
        assert_eq!(guardians, [MOST_GUARDIANS]);
    }

    #[test]
    fn four_even_diagonals_are_no_tridagon() {
        let near_miss = with_box_5("r4c4:1234 r5c5:123 r6c6:123");
        let is_near = |guardians: CandidateSet| guardians.len() < 3;
        assert!(
            !tridagons(&near_miss)
                .iter()
                .any(|it| is_near(it.guardians()))
        );
    }

    #[test]
    fn a_chain_leads_from_each_guardian() {
        let steps = |rest| {
            let position = with_box_5(&format!("r4c6:1234 r5c5:1235 r6c4:123 {rest}"));
            let reach = Reach::new(LinkGraph::new(&position, Links::Plain), 4);
            let mut patterns = tridagons(&position);
            patterns.truncate(1);
            let mut query = Query::new().target("4r4c8".parse().unwrap());
            shown(&proven(
                &position,
                query.collect(|sink| by_chains(&reach, &patterns, sink)),
            ))
        };
        assert_eq!(
            steps("r5c9:45"),
            "AIC with Tridagon: (123)b1245, guardians 4r4c6 5r5c5; \
             (4)r4c6 == (5)r5c5 - (5=4)r5c9 => r4c8<>4"
        );
        assert_eq!(steps("r5c9:456"), "");
    }

    /// Without r5c5, its neighbours r5c2 and r2c5 make a rectangle with r2c2. Those of r4c6 do not.
    #[test]
    fn a_remote_triple_needs_the_fourth_corner() {
        let found = direct(
            &with_box_5("r4c6:123 r6c4:123 r2c2:23"),
            GuardedForm::RemoteTriple,
        );
        assert_eq!(
            found,
            "Remote Triple: (123)b1245, one of 1r2c5,r5c2 => r5c5<>1"
        );
        let near_miss = with_box_5("r5c5:123 r6c4:123 r2c2:23");
        assert_eq!(direct(&near_miss, GuardedForm::RemoteTriple), "");
    }

    /// The parity test against the proof checker, on every layout in one band and with box 4 fixed.
    #[test]
    fn a_layout_is_found_just_if_it_cannot_be_filled() {
        let diagonal = |block: usize, (places, _): ([usize; 3], bool)| -> CellSet {
            let block = House::new(HouseKind::Box, block);
            places.into_iter().map(|place| block.cell(place)).collect()
        };
        let mut impossible = 0;
        for first in DIAGONALS {
            for second in DIAGONALS {
                let cells = diagonal(0, first)
                    | diagonal(1, second)
                    | diagonal(3, DIAGONALS[1])
                    | diagonal(4, DIAGONALS[0]);
                let terms = Vec::from_iter(cells.iter().map(|cell| format!("{cell}:123")));
                // The first cell gets a guardian.
                let position = sketch(&terms.join(" ").replacen(":123", ":1234", 1));
                let guardian = position.marks_in(cells).filter(|it| it.digit().get() == 4);
                let checker = Checker::new(Budget::UNLIMITED);
                let is_needed =
                    checker.proves_one_of(&position, TruthSet::of_cells(cells), guardian);
                let is_found = tridagons(&position)
                    .iter()
                    .any(|it| it.guardians() == guardian);
                assert_eq!(Ok(is_found), is_needed, "{cells}");
                impossible += usize::from(is_found);
            }
        }
        assert_eq!(impossible, 18);
    }

    #[test]
    fn the_screen_has_the_least_counts_of_the_diagonals_themselves() {
        for position in positions().into_iter().take(5).chain([golden_nugget()]) {
            DigitSet::full().for_each_subset(DIGITS, |digits| {
                let boxes = HouseKind::Box.houses().iter();
                for (block, least) in boxes.zip(least_by_box(&position, digits)) {
                    let all = || diagonals_of(&position, block, digits);
                    let guardians = all().map(|it| it.guardians).min();
                    let flawed = all().map(|it| it.flawed.len()).min();
                    assert_eq!(Some(least.guardians.into()), guardians);
                    assert_eq!(Some(least.flawed.into()), flawed);
                }
            });
        }
    }
}
