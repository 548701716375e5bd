//! A beam search over moves.
//!
//! Each round makes the [moves] of each position in the beam. Of the positions that are not solved,
//! those with the least [work left](work_left) make up the next beam. A position is dropped once it
//! can no longer lead to a solution that [costs](super::cost) less than the best so far.
//!
//! ```text
//! start ──┬── 96 left ──┬── 71 left
//!         │             └── solved, cost 49       the answer: two moves
//!         ├── 98 left ───── solved, cost 52
//!         ├── 110 left      (outside the beam)
//!         └── solved, cost 53
//! ```

use std::collections::BTreeSet;

use krakoku_chains::Workers;
use krakoku_grid::{Budget, Position, Stoppable};
use krakoku_step::Step;
use tracing::field::Empty;

use super::FreeSteps;
use super::cost::{COST_OF_A_STEP, cost};
use super::moves::{Move, moves};
use super::outlines;
use crate::State;
use crate::search::{Graph, Pool};

/// The estimate of the work left costs a link graph. So it is made only for the positions with the
/// fewest candidates: so many for each place in the beam.
const SHORTLIST_PER_PLACE: usize = 8;

/// The beam's width is divided by the number of the round. Outlines are quick to find, so with them
/// it is divided by at most this.
const MOST_NARROWING: usize = 2;

/// So many estimates are made on each thread before the worse ones are dropped.
const ESTIMATES_PER_THREAD: usize = 4;

/// A round takes its positions in so many batches. Those of one batch are searched side by side, and
/// each batch need only beat the solutions of those before it.
const BATCHES_PER_ROUND: usize = 4;

// The weights in the estimate of the work left. Equal weights gave longer paths, and so did a negative first one.
const WEIGHT_OF_OPEN_CANDIDATE: usize = 3;
const WEIGHT_OF_CANDIDATE: usize = 10;
/// The weight of the cost so far, beside the work left.
const WEIGHT_OF_COST: usize = 2;

/// Few steps that finish a puzzle have fewer than three links.
const COST_OF_A_SHORT_STEP: usize = COST_OF_A_STEP + 3;

/// A step of a path, with the position in which it was found.
#[derive(Clone)]
pub(super) struct Taken {
    pub(super) position: Position,
    pub(super) step: Step,
}

/// The steps that lead to a position, and their cost.
#[derive(Clone, Default)]
pub(super) struct Way {
    pub(super) taken: Vec<Taken>,
    pub(super) cost: usize,
}

/// A position in the beam, and the way to it.
struct Place {
    state: State,
    way: Way,
}

impl Place {
    /// The way on by a move, whose step is now built.
    fn way_after(&self, next: &Move, budget: &Budget) -> Stoppable<Way> {
        let step = next.recipe.step(&self.state, budget)?;
        let position = *self.state.position();
        let mut way = self.way.clone();
        way.cost += cost(&step);
        way.taken.push(Taken { position, step });
        Stoppable::Continue(way)
    }

    fn state_after(&self, next: &Move) -> State {
        let mut state = self.state.clone();
        state.change(|position| *position = next.position);
        state
    }
}

/// How far a search goes.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub(super) beam_width: usize,
    pub(super) most_moves: usize,
    /// The cost to beat, if only the cheapest solution is wanted.
    pub(super) cost_to_beat: Option<usize>,
}

/// The solutions that the search meets, cheapest first. `start` is not solved, and has no free step
/// left. Each round runs in a `short_round` span.
pub(super) fn search(
    start: &State,
    free: &FreeSteps,
    limits: Limits,
    budget: &Budget,
) -> Stoppable<Vec<Way>> {
    let mut solutions: Vec<Way> = Vec::new();
    let mut cost_to_beat = limits.cost_to_beat;
    let mut beam = vec![Place {
        state: start.clone(),
        way: Way::default(),
    }];
    let most_narrowing = if outlines::are_allowed(start.solver().options()) {
        MOST_NARROWING
    } else {
        usize::MAX
    };
    for round in 1..=limits.most_moves {
        let span =
            tracing::info_span!("short_round", positions = beam.len(), moves = Empty).entered();
        let width = limits.beam_width.div_ceil(round.min(most_narrowing)).max(1);

        // The pool keeps the order, and each sort is stable, so the threads change nothing.
        let mut options: Vec<(&Place, Move)> = Vec::new();
        for places in beam.chunks(beam.len().div_ceil(BATCHES_PER_ROUND)) {
            let found = Pool.map(places, |place| {
                let cost_to_beat = cost_to_beat.map(|cost| cost.saturating_sub(place.way.cost));
                moves(&place.state, free, width, cost_to_beat, budget)
            });
            for (place, moves) in places.iter().zip(found) {
                for next in moves? {
                    if !next.position.is_solved() {
                        options.push((place, next));
                        continue;
                    }
                    let way = place.way_after(&next, budget)?;
                    cost_to_beat = cost_to_beat.map(|cost| cost.min(way.cost));
                    solutions.push(way);
                }
            }
        }
        span.record("moves", options.len());

        if let Some(cost) = cost_to_beat {
            options
                .retain(|(place, next)| place.way.cost + next.cost + COST_OF_A_SHORT_STEP < cost);
        }
        if options.is_empty() || round == limits.most_moves {
            break;
        }
        beam = most_promising(options, width, budget)?;
    }
    solutions.sort_by_key(|way| way.cost);
    Stoppable::Continue(solutions)
}

/// The places that the best so many of these moves lead to.
fn most_promising(
    mut options: Vec<(&Place, Move)>,
    width: usize,
    budget: &Budget,
) -> Stoppable<Vec<Place>> {
    let spent = |(place, next): &(&Place, Move)| WEIGHT_OF_COST * (place.way.cost + next.cost);
    options.sort_by_cached_key(|option| {
        WEIGHT_OF_CANDIDATE * option.1.position.live().len() + spent(option)
    });
    // Only the cheapest way to each position is followed up.
    let mut seen = BTreeSet::new();
    options.retain(|(_, next)| seen.insert(next.position.marks()));
    options.truncate(width.saturating_mul(SHORTLIST_PER_PLACE));

    // A state keeps the graph of its estimate for the next round. Graphs are large, so only the best
    // states are held on to.
    let mut best = Vec::new();
    for batch in options.chunks(ESTIMATES_PER_THREAD * Pool.threads()) {
        let estimates = Pool.map(batch, |(place, next)| {
            let state = place.state_after(next);
            Stoppable::Continue((work_left(&state, budget)?, state))
        });
        for (estimate, option) in estimates.into_iter().zip(batch) {
            let (work, state) = estimate?;
            best.push((work + spent(option), state, option));
        }
        best.sort_by_key(|&(estimate, ..)| estimate);
        best.truncate(width);
    }
    let mut beam = Vec::with_capacity(best.len());
    for (_, state, (place, next)) in best {
        let way = place.way_after(next, budget)?;
        beam.push(Place { state, way });
    }
    Stoppable::Continue(beam)
}

/// An estimate of the work that is left in a position: its candidates, where those that an AIC can
/// remove already count for less.
fn work_left(state: &State, budget: &Budget) -> Stoppable<usize> {
    let _span = tracing::info_span!("work_left").entered();
    let options = state.solver().options();
    let analysis = state.searcher(budget).analysis;
    let reach = analysis.reach(Graph::all(options.richest_tier()))?;
    let open = reach.map_or(0, |reach| reach.aic_victims(options.max_chain).len());
    let others = state.position().live().len() - open;
    Stoppable::Continue(WEIGHT_OF_OPEN_CANDIDATE * open + WEIGHT_OF_CANDIDATE * others)
}
