//! The calls that search for nothing: the list of techniques, and the check of a record.

use std::time::Duration;

use krakoku_explain::json::SCHEMA;
use krakoku_grid::Deadline;
use krakoku_solver::{Family, Technique};
use krakoku_verify::Record;
use serde_json::{Value, json};

use crate::error::Error;
use crate::keywords::Keywords;

const USUAL_TIME_TO_VERIFY: Duration = Duration::from_secs(60);

/// The records of `krakoku techniques`, in the default order.
pub fn techniques() -> Vec<Value> {
    let record = |technique: &Technique| {
        json!({
            "schema": SCHEMA,
            "id": technique.id(),
            "family": technique.family().map(Family::id),
            "summary": technique.summary(),
            "names": Vec::from_iter(technique.everyday_names()),
        })
    };
    Technique::ALL.iter().map(record).collect()
}

/// Checks a JSON record. The verdict's `status` is `verified` with `steps_checked` and
/// `unchecked`, or else `rejected` or `timeout` with an `error`. The one option is `time_limit`.
///
/// # Errors
/// If the text is no record of steps.
pub fn verify(record: &str, mut keywords: Keywords) -> Result<Value, Error> {
    let time_limit = keywords.seconds("time_limit")?;
    keywords.finish()?;
    let record: Record = record.parse().map_err(Error::new)?;
    let deadline = Deadline::after(time_limit.unwrap_or(USUAL_TIME_TO_VERIFY));
    Ok(match record.verify(&deadline.into()) {
        Ok(steps) => json!({
            "schema": SCHEMA,
            "status": "verified",
            "steps_checked": steps,
            "unchecked": record.unchecked(),
        }),
        Err(rejection) => {
            let status = if rejection.is_unfinished() {
                "timeout"
            } else {
                "rejected"
            };
            json!({"schema": SCHEMA, "status": status, "error": rejection.to_string()})
        }
    })
}
