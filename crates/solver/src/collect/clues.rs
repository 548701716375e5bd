//! Random puzzles with one solution, and small changes to them.
//!
//! Every random number is drawn as a `u64`. A `usize` is drawn differently on a 32-bit target, and
//! the same seed would give other puzzles there.

use fastrand::Rng;
use krakoku_grid::{
    CandidateSet, Cell, CellSet, Element, Position, Set, Solution, Solutions, Symmetry,
};

use super::Layout;

/// So many random digits on an empty grid nearly always have a solution, and vary it well.
const SEED_DIGITS: usize = 11;

/// The most givens, each with its images, that a neighbouring puzzle drops.
const MOST_DROPPED: u64 = 2;

/// Makes puzzles from which no given, with its images under the layout, can be spared.
#[derive(Debug)]
pub(super) struct Setter {
    rng: Rng,
    layout: Layout,
}

impl Setter {
    pub(super) fn new(seed: u64, layout: Layout) -> Self {
        Self {
            rng: Rng::with_seed(seed),
            layout,
        }
    }

    /// A puzzle that has nothing to do with the earlier ones.
    pub(super) fn fresh(&mut self) -> Position {
        loop {
            let mut grid = Position::empty();
            for _ in 0..SEED_DIGITS {
                self.place_random_digit(&mut grid);
            }
            // The search for a solution favours some cells and digits, so the grid is shuffled.
            let shuffled = Symmetry::nth(self.rng.u64(..)).position(&grid);
            if let Some(solution) = any_solution(&shuffled) {
                return self.minimal_puzzle(&solution, CellSet::full());
            }
        }
    }

    /// A puzzle that shares most of this one's givens.
    pub(super) fn neighbour(&mut self, puzzle: &Position) -> Position {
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
            while !has_one_solution(&solution, givens) {
                givens |= self.random_orbit(!givens);
            }
            return self.minimal_puzzle(&solution, givens);
        }
    }

    /// Drops givens in a random order, wherever the puzzle keeps its one solution.
    fn minimal_puzzle(&mut self, solution: &Solution, mut givens: CellSet) -> Position {
        let mut untried = givens;
        while !untried.is_empty() {
            let orbit = self.random_orbit(untried);
            untried -= orbit;
            if has_one_solution(solution, givens - orbit) {
                givens -= orbit;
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
