//! The order in which the rules are applied. Each rule reads the same unchanged position, and says
//! what it eliminates, from which truths, and why.

mod analysis;
mod context;
mod direct;
mod double;
mod mirror;
mod proof;
mod support;

use krakoku_grid::{Flow, Position, Sink};

use self::analysis::{Analysis, RuledOut};
pub(crate) use self::context::Proofs;
use self::context::Search;
use crate::pattern::Exocet;
use crate::scenario::{self, Scenario, Status};
use crate::step::ExocetStep;
use crate::variant::Variant;

/// Whether the compatible digit check may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Uniqueness {
    /// The puzzle may have several solutions.
    Unknown,
    /// The filled cells alone have one solution.
    Assumed,
}

/// Applies every rule to these exocets of the position: juniors, then doubles, then the rest, and
/// last the compatible digit check.
///
/// A step lists only the eliminations that are still wanted, and only the truths that those need.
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
    apply_all(position, exocets, uniqueness, Proofs::Minimised, sink)
}

/// As [`steps`], with the choice to leave the proofs as the rules give them.
pub(crate) fn apply_all(
    position: &Position,
    exocets: &[Exocet],
    uniqueness: Uniqueness,
    proofs: Proofs,
    sink: &mut Sink<'_, ExocetStep>,
) -> Flow {
    let mut scenarios = Vec::with_capacity(exocets.len());
    for exocet in exocets {
        sink.budget().check()?;
        scenarios.push(scenario::all(position, exocet));
    }
    let analyses = |ruled_out| analyses(exocets, &scenarios, ruled_out);
    let search = &mut Search {
        position,
        live: position.live(),
        proofs,
        sink,
    };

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

    if uniqueness == Uniqueness::Assumed {
        let gains = |analysis: &Analysis<'_>| analysis.has(Status::Incompatible);
        for analysis in analyses(RuledOut::DeadAndIncompatible).filter(gains) {
            support::apply(&mut search.context(&analysis, None)?, &analysis)?;
        }
        apply_to_doubles(search, analyses(RuledOut::DeadAndIncompatible), gains)?;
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
    if analysis.exocet.variant() == Variant::OneTarget {
        return direct::wildcard(context);
    }
    direct::apply(context)?;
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
