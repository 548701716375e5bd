//! The Sue de Coq.

use krakoku_grid::{CellSet, Position};
use krakoku_sets::SueDeCoq;

use crate::evidence::describe::Describe;
use crate::evidence::diagram::{CandidateRole, Diagram, HouseRole};

impl Describe for SueDeCoq {
    fn explanation(&self) -> String {
        let cells: CellSet = self.parts().into_iter().collect();
        let count = cells.len();
        let [line, block] = self.houses();
        format!(
            "each digit of {cells} is there only in {line:#} or only in {block:#}. The {count} \
             cells need all of them, so the rest of each house loses its own."
        )
    }

    fn draw(&self, position: &Position, diagram: &mut Diagram) {
        let houses = self.houses().into_iter().collect();
        diagram.add_houses(HouseRole::Base, houses, "houses");
        let [in_both, in_line, in_box] = self.parts();
        diagram.add_set(in_both, "in both houses");
        diagram.add_set(in_line, "in the line");
        diagram.add_set(in_box, "in the box");
        diagram.add_candidates(CandidateRole::Pattern, self.proof_candidates(position));
    }
}
