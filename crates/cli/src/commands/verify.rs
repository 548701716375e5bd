//! `krakoku verify`.

use std::io::{self, Write};

use krakoku_api::{verdict, verify};
use krakoku_grid::CancelToken;
use krakoku_record::{Verdict, VerdictStatus, write_line};

use crate::args::{TableFormat, VerifyArgs};
use crate::batch;
use crate::input::Sources;
use crate::outcome::Outcome;

pub(super) fn run(args: &VerifyArgs) -> io::Result<Outcome> {
    let options = args.request;
    let format = args.format;
    let sources = Sources::new(&args.files);
    let extent = sources.extent();
    let records = sources.records(args.encoding.read_options());
    let tally = batch::run(records, extent, args.share, move |item, out| {
        let _span = tracing::info_span!(parent: None, "record", line = item.line).entered();
        let place = item.place();
        let status = match item.content {
            Ok(json) => verify(&json, options, &CancelToken::new()),
            Err(error) => VerdictStatus::Error { error },
        };
        if let Some((outcome, cause)) = failure(&status) {
            out.complain(&format!("{place}: {cause}"));
            out.tally().note(outcome);
        }
        match format {
            TableFormat::Text => writeln!(out, "{place}: {}", words(&status)),
            TableFormat::Json => {
                let record = Verdict {
                    source: Some(item.source.to_string()),
                    line: Some(item.line),
                    ..verdict(status)
                };
                write_line(out, &record)
            }
        }
    })?;
    Ok(tally.verdict())
}

fn failure(status: &VerdictStatus) -> Option<(Outcome, &str)> {
    match status {
        VerdictStatus::Verified { .. } => None,
        VerdictStatus::Rejected { error } => Some((Outcome::No, error)),
        VerdictStatus::Timeout { error } => Some((Outcome::TimedOut, error)),
        VerdictStatus::Error { error } => Some((Outcome::BadInput, error)),
    }
}

fn words(status: &VerdictStatus) -> String {
    match status {
        VerdictStatus::Verified {
            steps_checked,
            unchecked,
        } => {
            let plural = if *steps_checked == 1 { "" } else { "s" };
            let verified = format!("verified, {steps_checked} step{plural}");
            if unchecked.is_empty() {
                verified
            } else {
                format!("{verified} (not checked: {})", unchecked.join("; "))
            }
        }
        VerdictStatus::Rejected { .. } => String::from("rejected"),
        VerdictStatus::Timeout { .. } => String::from("timeout"),
        VerdictStatus::Error { .. } => String::from("error"),
    }
}
