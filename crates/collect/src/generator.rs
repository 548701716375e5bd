//! Makes puzzles that pass a filter, by walking from one that nearly does to its neighbours.

use fastrand::Rng;
use krakoku_grid::{Budget, Position, Stoppable};

use crate::easy::Easy;
use crate::nearness::Nearness;
use crate::setter::Setter;
use crate::{Filter, Givens, Impossible, Layout, TimedOut, exemplars};

/// How many neighbours may fail to come nearer before the walk starts afresh.
const PATIENCE: usize = 400;

/// The same, while a draft still falls short of the givens that were asked for. Such tries are
/// cheap.
const PATIENCE_WITH_GIVENS: usize = 4_000;

/// When so many walks from random puzzles have found none that teaches, every other walk starts from
/// a stored one. A random puzzle hardly ever has an Exocet.
const FRESH_WALKS: usize = 4;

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
        let exemplars = self.exemplars();
        let mut walks = 0;
        loop {
            walks += 1;
            let start = if walks > FRESH_WALKS && walks % 2 == 1 && !exemplars.is_empty() {
                let puzzle = setter.rearranged(&exemplars);
                // A stored puzzle is not new, so the walk must leave it even if it passes.
                let nearness = self.filter.nearness(&puzzle, budget)?;
                Some((puzzle, nearness.min(Nearness::NotNew)))
            } else if let Some(puzzle) = puzzle_with_right_givens(&mut setter, budget)? {
                Some((puzzle, self.filter.nearness(&puzzle, budget)?))
            } else {
                None
            };
            if let Some((puzzle, nearness)) = start
                && let Some(found) = self.walk(puzzle, nearness, &mut setter, budget)?
            {
                return Stoppable::Continue(found);
            }
        }
    }

    /// The stored puzzles that have the technique to teach. Their givens have no symmetry, and fit no
    /// pattern.
    fn exemplars(&self) -> Vec<Position> {
        let may_serve = self.layout == Layout::Free && !matches!(self.givens, Givens::Pattern(_));
        let taught = self.filter.taught().filter(|_| may_serve);
        let lines = taught.map(exemplars::lines_for).unwrap_or_default();
        let read = |line: &str| line.parse().expect("a test reads every exemplar");
        lines.into_iter().map(read).collect()
    }

    /// Both numbers are scrambled, so that neighbouring seeds and places give unrelated puzzles.
    fn seed_for(&self, place: u64) -> u64 {
        let scrambled = |number| Rng::with_seed(number).u64(..);
        scrambled(self.seed) ^ scrambled(!place)
    }

    /// Walks to ever nearer neighbours, until one passes or the walk stalls.
    fn walk(
        &self,
        mut best: Position,
        mut best_nearness: Nearness,
        setter: &mut Setter,
        budget: &Budget,
    ) -> Stoppable<Option<Position>> {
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
        if self.filter.taught().is_none() || !nearness.is_too_hard_elsewhere() {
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

#[cfg(test)]
mod tests {
    use krakoku_solver::{Options, Solver};
    use krakoku_testdata::parse;

    use super::*;
    use crate::Criteria;

    #[test]
    fn a_rare_technique_is_taught_by_a_puzzle_that_is_not_a_stored_one() {
        let criteria = Criteria {
            teaches: Some(parse("hidden-quad")),
            ..Criteria::default()
        };
        let filter = Filter::new(&criteria, &Options::default());
        let generator = Generator::new(filter, Layout::Free, Givens::Minimal, 1).unwrap();
        let puzzle = generator
            .nth_within(0, &Budget::UNLIMITED)
            .continue_value()
            .unwrap();
        let difficulty = Solver::default().rate(&puzzle).difficulty.unwrap();
        assert_eq!(difficulty.name, "Hidden Quadruple");

        let stored = generator.exemplars();
        assert!(!stored.is_empty());
        assert!(stored.iter().all(|it| it.minlex() != puzzle.minlex()));
    }
}
