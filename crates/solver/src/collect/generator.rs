//! Makes puzzles that pass a filter, by walking from one that nearly does to its neighbours.

use fastrand::Rng;
use krakoku_grid::{Budget, Flow, Position};

use super::clues::Setter;
use super::filter::Nearness;
use super::{Filter, Layout, TimedOut};

/// How many neighbours may fail to come nearer before the walk starts afresh.
const PATIENCE: usize = 400;

/// A repeatable series of puzzles, each with one solution and no given to spare.
///
/// ```
/// use krakoku_solver::{Criteria, Filter, Generator, Layout, Options};
///
/// let mut criteria = Criteria::default();
/// criteria.needs.push("xy-wing".parse()?);
/// criteria.nothing_harder = true;
/// let generator = Generator::new(Filter::new(&criteria, &Options::default()), Layout::HalfTurn, 7);
/// assert_eq!(generator.nth(0)?, generator.nth(0)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    filter: Filter,
    layout: Layout,
    seed: u64,
}

impl Generator {
    /// The series for this seed.
    pub fn new(filter: Filter, layout: Layout, seed: u64) -> Self {
        Self {
            filter,
            layout,
            seed,
        }
    }

    /// The puzzle at this place in the series. It does not depend on the others, so threads and machines can
    /// share a series out.
    ///
    /// # Errors
    /// If none is found within the filter's time limit.
    pub fn nth(&self, place: u64) -> Result<Position, TimedOut> {
        let puzzle = self.nth_within(place, &self.filter.budget());
        puzzle.continue_value().ok_or(TimedOut)
    }

    /// As [`nth`](Self::nth), with a budget in place of the filter's time limit. It breaks if the
    /// budget runs out.
    pub fn nth_within(&self, place: u64, budget: &Budget) -> Flow<Position> {
        let mut setter = Setter::new(self.seed_for(place), self.layout);
        loop {
            if let Some(puzzle) = self.walk(&mut setter, budget)? {
                return Flow::Continue(puzzle);
            }
        }
    }

    /// Both numbers are scrambled, so that neighbouring seeds and places give unrelated puzzles.
    fn seed_for(&self, place: u64) -> u64 {
        let scrambled = |number| Rng::with_seed(number).u64(..);
        scrambled(self.seed) ^ scrambled(!place)
    }

    /// Walks from a fresh puzzle to ever nearer neighbours, until one passes or the walk stalls.
    fn walk(&self, setter: &mut Setter, budget: &Budget) -> Flow<Option<Position>> {
        budget.check()?;
        let mut best = setter.fresh();
        let mut best_nearness = self.filter.nearness(&best, budget)?;
        let mut tries_in_vain = 0;
        while best_nearness != Nearness::Passes {
            if tries_in_vain == PATIENCE {
                return Flow::Continue(None);
            }
            budget.check()?;
            tries_in_vain += 1;
            let neighbour = setter.neighbour(&best);
            if neighbour == best {
                continue;
            }
            let nearness = self.filter.nearness(&neighbour, budget)?;
            if nearness > best_nearness {
                tries_in_vain = 0;
            }
            // Taking an equally near puzzle lets the walk cross a plateau.
            if nearness >= best_nearness {
                best = neighbour;
                best_nearness = nearness;
            }
        }
        Flow::Continue(Some(best))
    }
}
