//! Links that another crate supplies.

use insta::assert_snapshot;
use krakoku_chains::{
    Aic, DerivedLinks, LinkGraph, Links, Node, Reach, Serial, aics, forcing_nets_with,
};
use krakoku_grid::{Candidate, Pattern, Position, Query, TruthSet};
use krakoku_testdata::checks::assert_proven;
use krakoku_testdata::{parse, set, sketch};

const TAG: usize = 7;

fn reach(position: &Position, derived: DerivedLinks) -> Reach {
    Reach::new(
        LinkGraph::builder(position).derived_links(derived).build(),
        14,
    )
}

fn first_chain(position: &Position, derived: DerivedLinks) -> Option<Aic> {
    Query::new().first(|sink| aics(&reach(position, derived), sink))
}

fn strong(ends: [&str; 2], truths: TruthSet) -> DerivedLinks {
    let mut links = DerivedLinks::new();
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
    let position = sketch("r1c1:123 r1c5:123 r1c9:23 1r5:16");
    assert_eq!(first_chain(&position, DerivedLinks::new()), None);

    let reach = reach(&position, strong(["1r1c1", "1r1c5"], set("r1c1 r1c5 r1c9")));
    let aic = Query::new()
        .target(parse("1r2c6"))
        .first(|sink| aics(&reach, sink))
        .unwrap();
    assert_snapshot!(aic, @"(1)r5c6 = (1)r5c1 - (1)r1c1 == (1)r1c5");
    assert_eq!(aic.source_tags(), [TAG]);
    assert_proven(&position, &aic);
}

#[test]
fn a_weak_link_works_both_ways_and_brings_its_truths() {
    let (position, [a, b]) = (
        Position::empty(),
        ["1r1c1", "2r5c5"].map(parse::<Candidate>),
    );
    let mut links = DerivedLinks::new();
    links.add_weak([set("1r1c1"), set("2r5c5")], set("r9c9"), TAG);
    let reach = reach(&position, links);
    assert_eq!(
        (reach.of(a), reach.of(b)),
        (a.conflicts().with(b), b.conflicts().with(a))
    );

    let chain = reach.distances(a).chain_to(b).unwrap();
    assert_snapshot!(chain, @"(1)r1c1 -- (2)r5c5");
    assert_eq!(
        (chain.links()[0].source_tag(), chain.truths()),
        (Some(TAG), set("r9c9"))
    );
}

#[test]
fn a_link_to_a_missing_candidate_is_left_out() {
    let position = sketch("r1c1:234");
    let count = |end| {
        LinkGraph::builder(&position)
            .derived_links(strong([end, "1r5c5"], TruthSet::EMPTY))
            .build()
            .strong_links()
    };
    assert_eq!((count("2r1c1"), count("1r1c1")), (1, 0));
}

#[test]
fn a_derived_truth_counts_only_the_members_that_are_left() {
    let mut links = DerivedLinks::new();
    links.add_derived_truth(set("1r1c1 1r2c4 2r9c9"), TruthSet::EMPTY, TAG);
    let mut position = Position::empty();
    assert_eq!(first_chain(&position, links.clone()), None);

    position.eliminate(parse("2r9c9"));
    assert_snapshot!(first_chain(&position, links).unwrap(), @"(1)r1c1 == (1)r2c4");
}

#[test]
fn a_derived_truth_with_a_placed_member_is_left_out() {
    let mut links = DerivedLinks::new();
    links.add_derived_truth(set("1r1c1 1r2c4 2r9c9"), TruthSet::EMPTY, TAG);
    let mut position = Position::empty();
    position.place(parse("2r9c9"));
    let net = Query::new().first(|sink| forcing_nets_with(&position, &links, 1, &Serial, sink));
    assert_eq!(net, None);
    assert_eq!(first_chain(&position, links), None);
}

#[test]
fn in_a_net_a_derived_truth_can_be_emptied_or_force_a_group() {
    let position = sketch("1r5:19 1c7:14");
    let mut links = DerivedLinks::new();
    links.add_derived_truth(set("2r5c1 1r1c4 1r1c5"), TruthSet::EMPTY, TAG);
    let net = Query::new()
        .target(parse("3r5c1"))
        .first(|sink| forcing_nets_with(&position, &links, 1, &Serial, sink))
        .unwrap();
    assert_eq!(net.source_tags(), [TAG]);
    assert_snapshot!(net, @"3r5c1 -> 1r5c9[1r5] 1r1c7[1c7] => no {1r1c4|1r1c5|2r5c1}");

    // The group takes the 1 from both cells, which leaves one digit for the two.
    let position = sketch("r1c8:12 r1c9:12");
    let net = Query::new()
        .target(parse("3r5c1"))
        .first(|sink| forcing_nets_with(&position, &links, 1, &Serial, sink))
        .unwrap();
    assert_snapshot!(net, @"3r5c1 -> 1r1c45[{1r1c4|1r1c5|2r5c1}] 2r1c8[r1c8] => no r1c9");
}

#[test]
fn appended_links_have_their_tags_shifted() {
    let mut second = strong(["2r5c5", "3r9c9"], TruthSet::EMPTY);
    second.add_weak([set("3r9c9"), set("4r7c2")], TruthSet::EMPTY, 0);
    second.add_derived_truth(set("4r7c2 1r2c4"), TruthSet::EMPTY, 1);
    let mut links = strong(["1r1c1", "6r5c5"], TruthSet::EMPTY);
    links.append(&second, 10);

    let aic = first_chain(&Position::empty(), links).unwrap();
    assert_eq!(aic.chain().nodes().len(), 6);
    assert_eq!(aic.source_tags(), [TAG, 10, 11, 10 + TAG]);
}

#[test]
fn a_weak_link_to_a_group_tells_every_tag_that_it_needs() {
    let position = sketch("2r5:459");
    let mut links = DerivedLinks::new();
    links.add_weak([set("1r1c1"), set("2r5c4")], TruthSet::EMPTY, 1);
    links.add_weak([set("1r1c1"), set("2r5c5")], TruthSet::EMPTY, 2);
    let graph = LinkGraph::builder(&position).links(Links::Group);
    let reach = Reach::new(graph.derived_links(links).build(), 14);

    let distances = reach.distances(parse("1r1c1"));
    let chain = distances.chain_to(parse("2r9c9")).unwrap();
    assert_snapshot!(chain, @"(1)r1c1 -- (2)r5c45 = (2)r5c9 - (2)r9c9");
    assert_eq!(chain.source_tags(), [1, 2]);
}

#[test]
fn an_aic_tells_every_tag_by_which_a_victim_sees_a_group() {
    let position = sketch("2r5:459");
    let mut links = DerivedLinks::new();
    links.add_weak([set("2r1c9"), set("2r5c4")], TruthSet::EMPTY, 1);
    links.add_weak([set("2r1c9"), set("2r5c5")], TruthSet::EMPTY, 2);
    let graph = LinkGraph::builder(&position).links(Links::Group);
    let reach = Reach::new(graph.derived_links(links).build(), 14);

    let aic = Query::new().first(|sink| aics(&reach, sink)).unwrap();
    assert_eq!(aic.deduction().eliminations, set("2r1c9"));
    assert_eq!(aic.source_tags(), [1, 2]);
}
