//! A beam search over moves.
//!
//! Each round makes every move of each position in the beam. If some of them solve the puzzle, the
//! one with the smallest proofs wins. Otherwise the positions with the least
//! [work left](work_left) make up the next beam.
//!
//! ```text
//! start ──┬── 96 left ──┬── 71 left
//!         │             └── solved, 9 truths      the answer: two moves
//!         ├── 98 left ───── solved, 12 truths
//!         └── 110 left      (outside the beam)
//! ```

use std::collections::BTreeSet;

use krakoku_chains::Workers;
use krakoku_grid::{Budget, Position, Stoppable};
use krakoku_step::Step;
use tracing::field::Empty;

use super::FreeSteps;
use super::moves::{Cost, Move, moves};
use crate::State;
use crate::search::{Graph, Pool};

/// The estimate of the work left costs a link graph. So it is made only for the positions with the
/// fewest candidates: so many for each place in the beam.
const SHORTLIST_PER_PLACE: usize = 8;

// The weights in that estimate. Equal weights gave longer paths, and so did a negative first one.
const WEIGHT_OF_OPEN_CANDIDATE: usize = 3;
const WEIGHT_OF_CANDIDATE: usize = 10;

/// A step of a path, with the position in which it was found.
#[derive(Clone)]
pub(super) struct Taken {
    pub(super) position: Position,
    pub(super) step: Step,
}

/// A position in the beam, and the way to it.
struct Branch {
    state: State,
    taken: Vec<Taken>,
    cost: Cost,
}

impl Branch {
    fn after(&self, next: Move) -> Self {
        let mut state = self.state.clone();
        state.change(|position| *position = next.position);
        let cost = self.cost.plus(&next.step);
        let mut taken = self.taken.clone();
        taken.push(Taken {
            position: *self.state.position(),
            step: next.step,
        });
        Self { state, taken, cost }
    }
}

/// The steps that solve the puzzle in the fewest moves that the search finds, up to `most_moves`.
/// `start` has no free step left. Each round runs in a `short_round` span.
pub(super) fn search(
    start: &State,
    free: &FreeSteps,
    beam_width: usize,
    most_moves: usize,
    budget: &Budget,
) -> Stoppable<Option<Vec<Taken>>> {
    if start.position().is_solved() {
        return Stoppable::Continue(Some(Vec::new()));
    }
    let mut beam = vec![Branch {
        state: start.clone(),
        taken: Vec::new(),
        cost: Cost::default(),
    }];
    for round in 1..=most_moves {
        let span =
            tracing::info_span!("short_round", positions = beam.len(), moves = Empty).entered();
        let width = beam_width.div_ceil(round).max(1);

        // The pool keeps the order, and the sort is stable, so the threads change nothing.
        let mut options: Vec<(&Branch, Move)> = Vec::new();
        let found = Pool.map(&beam, |branch| moves(&branch.state, free, width, budget));
        for (branch, moves) in beam.iter().zip(found) {
            options.extend(moves?.into_iter().map(|next| (branch, next)));
        }
        span.record("moves", options.len());
        options.sort_by_cached_key(|(branch, next)| {
            (
                next.position.live().len(),
                branch.cost.plus(&next.step),
                next.step.rating(),
            )
        });

        // Only the cheapest way to each position is followed up.
        let mut seen = BTreeSet::new();
        options.retain(|(_, next)| seen.insert(next.position.marks()));
        if options
            .first()
            .is_some_and(|(_, next)| next.position.is_solved())
        {
            let (branch, last) = options.swap_remove(0);
            return Stoppable::Continue(Some(branch.after(last).taken));
        }

        options.truncate(width.saturating_mul(SHORTLIST_PER_PLACE));
        let estimates = Pool.map(&options, |(branch, next)| {
            work_left(&branch.state, &next.position, budget)
        });
        let mut ranked = Vec::with_capacity(options.len());
        for (estimate, option) in estimates.into_iter().zip(options) {
            ranked.push((estimate?, option));
        }
        ranked.sort_by_key(|&(estimate, _)| estimate);
        let best = ranked.into_iter().take(width);
        beam = best.map(|(_, (branch, next))| branch.after(next)).collect();
    }
    Stoppable::Continue(None)
}

/// An estimate of the work that is left in a position: its candidates, where those that an AIC can
/// remove already count for less.
fn work_left(parent: &State, position: &Position, budget: &Budget) -> Stoppable<usize> {
    let _span = tracing::info_span!("work_left").entered();
    let mut state = parent.scratch_copy(parent.solver());
    state.change(|own| *own = *position);
    let options = parent.solver().options();
    let reach = state
        .searcher(budget)
        .analysis
        .reach(Graph::all(options.richest_tier()))?;
    let open = reach.map_or(0, |reach| reach.aic_victims(options.max_chain).len());
    let others = position.live().len() - open;
    Stoppable::Continue(WEIGHT_OF_OPEN_CANDIDATE * open + WEIGHT_OF_CANDIDATE * others)
}
