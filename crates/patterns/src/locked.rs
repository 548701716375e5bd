//! Locked candidates: where a house's places for a digit all lie in a second house, the digit is nowhere
//! else in that one.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{
    CandidateSet, CellSet, Deduction, Digit, Element, Flow, House, HouseKind, Pattern, Position, Sink, Truth,
    TruthSet,
};

/// A digit confined to where a box meets a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LockedCandidates {
    digit: Digit,
    base: House,
    cover: House,
    deduction: Deduction,
}

impl LockedCandidates {
    /// The house that confines the digit.
    pub fn base(&self) -> House {
        self.base
    }

    /// The house that loses it elsewhere.
    pub fn cover(&self) -> House {
        self.cover
    }
}

impl Pattern for LockedCandidates {
    fn name(&self) -> String {
        let way = if self.base.kind() == HouseKind::Box { "Pointing" } else { "Claiming" };
        format!("Locked Candidates ({way})")
    }

    fn deduction(&self) -> &Deduction {
        &self.deduction
    }

    fn digit(&self) -> Option<Digit> {
        Some(self.digit)
    }
}

impl Display for LockedCandidates {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}\\{}", self.digit, self.base, self.cover)
    }
}

/// Finds locked candidates, those that point from a box first.
pub fn locked_candidates(position: &Position, sink: &mut Sink<'_, LockedCandidates>) -> Flow {
    for base in House::all().rev() {
        for digit in sink.digits() {
            let spots = position.spots(digit);
            let places = spots & base.cells();
            let Some(first) = places.first() else { continue };
            for cover in first.houses() {
                let victims: CellSet = (spots & cover.cells()) - places;
                if places.is_subset(cover.cells()) && !victims.is_empty() {
                    let truths = TruthSet::of(Truth::house(digit, base));
                    let deduction = Deduction::eliminating(CandidateSet::of_digit(digit, victims), truths);
                    sink.offer(LockedCandidates { digit, base, cover, deduction })?;
                }
            }
        }
    }
    Flow::Continue(())
}
