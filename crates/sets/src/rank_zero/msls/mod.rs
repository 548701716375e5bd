//! Multi-sector locked sets, and multi-fish.
//!
//! Split the digits into k **home** digits and the **away** digits. A cell is **pure** if it has
//! only home digits, and **mixed** if it has both kinds. Choose some rows, some columns and at most
//! one box. A cell's **weight** is 1 for being in one of the rows, plus 1 for being in the box, less
//! 1 for being in one of the columns.
//!
//! Each house has k home cells, so the weights of the solution's home cells add up to
//! k × (rows + boxes − columns). They add up to at least the weights of the pure cells and the
//! negative weights of the mixed cells. If that is the same number, no other choice is left: mixed
//! cells of positive weight are away, and those of negative weight are home.

mod forms;
mod search;

use std::collections::BTreeMap;

use krakoku_grid::{CandidateSet, CellSet, Position, Sink, Stoppable};
use tracing::field::Empty;

use super::pattern::{Count, RankZero};

/// Longer counts are dropped. This leaves a margin: the hardest puzzles have needed at most 21.
const MOST_TRUTHS: usize = 30;

/// A count of up to so many truths only repeats a basic step. An easy position has thousands of
/// counts with the same victims, so no shorter one is sought for those.
const SMALL: usize = 3;

/// Finds the multi-sector locked sets and multi-fish, those with the fewest truths first. Each is
/// written in its shortest form. It runs in a tracing span named `locked_sets`.
pub fn locked_sets(position: &Position, sink: &mut Sink<'_, RankZero>) -> Stoppable {
    let span = tracing::debug_span!("locked_sets", hits = Empty).entered();
    let mut wanted = sink.wanted();
    let wants_every_pattern = sink.wants_every_pattern();
    let mut shortest: BTreeMap<CandidateSet, Count> = BTreeMap::new();
    search::tight_counts(position, sink.budget(), &mut |choice, victims| {
        if victims.intersects(wanted) {
            let form = forms::shortest(position, choice);
            if form.size() <= SMALL && !wants_every_pattern {
                wanted -= victims;
            }
            let known = shortest.entry(victims).or_insert(form);
            *known = std::cmp::min_by_key(*known, form, Count::sort_key);
        }
    })?;
    span.record("hits", shortest.len());
    drop(span);

    let mut forms = Vec::from_iter(shortest.into_values());
    forms.retain(|form| form.size() <= MOST_TRUTHS);
    forms.sort_by_cached_key(Count::sort_key);
    for form in forms {
        sink.offer(RankZero::new(position, form.kind(), form, CellSet::EMPTY))?;
    }
    Stoppable::Continue(())
}
