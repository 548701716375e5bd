//! A step that is carried to a position with more candidates.

use std::collections::BTreeSet;

use krakoku_exocet::{Pattern, Restate, Rule, Uniqueness};
use krakoku_testdata::checks::relied_on;
use krakoku_testdata::exocets as puzzles;

use crate::scene::{Scene, unchecked_steps};

#[test]
fn a_step_is_unchanged_in_its_own_position() {
    for scene in puzzles::ALL.iter().copied().map(Scene::new) {
        for step in scene.steps(&scene.exocets(), Uniqueness::Assumed) {
            assert_eq!(step.restate(&scene.position), step);
        }
    }
}

/// Each step is found where one of its victims is gone already, and restated where that is back.
#[test]
fn a_victim_that_comes_back_is_listed() {
    let mut rules = BTreeSet::new();
    for scene in puzzles::ALL.iter().copied().map(Scene::new) {
        let exocets = scene.exocets();
        for whole in scene.frame_steps(&exocets, Uniqueness::Assumed) {
            let victims = whole.deduction().eliminations;
            let Some(returning) = (victims - relied_on(&whole)).first() else {
                continue;
            };
            let mut narrower = scene;
            narrower.position.eliminate(returning);
            for stale in narrower.frame_steps(&exocets, Uniqueness::Assumed) {
                let is_same_step = stale.to_string() == whole.to_string()
                    && stale.reason() == whole.reason()
                    && stale.deduction().eliminations == victims.without(returning);
                if is_same_step && !relied_on(&stale).contains(returning) {
                    let restated = stale.restate(&scene.position);
                    scene.assert_sound(&restated);
                    assert_eq!(restated.rule(), whole.rule());
                    assert_eq!(restated.deduction().eliminations, victims);
                    rules.insert(whole.rule());
                }
            }
        }
    }
    for rule in [Rule::TargetForeign, Rule::Wildcard, Rule::DoubleSight] {
        assert!(rules.contains(&rule), "only {rules:?} were restated");
    }
}

/// Some exocets appear only once a candidate is gone. Their rules must not be applied in the
/// position where it is back.
#[test]
fn a_step_stays_sound_if_its_pattern_is_spoilt() {
    let mut spoilt = 0;
    for scene in puzzles::ALL.iter().copied().map(Scene::new) {
        for returning in scene.false_candidates() {
            let mut narrower = scene;
            narrower.position.eliminate(returning);
            let mut exocets = narrower.exocets();
            exocets.retain(|exocet| exocet.revisit(&scene.position).is_none());
            for stale in unchecked_steps(&narrower.position, &exocets, Uniqueness::Unknown) {
                if !relied_on(&stale).contains(returning) {
                    let restated = stale.restate(&scene.position);
                    scene.assert_sound(&restated);
                    assert_eq!(restated, stale);
                    spoilt += 1;
                }
            }
        }
    }
    assert!(spoilt > 0);
}
