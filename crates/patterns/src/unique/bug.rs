//! BUG+1. In a bivalue universal grave every empty cell has two candidates, and every digit has two places in
//! each house that needs it. That is a deadly pattern, so a single candidate beyond it is true.

use krakoku_grid::{Candidate, CellSet, Deduction, Flow, Position, Sink, TruthSet};

use super::{Deadly, DeadlyKind};

/// Finds a BUG+1. It holds if the filled cells alone have one solution.
pub fn bugs(position: &Position, sink: &mut Sink<'_, Deadly>) -> Flow {
    let live = position.live();
    let open: CellSet = !position.filled();
    if live.len() != 2 * open.len() + 1 {
        return Flow::Continue(());
    }
    let Some(cell) = open
        .filter(|cell| position.digits(cell).len() != 2)
        .single()
    else {
        return Flow::Continue(());
    };
    for extra in position
        .digits(cell)
        .iter()
        .map(|digit| Candidate::new(digit, cell))
    {
        let grave = live.without(extra);
        if grave
            .iter()
            .flat_map(Candidate::truths)
            .all(|truth| (truth.candidates() & grave).len() == 2)
        {
            sink.offer(Deadly::new(
                position,
                DeadlyKind::Bug,
                grave,
                Deduction::placing(extra, TruthSet::EMPTY),
            ))?;
        }
    }
    Flow::Continue(())
}
