//! Weakly ended chains.

use krakoku_chains::{LinkGraph, Links, Reach};
use krakoku_grid::Position;
use krakoku_testdata::{any_position, parse, seeded};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::twin::{Twin, any_links};

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn reach_equals_its_twin(
        position in any_position(),
        links in any_links(),
        nodes in 2..=16usize,
    ) {
        let reach = Reach::new(LinkGraph::new(&position, links), nodes);
        let twin = Twin::new(&position, links);
        for start in position.live() {
            prop_assert_eq!(reach.of(start), twin.reach(start, nodes), "from {}", start);
        }
    }

    #[test]
    fn reach_is_symmetric(position in any_position(), links in any_links(), nodes in 2..=16usize) {
        let reach = Reach::new(LinkGraph::new(&position, links), nodes);
        for start in position.live() {
            prop_assert_eq!(
                reach.of(start),
                position.live().filter(|end| reach.of(end).contains(start))
            );
        }
    }

    #[test]
    fn a_traced_chain_is_valid_and_shortest(
        position in any_position(),
        links in any_links(),
        pick: Index,
    ) {
        let (reach, twin) = (
            Reach::new(LinkGraph::new(&position, links), 14),
            Twin::new(&position, links),
        );
        let start = *pick.get(&Vec::from_iter(position.live()));
        let distances = reach.distances(start);
        let rings = [2, 4, 6, 8, 10, 12, 14].map(|nodes| (nodes, twin.reach(start, nodes)));
        for end in position.live() {
            let shortest = rings
                .iter()
                .find(|(_, ring)| ring.contains(end))
                .map(|&(nodes, _)| nodes);
            let chain = distances.chain_to(end);
            prop_assert_eq!(distances.distance(end), shortest);
            prop_assert_eq!(chain.as_ref().map(|chain| chain.nodes().len()), shortest);
            if let Some(chain) = chain {
                prop_assert_eq!((chain.start(), chain.end()), (start.into(), end.into()));
                twin.check(&chain);
            }
        }
    }
}

#[test]
fn without_strong_links_a_candidate_reaches_only_its_conflicts() {
    let reach = Reach::new(LinkGraph::new(&Position::empty(), Links::Als), 14);
    let start = parse("1r1c1");
    assert_eq!(reach.of(start), start.conflicts());
}
