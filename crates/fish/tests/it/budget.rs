//! Every search ends once it is cancelled, wherever it is.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

use krakoku_chains::{Links, Serial, Workers};
use krakoku_fish::{FishFinder, Houses, KrakenLimits};
use krakoku_grid::{Budget, CancelToken, Pattern, Query, Sink, Stop, Stoppable};
use krakoku_testdata::{kraken, parse, settled};

use crate::names::ENDO_FIN;
use crate::search::{kraken_limits, reach, up_to};

const CANCELLED: Stoppable = Stoppable::Break(Stop::Cancelled);

/// Runs a finder, and cancels it once it has given `wanted` patterns. Returns how it ended, and how
/// many it gave in all.
fn cancelled_after<P: Pattern>(
    wanted: usize,
    query: Query,
    finder: impl FnOnce(&mut Sink<'_, P>) -> Stoppable,
) -> (Stoppable, usize) {
    let token = CancelToken::new();
    if wanted == 0 {
        token.cancel();
    }
    let mut given = 0;
    let budget = Budget::UNLIMITED.cancelled_by(token.clone());
    let outcome = query.within(budget).run(finder, |_| {
        given += 1;
        if given == wanted {
            token.cancel();
        }
        ControlFlow::Continue(())
    });
    (outcome, given)
}

#[test]
fn no_fish_comes_after_a_cancellation() {
    let position = parse(ENDO_FIN);
    let finder = FishFinder::new(&position);
    let limits = up_to(Houses::Mutant, 4);
    for query in [Query::new(), Query::new().every_pattern()] {
        for wanted in [0, 1] {
            let outcome = cancelled_after(wanted, query.clone(), |sink| finder.fish(&limits, sink));
            assert_eq!(outcome, (CANCELLED, wanted));
        }
    }
    let outcome = cancelled_after(0, Query::new(), |sink| finder.templates(sink));
    assert_eq!(outcome, (CANCELLED, 0));
}

#[test]
fn no_kraken_comes_after_a_cancellation() {
    let position = settled(kraken());
    let finder = FishFinder::new(&position);
    for houses in [Houses::Basic, Houses::Mutant] {
        let limits = kraken_limits(houses, 3);
        for query in [Query::new(), Query::new().every_pattern()] {
            for wanted in [0, 1, 2] {
                let outcome = cancelled_after(wanted, query.clone(), |sink| {
                    finder.krakens_with_links(Links::Als, 14, &limits, sink)
                });
                assert_eq!(outcome, (CANCELLED, wanted));
            }
        }
    }
}

/// Cancels the search once its second batch of work is done. The first finds the suspects, and the
/// second their X-Wings.
struct Cancelling {
    token: CancelToken,
    batches: AtomicUsize,
}

impl Workers for Cancelling {
    fn map<T: Sync, R: Send>(&self, pieces: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
        let results = Serial.map(pieces, work);
        if self.batches.fetch_add(1, Ordering::Relaxed) == 1 {
            self.token.cancel();
        }
        results
    }
}

#[test]
fn krakens_that_were_found_but_not_yet_offered_are_dropped() {
    let position = settled(kraken());
    let finder = FishFinder::new(&position);
    let reach = reach(&position, 14);
    let limits = KrakenLimits::default().with_max_size(2);
    let found = Query::new().collect(|sink| finder.krakens(&[&reach], &limits, &Serial, sink));
    assert!(!found.is_empty());

    let workers = Cancelling {
        token: CancelToken::new(),
        batches: AtomicUsize::new(0),
    };
    let first = Query::new()
        .within(Budget::UNLIMITED.cancelled_by(workers.token.clone()))
        .try_first(|sink| finder.krakens(&[&reach], &limits, &workers, sink));
    assert_eq!(first, Err(Stop::Cancelled));
}
