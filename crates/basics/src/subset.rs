//! Subsets: n cells of a house and n digits that are bound to each other.
//!
//! If the cells have no other digits, the subset is naked, and the digits are nowhere else. If the
//! digits have no other places, it is hidden, and the cells take nothing else. Each is the other
//! with cells and digits exchanged, so one search finds both.

use std::fmt::{self, Display, Formatter};
use std::sync::OnceLock;

use krakoku_grid::{
    CandidateSet, CellSet, Deduction, DigitSet, House, HouseSet, Pattern, Position, Restate, Sink,
    Stoppable, TruthSet,
};

use crate::subset_search::{Hit, Items, Kind, Search};

/// A naked or hidden pair, triple or quadruple.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subset {
    kind: Kind,
    house: House,
    cells: CellSet,
    digits: DigitSet,
    deduction: Deduction,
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
    SubsetFinder::new(position).find(|is_naked| is_naked, sink)
}

/// Finds hidden subsets, smallest first.
pub fn hidden_subsets(position: &Position, sink: &mut Sink<'_, Subset>) -> Stoppable {
    SubsetFinder::new(position).find(|is_naked| !is_naked, sink)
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
    SubsetFinder::new(position).find(|_| true, sink)
}

/// A position, ready to be searched for subsets. One search finds both kinds, so this keeps its
/// results for a caller that asks for one kind and then for the other.
#[derive(Debug)]
pub struct SubsetFinder<'a> {
    position: &'a Position,
    items: Items,
    pairs: OnceLock<Vec<Hit>>,
    larger: OnceLock<Vec<Hit>>,
}

impl<'a> SubsetFinder<'a> {
    /// No search has run yet.
    pub fn new(position: &'a Position) -> Self {
        Self {
            position,
            items: Items::new(position),
            pairs: OnceLock::new(),
            larger: OnceLock::new(),
        }
    }

    /// As [`subsets`], for the kinds that are wanted. `is_wanted` is told whether one is naked.
    pub fn find(&self, is_wanted: impl Fn(bool) -> bool, sink: &mut Sink<'_, Subset>) -> Stoppable {
        let mut offer = |hits: &[Hit]| {
            for hit in hits.iter().filter(|hit| is_wanted(hit.kind == Kind::Naked)) {
                sink.offer(Subset::new(
                    self.position,
                    hit.kind,
                    hit.house,
                    hit.cells,
                    hit.digits,
                ))?;
            }
            Stoppable::Continue(())
        };
        let search = || Search::new(self.position, &self.items);
        offer(self.pairs.get_or_init(|| search().pairs()))?;
        offer(self.larger.get_or_init(|| search().larger_subsets()))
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
        fn the_finder_of_one_kind_gives_those_of_all_subsets(position in any_position()) {
            let all = every(&position, subsets).into_iter();
            let (naked, hidden): (Vec<_>, Vec<_>) = all.partition(|it| it.kind == Kind::Naked);
            prop_assert_eq!(every(&position, naked_subsets), naked);
            prop_assert_eq!(every(&position, hidden_subsets), hidden);
        }

        #[test]
        fn restating_equals_finding_afresh(position in any_position()) {
            check_restating(&position, subsets);
        }
    }
}
