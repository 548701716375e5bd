//! Makes puzzles that pass a filter, by walking from one that nearly does to its neighbours.

use fastrand::Rng;
use krakoku_grid::{Budget, Position, Stoppable};

use crate::easy::Easy;
use crate::nearness::Nearness;
use crate::setter::Setter;
use crate::{Filter, Givens, Impossible, Layout, TimedOut};

/// How many neighbours may fail to come nearer before the walk starts afresh.
const PATIENCE: usize = 400;

/// The same, while a draft still falls short of the givens that were asked for. Such tries are
/// cheap.
const PATIENCE_WITH_GIVENS: usize = 4_000;

/// A repeatable series of puzzles, each with one solution.
///
/// ```
/// use krakoku_collect::{Criteria, Filter, Generator, Givens, Layout};
/// use krakoku_solver::Options;
///
/// let mut criteria = Criteria::default();
/// criteria.needs.push("xy-wing".parse()?);
/// criteria.nothing_harder = true;
/// let filter = Filter::new(&criteria, &Options::default());
/// let generator = Generator::new(filter, Layout::HalfTurn, Givens::Minimal, 7)?;
/// assert_eq!(generator.nth(0)?, generator.nth(0)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    filter: Filter,
    layout: Layout,
    givens: Givens,
    seed: u64,
}

impl Generator {
    /// The series for this seed.
    ///
    /// ```
    /// use krakoku_collect::{Criteria, Filter, Generator, Givens, Layout};
    /// use krakoku_solver::Options;
    ///
    /// let any = Filter::new(&Criteria::default(), &Options::default());
    /// let generator = Generator::new(any, Layout::HalfTurn, Givens::Count(36..=36), 7)?;
    /// assert_eq!(generator.nth(0)?.givens().len(), 36);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it is proven that no puzzle with such givens passes the filter.
    pub fn new(
        filter: Filter,
        layout: Layout,
        givens: Givens,
        seed: u64,
    ) -> Result<Self, Impossible> {
        givens.check(layout)?;
        let request = filter.request(&givens);
        request.check()?;
        Easy::all(request).iter().try_for_each(Easy::check)?;
        Ok(Self {
            filter,
            layout,
            givens,
            seed,
        })
    }

    /// The puzzle at this place in the series. It does not depend on the others, so threads and
    /// machines can share a series out.
    ///
    /// # Errors
    /// If none is found within the filter's time limit.
    pub fn nth(&self, place: u64) -> Result<Position, TimedOut> {
        let puzzle = self.nth_within(place, &self.filter.budget());
        puzzle.continue_value().ok_or(TimedOut)
    }

    /// The time for one puzzle, from now on.
    pub fn budget(&self) -> Budget {
        self.filter.budget()
    }

    /// As [`nth`](Self::nth), with a budget in place of the filter's time limit. It breaks if the
    /// budget runs out.
    pub fn nth_within(&self, place: u64, budget: &Budget) -> Stoppable<Position> {
        let mut setter = Setter::new(self.seed_for(place), self.layout, self.givens.clone());
        loop {
            if let Some(puzzle) = self.walk(&mut setter, budget)? {
                return Stoppable::Continue(puzzle);
            }
        }
    }

    /// Both numbers are scrambled, so that neighbouring seeds and places give unrelated puzzles.
    fn seed_for(&self, place: u64) -> u64 {
        let scrambled = |number| Rng::with_seed(number).u64(..);
        scrambled(self.seed) ^ scrambled(!place)
    }

    /// Walks from a fresh puzzle to ever nearer neighbours, until one passes or the walk stalls.
    fn walk(&self, setter: &mut Setter, budget: &Budget) -> Stoppable<Option<Position>> {
        let Some(mut best) = puzzle_with_right_givens(setter, budget)? else {
            return Stoppable::Continue(None);
        };
        let mut best_nearness = self.filter.nearness(&best, budget)?;
        let mut tries_in_vain = 0;
        while best_nearness != Nearness::Passes {
            if tries_in_vain == PATIENCE {
                return Stoppable::Continue(None);
            }
            budget.check()?;
            tries_in_vain += 1;
            let neighbour = tracing::info_span!("draft").in_scope(|| setter.neighbour(&best));
            if neighbour == best || setter.shortfall(&neighbour, 0) > 0 {
                continue;
            }
            let nearness = self.filter.nearness(&neighbour, budget)?;
            if nearness > best_nearness {
                tries_in_vain = 0;
            }
            // Taking an equally near puzzle lets the walk cross a plateau.
            if nearness < best_nearness {
                continue;
            }
            best = neighbour;
            best_nearness = nearness;
            if let Some(eased) = self.eased(best, nearness, setter, budget)? {
                return Stoppable::Continue(Some(eased));
            }
        }
        Stoppable::Continue(Some(best))
    }

    /// A puzzle that must teach a technique mostly has another hard moment beside it. This adds the
    /// givens that bring it nearer, and returns it if it then passes. For a Swordfish that is many
    /// times quicker than to walk on to a minimal puzzle.
    fn eased(
        &self,
        mut puzzle: Position,
        mut nearness: Nearness,
        setter: &mut Setter,
        budget: &Budget,
    ) -> Stoppable<Option<Position>> {
        if !self.filter.teaches() || !nearness.is_too_hard_elsewhere() {
            return Stoppable::Continue(None);
        }
        for cells in setter.empty_orbits(&puzzle) {
            let Some(fuller) = setter.with_givens(&puzzle, cells) else {
                continue;
            };
            match self.filter.nearness(&fuller, budget)? {
                Nearness::Passes => return Stoppable::Continue(Some(fuller)),
                nearer if nearer > nearness => (puzzle, nearness) = (fuller, nearer),
                _ => {}
            }
        }
        Stoppable::Continue(None)
    }
}

/// Walks from a fresh draft to one that has the givens that were asked for, unless the walk stalls.
fn puzzle_with_right_givens(setter: &mut Setter, budget: &Budget) -> Stoppable<Option<Position>> {
    let _span = tracing::info_span!("draft").entered();
    budget.check()?;
    let mut best = setter.fresh();
    let mut least = setter.shortfall(&best, usize::MAX);
    let mut tries_in_vain = 0;
    while least > 0 && tries_in_vain < PATIENCE_WITH_GIVENS {
        budget.check()?;
        tries_in_vain += 1;
        let neighbour = setter.neighbour(&best);
        if neighbour == best {
            continue;
        }
        let shortfall = setter.shortfall(&neighbour, least);
        if shortfall < least {
            tries_in_vain = 0;
        }
        if shortfall <= least {
            best = neighbour;
            least = shortfall;
        }
    }
    Stoppable::Continue((least == 0).then_some(best))
}
