//! One pass of the rules over some exocets, in the order of the rules.

use krakoku_grid::{Budget, Position, Sink, Stoppable, Templates};

use super::analysis::{Analysis, RuledOut};
use super::context::{Proofs, RuleRunner};
use super::{direct, double, mirror, support, template, weak};
use crate::pattern::Exocet;
use crate::scenario::{self, Scenario, Status};
use crate::step::ExocetStep;

/// The rules that assume nothing, or the compatible digit check. A weak exocet's are in neither.
#[derive(Clone, Copy)]
pub(crate) enum Pass {
    WithoutUniqueness,
    WithUniqueness,
}

/// Applies some rules once, and leaves the proofs as the rules give them.
pub(crate) fn apply_once(
    position: &Position,
    exocets: &[Exocet],
    pass: Pass,
    sink: &mut Sink<'_, ExocetStep>,
) -> Stoppable {
    let scenarios = all_scenarios(position, exocets, sink.budget())?;
    let runner = &mut RuleRunner::new(position, Proofs::Unminimised, sink);
    match pass {
        Pass::WithoutUniqueness => apply_without_uniqueness(runner, exocets, &scenarios),
        Pass::WithUniqueness => apply_with_uniqueness(runner, exocets, &scenarios),
    }
}

pub(super) fn all_scenarios(
    position: &Position,
    exocets: &[Exocet],
    budget: &Budget,
) -> Stoppable<Vec<Vec<Scenario>>> {
    let mut scenarios = Vec::with_capacity(exocets.len());
    for exocet in exocets {
        budget.check()?;
        scenarios.push(scenario::all(position, exocet));
    }
    Stoppable::Continue(scenarios)
}

pub(super) fn apply_without_uniqueness(
    runner: &mut RuleRunner<'_, '_>,
    exocets: &[Exocet],
    scenarios: &[Vec<Scenario>],
) -> Stoppable {
    let analyses = |ruled_out| analyses(exocets, scenarios, ruled_out);
    for analysis in analyses(RuledOut::Dead) {
        if analysis.exocet.variant().is_junior() {
            apply_to_single(runner, &analysis)?;
        }
    }
    // What a double shows with no scenario ruled out has a far shorter proof, so that comes first.
    apply_to_doubles(runner, analyses(RuledOut::Nothing), |_| true)?;
    apply_to_doubles(runner, analyses(RuledOut::Dead), |half| {
        half.has(Status::Dead)
    })?;
    for analysis in analyses(RuledOut::Dead) {
        if !analysis.exocet.variant().is_junior() {
            apply_to_single(runner, &analysis)?;
        }
    }

    let templates = Templates::new(runner.position);
    for analysis in analyses(RuledOut::Dead).filter(|it| it.exocet.is_repeating()) {
        let context = &mut runner.context(&analysis, None)?;
        template::locked_member(context)?;
        template::digit_templates(context, &templates)?;
        if analysis.exocet.frame().is_none() {
            template::pair_templates(context, &templates)?;
        }
    }
    Stoppable::Continue(())
}

pub(super) fn apply_with_uniqueness(
    runner: &mut RuleRunner<'_, '_>,
    exocets: &[Exocet],
    scenarios: &[Vec<Scenario>],
) -> Stoppable {
    let analyses = analyses(exocets, scenarios, RuledOut::DeadAndIncompatible);
    let gains = |analysis: &Analysis<'_>| analysis.has(Status::Incompatible);
    for analysis in analyses.clone().filter(gains) {
        support::apply(&mut runner.context(&analysis, None)?, &analysis)?;
    }
    apply_to_doubles(runner, analyses, gains)
}

pub(super) fn apply_to_weak(runner: &mut RuleRunner<'_, '_>, exocets: &[Exocet]) -> Stoppable {
    let templates = Templates::new(runner.position);
    for exocet in exocets.iter().filter(|exocet| exocet.zones().is_some()) {
        let analysis = Analysis {
            exocet,
            scenarios: &[],
            ruled_out: RuledOut::Nothing,
        };
        weak::apply(&mut runner.context(&analysis, None)?, &templates)?;
    }
    Stoppable::Continue(())
}

fn analyses<'a>(
    exocets: &'a [Exocet],
    scenarios: &'a [Vec<Scenario>],
    ruled_out: RuledOut,
) -> impl Iterator<Item = Analysis<'a>> + Clone {
    let pairs = exocets.iter().zip(scenarios);
    pairs.map(move |(exocet, scenarios)| Analysis {
        exocet,
        scenarios,
        ruled_out,
    })
}

fn apply_to_single(runner: &mut RuleRunner<'_, '_>, analysis: &Analysis<'_>) -> Stoppable {
    let context = &mut runner.context(analysis, None)?;
    if !analysis.exocet.is_repeating() {
        return direct::wildcard(context);
    }
    direct::apply(context)?;
    if analysis.exocet.frame().is_none() {
        return Stoppable::Continue(());
    }
    direct::apply_with_covers(context)?;
    mirror::apply(context)?;
    direct::escape_fish(context)?;
    support::apply(context, analysis)
}

/// Applies the rules of a double to each pair in which at least one half `gains`. A half gains if
/// more of its scenarios are ruled out than in the last pass. Other pairs would give nothing new.
fn apply_to_doubles<'a>(
    runner: &mut RuleRunner<'_, '_>,
    analyses: impl Iterator<Item = Analysis<'a>> + Clone,
    gains: impl Fn(&Analysis<'_>) -> bool,
) -> Stoppable {
    for (place, second) in analyses.clone().enumerate() {
        if !second.exocet.variant().is_junior() {
            continue;
        }
        for first in analyses.clone().take(place) {
            if first.exocet.pairs_with(second.exocet) && (gains(&first) || gains(&second)) {
                let context = &mut runner.context(&first, Some(second.exocet))?;
                double::apply(context, &[first, second])?;
            }
        }
    }
    Stoppable::Continue(())
}
