//! Rules that feed each other.

use krakoku_exocet::{Rule, Uniqueness};
use krakoku_grid::{Pattern, Query};
use krakoku_testdata::checks::victims;
use krakoku_testdata::exocets::{self as puzzles, RULES_IN_TURN};

use crate::scene::Scene;

#[test]
fn a_later_step_names_what_it_builds_on_and_has_its_own_proof() {
    let scene = Scene::new(RULES_IN_TURN);
    // This checks each proof in the position as it is.
    let steps = scene.steps(&scene.exocets(), Uniqueness::Unknown);
    let (first, later): (Vec<_>, Vec<_>) = steps.iter().partition(|it| it.after().is_empty());
    assert_eq!(later[0].rule(), Rule::MirrorLock);
    assert!(later[0].after().is_subset(victims(first.iter().copied())));
    assert!(!later[0].deduction().eliminations.intersects(victims(first)));
}

#[test]
fn one_pass_leaves_nothing_to_a_second() {
    for line in [RULES_IN_TURN, puzzles::JUNIOR_PLUS, puzzles::MIRROR_TRAP] {
        let mut scene = Scene::new(line);
        let exocet = scene.exocets().remove(0);
        for step in scene.steps(std::slice::from_ref(&exocet), Uniqueness::Unknown) {
            scene.position.apply(step.deduction());
        }
        let revisited = exocet.revisit(&scene.position).expect("the same exocet");
        assert_eq!(scene.steps(&[revisited], Uniqueness::Unknown), []);
    }
}

#[test]
fn a_query_for_a_later_victim_finds_it() {
    let scene = Scene::new(RULES_IN_TURN);
    let exocets = scene.exocets();
    let step = Query::new()
        .target("2r9c8".parse().unwrap())
        .first(|sink| krakoku_exocet::steps(&scene.position, &exocets, Uniqueness::Unknown, sink))
        .expect("a step");
    assert_eq!(step.deduction().to_string(), "r9c8<>2");
    scene.assert_sound(&step);
}
