//! The depth of trial and error, as Denis Berthier defines it.
//!
//! To **settle** a position at depth 0 is to place its singles. To settle it at depth n is to do
//! that, and to remove each candidate which, once placed, leads to a contradiction when the
//! position is settled at depth n − 1; and so on until nothing changes. A puzzle's depth is the
//! least at which settling solves it.
//!
//! Settling is monotone: a position that has fewer candidates settles to one that has no more. So
//! the order of the trials does not matter, and two kinds of trial can be spared:
//!
//! - If a trial ends without a contradiction, then so would the trial of each digit that it placed.
//! - The digits of the solution never lead to a contradiction. This is a measure and no technique,
//!   so it may know them.

use krakoku_grid::{
    Budget, CandidateSet, CellSet, Digit, Element, HouseSet, Position, Solutions, Stoppable,
};

use krakoku_solver::basics::Singles;

/// The depth of a position that has exactly one solution.
pub(super) fn depth(position: &Position, budget: &Budget) -> Stoppable<Option<u32>> {
    let Solutions::One(solution) = position.solutions() else {
        return Stoppable::Continue(None);
    };
    let mut position = *position;
    let mut depth = 0;
    // Each depth goes on from where the one before it ended.
    while settle(&mut position, depth, solution.candidates(), budget)? && !position.is_solved() {
        depth += 1;
    }
    Stoppable::Continue(Some(depth))
}

/// Settles a position, and says whether it is free of contradiction. The `safe` candidates are
/// known to lead to none.
fn settle(
    position: &mut Position,
    depth: u32,
    safe: CandidateSet,
    budget: &Budget,
) -> Stoppable<bool> {
    if depth == 0 {
        Singles::ALL.place_all(position);
        return Stoppable::Continue(has_room_for_all(position));
    }
    loop {
        // The cheaper trials come first.
        if !settle(position, depth - 1, safe, budget)? {
            return Stoppable::Continue(false);
        }
        budget.check()?;
        let before = *position;
        let mut untried = position.live() - safe;
        while let Some(candidate) = untried.first() {
            let mut trial = *position;
            trial.place(candidate);
            if settle(&mut trial, depth - 1, CandidateSet::EMPTY, budget)? {
                untried -= trial.marks_in(trial.filled());
                continue;
            }
            position.eliminate(candidate);
            if !settle(position, depth - 1, safe, budget)? {
                return Stoppable::Continue(false);
            }
            untried &= position.live();
        }
        if *position == before {
            return Stoppable::Continue(true);
        }
    }
}

/// Whether each cell has a digit left, and each digit a place in each house.
fn has_room_for_all(position: &Position) -> bool {
    let marked: CellSet = Digit::all().map(|digit| position.marked(digit)).collect();
    let is_in_each_house = |digit| position.marked(digit).houses() == HouseSet::full();
    marked == CellSet::full() && Digit::all().all(is_in_each_house)
}

#[cfg(test)]
mod tests {
    use krakoku_grid::Truth;
    use krakoku_testdata::{golden_nugget, kraken, puzzles, settled};

    use super::*;

    /// The slow twin of [`settle`]. It follows the definition, and knows no solution.
    fn settle_plainly(mut position: Position, depth: u32) -> Option<Position> {
        loop {
            let before = position;
            for truth in Truth::all() {
                let options = truth.candidates() & position.marks();
                if options.is_empty() {
                    return None;
                }
                options.single().inspect(|&single| position.place(single));
            }
            if position == before && depth > 0 {
                for candidate in position.live() {
                    let mut trial = position;
                    trial.place(candidate);
                    if settle_plainly(trial, depth - 1).is_none() {
                        position.eliminate(candidate);
                    }
                }
            }
            if position == before {
                return Some(position);
            }
        }
    }

    fn plain_depth(position: &Position) -> Option<u32> {
        (0..).find(|&depth| settle_plainly(*position, depth).is_some_and(|it| it.is_solved()))
    }

    #[test]
    fn the_depth_is_that_of_the_plain_twin() {
        let mut positions = puzzles();
        positions.extend([kraken(), golden_nugget()]);
        // A right digit makes some of the puzzles fall to singles.
        for mut position in puzzles().into_iter().map(settled) {
            let right = krakoku_testdata::solution(&position) & position.live();
            position.place(right.first().unwrap());
            positions.push(position);
        }
        let mut seen = [false; 3];
        for position in positions {
            let expected = plain_depth(&position);
            let found = depth(&position, &Budget::UNLIMITED);
            assert_eq!(found, Stoppable::Continue(expected), "{position}");
            seen[expected.unwrap() as usize] = true;
        }
        assert_eq!(seen, [true; 3]);
    }

    #[test]
    fn loki_has_depth_three_and_an_improper_puzzle_has_none() {
        let loki = krakoku_solver::Technique::Tridagon.example();
        assert_eq!(
            depth(&loki, &Budget::UNLIMITED),
            Stoppable::Continue(Some(3))
        );
        assert_eq!(
            depth(&Position::empty(), &Budget::UNLIMITED),
            Stoppable::Continue(None)
        );
    }
}
