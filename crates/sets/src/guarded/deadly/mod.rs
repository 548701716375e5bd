//! Deadly patterns. Each could be filled in two ways that the rest of the grid cannot tell apart.
//! So in a puzzle with one solution, one of its guardians is true.

mod bug;
mod extended;
mod limit;
mod loops;
mod rectangle;

use krakoku_grid::cpu::accelerated;
use krakoku_grid::{Budget, Position, Stoppable};
use tracing::field::Empty;

use super::pattern::{Guarded, distinct};

/// The rectangles, unique loops, extended rectangles and bivalue graves that have at most six
/// guardians, those with the fewest first. It runs in a tracing span named `deadly_patterns`.
///
/// They hold only if the filled cells alone have one solution, which the caller must check. It
/// breaks if the budget runs out.
pub fn deadly_patterns(position: &Position, budget: &Budget) -> Stoppable<Vec<Guarded>> {
    let span = tracing::debug_span!("deadly_patterns", hits = Empty).entered();
    let mut found = Vec::new();
    accelerated(
        #[inline(always)]
        || rectangle::add_all(position, &mut found),
    );
    loops::add_all(position, budget, &mut found)?;
    extended::add_all(position, &mut found);
    bug::add_all(position, &mut found);
    let found = distinct(found);
    span.record("hits", found.len());
    Stoppable::Continue(found)
}
