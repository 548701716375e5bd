//! Arguments by cases, one for each pair of digits that a base could hold.

use krakoku_exocet::OverlayCase;
use krakoku_grid::{CandidateSet, CellSet, Deduction, Position};

use crate::evidence::diagram::{CandidateRole, Diagram, Line};
use crate::evidence::graph::Graph;
use crate::evidence::text::Details;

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
