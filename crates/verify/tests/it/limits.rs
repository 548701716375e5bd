//! What is too large is refused as it is read. The numbers are those of docs/verify.md.

use krakoku_verify::Record;
use serde_json::{Map, Value, json};

use crate::story::{Story, assert_rejected, verify};

fn story() -> Story {
    Story::new("naked-single", "r1c1: 1r1c1", "").list("/placements", "1r1c1")
}

fn is_read(record: &Value) -> bool {
    record.to_string().parse::<Record>().is_ok()
}

/// Asserts that a record with so many items is read, and one with one more is not.
#[track_caller]
fn assert_limit(most: usize, item: Value, record: impl Fn(Value) -> Value) {
    assert!(is_read(&record(vec![item.clone(); most].into())));
    let cause = format!("a list is over the limit of {most} items");
    assert_rejected(&record(vec![item; most + 1].into()), &cause);
}

#[test]
fn each_list_of_a_step_has_a_limit() {
    let step = |pointer, value| story().set(pointer, value).record();
    assert_limit(729, json!("1r1c1"), |list| step("/eliminations", list));
    assert_limit(81, json!([]), |list| step("/chains", list));
    assert_limit(1458, json!([]), |list| step("/chains", json!([list])));
    assert_limit(256, json!([]), |list| step("/deadly", list));
    assert_limit(64, json!({}), |list| {
        step("/exocet", json!({"partners": list}))
    });
    assert_limit(729, json!({"node": [], "truth": "r1c1"}), |list| {
        step(
            "/net",
            json!({"assume": "1r1c1", "then": list, "emptied": "r1c1"}),
        )
    });
}

#[test]
fn each_list_of_a_record_has_a_limit() {
    let record = |field: &str, value| {
        let mut record = story().record();
        record[field] = value;
        record
    };
    assert_limit(162, json!({"placed": "1r1c1"}), |list| {
        record("mistakes", list)
    });
    assert_limit(16_384, json!({}), |list| record("exocets", list));

    let counts = Map::from_iter((0..200_000).map(|key: u32| (key.to_string(), json!(1))));
    assert_rejected(
        &record("counts", counts.into()),
        "over the limit of 1048576 bytes",
    );
}

#[test]
fn a_step_has_a_limit_in_bytes() {
    let padded = |size: usize| {
        let bare = story().set("/notation", json!("")).step.to_string().len();
        story()
            .set("/notation", json!("x".repeat(size - bare)))
            .record()
    };
    assert_eq!(verify(&padded(1 << 20)), Ok(1));

    let record = padded((1 << 20) + 1);
    let start = record.to_string().find("\"steps\":[").unwrap() + "\"steps\":[{".len();
    let cause = format!("character {start}: this part is over the limit of 1048576 bytes");
    assert_rejected(&record, &cause);
}

#[test]
fn long_text_is_neither_parsed_nor_quoted() {
    story()
        .list("/truths", &"x".repeat(8193))
        .fails("a string is over the limit of 8192 bytes");

    let mut record = story().record();
    record["status"] = json!("x".repeat(100_000));
    assert!(verify(&record).unwrap_err().len() < 300);
}

#[test]
fn deep_nesting_is_refused() {
    let depth = 10_000;
    let opening = r#"{"assume":"1r1c1","emptied":"r1c1","then":["#.repeat(depth);
    let net = opening + &"]}".repeat(depth);
    let record = story().set("/net", json!("NET")).record().to_string();
    let error = record
        .replace("\"NET\"", &net)
        .parse::<Record>()
        .unwrap_err();
    assert!(
        error.to_string().ends_with("recursion limit exceeded"),
        "{error}"
    );
}
