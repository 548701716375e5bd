//! Arguments by cases, one for each pair of digits that a base could hold.

use krakoku_exocet::{OverlayCase, OverlayStep};
use krakoku_grid::{CandidateSet, CellSet, Deduction, Pattern, Position};

use super::exocet::draw_base;
use crate::evidence::describe::Describe;
use crate::evidence::diagram::{CandidateRole, Diagram, Line};
use crate::evidence::graph::Graph;
use crate::evidence::parts::{OverlayParts, Parts};
use crate::evidence::text::{Details, Notation};

impl Describe for OverlayStep {
    fn explanation(&self) -> String {
        format!(
            "whichever two digits the base {} holds, no way to place {} in every house allows {}.",
            self.base(),
            self.digits(),
            self.deduction().eliminations
        )
    }

    fn draw(&self, position: &Position, diagram: &mut Diagram) {
        draw_base(self.base(), diagram);
        diagram.add_candidates(CandidateRole::Pattern, self.proof_candidates(position));
        draw_cases(self.cases(), self.base(), position, diagram);
    }

    fn place(&self) -> Option<String> {
        Some(format!("the cells {}", self.base()))
    }

    fn details(&self, _notation: Notation) -> Details {
        say_cases(self.cases(), self.deduction())
    }

    fn parts(&self) -> Parts<'_> {
        let overlay = OverlayParts {
            base: self.base(),
            digits: self.digits(),
        };
        Parts {
            overlay: Some(overlay),
            cases: self.cases(),
            ..Parts::default()
        }
    }
}

/// A line for each case, and one that concludes.
pub(super) fn say_cases(cases: &[OverlayCase], deduction: &Deduction) -> Details {
    let mut lines = Vec::from_iter(cases.iter().map(OverlayCase::to_string));
    lines.push(format!("So in every case that can be, {deduction}."));
    Details {
        lines,
        is_prose: true,
    }
}

/// Adds what each line of [`say_cases`] is about.
pub(super) fn draw_cases(
    cases: &[OverlayCase],
    base: CellSet,
    position: &Position,
    diagram: &mut Diagram,
) {
    let graph = diagram.graphs.len();
    diagram.graphs.push(Graph::default());
    let of_case = |case: &OverlayCase| {
        let supposed = CandidateSet::product(case.pair(), base | case.filled());
        (supposed & position.live(), case.remaining())
    };
    let conclusion = (
        CandidateSet::EMPTY,
        diagram.with_role(CandidateRole::Eliminated),
    );
    for (number, (causes, effect)) in (1..).zip(cases.iter().map(of_case).chain([conclusion])) {
        diagram.lines.push(Line {
            label: usize::to_string(&number),
            graph,
            causes,
            effect,
        });
    }
}
