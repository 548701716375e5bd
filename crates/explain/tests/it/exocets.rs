//! Exocets in the solver: their groups of steps, their links in nets, and their records.

use krakoku_explain::Evidence;
use krakoku_explain::StepGroup;
use krakoku_explain::evidence::{CandidateRole, HouseRole};
use krakoku_solver::exocet::Rule;
use krakoku_solver::{Finding, Pattern, Step, Technique};
use krakoku_testdata::{parse, puzzles, settled};
use serde_json::json;

use crate::forgery::Genuine;
use crate::solver;

const MANY_RULES: &str =
    "39..5...2.8..7..1...69....5.5.7.4...7.......8...51..7...9...3...1..43.8.2.......6";
const WEAK: &str =
    "3.......2.8..7..1...69......5.7.41...7....5.8....1..7...9...3......46.8.2.......6";
const FRANKEN: &str =
    ".7.....39.....1..5..3.5.8.2.4.59...6.....2...1..........9.8..53.2....6..4..7.....";
const RULES_IN_TURN: &str =
    ".......37.....1..5..3.5.8.9..5.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";
/// No flat net exists here but one through the exocet.
const NET_THROUGH_EXOCET: &str = concat!(
    ":0000:x:.......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7...9.",
    ":717 221 239 379 184:::",
);

fn has_rule(step: &Step, rule: Rule) -> bool {
    matches!(step.finding(), Finding::Exocet(found) if found.rule() == rule)
}

#[test]
fn each_base_and_targets_is_listed_once() {
    let mut repeats = 0;
    for position in puzzles().into_iter().map(settled) {
        let listed = solver("exocet").find(&position).exocets;
        let key = |it: &krakoku_exocet::Exocet| (it.base(), it.target_cells());
        let all = krakoku_exocet::exocets(&position);
        for exocet in &listed {
            assert_eq!(listed.iter().filter(|it| key(it) == key(exocet)).count(), 1);
            repeats += all.iter().filter(|it| key(it) == key(exocet)).count() - 1;
        }
    }
    assert!(repeats > 0);
}

#[test]
fn the_steps_of_one_pattern_make_one_group() {
    let position = parse(MANY_RULES);
    let steps = solver("exocet").find(&position).steps;
    let groups = StepGroup::of_listing(&steps);
    assert_eq!((groups.len(), groups[0].steps().len()), (1, steps.len()));
    assert_eq!(
        groups[0]
            .diagram(&position)
            .with_role(CandidateRole::Eliminated),
        groups[0].conclusions().eliminations
    );

    let others = solver("basics").find(&position).steps;
    assert_eq!(StepGroup::of_listing(&others).len(), others.len());
}

#[test]
fn the_picture_has_each_cover_house_that_the_words_name() {
    let position = parse(MANY_RULES);
    let steps = solver("exocet").find(&position).steps;
    let step = steps
        .iter()
        .find(|it| has_rule(it, Rule::KnownFish))
        .unwrap();
    assert!(Evidence::of(step).explanation().contains("r17c8b3"));

    let houses = Evidence::of(step).diagram(&position).houses;
    let mut covers = houses.iter().filter(|it| it.role == HouseRole::CoverLine);
    let of_six = covers.find(|it| it.digits.to_string() == "6").unwrap();
    assert_eq!(of_six.houses.to_string(), "r17c8b3");
}

#[test]
fn a_digits_own_cross_lines_must_force_it() {
    let step = Genuine::find("exocet:franken", FRANKEN, |_| true);
    step.fails_with(
        "/exocet/cross_lines_by_digit/1",
        json!(["r3", "b5"]),
        "do not force 1",
    );
    step.fails_with(
        "/exocet/cover_houses/1",
        json!(["c2"]),
        "do not cover the S cells of 1",
    );
    step.fails_with(
        "/exocet/variant",
        json!("mutant"),
        "do not make its variant",
    );
    step.fails_with("/exocet/forced_digits", json!({}), "7 is a forced digit");
    step.fails_with(
        "/exocet/s_cells",
        json!([]),
        "do not divide its cross-lines",
    );
}

