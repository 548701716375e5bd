//! The forms whose digits have their own cross-lines.

use krakoku_exocet::{Exocet, Rule, Uniqueness, Variant};
use krakoku_grid::{Candidate, Deduction, DigitSet, HouseSet, Pattern, TruthSet};
use krakoku_testdata::checks::victims;
use krakoku_testdata::exocets as puzzles;

use crate::scene::Scene;

/// The puzzle lacks the exocet until one false candidate, the obstacle, is removed.
#[track_caller]
fn check(variant: Variant, puzzle: &str, obstacle: &str, notation: &str) {
    let near_miss = Scene::new(puzzle);
    let scene = near_miss.without(obstacle);
    let exocet = scene.exocet(notation);
    assert_eq!(exocet.variant(), variant);

    let is_alike = |it: &Exocet| (it.base(), it.targets()) == (exocet.base(), exocet.targets());
    assert!(!near_miss.exocets().iter().any(is_alike));
    assert_eq!(exocet.revisit(&near_miss.position), None);
    assert!(!scene.steps(&[exocet], Uniqueness::Unknown).is_empty());
}

#[test]
fn a_multi_line_exocet_has_four_cross_lines() {
    check(
        Variant::MultiLine,
        ".......3......1..5..3.5.8....8..9..697...2...1..4.....3.9.8..5..2....6..4..7..9..",
        "1r5c9",
        "(1247)r12c7 -> r7c9, r89c9 on 1c9 2r3479 4r3478 7r7",
    );
}

#[test]
fn a_single_house_forces_a_locked_digit() {
    check(
        Variant::LockedDigit,
        ".......392....1..5..3.5.8....8.9..26.7...2...1..4.......9.8..5.......6..4..7.....",
        "2r8c5",
        r"(1247)r12c7 -> r7c9, r9c5 on 1r347\c24 2c5 4r347\c26 7r347\c16",
    );
}

#[test]
fn a_franken_exocet_has_a_box_among_its_cross_lines() {
    check(
        Variant::Franken,
        "3.......258..7..1...6.......5.7.........9...8...514.7..7....3...1..4..8.2..9....6",
        "9r3c2",
        r"(2369)r6c79 -> r1c2, r4c56 on 2c258b5 3c258b5 6c2b5\r5 9c2",
    );
}

#[test]
fn a_mutant_exocet_mixes_rows_and_columns() {
    check(
        Variant::Mutant,
        "........9.....1..5..3.5.8....8.9...617...2......4.....3.9.8..5..2....6..4..7..3.1",
        "3r4c2",
        "(245)r4c12 -> r56c7, r7c79 on 2r37c7 4r37c7 5c7",
    );
}

#[test]
fn a_wildcard_needs_no_cross_lines() {
    check(
        Variant::Franken,
        "3......62.8..7..1...6.......5.7.4.......9...8...51..7...9...3..61..4..8.2.......6",
        "1r7c9",
        r"(12389)r4c13 -> r6c6 on 1c9 2c258b5\r357 3c258b5\r359 8b5",
    );
}

#[test]
fn a_target_can_have_three_cells() {
    let exocets = Scene::new(puzzles::MULTI_LINE).exocets();
    let targets = exocets.iter().flat_map(Exocet::targets);
    let mut large = targets.filter(|target| target.cells().to_string() == "r5c123");
    let lock = large.next().and_then(|target| target.lock());
    assert_eq!(lock.expect("a locked target").digits().len(), 2);
}

/// The proof checker agrees that the lines force the digit, and that none of them can be spared.
#[test]
fn each_digits_cross_lines_are_enough_and_all_needed() {
    let mut checked = 0;
    for scene in puzzles::ALL.iter().copied().map(Scene::new) {
        for exocet in scene.exocets() {
            for digit in exocet.digits() {
                let Some(lines) = exocet.own_cross_lines(digit) else {
                    continue;
                };
                let mut position = scene.position;
                for cell in exocet.target_cells() {
                    position.eliminate(Candidate::new(digit, cell));
                }
                let in_base = exocet.base().iter().map(|it| Candidate::new(digit, it));
                let in_base = position.live() & in_base.collect();
                let is_forced_by = |houses: HouseSet| {
                    let truths = TruthSet::of_houses(DigitSet::of(digit), houses);
                    krakoku_proof::check(&position, &Deduction::eliminating(in_base, truths))
                        .is_ok()
                };
                assert!(is_forced_by(lines), "{exocet}");
                assert!(!lines.iter().any(|it| is_forced_by(lines.without(it))));
                checked += 1;
            }
        }
    }
    assert!(checked > 0);
}

#[track_caller]
fn victims_of(rule: Rule, scene: &Scene) -> String {
    let steps = scene.steps(&scene.exocets(), Uniqueness::Unknown);
    let of_rule = steps
        .iter()
        .filter(|it| it.rule() == rule && it.after().is_empty());
    victims(of_rule).to_string()
}

/// Column 8 has 2 only in the target r4c8 and in the base's row.
#[test]
fn a_locked_member_is_in_the_base_or_in_the_rest_of_its_house() {
    let scene = Scene::new(
        "3.......2.8..5..1..269......5.7.4...........8...51..7...9...3...1..4.28.........6",
    );
    assert_eq!(victims_of(Rule::LockedMember, &scene), "2r5c135");
    let near_miss = Scene::new(puzzles::MIRROR_TRAP);
    assert_eq!(victims_of(Rule::LockedMember, &near_miss), "");
}

#[test]
fn a_digits_template_uses_the_base_and_a_target_or_neither() {
    let scene = Scene::new(
        "3.......2.8..7..1...69......5.7.......4.....8...51..7...9...3...1..4..8.2......46",
    );
    assert_eq!(victims_of(Rule::DigitTemplates, &scene), "9r1c7,r5c157");
    let near_miss = Scene::new(puzzles::GOLDEN_NUGGET);
    assert_eq!(victims_of(Rule::DigitTemplates, &near_miss), "");
}

#[test]
fn pair_templates_lay_no_digit_but_the_pair() {
    let scene = Scene::new(puzzles::FRANKEN);
    let mut steps = scene.steps(&scene.exocets(), Uniqueness::Unknown);
    steps.retain(|step| step.rule() == Rule::PairTemplates);
    assert!(
        steps[0]
            .deduction()
            .eliminations
            .contains("4r3c6".parse().unwrap())
    );
    assert_eq!(steps[0].name(), "Franken Exocet (pair-templates)");
    for step in &steps {
        assert!(step.cases().iter().all(|case| case.others().is_empty()));
    }
}

#[test]
fn a_well_filled_grid_has_only_exocets_that_reduce_to_chains() {
    let mut scene = Scene::new(puzzles::SENIOR);
    for placement in scene.true_candidates().iter().step_by(3) {
        scene.position.place(placement);
    }
    let exocets = scene.exocets();
    assert!(!exocets.is_empty());
    assert!(
        exocets
            .iter()
            .all(|it| it.reduces_to_chains(&scene.position))
    );
}
