//! What the first release wrote must always verify.

use std::collections::BTreeSet;

use krakoku_testdata::parse;
use krakoku_verify::grid::{Candidate, Position};
use krakoku_verify::known_techniques;
use serde_json::Value;

use crate::story::{Story, stored, verify};

fn steps(record: &Value) -> &[Value] {
    record["steps"].as_array().unwrap()
}

#[test]
fn every_stored_record_verifies() {
    for file in [
        "find.jsonl",
        "hint.jsonl",
        "solve.jsonl",
        "techniques.jsonl",
    ] {
        for (line, record) in (1..).zip(stored(file)) {
            assert_eq!(verify(&record), Ok(steps(&record).len()), "{file}:{line}");
        }
    }
}

#[test]
fn every_technique_of_the_first_release_is_known_and_stored() {
    let records = stored("techniques.jsonl");
    let all_steps = records.iter().flat_map(steps);
    let ids: BTreeSet<&str> = all_steps
        .map(|step| step["technique"].as_str().unwrap())
        .collect();
    assert_eq!(ids.len(), 32);
    assert!(ids.is_subset(&known_techniques().collect()));
}

/// The last record is the path of `testdata/kraken.txt`. Its step 63 is a Swordfish that does not
/// list 1r8c6, since a step that had removed it was dropped from the path.
#[test]
fn a_stale_step_verifies_with_or_without_the_victim_that_it_omits() {
    let mut record = stored("techniques.jsonl").pop().unwrap();
    let mut position: Position = parse(record["position"].as_str().unwrap());
    for step in &steps(&record)[..62] {
        let candidates = |field: &str| {
            let names = step[field].as_array().unwrap().iter();
            Vec::from_iter(names.map(|name| parse::<Candidate>(name.as_str().unwrap())))
        };
        candidates("eliminations")
            .into_iter()
            .for_each(|it| position.eliminate(it));
        candidates("placements")
            .into_iter()
            .for_each(|it| position.place(it));
    }
    let step = steps(&record)[62].clone();
    let story = Story { position, step };
    assert!(!story.step["eliminations"].to_string().contains("1r8c6"));
    story.holds().add("/eliminations", "1r8c6").holds();

    record["steps"][62]["technique"] = "x-chain".into();
    assert!(verify(&record).unwrap_err().starts_with("step 63: "));
}
