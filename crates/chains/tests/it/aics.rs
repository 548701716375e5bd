//! Strongly ended chains and loops.

use krakoku_chains::{Aic, AicKind, LinkGraph, Links, Reach, Scope, aics};
use krakoku_grid::{CandidateSet, Pattern, Position, Query};
use krakoku_testdata::checks::assert_proven;
use krakoku_testdata::{any_position, seeded};
use proptest::prelude::*;

use crate::twin::{Twin, any_links};

pub(crate) fn find(position: &Position, scope: Scope, links: Links, nodes: usize) -> Vec<Aic> {
    let reach = Reach::new(
        LinkGraph::builder(position)
            .scope(scope)
            .links(links)
            .build(),
        nodes,
    );
    Query::new().collect(|sink| aics(&reach, sink))
}

fn victims(position: &Position, links: Links, nodes: usize) -> CandidateSet {
    let found = find(position, Scope::All, links, nodes);
    found
        .iter()
        .map(|aic| aic.deduction().falsified() & position.live())
        .collect()
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn conclusions_equal_the_twins(position in any_position(), nodes in 2..=14usize) {
        for links in [Links::Plain, Links::Group] {
            prop_assert_eq!(
                victims(&position, links, nodes),
                Twin::new(&position, links).aic_victims(nodes)
            );
        }
    }

    /// A loop locks the other digits of its sets. An open chain needs one more link for that.
    #[test]
    fn conclusions_through_sets_lie_between_the_twins(
        position in any_position(),
        nodes in 2..=6usize,
    ) {
        let (found, twin) = (
            victims(&position, Links::Als, nodes),
            Twin::new(&position, Links::Als),
        );
        prop_assert_eq!(twin.aic_victims(nodes) - found, CandidateSet::EMPTY);
        prop_assert_eq!(found - twin.aic_victims(nodes + 2), CandidateSet::EMPTY);
    }

    #[test]
    fn chains_are_valid_proven_and_shortest_first(
        position in any_position(),
        links in any_links(),
    ) {
        let (found, twin) = (
            find(&position, Scope::All, links, 10),
            Twin::new(&position, links),
        );
        prop_assert!(found.is_sorted_by_key(|aic| aic.chain().nodes().len()));
        for aic in found {
            twin.check(aic.chain());
            prop_assert!(aic.chain().nodes().len() <= 10);
            assert_proven(&position, &aic);
        }
    }

    #[test]
    fn one_digit_gives_only_x_chains(position in any_position()) {
        for aic in find(&position, Scope::OneDigit, Links::Group, 14) {
            prop_assert_eq!(aic.kind(), AicKind::X, "{}", aic);
        }
    }
}
