//! Chains that run through an exocet.

use krakoku_chains::{Aic, DerivedLinks, Link, LinkGraph, Links, Reach};
use krakoku_exocet::Uniqueness;
use krakoku_grid::{Pattern, Query, TruthSet};
use krakoku_testdata::checks::victims;
use krakoku_testdata::exocets as puzzles;
use krakoku_testdata::parse;

use crate::scene::Scene;

const MOST_NODES: usize = 14;

fn aics(scene: &Scene, derived: DerivedLinks, mut query: Query) -> Vec<Aic> {
    let graph = LinkGraph::builder(&scene.position)
        .links(Links::Group)
        .derived_links(derived)
        .build();
    let reach = Reach::new(graph, MOST_NODES);
    query.collect(|sink| krakoku_chains::aics(&reach, sink))
}

/// Neither a plain chain nor a rule eliminates the victim, but a chain through an exocet does.
/// Returns the links that the chain takes from the exocet.
#[track_caller]
fn check(line: &str, victim: &str) -> Vec<Link> {
    let scene = Scene::new(line);
    let victim = parse(victim);
    let exocets = scene.exocets();
    let query = Query::new().target(victim);
    assert_eq!(aics(&scene, DerivedLinks::new(), query.clone()), []);
    assert!(!victims(&scene.steps(&exocets, Uniqueness::Assumed)).contains(victim));

    let found = aics(
        &scene,
        krakoku_exocet::links(&scene.position, &exocets),
        query,
    );
    let aic = found.first().expect("a chain through an exocet");
    assert!(aic.deduction().falsified().contains(victim));
    assert!(!aic.deduction().assumes_unique());
    scene.assert_sound(aic);

    let mut minimal = aic.deduction().clone();
    krakoku_minimise::minimise(&scene.position, &mut minimal, TruthSet::EMPTY);
    assert_eq!(krakoku_proof::check(&scene.position, &minimal), Ok(()));
    scene.assert_minimal(&minimal);

    aic.chain()
        .links()
        .iter()
        .copied()
        .filter(|link| link.source_tag().is_some())
        .collect()
}

/// With three base digits, a base without 1 has a 4:
/// `(9)r2c2 = (9-1)r3c2 = (1)r3c89 - (1)r1c7 == (4)r12c7`.
#[test]
fn a_chain_needs_an_exocets_strong_link() {
    let derived = check(
        ".......39.....1..5..3.5.8....8.9...697..623..1..4....7..9.8..5..2....6..4..7.....:\
         379 717 727",
        "4r2c2",
    );
    assert!(derived.iter().any(Link::is_strong), "{derived:?}");
}

/// Column 2 is a cover house of 4, so a 4 in the target r4c8 keeps it out of r12c2:
/// `(4)r3c2 = (4)r12c2 -- (4)r4c8 = (4-5)r4c7 = (5-9)r6c7 = (9)r6c2`.
#[test]
fn a_chain_needs_an_exocets_weak_link() {
    let derived = check(
        ".......39.....1..5..3.5.8....8.9...6.745.2...1..4.....3.9.8..5..2....6..4..7.5.9.:479 748",
        "9r3c2",
    );
    assert!(derived.iter().any(|link| !link.is_strong()), "{derived:?}");
}

#[test]
fn chains_through_any_variant_are_proven() {
    let mut through_an_exocet = 0;
    for scene in puzzles::ALL.iter().copied().map(Scene::new) {
        for aic in aics(
            &scene,
            krakoku_exocet::links(&scene.position, &scene.exocets()),
            Query::new(),
        ) {
            scene.assert_sound(&aic);
            through_an_exocet += usize::from(!aic.source_tags().is_empty());
        }
    }
    assert!(through_an_exocet > 0);
}
