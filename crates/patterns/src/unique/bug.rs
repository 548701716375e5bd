//! BUG+1. In a bivalue universal grave every empty cell has two candidates, and every digit has two
//! places in each house that needs it. That is a deadly pattern, so if the position has just one
//! candidate more, that candidate is true.

use krakoku_grid::{Candidate, CandidateSet, Deduction, Position, Sink, Stoppable, TruthSet};

use super::deadly::{Deadly, DeadlyKind};

/// Finds a BUG+1. It holds if the filled cells alone have one solution.
pub fn bugs(position: &Position, sink: &mut Sink<'_, Deadly>) -> Stoppable {
    let live = position.live();
    let empty = !position.filled();
    if live.len() != 2 * empty.len() + 1 {
        return Stoppable::Continue(());
    }
    let not_bivalue = empty.filter(|cell| position.digits(cell).len() != 2);
    let Some(cell) = not_bivalue.single() else {
        return Stoppable::Continue(());
    };
    for digit in position.digits(cell) {
        let extra = Candidate::new(digit, cell);
        let rest = live.without(extra);
        if is_grave(rest) {
            let deduction = Deduction::placing(extra, TruthSet::EMPTY);
            sink.offer(Deadly::new(position, DeadlyKind::Bug, rest, deduction))?;
        }
    }
    Stoppable::Continue(())
}

/// Whether every truth that has one of these candidates has exactly two.
fn is_grave(candidates: CandidateSet) -> bool {
    let mut truths = candidates.iter().flat_map(Candidate::truths);
    truths.all(|truth| (truth.candidates() & candidates).len() == 2)
}
