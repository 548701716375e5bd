//! A beam search over moves.
//!
//! Each round makes every move of each position in the beam. If some of them solve the puzzle, the
//! one with the smallest proofs wins. Otherwise the positions with the fewest candidates left make
//! up the next beam.
//!
//! ```text
//! start ──┬── 96 left ──┬── 71 left
//!         │             └── solved, 9 truths      the answer: two moves
//!         ├── 98 left ───── solved, 12 truths
//!         └── 110 left      (outside the beam)
//! ```

use std::collections::BTreeSet;

use krakoku_chains::Workers;
use krakoku_grid::{Budget, Flow, Position};
use tracing::field::Empty;

use super::FreeSteps;
use super::moves::{Cost, Move, moves};
use crate::search::Pool;
use crate::{State, Step};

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
    effort: usize,
    most_moves: usize,
    budget: &Budget,
) -> Flow<Option<Vec<Taken>>> {
    if start.position().is_solved() {
        return Flow::Continue(Some(Vec::new()));
    }
    let mut beam = vec![Branch {
        state: start.clone(),
        taken: Vec::new(),
        cost: Cost::default(),
    }];
    for round in 1..=most_moves {
        let span =
            tracing::info_span!("short_round", positions = beam.len(), moves = Empty).entered();
        let width = effort.div_ceil(round).max(1);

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
        let best = options.into_iter().take(width);
        let mut next_beam: Vec<Branch> = best.map(|(branch, next)| branch.after(next)).collect();
        if next_beam
            .first()
            .is_some_and(|branch| branch.state.position().is_solved())
        {
            return Flow::Continue(Some(next_beam.swap_remove(0).taken));
        }
        beam = next_beam;
    }
    Flow::Continue(None)
}
