//! Counts solutions by backtracking. Techniques never call this: it answers only whether a puzzle is proper.
//!
//! Branching on a cell with two candidates finishes any real puzzle within a few thousand dead ends. A
//! sparse grid can hide a small contradiction among countless free choices, though. So a search that
//! overruns starts again, with twice the allowance, and branches first where it has failed most.

mod bands;

use std::ops::ControlFlow;

use self::bands::Bands;
use crate::cpu::accelerated;
use crate::{Candidate, CandidateSet, Cell, CellSet, Digit, Element, Position, Truth};

/// A completed grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution([CellSet; 9]);

/// How many ways there are to complete a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// None.
    None,
    /// Exactly this one.
    One(Solution),
    /// This one, and at least one more.
    Several(Solution),
}

impl Solution {
    /// The digit in a cell.
    pub fn digit(&self, cell: Cell) -> Digit {
        Digit::from_index(self.0.iter().position(|cells| cells.contains(cell)).unwrap_or_default())
    }

    /// The 81 true candidates.
    pub fn candidates(&self) -> CandidateSet {
        Digit::all().zip(self.0).map(|(digit, cells)| CandidateSet::of_digit(digit, cells)).collect()
    }
}

impl Position {
    /// Whether it has no solution, one or several, within its candidates.
    pub fn solutions(&self) -> Solutions {
        match count(self, 2) {
            (_, None) => Solutions::None,
            (1, Some(solution)) => Solutions::One(solution),
            (_, Some(solution)) => Solutions::Several(solution),
        }
    }

    /// The number of its solutions, or `limit` if there are more.
    pub fn count_solutions(&self, limit: usize) -> usize {
        if limit == 0 { 0 } else { count(self, limit).0 }
    }

    /// Whether these of its filled cells, with no candidate removed, have exactly one solution.
    pub fn is_determined_by(&self, cells: CellSet) -> bool {
        matches!(self.keeping(cells).solutions(), Solutions::One(_))
    }
}

const FIRST_ALLOWANCE: usize = 8_000;

fn count(position: &Position, limit: usize) -> (usize, Option<Solution>) {
    let mut counter = Counter { limit, found: 0, first: None, allowance: FIRST_ALLOWANCE, failures: None };
    let mut allowance = FIRST_ALLOWANCE / 32;
    while counter.search(Bands::new(position)) == ControlFlow::Break(Halt::Overran) {
        allowance = allowance.saturating_mul(2);
        let failures = counter.failures.or_else(|| Some(Box::new([1; Truth::COUNT])));
        counter = Counter { found: 0, allowance, failures, ..counter };
    }
    (counter.found, counter.first)
}

#[derive(PartialEq)]
enum Halt {
    Limit,
    Overran,
}

struct Counter {
    limit: usize,
    found: usize,
    first: Option<Solution>,
    /// The dead ends left before the search starts again.
    allowance: usize,
    /// After a restart: how often each truth, when branched on, led to no solution.
    failures: Option<Box<[u64; Truth::COUNT]>>,
}

impl Counter {
    fn search(&mut self, mut bands: Bands) -> ControlFlow<Halt> {
        loop {
            if !accelerated(
                #[inline(always)]
                || bands.propagate(),
            ) {
                self.allowance -= 1;
                return if self.allowance == 0 {
                    ControlFlow::Break(Halt::Overran)
                } else {
                    ControlFlow::Continue(())
                };
            }
            if bands.is_solved() {
                self.found += 1;
                self.first.get_or_insert_with(|| Solution(bands.by_digit()));
                return if self.found == self.limit {
                    ControlFlow::Break(Halt::Limit)
                } else {
                    ControlFlow::Continue(())
                };
            }
            if self.failures.is_some() {
                return self.branch_on_failures(&bands);
            }
            let guess = accelerated(
                #[inline(always)]
                || bands.guess(),
            );
            self.search(bands.with(guess))?;
            bands.eliminate(guess);
        }
    }

    fn branch_on_failures(&mut self, bands: &Bands) -> ControlFlow<Halt> {
        let marks = Solution(bands.by_digit()).candidates();
        let options = |truth: Truth| truth.candidates() & marks;
        let weight = |truth: Truth| self.failures.as_ref().map_or(1, |failures| failures[truth.index()]);
        let open = Truth::all().filter(|&truth| options(truth).len() > 1);
        let Some(truth) = open.min_by_key(|&truth| ((options(truth).len() as u64) << 40) / weight(truth))
        else {
            return ControlFlow::Continue(());
        };
        let before = self.found;
        options(truth).iter().try_for_each(|guess: Candidate| self.search(bands.with(guess)))?;
        if let Some(failures) = self.failures.as_mut().filter(|_| self.found == before) {
            failures[truth.index()] += 1;
        }
        ControlFlow::Continue(())
    }
}
