//! `verify`: the independent check of a record's proofs, and then the comparison of all the rest.

use krakoku_grid::{Budget, CancelToken, Deadline};
use krakoku_record::{SCHEMA, Verdict, VerdictStatus};
use krakoku_verify::Record;

use crate::options::Verify;
use crate::replay::{self, Mismatch};

/// Checks the JSON of one record, until the time limit is hit or the token is cancelled.
pub fn verify(json: &str, options: Verify, token: &CancelToken) -> VerdictStatus {
    let record: Record = match json.parse() {
        Ok(record) => record,
        Err(error) => {
            return VerdictStatus::Error {
                error: error.to_string(),
            };
        }
    };
    let budget = Budget::from(Deadline::after(options.time_limit)).cancelled_by(token.clone());
    let steps_checked = match record.verify(&budget) {
        Ok(steps) => steps,
        Err(rejection) => {
            let error = rejection.to_string();
            return if rejection.is_unfinished() {
                VerdictStatus::Timeout { error }
            } else {
                VerdictStatus::Rejected { error }
            };
        }
    };
    let unchecked = if options.proofs_only || !replay::is_possible(&record) {
        Ok(record.unchecked())
    } else {
        replay::compare(json, &record, options.time_limit, token)
    };
    match unchecked {
        Ok(unchecked) => VerdictStatus::Verified {
            steps_checked,
            unchecked,
        },
        Err(mismatch) => {
            let error = mismatch.to_string();
            match mismatch {
                Mismatch::Unfinished => VerdictStatus::Timeout { error },
                _ => VerdictStatus::Rejected { error },
            }
        }
    }
}

/// The record of a verdict, which names no file.
pub fn verdict(status: VerdictStatus) -> Verdict {
    Verdict {
        schema: SCHEMA,
        source: None,
        line: None,
        status,
    }
}
