//! What holds of every step in every position.

use std::collections::BTreeMap;

use krakoku_exocet::{ExocetStep, Rule, Uniqueness, Variant};
use krakoku_grid::{CandidateSet, Pattern, Position, Query, Symmetry};
use krakoku_testdata::checks::victims;
use krakoku_testdata::exocets as puzzles;
use krakoku_testdata::seeded;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::scene::{Scene, unchecked_steps};

fn is_promised_minimal(step: &ExocetStep) -> bool {
    step.after().is_empty() && !step.rule().is_of_weak_exocet()
}

/// A step keeps one deadly pattern even if its truths suffice, since its reason speaks of it.
#[test]
fn proofs_are_minimal_and_those_from_uniqueness_keep_a_deadly_pattern() {
    let mut checked = 0;
    for scene in puzzles::ALL.iter().copied().map(Scene::new) {
        let steps = scene.steps(&scene.exocets(), Uniqueness::Assumed);
        assert!(!steps.is_empty(), "{}", scene.position);
        for step in steps {
            assert_eq!(
                step.deduction().assumes_unique(),
                step.rule() == Rule::CompatibleDigits,
                "{step}"
            );
            if is_promised_minimal(&step) {
                scene.assert_minimal(step.deduction());
            }
            checked += step.deduction().deadly.len();
        }
    }
    assert!(checked > 0);
}

#[test]
fn a_plain_query_gives_each_elimination_once() {
    for scene in puzzles::ALL.iter().copied().map(Scene::new) {
        let exocets = scene.exocets();
        let steps = Query::new().collect(|sink| {
            krakoku_exocet::steps(&scene.position, &exocets, Uniqueness::Assumed, sink)
        });
        steps.iter().for_each(|step| scene.assert_sound(step));
        let all = victims(&scene.steps(&exocets, Uniqueness::Assumed));
        assert_eq!(victims(&steps), all);
        assert_eq!(
            steps
                .iter()
                .map(|step| step.deduction().eliminations.len())
                .sum::<usize>(),
            all.len()
        );
    }
}

/// What each rule eliminates. A double has no one variant, since either half may come first.
fn findings(position: &Position) -> BTreeMap<(Rule, Option<Variant>), CandidateSet> {
    let mut findings = BTreeMap::new();
    for step in unchecked_steps(
        position,
        &krakoku_exocet::exocets(position),
        Uniqueness::Assumed,
    ) {
        let variant = step.partner().is_none().then(|| step.exocet().variant());
        *findings.entry((step.rule(), variant)).or_default() |= step.deduction().eliminations;
    }
    findings
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn findings_follow_a_symmetry(puzzle in select(puzzles::ALL), number in 0..Symmetry::COUNT) {
        let position = Scene::new(puzzle).position;
        let symmetry = Symmetry::nth(number);
        let mut expected = findings(&position);
        for candidates in expected.values_mut() {
            *candidates = symmetry.candidates(*candidates);
        }
        prop_assert_eq!(findings(&symmetry.position(&position)), expected);
    }

    /// Each move settles a candidate as the solution has it. `Scene::steps` checks what follows.
    #[test]
    fn steps_stay_sound_on_the_way_to_the_solution(
        puzzle in select(puzzles::ALL),
        moves in prop::collection::vec(any::<Index>(), 1..24),
    ) {
        let mut scene = Scene::new(puzzle);
        let remembered = scene.exocets();
        for choice in moves {
            let candidate = *choice.get(&Vec::from_iter(scene.position.live()));
            if scene.solution.contains(candidate) {
                scene.position.place(candidate);
            } else {
                scene.position.eliminate(candidate);
            }
        }
        let revisited = remembered.iter().filter_map(|exocet| exocet.revisit(&scene.position));
        scene.steps(&Vec::from_iter(revisited), Uniqueness::Assumed);
        scene.steps(&scene.exocets(), Uniqueness::Assumed);
    }
}