#[test]
fn an_exocet_has_no_part_of_another_form() {
    let mirror_nodes = || json!({"r1c1": ["r9c9"]});
    let franken = Genuine::find("exocet:franken", FRANKEN, |_| true);
    franken.fails_with(
        "/exocet/mirror_nodes",
        mirror_nodes(),
        "has mirror nodes or zones",
    );
    franken.fails_with(
        "/exocet/forced_digits",
        json!({"2": "b5", "7": "c5"}),
        "2 has no cross-lines",
    );
    franken.fails_with(
        "/exocet/cover_houses",
        json!({"3": ["r1"]}),
        "3 has no cross-lines",
    );

    let weak = Genuine::find("exocet:z-zone", WEAK, |_| true);
    weak.fails_with(
        "/exocet/mirror_nodes",
        mirror_nodes(),
        "not those of its targets",
    );
    weak.fails_with(
        "/exocet/cover_houses",
        json!({"2": ["r1"]}),
        "has no cover houses",
    );
}

#[test]
fn a_weak_exocet_must_have_its_zones() {
    let step = Genuine::find("exocet:z-zone", WEAK, |_| true);
    step.fails_with("/exocet/zones/z", json!(["r1c4", "r1c6"]), "is no Z zone");
    step.fails_with("/exocet/zones/y", json!(["r9c2"]), "is no Y cell");
    step.fails_with("/exocet/zones/w", json!([]), "its W zone is");
    step.fails_with("/exocet/rule", json!("w-zone"), "does not eliminate 5r2c6");
    step.fails_with(
        "/exocet/rule",
        json!("target-foreign"),
        "has rules of its own",
    );
    step.fails_with("/exocet/variant", json!("junior"), "the cover houses of 2");
}

#[test]
fn a_step_can_build_only_on_false_candidates_that_are_there() {
    let is_later =
        |it: &Step| matches!(it.finding(), Finding::Exocet(it) if !it.after().is_empty());
    let step = Genuine::find("exocet", RULES_IN_TURN, is_later);
    step.fails_with("/exocet/after", json!(["3r1c1"]), "it can build only on");
    step.fails_with("/exocet/after", json!(["6r1c1"]), "which is in a solution");
    step.fails_with("/truths", json!(["r1c7", "r2c7"]), "prove");
}

#[test]
fn an_overlay_rests_on_its_base_and_its_digits() {
    let step = Genuine::find("exocet-overlay", WEAK, |_| true);
    step.fails_with("/overlay/base", json!(["r1c2", "r2c3"]), "two empty cells");
    step.fails_with("/overlay/digits", json!([1, 2, 3]), "three or four digits");
    let mut truths = step.field("/truths").as_array().unwrap().clone();
    truths.push(json!("r9c2"));
    step.fails_with("/truths", truths.into(), "does not use its truth r9c2");
}

#[test]
fn a_flat_net_through_an_exocet_comes_before_a_nested_one() {
    let position = parse(NET_THROUGH_EXOCET);
    let without = solver("forcing-net").hint(&position);
    assert_eq!(without.steps[0].name(), "Nested Forcing Net");

    let is_net = |step: &Step| step.technique() == Technique::ForcingNet;
    let step = Genuine::find("forcing-net,exocet", NET_THROUGH_EXOCET, is_net);
    assert_eq!(step.field("/name"), "Forcing Net through an Exocet");
    let assumption = step.field("/net/assume");
    let invented = json!({"cause": assumption, "victim": "2r7c4"});
    step.fails_with("/net/then/0", invented, "no pattern shows that");
    step.fails_with("/net/emptied", json!([]), "no pattern shows that one of");
    step.fails_with("/exocet", json!(null), "no pattern shows that");
}
