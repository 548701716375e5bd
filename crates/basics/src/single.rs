//! Singles: a truth with one candidate left.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{
    Candidate, CandidateSet, CellSet, Deduction, Digit, Element, House, HouseKind, Pattern,
    Position, Restate, Sink, Stoppable, Truth, TruthKind, TruthSet,
};

/// The last candidate of a cell, or the last place for a digit in a house.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Single {
    candidate: Candidate,
    truth: Truth,
    /// The filled cells of its position, and their digits.
    filled: CellSet,
    placed: CandidateSet,
    deduction: Deduction,
}

/// The kinds of single, in the order in which a person without notes sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum SingleKind {
    /// The last empty cell of a house.
    FullHouse,
    /// The last place for a digit in a box.
    HiddenInBox,
    /// The last place for a digit in a row or a column.
    HiddenInLine,
    /// The last candidate of a cell.
    Naked,
}

impl Single {
    #[inline]
    fn new(position: &Position, candidate: Candidate, truth: Truth) -> Self {
        Self {
            candidate,
            truth,
            filled: position.filled(),
            placed: position.marks_in(position.filled()),
            deduction: Deduction::placing(candidate, TruthSet::of(truth)),
        }
    }

    /// The empty cells with one candidate.
    #[inline]
    pub(crate) fn naked_cells(position: &Position) -> CellSet {
        let (once, twice) =
            CellSet::once_and_twice(Digit::all().map(|digit| position.places(digit)));
        once - twice
    }

    /// The candidate that is true.
    pub fn candidate(&self) -> Candidate {
        self.candidate
    }

    /// The truth that has no other.
    pub fn truth(&self) -> Truth {
        self.truth
    }

    /// How a person sees it.
    pub fn kind(&self) -> SingleKind {
        match self.truth.kind() {
            _ if self.full_house().is_some() => SingleKind::FullHouse,
            TruthKind::House(_, house) if house.kind() == HouseKind::Box => SingleKind::HiddenInBox,
            TruthKind::House(..) => SingleKind::HiddenInLine,
            TruthKind::Cell(_) => SingleKind::Naked,
        }
    }

    /// A house whose last empty cell it fills. That is the house of its truth, if possible.
    pub fn full_house(&self) -> Option<House> {
        let cell = self.candidate.cell();
        let own = match self.truth.kind() {
            TruthKind::House(_, house) => Some(house),
            TruthKind::Cell(_) => None,
        };
        let mut houses = own.into_iter().chain(cell.houses());
        houses.find(|house| house.cells().without(cell).is_subset(self.filled))
    }

    /// The filled cells of its position.
    pub(crate) fn filled(&self) -> CellSet {
        self.filled
    }

    /// The digits of those cells.
    pub(crate) fn placed(&self) -> &CandidateSet {
        &self.placed
    }
}

impl Pattern for Single {
    fn name(&self) -> String {
        String::from(match self.kind() {
            SingleKind::FullHouse => "Full House",
            SingleKind::HiddenInBox | SingleKind::HiddenInLine => "Hidden Single",
            SingleKind::Naked => "Naked Single",
        })
    }

    fn deduction(&self) -> &Deduction {
        &self.deduction
    }
}

impl Restate for Single {
    fn restate(&self, position: &Position) -> Self {
        Self::new(position, self.candidate, self.truth)
    }
}

impl Display for Single {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.truth.kind() {
            TruthKind::Cell(cell) => write!(f, "{} in {cell}", self.candidate.digit()),
            TruthKind::House(digit, house) => write!(f, "{digit} in {house}"),
        }
    }
}

/// Finds the empty cells with one candidate.
///
/// ```
/// use krakoku_basics::grid::{Pattern, Position, Query};
///
/// let position: Position = format!("{:.<81}", "12345678").parse()?;
/// let single = Query::new()
///     .first(|sink| krakoku_basics::naked_singles(&position, sink))
///     .expect("r1c9 has one candidate");
/// assert_eq!(single.name(), "Full House");
/// assert_eq!(single.deduction().to_string(), "r1c9=9");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn naked_singles(position: &Position, sink: &mut Sink<'_, Single>) -> Stoppable {
    for candidate in position.marks_in(Single::naked_cells(position)) {
        let truth = Truth::cell(candidate.cell());
        sink.offer(Single::new(position, candidate, truth))?;
    }
    Stoppable::Continue(())
}

/// Finds the digits with one place in a house. Boxes come first, where people see them soonest.
pub fn hidden_singles(position: &Position, sink: &mut Sink<'_, Single>) -> Stoppable {
    for kind in [HouseKind::Box, HouseKind::Row, HouseKind::Column] {
        for digit in Digit::all() {
            for cell in position.places(digit).alone_in(kind) {
                let truth = Truth::house(digit, cell.house(kind));
                sink.offer(Single::new(position, Candidate::new(digit, cell), truth))?;
            }
        }
    }
    Stoppable::Continue(())
}

#[cfg(test)]
mod tests {
    use krakoku_testdata::checks::{check_restating, check_sketch, found};
    use krakoku_testdata::{any_position, seeded};
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn naked_single() {
        check_sketch(
            naked_singles,
            "r5c5:7(8)",
            "Naked Single: 7 in r5c5 => r5c5=7",
        );
    }

    #[test]
    fn hidden_single() {
        check_sketch(
            hidden_singles,
            "7c5:2(9)",
            "Hidden Single: 7 in c5 => r2c5=7",
        );
    }

    proptest! {
        #![proptest_config(seeded(48))]

        #[test]
        fn the_singles_are_the_truths_with_one_candidate(position in any_position()) {
            let singles = [found(&position, naked_singles), found(&position, hidden_singles)];
            let placed: CandidateSet = singles.iter().flatten().map(Single::candidate).collect();
            let options = Truth::all().map(|truth| truth.candidates() & position.live());
            prop_assert_eq!(placed, options.filter_map(|it| it.single()).collect());
        }

        #[test]
        fn restating_equals_finding_afresh(position in any_position()) {
            check_restating(&position, naked_singles);
            check_restating(&position, hidden_singles);
        }
    }
}
