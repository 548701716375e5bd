//! What any release wrote must always verify, and open as a position.

use krakoku_api::Puzzle;
use krakoku_record::ENGINE;
use serde_json::json;

use crate::{stored, verdict};

#[test]
fn records_of_schema_1_verify_and_say_what_was_not_checked() {
    let records = stored("schema-1/later-techniques.jsonl");
    for field in ["lent_net", "cases", "guarded", "rank_zero"] {
        let has_it = |record: &serde_json::Value| record["steps"][0].get(field).is_some();
        assert!(records.iter().any(has_it), "{field}");
    }
    for record in records {
        let verdict = verdict(&record).unwrap();
        assert_eq!(verdict["status"], "verified", "{verdict}");
        assert_eq!(
            verdict["unchecked"][0],
            "the names, wording and ratings of the steps"
        );
        assert!(Puzzle::read_one(&record.to_string()).is_ok());
    }
}

/// If this fails because an answer has changed on purpose, raise `ENGINE`, and add the new
/// engine's records as `testdata/README.md` says.
#[test]
fn the_records_of_every_engine_verify_and_those_of_this_one_whole() {
    for engine in 1..=ENGINE {
        for record in stored(&format!("schema-2/engine-{engine}.jsonl")) {
            let verdict = verdict(&record).unwrap();
            assert_eq!(
                verdict["status"], "verified",
                "{verdict} {}",
                record["request"]
            );
            assert!(engine < ENGINE || verdict["unchecked"] == json!([]));
            assert!(Puzzle::read_one(&record.to_string()).is_ok());
        }
    }
}
