//! `krakoku verify`.

use std::io::{self, Write};
use std::time::Duration;

use krakoku_explain::json::{SCHEMA, write_escaped};
use krakoku_grid::Deadline;
use krakoku_verify::Record;
use serde_json::json;

use crate::args::{TableFormat, VerifyArgs};
use crate::batch;
use crate::input::{Item, Sources};
use crate::outcome::Outcome;

type Verdict = Result<Verified, Failure>;

struct Verified {
    steps: usize,
    /// What the record also claims.
    unchecked: Vec<&'static str>,
}

struct Failure {
    outcome: Outcome,
    /// As it is printed.
    status: &'static str,
    cause: String,
}

pub(super) fn run(args: &VerifyArgs) -> io::Result<Outcome> {
    let time_limit = args.time_limit;
    let format = args.format;
    let sources = Sources::new(&args.files);
    let extent = sources.extent();
    let records = sources.records(args.encoding.read_options());
    let tally = batch::run(records, extent, args.share, move |item, out| {
        let _span = tracing::info_span!(parent: None, "record", line = item.line).entered();
        let verdict = verify(&item.content, time_limit);
        if let Err(failure) = &verdict {
            out.complain(&format!("{}: {}", item.place(), failure.cause));
            out.tally().note(failure.outcome);
        }
        match format {
            TableFormat::Text => write_text(out, &item, &verdict),
            TableFormat::Json => write_json(out, &item, &verdict),
        }
    })?;
    Ok(tally.verdict())
}

/// `content` is a record's JSON, or why it could not be read.
fn verify(content: &Result<String, String>, time_limit: Duration) -> Verdict {
    let unreadable = |cause: String| Failure {
        outcome: Outcome::BadInput,
        status: "error",
        cause,
    };
    let json = content
        .as_ref()
        .map_err(|cause| unreadable(cause.clone()))?;
    let record = json
        .parse::<Record>()
        .map_err(|error| unreadable(error.to_string()))?;
    record
        .verify(&Deadline::after(time_limit).into())
        .map(|steps| Verified {
            steps,
            unchecked: record.unchecked(),
        })
        .map_err(|rejection| {
            let (outcome, status) = if rejection.is_unfinished() {
                (Outcome::TimedOut, "timeout")
            } else {
                (Outcome::No, "rejected")
            };
            Failure {
                outcome,
                status,
                cause: rejection.to_string(),
            }
        })
}

fn write_text(out: &mut impl Write, item: &Item<String>, verdict: &Verdict) -> io::Result<()> {
    let place = item.place();
    let Verified { steps, unchecked } = match verdict {
        Ok(verified) => verified,
        Err(failure) => return writeln!(out, "{place}: {}", failure.status),
    };
    let plural = if *steps == 1 { "" } else { "s" };
    write!(out, "{place}: verified, {steps} step{plural}")?;
    if !unchecked.is_empty() {
        write!(out, " (not checked: {})", unchecked.join("; "))?;
    }
    writeln!(out)
}

fn write_json(out: &mut impl Write, item: &Item<String>, verdict: &Verdict) -> io::Result<()> {
    let mut record = json!({"schema": SCHEMA, "source": &*item.source, "line": item.line});
    match verdict {
        Ok(Verified { steps, unchecked }) => {
            record["unchecked"] = json!(unchecked);
            record["status"] = json!("verified");
            record["steps_checked"] = json!(steps);
        }
        Err(failure) => {
            record["status"] = json!(failure.status);
            record["error"] = json!(failure.cause);
        }
    }
    write_escaped(&mut *out, &record)?;
    writeln!(out)
}
