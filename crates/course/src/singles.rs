//! The four kinds of single, which are learnt on a board without notes.

use std::ops::ControlFlow;

use fastrand::Rng;
use krakoku_collect::{Criteria, Filter, Generator, Givens, Layout, TimedOut};
use krakoku_grid::{Pattern, Position, Query};
use krakoku_solver::basics::SingleKind;
use krakoku_solver::{Finding, Options, Solver, Step, Technique};

/// A drill has at least so many empty cells, or there would be nothing to look for.
const FEWEST_EMPTY_CELLS: usize = 12;

/// Every way to see each single of a position, the easiest kind first.
pub(crate) fn singles(position: &Position) -> Vec<(SingleKind, Step)> {
    let options = Options::with_techniques([Technique::HiddenSingle, Technique::NakedSingle]);
    let state = Solver::new(options).start(position);
    let mut found = Vec::new();
    state.find_each(Query::new().every_pattern(), |step| {
        if let Finding::Single(single) = step.finding() {
            found.push((single.kind(), step));
        }
        ControlFlow::Continue(())
    });
    found.sort_by_key(|&(kind, _)| kind);
    found
}

/// A position whose easiest single is of this kind. It comes up as a new puzzle is solved by the
/// easiest singles, so it has lost no candidate that its digits do not rule out.
pub(crate) fn position_for(kind: SingleKind, seed: u64) -> Result<Position, TimedOut> {
    let any = Filter::new(&Criteria::default(), &Options::default());
    let puzzles = Generator::new(any, Layout::Free, Givens::Minimal, seed);
    let puzzles = puzzles.expect("some puzzle passes an empty filter");
    let mut rng = Rng::with_seed(seed);
    let mut place = 0;
    loop {
        if let Some(position) = rng.choice(positions_for(kind, puzzles.nth(place)?)) {
            return Ok(position);
        }
        place += 1;
    }
}

fn positions_for(kind: SingleKind, mut position: Position) -> Vec<Position> {
    let mut found = Vec::new();
    while (!position.filled()).len() >= FEWEST_EMPTY_CELLS {
        let Some((easiest, step)) = singles(&position).into_iter().next() else {
            break;
        };
        if easiest == kind {
            found.push(position);
        }
        position.apply(step.deduction());
    }
    found
}
