//! The least reasoning that reaches a goal: any digit, or one given move.
//!
//! ```text
//! position ──look ahead──▶ outlines ──retake──▶ steps that follow each other ──prune──▶ reasoning
//! ```
//!
//! The [look-ahead](lookahead) takes all steps at once, round after round, and notes which earlier
//! steps each relies on. Those that a goal relies on are its **outline**. They were found among
//! others, so the few cheapest outlines are [taken again](retake) one step at a time, and each
//! step that can be left out is left out.
//!
//! The search is bounded by counts and not by time, so it gives the same answer everywhere. It is
//! not exhaustive: a cheaper reasoning may exist.

mod cost;
mod lookahead;
mod retake;
mod seeker;

use krakoku_grid::Stoppable;
use krakoku_step::Step;

pub(crate) use self::cost::{cost, cost_of_all};
use self::lookahead::outlines;
use self::retake::{direct_outlines, retake_and_prune};
pub(crate) use self::seeker::{Goal, Seeker};

/// The cheapest outlines are taken again until they have so many steps in all. An outline's cost is
/// only an estimate until then, but a long one is slow to prune.
const STEPS_TO_RETAKE: usize = 18;

/// The steps that reach the seeker's goal, if any were found. `simplest` is the position's simplest
/// step. Each step is needed, and applies to the position that those before it leave.
pub(crate) fn least_reasoning(
    seeker: &Seeker<'_>,
    simplest: &Step,
) -> Stoppable<Option<Vec<Step>>> {
    let mut outlines = outlines(seeker, simplest)?;
    let least_cost = outlines.iter().map(|it| seeker.rank(it).cost).min();
    outlines.extend(direct_outlines(seeker, simplest, least_cost)?);
    outlines.sort_by_cached_key(|outline| seeker.rank(outline));
    outlines.dedup();

    let mut reasonings = Vec::new();
    let mut retaken = 0;
    for outline in &outlines {
        retaken += outline.len();
        if retaken > STEPS_TO_RETAKE && retaken > outline.len() {
            break;
        }
        reasonings.extend(retake_and_prune(seeker, outline)?);
    }
    let Some(least) = reasonings.into_iter().min_by_key(|it| seeker.rank(it)) else {
        return Stoppable::Continue(None);
    };
    let mut steps = Vec::new();
    for found in least {
        steps.push(
            found
                .step
                .with_smaller_proof(&found.position, seeker.budget)?,
        );
    }
    Stoppable::Continue(Some(steps))
}
