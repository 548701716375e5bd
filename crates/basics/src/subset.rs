//! Subsets: n cells of a house and n digits that are bound to each other.
//!
//! If the cells have no other digits, the subset is naked, and the digits are nowhere else. If the
//! digits have no other places, it is hidden, and the cells take nothing else. Each is the other
//! with cells and digits exchanged, so one search finds both.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{
    CandidateSet, Cell, CellSet, Deduction, Digit, DigitSet, Element, House, HouseSet, Pattern,
    Position, Restate, Sink, Stoppable, TruthSet,
};

/// The most cells in a subset. A larger one leaves a smaller one of the other kind in its house.
const LARGEST: usize = 4;

/// A naked or hidden pair, triple or quadruple.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subset {
    kind: Kind,
    house: House,
    cells: CellSet,
    digits: DigitSet,
    deduction: Deduction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Naked,
    Hidden,
}

impl Subset {
    fn new(
        position: &Position,
        kind: Kind,
        house: House,
        cells: CellSet,
        digits: DigitSet,
    ) -> Self {
        let excluded = match kind {
            Kind::Naked => CandidateSet::product(digits, cells.common_houses().cells() - cells),
            Kind::Hidden => CandidateSet::product(!digits, cells),
        };
        let truths = match kind {
            Kind::Naked => TruthSet::of_cells(cells),
            Kind::Hidden => TruthSet::of_houses(digits, HouseSet::of(house)),
        };
        Self {
            kind,
            house,
            cells,
            digits,
            deduction: Deduction::eliminating(excluded & position.live(), truths),
        }
    }

    /// Whether it is naked rather than hidden.
    pub fn is_naked(&self) -> bool {
        self.kind == Kind::Naked
    }

    /// The house in which it was found.
    pub fn house(&self) -> House {
        self.house
    }

    /// Its cells.
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// Its digits.
    pub fn digits(&self) -> DigitSet {
        self.digits
    }

    /// Whether it takes both a line and a box to hold its victims. HoDoKu then calls it locked.
    fn eliminates_in_two_houses(&self) -> bool {
        let victims = self.deduction.eliminations.cells();
        let houses = self.cells.common_houses();
        !houses.iter().any(|house| victims.is_subset(house.cells()))
    }
}

impl Pattern for Subset {
    fn name(&self) -> String {
        let kind = match self.kind {
            Kind::Naked if self.eliminates_in_two_houses() => "Locked",
            Kind::Naked => "Naked",
            Kind::Hidden => "Hidden",
        };
        let size = match self.cells.len() {
            2 => "Pair",
            3 => "Triple",
            _ => "Quadruple",
        };
        format!("{kind} {size}")
    }

    fn deduction(&self) -> &Deduction {
        &self.deduction
    }
}

impl Restate for Subset {
    fn restate(&self, position: &Position) -> Self {
        Self::new(position, self.kind, self.house, self.cells, self.digits)
    }
}

impl Display for Subset {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "({}){}", self.digits, self.cells)
    }
}

/// Finds naked subsets, smallest first.
pub fn naked_subsets(position: &Position, sink: &mut Sink<'_, Subset>) -> Stoppable {
    search(position, &[Kind::Naked], sink)
}

/// Finds hidden subsets, smallest first.
pub fn hidden_subsets(position: &Position, sink: &mut Sink<'_, Subset>) -> Stoppable {
    search(position, &[Kind::Hidden], sink)
}

/// Finds subsets of both kinds: smallest first, and naked before hidden.
///
/// ```
/// use krakoku_basics::grid::{Pattern, Position, Query};
///
/// // Row 1 lacks only 8 and 9, so the rest of box 3 cannot have them.
/// let position: Position = format!("{:.<81}", "1234567").parse()?;
/// let pair = Query::new()
///     .first(|sink| krakoku_basics::subsets(&position, sink))
///     .expect("a pair");
/// assert_eq!(format!("{}: {pair}", pair.name()), "Naked Pair: (89)r1c89");
/// assert_eq!(pair.deduction().to_string(), "r23c789<>89");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn subsets(position: &Position, sink: &mut Sink<'_, Subset>) -> Stoppable {
    search(position, &[Kind::Naked, Kind::Hidden], sink)
}

/// Some of the nine digits, or some of a house's nine places. Place n is stored as digit n, so that
/// the search can exchange the two.
type Nine = DigitSet;

/// A subset that eliminates something, before its victims are listed.
struct Hit {
    kind: Kind,
    house: House,
    places: Nine,
    digits: DigitSet,
}

fn search(position: &Position, kinds: &[Kind], sink: &mut Sink<'_, Subset>) -> Stoppable {
    let mut candidates = [DigitSet::EMPTY; Cell::COUNT];
    for cell in !position.filled() {
        candidates[cell.index()] = position.digits(cell);
    }
    let mut hits = Vec::new();
    for &kind in kinds {
        for house in House::all() {
            let by_place = std::array::from_fn(|place| candidates[house.cell(place).index()]);
            search_house(kind, house, by_place, &mut hits);
        }
    }
    hits.sort_by_key(|hit| hit.places.len());
    for hit in hits {
        let places = hit.places.iter();
        let cells = places.map(|place| hit.house.cell(place.index())).collect();
        sink.offer(Subset::new(
            position, hit.kind, hit.house, cells, hit.digits,
        ))?;
    }
    Stoppable::Continue(())
}

