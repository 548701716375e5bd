//! Singles: a truth with one candidate left.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{
    Candidate, CellSet, Deduction, Digit, Element, Flow, House, HouseKind, Pattern, Position,
    Restate, Sink, Truth, TruthKind, TruthSet,
};

/// The last candidate of a cell, or the last place for a digit in a house.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Single {
    candidate: Candidate,
    truth: Truth,
    full_house: Option<House>,
    deduction: Deduction,
}

impl Single {
    #[inline]
    fn new(position: &Position, candidate: Candidate, truth: Truth) -> Self {
        let open = (!position.filled()).without(candidate.cell());
        let full_house = candidate
            .cell()
            .houses()
            .into_iter()
            .find(|house| !house.cells().meets(open));
        Self {
            candidate,
            truth,
            full_house,
            deduction: Deduction::placing(candidate, TruthSet::of(truth)),
        }
    }

    /// The empty cells with one candidate.
    #[inline]
    #[doc(hidden)]
    pub fn naked_cells(position: &Position) -> CellSet {
        let (once, twice) =
            CellSet::once_and_twice(Digit::all().map(|digit| position.spots(digit)));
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
}

impl Pattern for Single {
    fn name(&self) -> String {
        String::from(match (self.full_house, self.truth.kind()) {
            (Some(_), _) => "Full House",
            (None, TruthKind::Cell(_)) => "Naked Single",
            (None, TruthKind::House(..)) => "Hidden Single",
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
pub fn naked_singles(position: &Position, sink: &mut Sink<'_, Single>) -> Flow {
    position
        .marks_in(Single::naked_cells(position))
        .iter()
        .try_for_each(|one| sink.offer(Single::new(position, one, Truth::cell(one.cell()))))
}

/// Finds the digits with one place in a house. Boxes come first, where people see them soonest.
pub fn hidden_singles(position: &Position, sink: &mut Sink<'_, Single>) -> Flow {
    for kind in [HouseKind::Box, HouseKind::Row, HouseKind::Column] {
        for digit in Digit::all() {
            for cell in position.spots(digit).alone_in(kind) {
                sink.offer(Single::new(
                    position,
                    Candidate::new(digit, cell),
                    Truth::house(digit, cell.house(kind)),
                ))?;
            }
        }
    }
    Flow::Continue(())
}
