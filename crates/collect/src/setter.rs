//! Random puzzles with one solution, and small changes to them.
//!
//! Every random number is drawn as a `u64`. A `usize` is drawn differently on a 32-bit target, and
//! the same seed would give other puzzles there.

use fastrand::Rng;
use krakoku_grid::{
    CandidateSet, Cell, CellSet, Element, Position, Set, Solution, Solutions, Symmetry,
};

use crate::givens::possible_counts;
use crate::{Givens, Layout};

/// So many random digits on an empty grid nearly always have a solution, and vary it well.
const SEED_DIGITS: usize = 11;

/// The most givens, each with its images, that a neighbouring puzzle drops.
const MOST_DROPPED: u64 = 2;

/// A draft of a pattern may have millions of solutions, and counting must be quick. All drafts with
/// so many or more count as equally far from a puzzle.
const MOST_SOLUTIONS_COUNTED: usize = 5_000;

/// Makes drafts of puzzles. A draft has a solution, but may still [fall short](Self::shortfall) of
/// the givens that were asked for.
#[derive(Debug)]
pub(crate) struct Setter {
    rng: Rng,
    layout: Layout,
    givens: Givens,
    /// The fewest givens that a fresh draft and its neighbours keep. It is drawn anew for each
    /// fresh draft, so that the puzzles spread over the range.
    fewest: usize,
}

impl Setter {
    /// The givens must have passed their check.
    pub(crate) fn new(seed: u64, layout: Layout, givens: Givens) -> Self {
        Self {
            rng: Rng::with_seed(seed),
            layout,
            givens,
            fewest: 0,
        }
    }

    /// How far a draft is from what was asked for: its surplus givens, or for a pattern its surplus
    /// solutions. Any number over `limit` may stand for another.
    pub(crate) fn shortfall(&self, draft: &Position, limit: usize) -> usize {
        match &self.givens {
            Givens::Minimal => 0,
            Givens::Count(range) => draft.filled().len().saturating_sub(*range.end() as usize),
            Givens::Pattern(_) => {
                let enough = limit.saturating_add(2).min(MOST_SOLUTIONS_COUNTED);
                let solutions = draft.count_solutions(enough);
                solutions.checked_sub(1).unwrap_or(usize::MAX)
            }
        }
    }

    /// A draft that has nothing to do with the earlier ones.
    pub(crate) fn fresh(&mut self) -> Position {
        if let Givens::Count(range) = &self.givens {
            let counts = possible_counts(range, self.layout);
            self.fewest = counts[self.rng.u64(0..counts.len() as u64) as usize] as usize;
        }
        loop {
            let mut grid = Position::empty();
            for _ in 0..SEED_DIGITS {
                self.place_random_digit(&mut grid);
            }
            // The search for a solution favours some cells and digits, so the grid is shuffled.
            let shuffled = Symmetry::nth(self.rng.u64(..)).position(&grid);
            if let Some(solution) = any_solution(&shuffled) {
                return match self.givens {
                    Givens::Pattern(cells) => puzzle(&solution, cells),
                    _ => self.reduced_puzzle(&solution, CellSet::full()),
                };
            }
        }
    }

    /// One of these puzzles, under a random symmetry. There must be one.
    pub(crate) fn rearranged(&mut self, puzzles: &[Position]) -> Position {
        let puzzle = &puzzles[self.rng.u64(0..puzzles.len() as u64) as usize];
        Symmetry::nth(self.rng.u64(..)).position(puzzle)
    }

    /// A draft that shares most of this one's givens.
    pub(crate) fn neighbour(&mut self, draft: &Position) -> Position {
        match self.givens {
            Givens::Pattern(_) => self.with_other_digits(draft),
            _ => self.with_other_cells(draft),
        }
    }

    /// The empty cells, each with its images under the layout, in a random order.
    pub(crate) fn empty_orbits(&mut self, draft: &Position) -> Vec<CellSet> {
        let mut orbits = Vec::new();
        let mut left = !draft.filled();
        while !left.is_empty() {
            let orbit = self.random_orbit(left);
            left -= orbit;
            orbits.push(orbit);
        }
        orbits
    }

