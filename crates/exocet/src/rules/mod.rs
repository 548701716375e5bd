//! The order in which the rules are applied. Each rule reads a position, and says what it
//! eliminates, from which truths, and why.

mod analysis;
mod context;
mod direct;
mod double;
mod follow;
mod mirror;
mod proof;
mod support;
mod template;
mod weak;

use krakoku_grid::{Budget, Flow, Position, Sink};
use krakoku_minimise::shorten_within;

use self::analysis::{Analysis, RuledOut};
use self::context::{Proofs, Search};
pub(crate) use self::template::places_by_case;
use crate::base::FEWEST_DIGITS;
use crate::pattern::Exocet;
use crate::scenario::{self, Scenario, Status};
use crate::step::ExocetStep;
use crate::templates::Templates;
use crate::variant::Variant;

/// A step that builds on others has their truths and its own. To search such a proof for spare
/// truths takes longer than to find the step, so only those with more truths than this are cut.
const MOST_UNCUT_TRUTHS: usize = 30;

/// Whether the compatible digit check may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Uniqueness {
    /// The puzzle may have several solutions.
    Unknown,
    /// The filled cells alone have one solution.
    Assumed,
}

/// Applies every rule to these exocets of the position: juniors, then doubles, then the other
/// forms. Then come the steps that [build on](ExocetStep::after) those, and last the compatible
/// digit check.
///
/// A step lists only the eliminations that are still wanted, and only the truths that those need.
/// A weak exocet's step, or one that builds on others, may have a few truths to spare.
///
/// ```
/// # use krakoku_exocet::{Pattern, Position, Query, Uniqueness, exocets, steps};
/// let golden_nugget: Position =
///     ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....".parse()?;
/// let patterns = exocets(&golden_nugget);
/// let found =
///     Query::new().collect(|sink| steps(&golden_nugget, &patterns, Uniqueness::Assumed, sink));
///
/// assert_eq!(found[0].deduction().to_string(), "r7c9<>3");
/// assert_eq!(found[1].deduction().to_string(), "r1c7<>7");
/// assert!(found[1].deduction().assumes_unique());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn steps(
    position: &Position,
    exocets: &[Exocet],
    uniqueness: Uniqueness,
    sink: &mut Sink<'_, ExocetStep>,
) -> Flow {
    let scenarios = all_scenarios(position, exocets, sink.budget())?;
    let search = &mut Search::new(position, Proofs::Minimised, sink);
    apply_without_uniqueness(search, exocets, &scenarios)?;
    apply_to_weak(search, exocets)?;

    for pattern in patterns_to_follow(position, exocets) {
        let later = follow::later_steps(position, &pattern, search.sink.budget())?;
        offer_later(search, later)?;
    }
    if uniqueness == Uniqueness::Assumed {
        apply_with_uniqueness(search, exocets, &scenarios)?;
    }
    Flow::Continue(())
}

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
) -> Flow {
    let scenarios = all_scenarios(position, exocets, sink.budget())?;
    let search = &mut Search::new(position, Proofs::Unminimised, sink);
    match pass {
        Pass::WithoutUniqueness => apply_without_uniqueness(search, exocets, &scenarios),
        Pass::WithUniqueness => apply_with_uniqueness(search, exocets, &scenarios),
    }
}

fn all_scenarios(
    position: &Position,
    exocets: &[Exocet],
    budget: &Budget,
) -> Flow<Vec<Vec<Scenario>>> {
    let mut scenarios = Vec::with_capacity(exocets.len());
    for exocet in exocets {
        budget.check()?;
        scenarios.push(scenario::all(position, exocet));
    }
    Flow::Continue(scenarios)
}

fn apply_without_uniqueness(
    search: &mut Search<'_, '_>,
    exocets: &[Exocet],
    scenarios: &[Vec<Scenario>],
) -> Flow {
    let analyses = |ruled_out| analyses(exocets, scenarios, ruled_out);
    for analysis in analyses(RuledOut::Dead) {
        if analysis.exocet.variant().is_junior() {
            apply_to_single(search, &analysis)?;
        }
    }
    // What a double shows with no scenario ruled out has a far shorter proof, so that comes first.
    apply_to_doubles(search, analyses(RuledOut::Nothing), |_| true)?;
    apply_to_doubles(search, analyses(RuledOut::Dead), |half| {
        half.has(Status::Dead)
    })?;
    for analysis in analyses(RuledOut::Dead) {
        if !analysis.exocet.variant().is_junior() {
            apply_to_single(search, &analysis)?;
        }
    }

    let templates = Templates::new(search.position);
    for analysis in analyses(RuledOut::Dead).filter(|it| it.exocet.is_repeating()) {
        let context = &mut search.context(&analysis, None)?;
        template::locked_member(context)?;
        template::digit_templates(context, &templates)?;
        if analysis.exocet.frame().is_none() {
            template::pair_templates(context, &templates)?;
        }
    }
    Flow::Continue(())
}

