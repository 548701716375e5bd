//! What filters count, and that they can be cancelled.

use krakoku_collect::{Criteria, Filter, Generator, Givens, Layout};
use krakoku_grid::{Budget, CancelToken, Position, Stop, Stoppable};
use krakoku_solver::{Options, Technique};
use krakoku_testdata::{golden_nugget, kraken, parse, puzzles};

use crate::options;

const WEAK: &str =
    "3.......2.8..7..1...69......5.7.41...7....5.8....1..7...9...3......46.8.2.......6";

fn has(selection: &str, puzzle: &Position) -> bool {
    let mut criteria = Criteria::default();
    criteria.has.push(selection.parse().unwrap());
    Filter::new(&criteria, &Options::default())
        .passes(puzzle)
        .unwrap()
}

#[test]
fn only_a_narrowed_filter_counts_an_exocet_that_reduces_to_chains() {
    let is_disguised = |puzzle: &Position| has("exocet:senior", puzzle) && !has("exocet", puzzle);
    assert!(puzzles().iter().any(is_disguised));
    assert!(has("exocet", &golden_nugget()));
    assert!(has("exocet:weak", &parse(WEAK)));
    assert!(!has("exocet:weak", &golden_nugget()));
}

#[test]
fn filters_and_generators_can_be_cancelled() {
    let mut criteria = Criteria::default();
    criteria.needs.push(Technique::KrakenFish.into());
    let filter = Filter::new(&criteria, &options("all"));
    let token = CancelToken::new();
    token.cancel();
    let budget = Budget::UNLIMITED.cancelled_by(token);
    assert_eq!(
        filter.passes_within(&kraken(), &budget),
        Stoppable::Break(Stop::Cancelled)
    );
    let generator = Generator::new(filter, Layout::Free, Givens::Minimal, 1).unwrap();
    assert_eq!(
        generator.nth_within(0, &budget),
        Stoppable::Break(Stop::Cancelled)
    );
}
