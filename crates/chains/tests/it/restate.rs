//! Steps that are carried to a position with more candidates.

use std::collections::HashSet;

use krakoku_chains::{
    Aic, LinkGraph, Links, Node, Reach, Scope, aics, forcing_chains, forcing_nets,
};
use krakoku_grid::{Pattern, Position, Query, Restate};
use krakoku_testdata::checks::{assert_proven, loosened};
use krakoku_testdata::{any_position, parse, seeded, sketch};
use proptest::prelude::*;

use crate::aics::find;
use crate::twin::{Twin, any_links};

fn every_aic(position: &Position, scope: Scope, links: Links, nodes: usize) -> Vec<Aic> {
    let graph = LinkGraph::builder(position).scope(scope).links(links);
    let reach = Reach::new(graph.build(), nodes);
    Query::new()
        .every_pattern()
        .collect(|sink| aics(&reach, sink))
}

#[test]
fn a_chain_gains_the_victim_that_came_back_and_loses_its_tilde() {
    let wide = sketch("r1c1:12 r1c5:23 r2c4:13");
    let mut narrow = sketch("r1c1:12 r1c5:23 r2c4:13 2r1:15");
    narrow.eliminate(parse("1r2c2"));
    let shown = |aic: &Aic| format!("{aic:#} => {}", aic.deduction());

    let aic = &find(&narrow, Scope::Cells, Links::Plain, 6)[0];
    assert_eq!(
        shown(aic),
        "1r1c1=2r1c1~2r1c5=3r1c5-3r2c4=1r2c4 => r1c46,r2c13<>1"
    );
    assert_eq!(
        shown(&aic.restate(&wide)),
        "1r1c1=2r1c1-2r1c5=3r1c5-3r2c4=1r2c4 => r1c46,r2c123<>1"
    );
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_restated_aic_is_what_the_finder_gives_there(
        position in any_position(),
        links in any_links(),
        scope in prop::sample::select(&[Scope::All, Scope::OneDigit, Scope::Cells][..]),
    ) {
        let nodes = if links == Links::Als { 4 } else { 6 };
        let found = every_aic(&position, scope, links, nodes);
        for aic in found.iter().step_by(found.len() / 4 + 1) {
            prop_assert_eq!(&aic.restate(&position), aic);

            let wide = loosened(&position, aic);
            let restated = aic.restate(&wide);
            Twin::new(&wide, links).check(restated.chain());
            assert_proven(&wide, &restated);

            // The finder may list it from its other end there, or cut a loop at another link.
            let nodes_of = |aic: &Aic| HashSet::<Node>::from_iter(aic.chain().nodes().to_vec());
            let mut alike = every_aic(&wide, scope, links, nodes);
            alike.retain(|other| {
                nodes_of(other) == nodes_of(aic)
                    && other.deduction().truths == aic.deduction().truths
            });
            // A listing can miss a loop whose only victims are those of a locked set.
            let may_be_missed = aic.closing_link().is_some() && links == Links::Als;
            prop_assert!(!alike.is_empty() || may_be_missed, "{}", aic);
            let agrees = |other: &Aic| other.deduction() == restated.deduction();
            prop_assert!(alike.is_empty() || alike.iter().any(agrees), "{}", aic);
        }
    }

    #[test]
    fn a_restated_forcing_chain_has_true_links(position in any_position()) {
        let reach = Reach::new(LinkGraph::new(&position, Links::Group), 10);
        for forcing in Query::new().collect(|sink| forcing_chains(&reach, sink)).iter().take(8) {
            let wide = loosened(&position, forcing);
            let restated = forcing.restate(&wide);
            let twin = Twin::new(&wide, Links::Group);
            restated.chains().iter().for_each(|chain| twin.check(chain));
            assert_proven(&wide, &restated);
        }
    }

    #[test]
    fn a_restated_net_still_follows_line_by_line(position in any_position()) {
        for net in Query::new().collect(|sink| forcing_nets(&position, 1, sink)).iter().take(8) {
            let wide = loosened(&position, net);
            crate::nets::check(&wide, &net.restate(&wide));
        }
    }
}
