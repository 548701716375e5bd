//! The rules that ask what all of an exocet's scenarios have in common. A digit that they all use is known.

use krakoku_grid::{CandidateSet, Digit, DigitSet, Flow, TruthSet};

use super::{Case, Proof, Study, mirror};
use crate::Rule;
use crate::scenario::{Scenario, Trail};

pub(super) fn apply(case: &mut Case<'_, '_>, study: &Study<'_>) -> Flow {
    let exocet = case.exocet;
    let used: CandidateSet = study
        .possible()
        .map(|scenario| scenario.placements)
        .collect();
    // With no scenario the position has no solution, and nothing is worth saying.
    if used.is_empty() {
        return Flow::Continue(());
    }
    let unused = (study.placements() - used) & case.live & case.sink.wanted();
    for digit in unused.digits() {
        let cells = unused.cells_of(digit);
        let victims = CandidateSet::of_digit(digit, cells);
        case.offer(
            Rule::PairSupport,
            victims,
            || study.justify(Proof::default(), |scenario| scenario.placements.meets(victims)),
            format_args!("No way to lead two digits from the base through the targets and S cells puts {digit} in {cells}."),
        )?;
    }
    for digit in study
        .possible()
        .fold(exocet.digits(), |known, scenario| known & scenario.digits())
    {
        known_sight(case, study, digit, used)?;
        known_fish(case, study, digit)?;
        known_track(case, study, digit)?;
    }
    mirror::mirror_partner(case, study)
}

fn known_sight(
    case: &mut Case<'_, '_>,
    study: &Study<'_>,
    digit: Digit,
    used: CandidateSet,
) -> Flow {
    let cells = used.cells_of(digit);
    let (base, targets) = (cells & case.exocet.base(), cells - case.exocet.base());
    let strays = |scenario: &Scenario| (scenario.placements.cells_of(digit) & cells).len() < 2;
    case.offer(
        Rule::KnownSight,
        CandidateSet::of_digit(digit, base.common_peers() | targets.common_peers()),
        || study.justify(Proof::default(), strays),
        format_args!(
            "Every way to fill the base has {digit} in {base} and in a target, {targets}."
        ),
    )
}

fn known_fish(case: &mut Case<'_, '_>, study: &Study<'_>, digit: Digit) -> Flow {
    case.offer(
        Rule::KnownFish,
        CandidateSet::of_digit(digit, case.exocet.outside_covers(digit)),
        || study.justify(Proof::default(), |scenario| !scenario.digits().contains(digit)),
        format_args!(
            "Every way to fill the base uses {digit}, so it is twice in the S cells, which fills its cover houses {}.",
            case.exocet.covers(digit)
        ),
    )
}

fn known_track(case: &mut Case<'_, '_>, study: &Study<'_>, digit: Digit) -> Flow {
    let roles = study
        .possible()
        .flat_map(|scenario| scenario.roles.iter().zip(scenario.trails));
    let trail = roles
        .filter(|(role, _)| role.digit == digit)
        .fold(Trail::of_no_track(), |all, (_, trail)| all.and(trail));
    let tracks = || {
        study
            .possible()
            .map(|scenario| scenario.truths)
            .collect::<TruthSet>()
    };
    case.offer(
        Rule::KnownTrack,
        CandidateSet::of_digit(digit, trail.seen) | CandidateSet::product(!DigitSet::of(digit), trail.shared),
        || study.justify(tracks().into(), |_| true),
        format_args!(
            "Every way to fill the base uses {digit}, and each of its tracks from there through a target, the S cells and \
             the other base cell's line rules these out."
        ),
    )
}
