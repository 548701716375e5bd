//! A stored record verifies, and a forged one does not.

use std::collections::BTreeSet;

use krakoku_explain::evidence::Notation;
use krakoku_explain::record::{head, write_report};
use krakoku_grid::Budget;
use krakoku_proof::Fault;
use krakoku_record::Origin;
use krakoku_solver::{Report, Step, Technique};
use krakoku_testdata::{kraken, settled, solution};
use krakoku_verify::{Record, Rejection, StepFault};
use serde_json::{Value, json};

use crate::solver;

fn path() -> Report {
    solver("basics,kraken-fish").solve(&kraken())
}

pub(crate) fn record(report: &Report) -> Value {
    let mut line = Vec::new();
    let origin = Origin {
        source: "test".into(),
        line: 1,
        label: String::new(),
    };
    let head = head(origin, Vec::new(), report.position);
    write_report(&mut line, &head, report, Notation::Eureka).unwrap();
    serde_json::from_slice(&line).unwrap()
}

pub(crate) fn verify(record: &Value) -> Result<usize, Rejection> {
    record
        .to_string()
        .parse::<Record>()
        .unwrap()
        .verify(&Budget::UNLIMITED)
}

/// Why the path's record is rejected once it is forged.
fn forged(forge: impl FnOnce(&mut Value)) -> Rejection {
    let mut record = record(&path());
    forge(&mut record);
    verify(&record).unwrap_err()
}

#[test]
fn true_records_verify() {
    for report in [
        path(),
        solver("basics").solve(&kraken()),
        solver("all").find(&settled(kraken())),
    ] {
        assert_eq!(verify(&record(&report)), Ok(report.steps.len()));
    }
}

#[test]
fn a_forged_step_is_named() {
    let report = path();
    let at = report
        .steps
        .iter()
        .position(|step| step.technique() == Technique::KrakenFish)
        .unwrap();
    let (position, _) = report.walk().nth(at).unwrap();
    let right = (solution(&position) & position.live()).first().unwrap();
    let wrong = (position.live() - solution(&position)).first().unwrap();
    let fault =
        |field: &str, value: Value| match forged(|record| record["steps"][at][field] = value) {
            Rejection::Step {
                number,
                fault: StepFault::Proof(fault),
                ..
            } if number == at + 1 => fault,
            other => panic!("{other}"),
        };
    assert!(matches!(
        fault("truths", json!([])),
        Fault::UnprovenElimination(_)
    ));
    assert_eq!(
        fault("eliminations", json!([right.name()])),
        Fault::UnprovenElimination(right)
    );
    assert_eq!(
        fault("placements", json!([wrong.name()])),
        Fault::UnprovenPlacement(wrong)
    );
    assert_eq!(fault("eliminations", json!([])), Fault::NoConclusion);
}

#[test]
fn the_verifier_knows_every_technique_and_no_other() {
    let ids: BTreeSet<&str> = Technique::ALL
        .iter()
        .map(|technique| technique.id())
        .collect();
    assert_eq!(ids, krakoku_verify::known_techniques().collect());
}

#[test]
fn a_false_story_is_rejected_though_its_proof_holds() {
    let unknown = forged(|record| record["steps"][0]["technique"] = json!("hunch"));
    assert_eq!(
        unknown.to_string(),
        "step 1: \"hunch\" is no known technique"
    );

    let is_kraken = |step: &Step| step.technique() == Technique::KrakenFish;
    let at = path().steps.iter().position(is_kraken).unwrap();
    let without_chains = forged(|record| record["steps"][at]["chains"] = json!([]));
    let Rejection::Step { number, fault, .. } = without_chains else {
        panic!("{without_chains}")
    };
    assert_eq!(number, at + 1);
    assert!(matches!(fault, StepFault::Chains(_)), "{fault}");
}

#[test]
fn a_false_claim_of_uniqueness_is_rejected() {
    assert!(matches!(
        forged(|record| record["steps"][0]["assumes_unique"] = json!(true)),
        Rejection::Step {
            number: 1,
            fault: StepFault::Uniqueness,
            ..
        }
    ));
    assert!(matches!(
        forged(|record| record["steps"][0]["deadly"] = json!([["1r1c1"]])),
        Rejection::Step {
            number: 1,
            fault: StepFault::Uniqueness,
            ..
        }
    ));
}

#[test]
fn a_path_that_falls_short_of_its_end_is_rejected() {
    assert_eq!(
        forged(|record| drop(record["steps"].as_array_mut().unwrap().pop())),
        Rejection::EndPosition
    );
}

#[test]
fn an_untrue_status_is_rejected() {
    for status in ["stuck", "no-solution", "several-solutions", "none"] {
        assert!(
            matches!(
                forged(|record| record["status"] = json!(status)),
                Rejection::Status(_)
            ),
            "{status}"
        );
    }
    let mut stuck = record(&solver("basics").solve(&kraken()));
    stuck["status"] = json!("solved");
    assert!(matches!(verify(&stuck), Err(Rejection::Status(_))));
}