fn apply_with_uniqueness(
    search: &mut Search<'_, '_>,
    exocets: &[Exocet],
    scenarios: &[Vec<Scenario>],
) -> Flow {
    let analyses = analyses(exocets, scenarios, RuledOut::DeadAndIncompatible);
    let gains = |analysis: &Analysis<'_>| analysis.has(Status::Incompatible);
    for analysis in analyses.clone().filter(gains) {
        support::apply(&mut search.context(&analysis, None)?, &analysis)?;
    }
    apply_to_doubles(search, analyses, gains)
}

fn apply_to_weak(search: &mut Search<'_, '_>, exocets: &[Exocet]) -> Flow {
    let templates = Templates::new(search.position);
    for exocet in exocets.iter().filter(|exocet| exocet.zones().is_some()) {
        let analysis = Analysis {
            exocet,
            scenarios: &[],
            ruled_out: RuledOut::Nothing,
        };
        weak::apply(&mut search.context(&analysis, None)?, &templates)?;
    }
    Flow::Continue(())
}

/// The exocets and the doubles whose rules are applied again to their own results. Seniors that
/// are chains in disguise are left out: a position can have hundreds, and chains find what they would.
fn patterns_to_follow(position: &Position, exocets: &[Exocet]) -> Vec<Vec<Exocet>> {
    let is_followed = |it: &&Exocet| match it.variant() {
        Variant::Senior => !it.is_chain_in_disguise(position),
        _ => it.is_repeating() && it.digits().len() > FEWEST_DIGITS,
    };
    let followed = Vec::from_iter(exocets.iter().filter(is_followed));
    let mut patterns = Vec::new();
    for (place, &exocet) in followed.iter().enumerate() {
        if !followed.iter().any(|other| exocet.pairs_with(other)) {
            patterns.push(vec![exocet.clone()]);
        }
        for &first in followed[..place].iter().filter(|it| it.pairs_with(exocet)) {
            patterns.push(vec![first.clone(), exocet.clone()]);
        }
    }
    patterns
}

/// Offers steps that build on others, each with only those of its victims that are still wanted.
fn offer_later(search: &mut Search<'_, '_>, steps: Vec<ExocetStep>) -> Flow {
    for mut step in steps {
        search.sink.budget().check()?;
        step.deduction.eliminations &= search.sink.wanted();
        if !step.deduction.eliminations.is_empty() {
            let truths = &mut step.deduction.truths;
            *truths = truths.filter(|truth| !search.position.satisfies(truth));
            if truths.len() > MOST_UNCUT_TRUTHS {
                shorten_within(search.position, &mut step.deduction, search.sink.budget())?;
            }
            search.sink.offer(step)?;
        }
    }
    Flow::Continue(())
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

fn apply_to_single(search: &mut Search<'_, '_>, analysis: &Analysis<'_>) -> Flow {
    let context = &mut search.context(analysis, None)?;
    if !analysis.exocet.is_repeating() {
        return direct::wildcard(context);
    }
    direct::apply(context)?;
    if analysis.exocet.frame().is_none() {
        return Flow::Continue(());
    }
    direct::apply_with_covers(context)?;
    mirror::apply(context)?;
    direct::escape_fish(context)?;
    support::apply(context, analysis)
}

/// Applies the rules of a double to each pair in which at least one half `gains`. A half gains if
/// more of its scenarios are ruled out than in the last pass. Other pairs would give nothing new.
fn apply_to_doubles<'a>(
    search: &mut Search<'_, '_>,
    analyses: impl Iterator<Item = Analysis<'a>> + Clone,
    gains: impl Fn(&Analysis<'_>) -> bool,
) -> Flow {
    for (place, second) in analyses.clone().enumerate() {
        if !second.exocet.variant().is_junior() {
            continue;
        }
        for first in analyses.clone().take(place) {
            if first.exocet.pairs_with(second.exocet) && (gains(&first) || gains(&second)) {
                let context = &mut search.context(&first, Some(second.exocet))?;
                double::apply(context, &[first, second])?;
            }
        }
    }
    Flow::Continue(())
}
