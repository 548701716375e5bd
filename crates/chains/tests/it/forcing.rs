//! Cell and house forcing chains.

use krakoku_chains::{ForcingChain, LinkGraph, Links, Reach, forcing_chains};
use krakoku_grid::{CandidateSet, Element, Pattern, Position, Query, Truth};
use krakoku_testdata::{any_position, seeded};
use proptest::prelude::*;

use crate::twin::{Twin, any_links};

fn find(position: &Position, links: Links, nodes: usize) -> Vec<ForcingChain> {
    let reach = Reach::new(LinkGraph::new(position, links), nodes);
    Query::new().collect(|sink| forcing_chains(&reach, sink))
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn each_candidate_of_the_stem_has_a_chain_to_the_victim(
        position in any_position(),
        links in any_links(),
    ) {
        let twin = Twin::new(&position, links);
        for forcing in find(&position, links, 10) {
            let starts: CandidateSet = forcing
                .chains()
                .iter()
                .map(|chain| chain.start().candidates())
                .collect();
            prop_assert_eq!(starts, forcing.stem().candidates() & position.live());
            for chain in forcing.chains() {
                twin.check(chain);
                prop_assert_eq!(chain.end().candidates(), forcing.deduction().eliminations);
            }
            prop_assert_eq!(
                krakoku_proof::check(&position, forcing.deduction()),
                Ok(()),
                "{}",
                forcing
            );
        }
    }

    #[test]
    fn conclusions_equal_the_twins(position in any_position(), nodes in 2..=10usize) {
        let twin = Twin::new(&position, Links::Group);
        let stems = Truth::all()
            .map(|truth| truth.candidates() & position.live())
            .filter(|stem| stem.len() > 1);
        let victims = |stem: CandidateSet| {
            stem.iter()
                .fold(position.live(), |all, one| all & twin.reach(one, nodes))
        };
        let found = find(&position, Links::Group, nodes);
        prop_assert_eq!(
            found
                .iter()
                .map(|forcing| forcing.deduction().eliminations)
                .collect::<CandidateSet>(),
            stems.map(victims).collect::<CandidateSet>()
        );
    }
}