    /// The puzzle with these cells of its solution given too, unless that is more than was asked for.
    pub(crate) fn with_givens(&self, draft: &Position, cells: CellSet) -> Option<Position> {
        if matches!(self.givens, Givens::Pattern(_)) {
            return None;
        }
        let fuller = puzzle(&any_solution(draft)?, draft.filled() | cells);
        (self.shortfall(&fuller, 0) == 0).then_some(fuller)
    }

    /// Gives one or two of the givens new digits. The result may have no solution.
    fn with_other_digits(&mut self, draft: &Position) -> Position {
        let mut dropped = CellSet::EMPTY;
        for _ in 0..self.rng.u64(1..=MOST_DROPPED) {
            dropped.extend(self.random_member(draft.filled()));
        }
        let mut changed = draft.keeping(!dropped);
        for cell in dropped {
            let options = changed.marks_in(CellSet::of(cell));
            match self.random_member(options) {
                Some(digit) => changed.place(digit),
                None => return *draft,
            }
        }
        Position::new(&changed.values(), draft.filled(), CandidateSet::EMPTY).unwrap_or(*draft)
    }

    fn with_other_cells(&mut self, puzzle: &Position) -> Position {
        loop {
            let mut dropped = CellSet::EMPTY;
            for _ in 0..self.rng.u64(1..=MOST_DROPPED) {
                dropped |= self.random_orbit(puzzle.filled());
            }
            let mut changed = puzzle.keeping(!dropped);
            self.place_random_digit(&mut changed);
            let Some(solution) = any_solution(&changed) else {
                continue;
            };
            let orbits = changed.filled().iter().map(|cell| self.layout.orbit(cell));
            let mut givens: CellSet = orbits.collect();
            while givens.len() < self.fewest || !has_one_solution(&solution, givens) {
                givens |= self.random_orbit(!givens);
            }
            return self.reduced_puzzle(&solution, givens);
        }
    }

    /// Drops givens in a random order, wherever the puzzle keeps its one solution and enough
    /// givens.
    fn reduced_puzzle(&mut self, solution: &Solution, mut givens: CellSet) -> Position {
        let mut untried = givens;
        while !untried.is_empty() {
            let orbit = self.random_orbit(untried);
            untried -= orbit;
            let rest = givens - orbit;
            if rest.len() >= self.fewest && has_one_solution(solution, rest) {
                givens = rest;
            }
        }
        puzzle(solution, givens)
    }

    fn place_random_digit(&mut self, position: &mut Position) {
        if let Some(candidate) = self.random_member(position.live()) {
            position.place(candidate);
        }
    }

    /// One of these cells, with its images under the layout.
    fn random_orbit(&mut self, cells: CellSet) -> CellSet {
        let cell = self.random_member(cells);
        cell.map_or(CellSet::EMPTY, |cell| self.layout.orbit(cell))
    }

    fn random_member<T: Element>(&mut self, set: Set<T>) -> Option<T> {
        if set.is_empty() {
            return None;
        }
        let place = self.rng.u64(0..set.len() as u64);
        set.iter().nth(place as usize)
    }
}

fn any_solution(position: &Position) -> Option<Solution> {
    match position.solutions() {
        Solutions::None => None,
        Solutions::One(solution) | Solutions::Several(solution) => Some(solution),
    }
}

/// The puzzle that gives these cells of a solution.
fn puzzle(solution: &Solution, givens: CellSet) -> Position {
    let values = std::array::from_fn(|index| {
        let cell = Cell::from_index(index);
        givens.contains(cell).then(|| solution.digit(cell))
    });
    Position::new(&values, givens, CandidateSet::EMPTY).expect("part of a solution breaks no rule")
}

fn has_one_solution(solution: &Solution, givens: CellSet) -> bool {
    matches!(puzzle(solution, givens).solutions(), Solutions::One(_))
}