/// `by_place` has the candidates of each of the house's cells.
#[inline]
fn search_house(kind: Kind, house: House, by_place: [DigitSet; 9], hits: &mut Vec<Hit>) {
    let unplaced = by_place.into_iter().collect::<DigitSet>().len();
    // All the empty cells of a house are a subset too, but one that eliminates nothing there.
    let largest = unplaced.saturating_sub(1).min(LARGEST);
    if largest < 2 {
        return;
    }
    // For a naked subset the items are places, and their options digits. For a hidden one it is
    // the other way round.
    let options = match kind {
        Kind::Naked => by_place,
        Kind::Hidden => transposed(&by_place),
    };
    let items = Nine::full().filter(|item| (1..=largest).contains(&options[item.index()].len()));
    Choice::NONE.extend(&options, items, largest, &mut |choice| {
        // A subset that eliminates only in a second house is found there.
        let mut others = (!choice.items).iter();
        if !others.any(|other| options[other.index()].intersects(choice.options)) {
            return;
        }
        let (places, digits) = match kind {
            Kind::Naked => (choice.items, choice.options),
            Kind::Hidden => (choice.options, choice.items),
        };
        hits.push(Hit {
            kind,
            house,
            places,
            digits,
        });
    });
}

/// Turns the digits of each place into the places of each digit.
fn transposed(by_place: &[Nine; 9]) -> [Nine; 9] {
    std::array::from_fn(|digit| {
        let digit = Digit::from_index(digit);
        Digit::all()
            .filter(|place| by_place[place.index()].contains(digit))
            .collect()
    })
}

/// Some items, with all the options that they have between them.
#[derive(Clone, Copy)]
struct Choice {
    items: Nine,
    /// The number of items.
    size: usize,
    options: Nine,
}

impl Choice {
    const NONE: Self = Self {
        items: Nine::EMPTY,
        size: 0,
        options: Nine::EMPTY,
    };

    /// Adds items from `rest`, and visits each choice of two to `largest` items that has exactly as
    /// many options as items.
    fn extend(
        self,
        options: &[Nine; 9],
        mut rest: Nine,
        largest: usize,
        found: &mut impl FnMut(Self),
    ) {
        for item in rest {
            rest.remove(item);
            let grown = Self {
                items: self.items.with(item),
                size: self.size + 1,
                options: self.options | options[item.index()],
            };
            if grown.options.len() == grown.size && grown.size > 1 {
                found(grown);
            }
            // Enough items must be left to catch up with the options.
            let attainable = largest.min(grown.size + rest.len());
            if grown.size < largest && grown.options.len() <= attainable {
                grown.extend(options, rest, largest, found);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use krakoku_testdata::checks::{check_regains, check_restating, check_sketch, every, found};
    use krakoku_testdata::{any_position, seeded, set, sketch};
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn naked_pair() {
        check_sketch(
            naked_subsets,
            "r1c1:12 r1c9:12(3)",
            "Naked Pair: (12)r1c19 => r1c2345678<>12",
        );
        check_sketch(
            naked_subsets,
            "r1c1:12 r1c2:12(3)",
            "Locked Pair: (12)r1c12 => r1c3456789,r23c123<>12",
        );
    }

    #[test]
    fn naked_triple_with_no_cell_that_has_all_three_digits() {
        check_sketch(
            naked_subsets,
            "r1c1:12 r1c5:23 r1c9:13(4)",
            "Naked Triple: (123)r1c159 => r1c234678<>123",
        );
    }

    #[test]
    fn hidden_pair() {
        check_sketch(
            hidden_subsets,
            "1c1:19 2c1:19(5)",
            "Hidden Pair: (12)r19c1 => r19c1<>3456789",
        );
    }

    #[test]
    fn hidden_quadruple() {
        check_sketch(
            hidden_subsets,
            "1r1:14 2r1:47 3r1:79 4r1:19(2)",
            "Hidden Quadruple: (1234)r1c1479 => r1c1479<>56789",
        );
    }

    #[test]
    fn both_kinds_come_smallest_first() {
        let position = sketch("r1c1:123 r1c4:123 r1c7:123 8r9:25 9r9:25");
        let names = Vec::from_iter(found(&position, subsets).iter().map(Pattern::name));
        assert_eq!(names, ["Hidden Pair", "Naked Triple"]);
    }

    #[test]
    fn a_victim_that_comes_back_is_listed() {
        check_regains(&sketch("r1c1:12 r1c5:12"), "1r1c9", subsets);
        check_regains(&sketch("1r1:15 2r1:15"), "7r1c5", subsets);
    }

    #[test]
    fn a_naked_pair_becomes_locked_when_its_box_has_victims_again() {
        let loose = sketch("r1c1:12 r1c2:12");
        let mut tight = loose;
        let rest_of_box = set("r2c1 r2c2 r2c3 r3c1 r3c2 r3c3");
        for candidate in CandidateSet::product(set("1 2"), rest_of_box) {
            tight.eliminate(candidate);
        }
        let pair = every(&tight, naked_subsets).remove(0);
        assert_eq!(pair.name(), "Naked Pair");
        assert_eq!(pair.restate(&loose).name(), "Locked Pair");
    }

    proptest! {
        #![proptest_config(seeded(48))]

        #[test]
        fn restating_equals_finding_afresh(position in any_position()) {
            check_restating(&position, subsets);
        }
    }
}
