//! The rules of two juniors in one band. The solution is a joint scenario: one of each, which agree.

use krakoku_grid::{Candidate, CandidateSet, CellSet, Digit, DigitSet, Flow};

use super::{Case, Proof, Study};
use crate::Rule;
use crate::scenario::Fate;

pub(super) fn apply(case: &mut Case<'_, '_>, studies: &[Study<'_>; 2]) -> Flow {
    let Some((used, known)) = joint_scenarios(studies) else {
        return Flow::Continue(());
    };
    let exocets = [studies[0].exocet, studies[1].exocet];
    let proof = || {
        studies.iter().fold(Proof::default(), |proof, study| {
            study.justify(proof, |_| true)
        })
    };
    // Digits share a step while they share a proof, which they do until scenarios are ruled out.
    let batches = |digits: DigitSet| match studies[0].least {
        Fate::Dead => vec![digits],
        _ => digits.iter().map(DigitSet::of).collect(),
    };
    let unused = ((studies[0].placements() - used[0]) | (studies[1].placements() - used[1]))
        & case.live
        & case.sink.wanted();
    for digits in batches(unused.digits()) {
        let victims = each(digits, |digit| unused.cells_of(digit));
        let reason = format_args!(
            "No way to fill both bases and their targets without a conflict uses {victims}."
        );
        case.offer(Rule::DoubleSupport, victims, proof, reason)?;
    }
    let sees_all = |digit: Digit| {
        let cells = used.map(|used| used.cells_of(digit));
        let bases = (cells[0] & exocets[0].base()) | (cells[1] & exocets[1].base());
        let targets = (cells[0] - exocets[0].base()) | (cells[1] - exocets[1].base());
        bases.common_peers() | targets.common_peers()
    };
    let in_covers = |digit: Digit| {
        let users = exocets
            .iter()
            .zip(used)
            .filter(|(_, used)| !used.cells_of(digit).is_empty());
        users.fold(CellSet::full(), |victims, (exocet, _)| {
            victims & exocet.outside_covers(digit)
        })
    };
    for digits in batches(known) {
        let premise = format_args!(
            "Every way to fill both bases uses {}{digits}",
            if digits.len() > 1 { "each of " } else { "" }
        );
        case.offer(
            Rule::DoubleSight,
            each(digits, sees_all),
            proof,
            format_args!("{premise}. A cell that sees all its places in the bases, or all in the targets, cannot have it."),
        )?;
        case.offer(
            Rule::DoubleFish,
            each(digits, in_covers),
            proof,
            format_args!("{premise}. Whichever exocet has it, it is twice in that one's S cells and fills its cover houses."),
        )?;
    }
    Flow::Continue(())
}

fn each(digits: DigitSet, cells: impl Fn(Digit) -> CellSet) -> CandidateSet {
    digits
        .iter()
        .map(|digit| CandidateSet::of_digit(digit, cells(digit)))
        .collect()
}

/// The placements that joint scenarios use in each exocet, and the digits that they all use.
fn joint_scenarios([first, second]: &[Study<'_>; 2]) -> Option<([CandidateSet; 2], DigitSet)> {
    let (mut used, mut known) = ([CandidateSet::EMPTY; 2], DigitSet::full());
    for ours in first.possible() {
        let foes: CandidateSet = ours.placements.iter().map(Candidate::foes).collect();
        for theirs in second
            .possible()
            .filter(|theirs| !theirs.placements.meets(foes))
        {
            used = [used[0] | ours.placements, used[1] | theirs.placements];
            known &= ours.digits() | theirs.digits();
        }
    }
    (!used[0].is_empty()).then_some((used, known))
}
