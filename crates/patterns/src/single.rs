//! Singles: a truth with one candidate left.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{
    Candidate, Deduction, Digit, Element, Flow, House, Pattern, Position, Set, Sink, Truth, TruthKind,
    TruthSet,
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
        let full_house = candidate.cell().houses().into_iter().find(|house| !house.cells().meets(open));
        Self { candidate, truth, full_house, deduction: Deduction::placing(candidate, TruthSet::of(truth)) }
    }

    /// The candidate that is true.
    pub fn candidate(&self) -> Candidate {
        self.candidate
    }

    /// The truth that has no other.
    pub fn truth(&self) -> Truth {
        self.truth
    }

    /// A house of which this is the last empty cell, if there is one.
    pub fn full_house(&self) -> Option<House> {
        self.full_house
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
    for cell in in_only_one(Digit::all().map(|digit| position.spots(digit))) {
        for digit in position.digits(cell) {
            sink.offer(Single::new(position, Candidate::new(digit, cell), Truth::cell(cell)))?;
        }
    }
    Flow::Continue(())
}

/// Finds the digits with one place in a house. Boxes come first, where people see them soonest.
pub fn hidden_singles(position: &Position, sink: &mut Sink<'_, Single>) -> Flow {
    for house in House::all().rev() {
        let open = house.cells() - position.filled();
        for digit in in_only_one(open.iter().map(|cell| position.digits(cell))) {
            for cell in open & position.marked(digit) {
                sink.offer(Single::new(position, Candidate::new(digit, cell), Truth::house(digit, house)))?;
            }
        }
    }
    Flow::Continue(())
}

/// The members of exactly one of the sets.
#[inline]
fn in_only_one<T: Element>(sets: impl Iterator<Item = Set<T>>) -> Set<T> {
    let (once, twice) = Set::once_and_twice(sets);
    once - twice
}
