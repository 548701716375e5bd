//! The rules of two juniors in one band. The solution is a joint scenario: a live one of each, which agree.

use krakoku_grid::{Candidate, CandidateSet, CellSet, DigitSet, Flow};

use super::{Case, Study, support};
use crate::Rule;

pub(super) fn apply(case: &mut Case<'_, '_>, studies: [&Study<'_>; 2]) -> Flow {
    let Some((used, known)) = joint_scenarios(studies) else { return Flow::Continue(()) };
    let exocets = studies.map(|study| study.exocet);
    let truths = exocets[0].truths() | exocets[1].truths();
    let unused = (studies[0].placements() - used[0]) | (studies[1].placements() - used[1]);
    for digit in unused.digits() {
        let cells = unused.cells_of(digit) & case.position.marked(digit);
        case.offer(
            Rule::DoubleSupport,
            CandidateSet::of_digit(digit, cells),
            truths,
            format_args!(
                "No way to fill both bases and their targets without a conflict puts {digit} in {cells}."
            ),
        )?;
    }
    for digit in known {
        let cells = used.map(|used| used.cells_of(digit));
        let bases = (cells[0] & exocets[0].base()) | (cells[1] & exocets[1].base());
        let targets = (cells[0] - exocets[0].base()) | (cells[1] - exocets[1].base());
        support::sight(case, Rule::DoubleSight, digit, [bases, targets], truths)?;

        let users = exocets.iter().zip(cells).filter(|(_, cells)| !cells.is_empty());
        let victims =
            users.fold(CellSet::full(), |victims, (exocet, _)| victims & exocet.outside_covers(digit));
        case.offer(
            Rule::DoubleFish,
            CandidateSet::of_digit(digit, victims),
            truths,
            format_args!(
                "One of the bases holds {digit}, so it is twice in that exocet's S cells and fills its cover houses, \
                 which these cells lie in either way."
            ),
        )?;
    }
    Flow::Continue(())
}

/// The placements that joint scenarios use in each exocet, and the digits that they all use.
fn joint_scenarios([first, second]: [&Study<'_>; 2]) -> Option<([CandidateSet; 2], DigitSet)> {
    let theirs: Vec<(CandidateSet, DigitSet)> =
        second.scenarios.iter().map(|it| (it.placements(), it.digits())).collect();
    let (mut used, mut known) = ([CandidateSet::EMPTY; 2], DigitSet::full());
    for scenario in &first.scenarios {
        let ours = scenario.placements();
        let foes: CandidateSet = ours.iter().map(Candidate::foes).collect();
        for &(placements, digits) in theirs.iter().filter(|(placements, _)| !placements.meets(foes)) {
            used = [used[0] | ours, used[1] | placements];
            known &= scenario.digits() | digits;
        }
    }
    (!used[0].is_empty()).then_some((used, known))
}
