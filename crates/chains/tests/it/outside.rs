//! Links that another crate supplies.

use insta::assert_snapshot;
use krakoku_chains::{Aic, LinkGraph, Node, OutsideLinks, Reach, aics};
use krakoku_grid::{Candidate, Pattern, Position, Query, TruthSet};
use krakoku_testdata::{confined, parse, set};

const TAG: usize = 7;

fn reach(position: &Position, outside: OutsideLinks) -> Reach {
    Reach::new(LinkGraph::builder(position).outside(outside).build(), 14)
}

fn first_chain(position: &Position, outside: OutsideLinks) -> Option<Aic> {
    Query::new().first(|sink| aics(&reach(position, outside), sink))
}

fn strong(ends: [&str; 2], truths: TruthSet) -> OutsideLinks {
    let mut links = OutsideLinks::new();
    links.add_strong(
        ends.map(|end| Node::from(parse::<Candidate>(end))),
        truths,
        TAG,
    );
    links
}

#[test]
fn a_strong_link_brings_its_truths_and_its_tag() {
    // The three cells of row 1 have a 1, in one of two places.
    let position = confined(&[
        ("r1c1", "1r1c1 2r1c1 3r1c1"),
        ("r1c5", "1r1c5 2r1c5 3r1c5"),
        ("r1c9", "2r1c9 3r1c9"),
        ("1r5", "1r5c1 1r5c6"),
    ]);
    assert_eq!(first_chain(&position, OutsideLinks::new()), None);

    let reach = reach(&position, strong(["1r1c1", "1r1c5"], set("r1c1 r1c5 r1c9")));
    let aic = Query::new()
        .target(parse("1r2c6"))
        .first(|sink| aics(&reach, sink))
        .unwrap();
    assert_snapshot!(aic, @"(1)r5c6 = (1)r5c1 - (1)r1c1 == (1)r1c5");
    assert_eq!(aic.outside(), [TAG]);
    assert_eq!(krakoku_proof::check(&position, aic.deduction()), Ok(()));
}

#[test]
fn a_weak_link_works_both_ways_and_brings_its_truths() {
    let (position, [a, b]) = (
        Position::empty(),
        ["1r1c1", "2r5c5"].map(parse::<Candidate>),
    );
    let mut links = OutsideLinks::new();
    links.add_weak([set("1r1c1"), set("2r5c5")], set("r9c9"), TAG);
    let reach = reach(&position, links);
    assert_eq!(
        (reach.of(a), reach.of(b)),
        (a.foes().with(b), b.foes().with(a))
    );

    let chain = reach.horizon(a).chain_to(b).unwrap();
    assert_snapshot!(chain, @"(1)r1c1 -- (2)r5c5");
    assert_eq!(
        (chain.links()[0].outside(), chain.truths()),
        (Some(TAG), set("r9c9"))
    );
}

#[test]
fn a_link_to_a_missing_candidate_is_left_out() {
    let position = confined(&[("r1c1", "2r1c1 3r1c1 4r1c1")]);
    let count = |end| {
        LinkGraph::builder(&position)
            .outside(strong([end, "1r5c5"], TruthSet::EMPTY))
            .build()
            .strong_links()
    };
    assert_eq!((count("2r1c1"), count("1r1c1")), (1, 0));
}
