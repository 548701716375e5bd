//! BUG+1. A bivalue universal grave is a deadly pattern. So if the position has just one candidate
//! more, that candidate is true.

use krakoku_grid::{Deduction, Position, Sink, Stoppable, TruthSet};

use super::deadly::{Deadly, DeadlyKind};
use crate::grave::graves;

/// Finds a BUG+1. It holds if the filled cells alone have one solution.
pub fn bugs(position: &Position, sink: &mut Sink<'_, Deadly>) -> Stoppable {
    for grave in graves(position, 1) {
        if let Some(guardian) = (position.live() - grave).single() {
            let deduction = Deduction::placing(guardian, TruthSet::EMPTY);
            sink.offer(Deadly::new(position, DeadlyKind::Bug, grave, deduction))?;
        }
    }
    Stoppable::Continue(())
}

#[cfg(test)]
mod tests {
    use krakoku_testdata::checks::{found, shown};
    use krakoku_testdata::parse;

    use super::*;

    #[test]
    fn only_one_candidate_may_be_extra() {
        let position: Position = parse(concat!(
            ":0000:x:.2..714.61679438254..26.7.17946...53.....49878..739.64.4.3.751.581496372.",
            "73...64.:155 245 251 273 295 533 552 553 594 895 896 913:::"
        ));
        assert_eq!(
            shown(&found(&position, bugs)),
            "BUG+1: only 9r7c1 is extra => r7c1=9"
        );

        for extra in position.removed() {
            let removed = position.removed().without(extra);
            let near_miss = Position::new(&position.values(), position.givens(), removed);
            assert_eq!(found(&near_miss.unwrap(), bugs), [], "with {extra}");
        }
    }
}
