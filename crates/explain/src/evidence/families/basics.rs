//! Locked candidates and subsets.

use krakoku_basics::{LockedCandidates, Subset};
use krakoku_grid::{HouseSet, Pattern, Position};

use crate::evidence::describe::Describe;
use crate::evidence::diagram::{CandidateRole, Diagram, HouseRole};
use crate::evidence::words;

impl Describe for LockedCandidates {
    fn explanation(&self) -> String {
        let digit = self.deduction().eliminations.digits();
        let base = self.base();
        let cover = self.cover();
        format!("{base:#} has {digit} only in {cover:#}, so the rest of {cover:#} cannot have it.")
    }

    fn draw(&self, position: &Position, diagram: &mut Diagram) {
        diagram.add_houses(HouseRole::Base, HouseSet::of(self.base()), "base");
        diagram.add_houses(HouseRole::Cover, HouseSet::of(self.cover()), "cover");
        diagram.add_candidates(CandidateRole::Pattern, self.proof_candidates(position));
    }

    fn place(&self) -> Option<String> {
        Some(format!("{:#}", self.base()))
    }
}

impl Describe for Subset {
    fn explanation(&self) -> String {
        let cells = self.cells();
        let digits = words::list(self.digits());
        if self.is_naked() {
            format!(
                "{cells} can hold only {digits}, so no cell that sees them all can have any of \
                 those."
            )
        } else {
            let house = self.house();
            format!("{house:#} has {digits} only in {cells}, so those cells can hold nothing else.")
        }
    }

    fn draw(&self, position: &Position, diagram: &mut Diagram) {
        diagram.add_houses(HouseRole::Base, HouseSet::of(self.house()), "house");
        diagram.add_candidates(CandidateRole::Pattern, self.proof_candidates(position));
    }

    fn place(&self) -> Option<String> {
        Some(format!("{:#}", self.house()))
    }
}
