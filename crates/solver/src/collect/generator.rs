//! Makes puzzles that pass a filter, by walking from one that nearly does to its neighbours.

use fastrand::Rng;
use krakoku_grid::Position;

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
        let deadline = self.filter.options.deadline();
        let rng =
            Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ Rng::with_seed(!place).u64(..));
        let mut setter = Setter {
            rng,
            layout: self.layout,
        };
        let (mut best, mut idle): (Option<(Position, Nearness)>, usize) = (None, 0);
        while !deadline.has_passed() {
            let puzzle = match &best {
                Some((near, _)) => setter.neighbour(near),
                None => setter.fresh(),
            };
            if best.is_some_and(|(near, _)| near == puzzle) {
                idle += 1;
            } else {
                let (nearness, before) = (
                    self.filter.nearness(&puzzle, deadline)?,
                    best.map(|(_, nearness)| nearness),
                );
                if nearness == Nearness::Passes {
                    return Ok(puzzle);
                }
                idle = if Some(nearness) > before { 0 } else { idle + 1 };
                // Taking an equal one lets the walk cross a plateau.
                if Some(nearness) >= before {
                    best = Some((puzzle, nearness));
                }
            }
            best = best.filter(|_| idle < PATIENCE);
        }
        Err(TimedOut)
    }
}
