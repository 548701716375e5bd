//! The searches keep to their limits, and to their order.

use std::ops::ControlFlow;
use std::time::Duration;

use krakoku_chains::Serial;
use krakoku_fish::{FishFinder, Houses, find_krakens};
use krakoku_grid::{CandidateSet, Deadline, Query, Stop, Stoppable};
use krakoku_testdata::checks::{proven, victims};
use krakoku_testdata::{any_position, parse, seeded};
use proptest::prelude::*;

use crate::names::ENDO_FIN;
use crate::search::{fish, kraken_limits, krakens, reach, up_to};

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn fish_keep_to_their_size_and_fins(
        position in any_position(),
        size in 2..=7usize,
        fins in 0..=3usize,
    ) {
        let limits = up_to(Houses::Mutant, size).with_max_fins(fins);
        let found = fish(&position, &limits, Query::new());
        prop_assert!(found.is_sorted_by_key(|fish| fish.body().size()));
        for fish in found {
            let body = fish.body();
            prop_assert!(body.size() <= size && body.fins().len() <= fins, "{}", fish);
        }
    }

    #[test]
    fn krakens_keep_to_their_size_fins_and_chains(
        position in any_position(),
        size in 2..=4usize,
        fins in 0..=3usize,
    ) {
        let limits = kraken_limits(Houses::Franken, size).with_max_fins(fins);
        let found = krakens(&reach(&position, 6), &limits, Query::new());
        prop_assert!(found.is_sorted_by_key(|kraken| kraken.body().size()));
        for kraken in found {
            let body = kraken.body();
            prop_assert!(body.size() <= size && body.fins().len() <= fins, "{}", kraken);
            prop_assert!(body.kind().houses() <= Houses::Franken, "{}", kraken);
            let chains = || kraken.chains().iter();
            prop_assert!(chains().all(|chain| chain.nodes().len() <= 6), "{}", kraken);
            let ends: CandidateSet = chains().map(|chain| chain.end().candidates()).collect();
            prop_assert!(body.fins().is_subset(ends.cells_of(body.digit())), "{}", kraken);
        }
    }

    #[test]
    fn one_call_finds_what_the_finder_does(position in any_position()) {
        let limits = kraken_limits(Houses::Basic, 3);
        let by_finder = krakens(&reach(&position, 14), &limits, Query::new());
        let by_call = proven(&position, find_krakens(&position, &limits));
        prop_assert_eq!(victims(&by_call), victims(&by_finder));
    }

    #[test]
    fn listing_every_kraken_adds_no_victim(position in any_position()) {
        let reach = reach(&position, 6);
        let limits = kraken_limits(Houses::Basic, 3);
        let simplest = krakens(&reach, &limits, Query::new());
        let all = krakens(&reach, &limits, Query::new().every_pattern());
        prop_assert_eq!(victims(&simplest).len(), simplest.len());
        prop_assert_eq!(victims(&all), victims(&simplest));
    }
}

#[test]
fn a_search_that_is_cut_short_says_why() {
    let position = parse(ENDO_FIN);
    let finder = FishFinder::new(&position);
    let reach = reach(&position, 14);
    let outcomes = |deadline: Deadline, answer: ControlFlow<()>| {
        let query = || Query::new().within(deadline);
        [
            query().run(
                |sink| finder.fish(&up_to(Houses::Mutant, 7), sink),
                |_| answer,
            ),
            query().run(
                |sink| finder.krakens(&[&reach], &kraken_limits(Houses::Mutant, 3), &Serial, sink),
                |_| answer,
            ),
        ]
    };
    let more = ControlFlow::Continue(());
    let enough = ControlFlow::Break(());
    assert_eq!(
        outcomes(Deadline::NEVER, more),
        [Stoppable::Continue(()); 2]
    );
    assert_eq!(
        outcomes(Deadline::NEVER, enough),
        [Stoppable::Break(Stop::Enough); 2]
    );
    assert_eq!(
        outcomes(Deadline::after(Duration::ZERO), more),
        [Stoppable::Break(Stop::TimedOut); 2]
    );
}
