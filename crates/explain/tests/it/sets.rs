//! Patterns with guardians and counts of rank 0 in the solver, and their records.

use krakoku_solver::{Options, Pattern, Rating, Solver, Status, Step, Technique};
use krakoku_testdata::{lacking, parse, sketch};
use serde_json::json;

use crate::forgery::Genuine;
use crate::records::record;
use crate::solver;

/// Loki, by mith.
const LOKI: &str =
    "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..";
/// Loki, where plain flat nets have run out.
const GUARDIANS_IN_A_NET: &str = concat!(
    ":0000:x:57....9..........8.1.........168..4+2...+1.28.9..2.9416.....2+6....6.9.82.4...41.6..",
    ":178 378 379 398 578 598 778 798:::",
);

fn example(technique: Technique, selections: &str) -> Genuine {
    Genuine::find(selections, &technique.example().to_string(), |_| true)
}

#[test]
fn loki_takes_one_tridagon_and_no_net() {
    let path = Solver::default().solve(&parse(LOKI));
    let count = |technique| {
        path.steps
            .iter()
            .filter(|it| it.technique() == technique)
            .count()
    };
    assert_eq!(path.status, Status::Solved);
    assert_eq!(
        [Technique::Tridagon, Technique::ForcingNet].map(count),
        [1, 0]
    );
    assert_eq!(record(&path)["scale"], Rating::SCALE_VERSION);
}

#[test]
fn deadly_patterns_need_a_unique_solution_and_leave_to_assume_it() {
    let position = Technique::DeadlyPattern.example();
    let steps = solver("deadly-pattern").find(&position).steps;
    assert!(!steps.is_empty() && steps.iter().all(|it| it.deduction().assumes_unique()));

    let mut off = Options::with_techniques([Technique::DeadlyPattern]);
    off.uniqueness = false;
    assert_eq!(Solver::new(off).find(&position).steps, []);
    assert_eq!(
        solver("deadly-pattern")
            .find(&lacking(!position.marks()))
            .steps,
        []
    );
}

#[test]
fn a_tridagon_must_have_its_shape_and_all_its_guardians() {
    let step = example(Technique::Tridagon, "tridagon");
    step.fails_with("/guarded/0/cells/0", json!("r4c9"), "filled cell");
    step.fails_with("/guarded/0/cells/0", json!("r4c1"), "the shape of its form");
    step.fails_with("/guarded/0/form", json!("loop"), "must be one of: tridagon");
    step.fails_with(
        "/guarded/0/guardians",
        json!(["3r8c8"]),
        "without a guardian",
    );
    step.fails_with(
        "/guarded/0/guardians",
        json!(["1r8c8", "2r1c4"]),
        "its guardians are",
    );
    step.fails_with("/guarded", json!([]), "one pattern");
}

/// The first step of these selections, where boxes 1, 2 and 4 have even diagonals of 123.
fn beside_three_boxes(selections: &str, rest: &str) -> Genuine {
    let three_boxes =
        "r1c1:123 r2c2:123 r3c3:123 r1c4:123 r2c5:123 r3c6:123 r4c1:123 r5c2:123 r6c3:123";
    let position = sketch(&format!("{three_boxes} {rest}"));
    Genuine::find(selections, &position.to_string(), |_| true)
}

#[test]
fn a_tridagon_must_be_odd() {
    let step = beside_three_boxes("tridagon", "r4c6:1234 r5c5:123 r6c4:123");
    let even = "r1c1 r2c2 r3c3 r1c4 r2c5 r3c6 r4c1 r5c2 r6c3 r4c4 r5c5 r6c6";
    let cells = even.split(' ').collect();
    step.fails_with("/guarded/0/cells", cells, "the shape of its form");
}

#[test]
fn a_remote_triples_guardians_are_one_digit_in_the_triple() {
    let step = beside_three_boxes("tridagon:remote-triple", "r4c6:123 r6c4:123 r2c2:23");
    assert_eq!(
        step.field("/guarded/0/guardians"),
        &json!(["1r2c5", "1r5c2"])
    );
    let of_one_cell = json!(["2r2c2", "3r2c2"]);
    step.fails_with("/guarded/0/guardians", of_one_cell, "its guardians are");
}

#[test]
fn a_deadly_pattern_must_be_deadly() {
    let step = example(Technique::DeadlyPattern, "deadly-pattern:loop:direct");
    let mut fewer = step.field("/deadly/0").as_array().unwrap().clone();
    fewer.pop();
    step.fails_with("/deadly/0", fewer.into(), "deadly");
    step.fails_with(
        "/guarded/0/guardians",
        json!(["4r2c1"]),
        "its guardians are",
    );
    step.fails_with("/guarded/0/form", json!("inner"), "the shape of its form");
}

#[test]
fn a_chain_must_lead_from_each_guardian() {
    let step = example(Technique::DeadlyPattern, "deadly-pattern:kraken");
    let first_chain = step.field("/chains/0");
    step.fails_with("/chains", json!([first_chain]), "its chains do not fit");
}

#[test]
fn an_oddagon_must_be_an_odd_ring() {
    let step = example(Technique::Oddagon, "oddagon");
    let mut even = step.field("/guarded/0/cells").as_array().unwrap().clone();
    even.pop();
    step.fails_with("/guarded/0/cells", even.into(), "the shape of its form");
}

#[test]
fn a_count_must_be_even_and_cover_its_truths() {
    let step = example(Technique::Msls, "msls");
    step.fails_with(
        "/rank_zero/links/0",
        step.field("/rank_zero/links/1").clone(),
        "15 links for 16",
    );
    step.fails_with("/rank_zero/links/0", json!("9r1"), "do not cover");
    step.fails_with("/rank_zero/pivots", json!(["r1c1"]), "no pivots");

    let sk_loop = example(Technique::SkLoop, "sk-loop");
    sk_loop.fails_with(
        "/rank_zero/pivots/0",
        json!("r1c1"),
        "a rectangle in four boxes",
    );
    sk_loop.fails_with("/technique", json!("fireworks"), "with two wings");
}

#[test]
fn a_net_that_uses_guardians_has_the_tridagons_truths() {
    let is_net = |step: &Step| step.technique() == Technique::ForcingNet;
    let step = Genuine::find("forcing-net,tridagon", GUARDIANS_IN_A_NET, is_net);
    assert_eq!(step.field("/name"), "Forcing Net through a Tridagon");
    assert_eq!(step.field("/assumes_unique"), false);
    let truths = step.field("/truths").as_array().unwrap();
    let of_pattern = step.field("/guarded/0/truths").as_array().unwrap();
    assert!(of_pattern.iter().all(|truth| truths.contains(truth)));
    step.fails_with("/guarded", json!([]), "no pattern shows that");
}
