//! No field of a record can be false while `verify` says that all of it holds.

use std::collections::BTreeMap;

use fastrand::Rng;
use krakoku_record::ENGINE;
use serde_json::{Value, json};

use crate::{PUZZLE, call, stored, verdict};

const SEED: u64 = 0x5eed_f00d;

/// These say where the input came from, and claim nothing about the puzzle.
const ORIGIN_FIELDS: [&str; 3] = ["/source", "/line", "/label"];

/// Another request can have the same answer, and is then no forgery. It has a test of its own.
const REQUEST_FIELD: &str = "/request";

/// Notes the pointer of each value within this one, under a name that leaves out the indices.
fn find_fields(value: &Value, pointer: &str, name: &str, found: &mut Vec<(String, String)>) {
    let children: Vec<(String, &str, &Value)> = match value {
        Value::Object(fields) => fields
            .iter()
            .map(|(key, it)| (key.clone(), &**key, it))
            .collect(),
        Value::Array(items) => (0..)
            .zip(items)
            .map(|(index, it): (u32, _)| (index.to_string(), "*", it))
            .collect(),
        _ => Vec::new(),
    };
    for (key, shown, child) in children {
        let (pointer, name) = (format!("{pointer}/{key}"), format!("{name}/{shown}"));
        find_fields(child, &pointer, &name, found);
        found.push((name, pointer));
    }
}

/// Another value of the same type. A digit in a name becomes the next one, so that the name can
/// still be read.
fn altered(value: &Value, random: &mut Rng) -> Option<Value> {
    Some(match value {
        Value::Bool(flag) => json!(!flag),
        Value::Number(number) => json!(number.as_f64()? as u64 % 9 + 1),
        Value::String(text) => {
            let digits = Vec::from_iter(text.match_indices(|it| matches!(it, '1'..='9')));
            let mut text = text.clone();
            match random.choice(digits) {
                Some((at, digit)) => {
                    let next = digit.parse::<u8>().ok()? % 9 + 1;
                    text.replace_range(at..=at, &next.to_string());
                }
                None => text.push('s'),
            }
            json!(text)
        }
        Value::Array(items) => json!(items.split_last()?.1),
        Value::Object(_) | Value::Null => return None,
    })
}

fn holds_whole(record: &Value) -> bool {
    verdict(record).is_ok_and(|it| it["status"] == "verified" && it["unchecked"] == json!([]))
}

#[test]
fn every_field_is_checked() {
    let mut random = Rng::with_seed(SEED);
    let records = stored(&format!("schema-2/engine-{ENGINE}.jsonl"));
    let mut places_by_name: BTreeMap<String, Vec<(&Value, String)>> = BTreeMap::new();
    for record in &records {
        let mut found = Vec::new();
        find_fields(record, "", "", &mut found);
        for (name, pointer) in found {
            places_by_name
                .entry(name)
                .or_default()
                .push((record, pointer));
        }
    }
    places_by_name
        .retain(|name, _| !ORIGIN_FIELDS.contains(&&**name) && !name.starts_with(REQUEST_FIELD));
    assert!(places_by_name.len() > 100, "{}", places_by_name.len());

    for places in places_by_name.values() {
        let (record, pointer) = random.choice(places).unwrap();
        let mut forged = (*record).clone();
        let field = forged.pointer_mut(pointer).unwrap();
        if let Some(other) = altered(field, &mut random) {
            *field = other;
            assert!(!holds_whole(&forged), "{pointer} of {}", record["request"]);
        }
    }
}

#[test]
fn a_forged_name_wording_or_rating_is_rejected_by_name() {
    let record = call("solve", "{}", PUZZLE).unwrap();
    assert!(holds_whole(&record));
    for (pointer, value, cause) in [
        ("/steps/0/name", json!("Jellyfish"), "step 1: its `name`"),
        ("/steps/0/notation", json!("r1c1"), "step 1: its `notation`"),
        ("/steps/1/words", json!("Guess."), "step 2: its `words`"),
        ("/steps/0/rating", json!(11.9), "step 1: its `rating`"),
        ("/rating", json!(11.9), "its `rating`"),
        ("/hardest", json!("Exocet"), "its `hardest`"),
        ("/scale", json!(9), "its `scale`"),
        ("/request", json!(["solve", "--technique=basics"]), "step"),
        ("/request", json!(["solve", "--help"]), "its `request`"),
        ("/request", json!(["rate"]), "its `request`"),
    ] {
        let mut forged = record.clone();
        *forged.pointer_mut(pointer).unwrap() = value;
        let verdict = verdict(&forged).unwrap();
        assert_eq!(verdict["status"], "rejected", "{pointer}");
        assert!(
            verdict["error"].as_str().unwrap().contains(cause),
            "{verdict}"
        );

        let by_proofs = call("verify", r#"{"proofs_only": true}"#, &forged.to_string()).unwrap();
        assert_eq!(by_proofs["status"], "verified");
        assert_ne!(by_proofs["unchecked"], json!([]));
    }
}

#[test]
fn a_claim_that_no_step_exists_is_checked() {
    let mut record = call("hint", r#"{"technique": "basics"}"#, PUZZLE).unwrap();
    assert_eq!(record["status"], "none");
    assert!(holds_whole(&record));
    record["request"] = json!(["hint"]);
    assert_eq!(verdict(&record).unwrap()["status"], "rejected");
}

#[test]
fn a_listing_may_keep_only_some_of_its_steps() {
    let mut record = call("find", r#"{"technique": "chains"}"#, PUZZLE).unwrap();
    record["steps"].as_array_mut().unwrap().remove(0);
    let unchecked = &verdict(&record).unwrap()["unchecked"];
    assert_eq!(*unchecked, json!(["that the list of steps is complete"]));
}

#[test]
fn a_listing_may_not_repeat_or_reorder_its_steps() {
    let record = call("find", r#"{"technique": "chains"}"#, PUZZLE).unwrap();
    let (first, second) = (&record["steps"][0], &record["steps"][1]);
    for steps in [json!([first, first]), json!([second, first])] {
        let mut forged = record.clone();
        forged["steps"] = steps;
        assert_eq!(verdict(&forged).unwrap()["status"], "rejected");
    }
}

#[test]
fn an_added_field_is_said_to_be_unchecked() {
    let mut record = call("hint", "{}", &format!("{PUZZLE} # a label")).unwrap();
    assert!(holds_whole(&record));
    record["depth"] = json!(3);
    let unchecked = &verdict(&record).unwrap()["unchecked"];
    assert_eq!(*unchecked, json!(["the fields that were added to it"]));
}
