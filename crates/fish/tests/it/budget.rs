//! Every search ends once it is cancelled, wherever it is.

use krakoku_chains::{Links, Serial, Workers};
use krakoku_fish::{FishFinder, Houses};
use krakoku_grid::{Budget, CancelToken, Query, Stop};
use krakoku_testdata::checks::check_stops_after;
use krakoku_testdata::{kraken, parse, settled};

use crate::names::ENDO_FIN;
use crate::search::{kraken_limits, reach, up_to};

#[test]
fn no_fish_comes_after_a_cancellation() {
    let position = parse(ENDO_FIN);
    let finder = FishFinder::new(&position);
    let limits = up_to(Houses::Mutant, 4);
    for query in [Query::new(), Query::new().every_pattern()] {
        for wanted in [0, 1] {
            check_stops_after(wanted, &query, |sink| finder.fish(&limits, sink));
        }
    }
    check_stops_after(0, &Query::new(), |sink| finder.templates(sink));
}

#[test]
fn no_kraken_comes_after_a_cancellation() {
    let position = settled(kraken());
    let finder = FishFinder::new(&position);
    for houses in [Houses::Basic, Houses::Mutant] {
        let limits = kraken_limits(houses, 3);
        for query in [Query::new(), Query::new().every_pattern()] {
            for wanted in [0, 1, 2] {
                check_stops_after(wanted, &query, |sink| {
                    finder.krakens_with_links(Links::Als, 14, &limits, sink)
                });
            }
        }
    }
}

/// Cancels the search once its first batch of work is done, which finds some fish.
struct Cancelling(CancelToken);

impl Workers for Cancelling {
    fn map<T: Sync, R: Send>(&self, pieces: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
        let results = Serial.map(pieces, work);
        self.0.cancel();
        results
    }
}

#[test]
fn krakens_that_were_found_but_not_yet_offered_are_dropped() {
    let position = settled(kraken());
    let finder = FishFinder::new(&position);
    let reach = reach(&position, 14);
    let limits = kraken_limits(Houses::Franken, 2);
    let found = Query::new().collect(|sink| finder.krakens(&[&reach], &limits, &Serial, sink));
    assert!(!found.is_empty());

    let workers = Cancelling(CancelToken::new());
    let first = Query::new()
        .within(Budget::UNLIMITED.cancelled_by(workers.0.clone()))
        .try_first(|sink| finder.krakens(&[&reach], &limits, &workers, sink));
    assert_eq!(first, Err(Stop::Cancelled));
}
