//! The rules that ask what all of an exocet's scenarios have in common. A digit that they all use is known.

use krakoku_grid::{CandidateSet, CellSet, Digit, DigitSet, Flow, TruthSet};

use super::{Case, Study, mirror};
use crate::Rule;
use crate::scenario::Trail;

pub(super) fn apply(case: &mut Case<'_, '_>, study: &Study<'_>) -> Flow {
    // With no scenario the position has no solution, and nothing is worth saying.
    if study.scenarios.is_empty() {
        return Flow::Continue(());
    }
    let (exocet, truths) = (case.exocet, case.exocet.truths());
    let used: CandidateSet = study.scenarios.iter().map(|scenario| scenario.placements()).collect();
    for digit in exocet.digits() {
        let cells = (study.placements() - used).cells_of(digit) & case.position.marked(digit);
        case.offer(
            Rule::PairSupport,
            CandidateSet::of_digit(digit, cells),
            truths,
            format_args!("No way to lead two digits from the base through the targets and S cells puts {digit} in {cells}."),
        )?;
    }
    let known = study.scenarios.iter().fold(exocet.digits(), |known, scenario| known & scenario.digits());
    for digit in known {
        let cells = used.cells_of(digit);
        sight(case, Rule::KnownSight, digit, [cells & exocet.base(), cells - exocet.base()], truths)?;
        case.offer(
            Rule::KnownFish,
            CandidateSet::of_digit(digit, exocet.outside_covers(digit)),
            truths,
            format_args!(
                "Every way to fill the base uses {digit}, so it is twice in the S cells, which fills its cover houses {}.",
                exocet.covers(digit)
            ),
        )?;
        known_track(case, study, digit)?;
    }
    mirror::mirror_partner(case, study)
}

/// A digit that is known to be in one of some base cells, and in one of some targets.
pub(super) fn sight(
    case: &mut Case<'_, '_>,
    rule: Rule,
    digit: Digit,
    [base, targets]: [CellSet; 2],
    truths: TruthSet,
) -> Flow {
    case.offer(
        rule,
        CandidateSet::of_digit(digit, base.common_peers() | targets.common_peers()),
        truths,
        format_args!(
            "Every way to fill the pattern has {digit} in a base cell of {base} and in a target of {targets}."
        ),
    )
}

fn known_track(case: &mut Case<'_, '_>, study: &Study<'_>, digit: Digit) -> Flow {
    let roles = study.scenarios.iter().flat_map(|scenario| scenario.roles.iter().zip(scenario.trails));
    let trail = roles
        .filter(|(role, _)| role.digit == digit)
        .fold(Trail::of_no_track(), |all, (_, trail)| all.and(trail));
    case.offer(
        Rule::KnownTrack,
        CandidateSet::of_digit(digit, trail.seen) | CandidateSet::product(!DigitSet::of(digit), trail.shared),
        case.exocet.truths(),
        format_args!(
            "Every way to fill the base uses {digit}, and each of its tracks from there through a target, the S cells and \
             the other base cell's line rules these out."
        ),
    )
}
