//! The rules that ask what an exocet's possible scenarios have in common. One of those is true, so
//! what holds in all of them is true. A digit that they all use is **known**.

use krakoku_grid::{CandidateSet, Digit, DigitSet, Stoppable, TruthSet};

use super::analysis::Analysis;
use super::context::Context;
use super::mirror;
use super::proof::Proof;
use crate::scenario::{self, Scenario};
use crate::step::Rule;
use crate::track::Effect;

pub(super) fn apply(context: &mut Context<'_, '_>, analysis: &Analysis<'_>) -> Stoppable {
    let used: CandidateSet = analysis
        .possible()
        .map(|scenario| scenario.placements)
        .collect();
    // With no scenario the position has no solution, and nothing is worth saying.
    if used.is_empty() {
        return Stoppable::Continue(());
    }
    pair_support(context, analysis, used)?;
    for digit in scenario::known_digits(context.exocet, analysis.possible()) {
        known_sight(context, analysis, digit, used)?;
        known_fish(context, analysis, digit)?;
        known_track(context, analysis, digit)?;
    }
    mirror::mirror_partner(context, analysis)
}

fn pair_support(
    context: &mut Context<'_, '_>,
    analysis: &Analysis<'_>,
    used: CandidateSet,
) -> Stoppable {
    let unused = context.wanted(analysis.placements() - used);
    for digit in unused.digits() {
        let cells = unused.cells_of(digit);
        let victims = CandidateSet::of_digit(digit, cells);
        context.offer(
            Rule::PairSupport,
            victims,
            || {
                analysis.justify(Proof::default(), |scenario| {
                    scenario.placements.intersects(victims)
                })
            },
            format_args!(
                "No way to lead two digits from the base through the targets and S cells puts \
                 {digit} in {cells}."
            ),
        )?;
    }
    Stoppable::Continue(())
}

fn known_sight(
    context: &mut Context<'_, '_>,
    analysis: &Analysis<'_>,
    digit: Digit,
    used: CandidateSet,
) -> Stoppable {
    let cells = used.cells_of(digit);
    let base = cells & context.exocet.base();
    let targets = cells - base;
    // The conclusion follows in a scenario that has the digit in one of each.
    let matters = |scenario: &Scenario| {
        let places = scenario.placements.cells_of(digit);
        !places.intersects(base) || !places.intersects(targets)
    };
    context.offer(
        Rule::KnownSight,
        CandidateSet::of_digit(digit, base.common_peers() | targets.common_peers()),
        || analysis.justify(Proof::default(), matters),
        format_args!(
            "Every way to fill the base has {digit} in {base} and in a target, {targets}."
        ),
    )
}

fn known_fish(context: &mut Context<'_, '_>, analysis: &Analysis<'_>, digit: Digit) -> Stoppable {
    context.offer(
        Rule::KnownFish,
        CandidateSet::of_digit(digit, context.exocet.rest_of_covers(digit)),
        || {
            analysis.justify(Proof::default(), |scenario| {
                !scenario.digits().contains(digit)
            })
        },
        format_args!(
            "Every way to fill the base uses {digit}, so it is twice in the S cells, which fills \
             its cover houses {}.",
            context.exocet.covers(digit)
        ),
    )
}

fn known_track(context: &mut Context<'_, '_>, analysis: &Analysis<'_>, digit: Digit) -> Stoppable {
    let mut effect = Effect::everything();
    for scenario in analysis.possible() {
        for (role, of_role) in scenario.roles.iter().zip(scenario.effects) {
            if role.digit == digit {
                effect = effect.common(of_role);
            }
        }
    }
    let in_sight = CandidateSet::of_digit(digit, effect.seen);
    let displaced = CandidateSet::product(!DigitSet::of(digit), effect.held);
    let proof = || {
        let tracks: TruthSet = analysis
            .possible()
            .map(|scenario| scenario.truths)
            .collect();
        analysis.justify(tracks.into(), |_| true)
    };
    context.offer(
        Rule::KnownTrack,
        in_sight | displaced,
        proof,
        format_args!(
            "Every way to fill the base uses {digit}, and each of its tracks from there through a \
             target, the S cells and the other base cell's line rules these out."
        ),
    )
}
