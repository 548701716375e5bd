//! Forcing nets, read as a sceptic would read them.

use krakoku_chains::{AnyTruth, Argument, Claim, Inference, Net, Node, forcing_nets};
use krakoku_grid::{Candidate, CandidateSet, Element, Pattern, Position, Query, Truth};
use krakoku_testdata::checks::assert_proven;
use krakoku_testdata::{any_position, golden_nugget, kraken, seeded, settled};
use proptest::prelude::*;

/// Checks that each line cites only earlier claims, and that those remove all that the line needs
/// gone.
#[track_caller]
pub(crate) fn replay(position: &Position, argument: &Argument, mut claims: Vec<Claim>) {
    let left = |truth: &AnyTruth, causes: &[Claim], claims: &[Claim]| {
        assert!(
            causes.iter().all(|cause| claims.contains(cause)),
            "{truth} in {argument}"
        );
        let removed = causes.iter().map(|cause| match *cause {
            Claim::True(node) => node.candidates().common_conflicts(),
            Claim::False(candidate) => CandidateSet::of(candidate),
        });
        (truth.candidates() & position.live()) - removed.collect()
    };
    let claim_true = |node: Node, claims: &mut Vec<Claim>| {
        claims.push(Claim::True(node));
        for conflict in argument.conflicts_of(node) {
            claims.push(Claim::False(conflict.victim()));
        }
    };
    claim_true(argument.assumption().into(), &mut claims);
    for inference in argument.inferences() {
        match inference {
            Inference::Forced {
                node,
                truth,
                causes,
            } => {
                assert_eq!(
                    left(truth, causes, &claims),
                    node.candidates(),
                    "{truth} in {argument}"
                );
                claim_true(*node, &mut claims);
            }
            Inference::Refuted(inner) => {
                replay(position, inner, claims.clone());
                claims.push(Claim::False(inner.assumption()));
            }
        }
    }
    assert_eq!(
        left(argument.emptied(), argument.causes(), &claims),
        CandidateSet::EMPTY,
        "{argument}"
    );
}

#[track_caller]
pub(crate) fn check(position: &Position, net: &Net) {
    replay(position, net.argument(), Vec::new());
    assert_eq!(
        net.deduction().eliminations.single(),
        Some(net.argument().assumption())
    );
    assert_proven(position, net);
}

/// Whether singles and locked candidates lead from a candidate to an empty cell or house.
fn fails(mut position: Position, assumption: Candidate) -> bool {
    position.place(assumption);
    let marks = settled(position).marks();
    Truth::all().any(|truth| !truth.candidates().intersects(marks))
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn every_line_follows_from_its_causes(position in any_position()) {
        for net in Query::new().collect(|sink| forcing_nets(&position, 1, sink)) {
            check(&position, &net);
        }
    }

    #[test]
    fn flat_nets_refute_what_singles_and_locked_candidates_do(
        position in any_position().prop_map(settled),
    ) {
        let nets = Query::new().collect(|sink| forcing_nets(&position, 1, sink));
        let victims: CandidateSet = nets.iter().map(|net| net.argument().assumption()).collect();
        prop_assert_eq!(
            victims,
            position
                .live()
                .filter(|candidate| fails(position, candidate))
        );
    }
}

#[test]
fn no_net_is_nested_where_a_flat_one_exists() {
    let position = settled(kraken());
    let nets = Query::new().collect(|sink| forcing_nets(&position, 3, sink));
    assert_eq!(nets.iter().map(|net| net.argument().depth()).max(), Some(1));
}

#[test]
fn a_net_is_nested_once_the_flat_ones_run_out() {
    let mut position = golden_nugget();
    while let Some(net) = Query::new().first(|sink| forcing_nets(&position, 1, sink)) {
        position.apply(net.deduction());
    }
    let net = Query::new()
        .first(|sink| forcing_nets(&position, 3, sink))
        .expect("a net");
    assert_eq!(
        (net.name().as_str(), net.argument().depth()),
        ("Nested Forcing Net", 2)
    );
    check(&position, &net);
}
