//! The moves of one position: its steps, each with the position that the free steps then lead to.

use std::ops::ControlFlow;

use krakoku_chains::{Outline, forcing_nets};
use krakoku_grid::{Budget, CandidateSet, Pattern, Position, Query, Stop, Stoppable};
use krakoku_step::{Finding, Step, Technique};
use tracing::field::Empty;

use super::FreeSteps;
use super::cost::COST_OF_A_STEP;
use super::distinct::distinct_steps;
use super::outlines::{self, MOST_COST_OF_A_CHAIN, Recipe, outline_of};
use crate::State;
use crate::naming::named_step;
use crate::search::Pass;

/// How many nets are tried in one position, for each position that the search may follow up.
const NETS_PER_PLACE: usize = 8;

/// A step, and where it leads.
pub(super) struct Move {
    pub(super) recipe: Recipe,
    /// The step's cost. It is a little less once the step is built, if two branches then join.
    pub(super) cost: usize,
    /// The position after the step and the free steps that follow.
    pub(super) position: Position,
}

/// The moves of a position that has no free step left, cheapest first. A move is left out if one
/// before it does all that it does, and does not finish the puzzle.
///
/// With a `cost_to_beat`, the moves cost less than that, and end with the first that finishes.
/// `width` is how many positions the search will follow up.
pub(super) fn moves(
    state: &State,
    free: &FreeSteps,
    width: usize,
    cost_to_beat: Option<usize>,
    budget: &Budget,
) -> Stoppable<Vec<Move>> {
    let most = cost_to_beat.map_or(usize::MAX, |cost| cost.saturating_sub(1));
    let mut outlines = outlines_of_steps(state, free, width, most, budget)?;
    outlines.retain(|outline| outline.cost <= most);
    outlines.sort_by_key(|outline| outline.cost);

    let span = tracing::info_span!("free_steps", steps = outlines.len(), moves = Empty).entered();
    let mut moves = Vec::new();
    // The candidates that each move leaves, unless it finishes.
    let mut remainders: Vec<CandidateSet> = Vec::new();
    for outline in outlines {
        if remainders.iter().any(|it| !it.intersects(outline.victims)) {
            continue;
        }
        budget.check()?;
        let position = match &outline.route {
            Recipe::Built(step) => free.after(state.position(), step.deduction()),
            _ => free.after_removing(state.position(), outline.victims),
        };
        moves.push(Move {
            recipe: outline.route,
            cost: outline.cost,
            position,
        });
        if !position.is_solved() {
            remainders.push(position.marks());
        } else if cost_to_beat.is_some() {
            break;
        }
    }
    span.record("moves", moves.len());
    Stoppable::Continue(moves)
}

/// The steps to choose from. Those that cost more than `most` may be missing. Last resorts are among
/// them only if there is nothing else.
fn outlines_of_steps(
    state: &State,
    free: &FreeSteps,
    width: usize,
    most: usize,
    budget: &Budget,
) -> Stoppable<Vec<Outline<Recipe>>> {
    let is_wanted =
        |pass: &Pass| !free.includes(pass.technique()) && !is_last_resort(pass.technique());
    if outlines::are_allowed(state.solver().options()) {
        let outlines = outlines::outlines(state, &is_wanted, most, budget)?;
        let has_every_chain = most <= COST_OF_A_STEP + MOST_COST_OF_A_CHAIN;
        if has_every_chain || !outlines.is_empty() {
            return Stoppable::Continue(outlines);
        }
    }
    let mut steps = Vec::new();
    distinct_steps(state, &Query::new(), budget, &is_wanted, &mut steps)?;
    if steps.is_empty() {
        steps = nets(state, width.saturating_mul(NETS_PER_PLACE), budget)?;
    }
    let live = state.position().live();
    Stoppable::Continue(steps.into_iter().map(|it| outline_of(it, live)).collect())
}

/// Whether its steps follow assumptions line by line, and so take long to read whatever they save.
pub(super) fn is_last_resort(technique: Technique) -> bool {
    matches!(
        technique,
        Technique::ExocetOverlay | Technique::Cases | Technique::ForcingNet
    )
}

/// Up to so many of the smallest flat nets, or else the simplest nested one. A nested net is too
/// costly to find for more than one to be tried.
fn nets(state: &State, most: usize, budget: &Budget) -> Stoppable<Vec<Step>> {
    let position = state.position();
    let options = state.solver().options();
    let mut nets = Vec::new();
    let allows_every_net = !options.narrows(Technique::ForcingNet) && !options.has_bans();
    if options.uses(Technique::ForcingNet) && allows_every_net && !options.uses(Technique::Cases) {
        let outcome = Query::new().within(budget.clone()).run(
            |sink| forcing_nets(position, 1, sink),
            |net| {
                nets.push(named_step(
                    Finding::Net(net),
                    Technique::ForcingNet,
                    position,
                    options,
                ));
                if nets.len() < most {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            },
        );
        if outcome != Stoppable::Break(Stop::Enough) {
            outcome?;
        }
    }
    if nets.is_empty() {
        nets.extend(state.next_step(budget, &|_| true)?);
    }
    Stoppable::Continue(nets)
}
