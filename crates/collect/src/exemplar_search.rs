//! Searches for the positions that are stored for rare selections. `cargo xtask exemplars` runs it.
//!
//! The [`Generator`](crate::Generator) solves each puzzle to its end, which is slow for the puzzles
//! that have these selections. This walk drops a puzzle as soon as it loses the selection.

use krakoku_grid::{Budget, Position, Stoppable};

use crate::path_probe::PathProbe;
use crate::setter::Setter;
use crate::{Givens, Layout};
use krakoku_solver::{Options, Rating, Selection, Solver};

/// So many of a puzzle's givens must be new, against the start and each puzzle taken before.
const LEAST_NEW_GIVENS: usize = 8;

/// How many neighbours may fail to come nearer before the walk starts again.
const PATIENCE: usize = 10_000;

/// A repeatable search for positions whose hint with the default options is of one selection.
#[derive(Debug)]
pub struct ExemplarSearch {
    probe: PathProbe,
    /// It has the techniques up to the selection's.
    solver: Solver,
    setter: Setter,
    start: Option<Position>,
    /// The puzzles from which a new one must differ.
    known: Vec<Position>,
}

/// How near a puzzle comes to giving an exemplar. The walk prefers the greater of two.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Nearness {
    /// The selection is on offer until the path takes a step with this rating.
    Rivalled(Option<Rating>),
    /// The path reaches the selection, and so many givens are new.
    Reached(usize),
}

impl ExemplarSearch {
    /// A search that walks from `start`, or else from random puzzles.
    pub fn new(selection: Selection, start: Option<Position>, seed: u64) -> Self {
        let mut options = Options::default();
        options.time_limit = None;
        let mut up_to_selection = options.clone();
        let hardest = selection.techniques().iter().max();
        up_to_selection.techniques.retain(|it| Some(it) <= hardest);
        Self {
            probe: PathProbe::new(selection, &options),
            solver: Solver::new(up_to_selection),
            setter: Setter::new(seed, Layout::Free, Givens::Minimal),
            start,
            known: Vec::from_iter(start),
        }
    }

    /// The next exemplar. It breaks if the budget runs out.
    pub fn next_within(&mut self, budget: &Budget) -> Stoppable<Position> {
        // Going on from the last puzzle that was taken is far quicker than starting again.
        let mut origin = self.known.last().copied();
        loop {
            let puzzle = origin.unwrap_or_else(|| self.setter.fresh());
            if let Some(position) = self.walk(puzzle, budget)? {
                return Stoppable::Continue(position);
            }
            origin = self.start;
        }
    }

    /// Walks to ever nearer neighbours, until one gives an exemplar or the walk stalls.
    fn walk(&mut self, mut best: Position, budget: &Budget) -> Stoppable<Option<Position>> {
        let (mut best_nearness, _) = self.follow_path(&best, budget)?;
        let mut tries_in_vain = 0;
        while tries_in_vain < PATIENCE {
            budget.check()?;
            tries_in_vain += 1;
            let neighbour = self.setter.neighbour(&best);
            if neighbour == best {
                continue;
            }
            let (nearness, position) = self.follow_path(&neighbour, budget)?;
            if nearness == Nearness::Reached(LEAST_NEW_GIVENS) {
                self.known.push(neighbour);
                return Stoppable::Continue(Some(position));
            }
            if nearness > best_nearness {
                tries_in_vain = 0;
            }
            if nearness >= best_nearness {
                best = neighbour;
                best_nearness = nearness;
            }
        }
        Stoppable::Continue(None)
    }

    /// Takes the simplest steps until the selection is next or is lost, and gives that position.
    fn follow_path(&self, puzzle: &Position, budget: &Budget) -> Stoppable<(Nearness, Position)> {
        let mut state = self.solver.start(puzzle).scratch_copy(&self.solver);
        let mut hardest = None;
        while let Some(step) = state.next_step(budget, &|_| true)? {
            let position = *state.position();
            if self.probe.is_shown_by(&step) && self.probe.is_next_in(&position, budget)? {
                return Stoppable::Continue((Nearness::Reached(self.new_givens(puzzle)), position));
            }
            let rating = Some(step.rating());
            if rating > hardest && !step.technique().is_basic() {
                // A selection that needs an example to start from will not turn up later by chance.
                let may_turn_up = hardest.is_none() && self.start.is_none();
                if self.probe.is_on_offer(&state, budget)? {
                    hardest = rating;
                } else if !may_turn_up {
                    break;
                }
            }
            state.apply(&step);
            if state.position().is_solved() {
                break;
            }
        }
        Stoppable::Continue((Nearness::Rivalled(hardest), *state.position()))
    }

    /// The fewest givens that the puzzle has and a known one lacks, up to as many as are asked for.
    fn new_givens(&self, puzzle: &Position) -> usize {
        let new_against = |known: &Position| {
            let givens = puzzle.givens().iter();
            let new = givens.filter(|&cell| known.value(cell) != puzzle.value(cell));
            new.count()
        };
        let counts = self.known.iter().map(new_against);
        counts.fold(LEAST_NEW_GIVENS, usize::min)
    }
}
