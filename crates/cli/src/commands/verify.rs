//! `krakoku verify`.

use std::io::{self, Write};

use krakoku_solver::json::{SCHEMA, Saved, write_escaped};
use serde_json::{Value, json};

use crate::args::{TableFormat, VerifyArgs};
use crate::batch;
use crate::input::Sources;
use crate::outcome::Outcome;

pub(super) fn run(args: &VerifyArgs) -> io::Result<Outcome> {
    let (time_limit, format) = (args.time_limit, args.format);
    let sources = Sources::new(&args.files);
    let extent = sources.extent();
    let tally = batch::run(
        sources.records(args.encoding.read_options()),
        extent,
        args.share,
        move |item, out| {
            let saved = item
                .content
                .as_ref()
                .map_err(String::clone)
                .and_then(|line| line.parse::<Saved>().map_err(|error| error.to_string()));
            let verdict = match saved.map(|saved| saved.verify(Some(time_limit))) {
                Ok(Ok(steps)) => Ok(steps),
                Ok(Err(fault)) if fault.is_timeout() => {
                    Err((Outcome::TimedOut, "timeout", fault.to_string()))
                }
                Ok(Err(fault)) => Err((Outcome::No, "rejected", fault.to_string())),
                Err(cause) => Err((Outcome::BadInput, "error", cause)),
            };
            if let Err((outcome, _, cause)) = &verdict {
                out.complain(&format!("{}: {cause}", item.place()));
                out.tally().note(*outcome);
            }
            let (source, line) = (&*item.source, item.line);
            match (format, verdict) {
                (TableFormat::Text, Ok(steps)) => {
                    writeln!(
                        out,
                        "{}: verified, {steps} step{}",
                        item.place(),
                        if steps == 1 { "" } else { "s" }
                    )
                }
                (TableFormat::Text, Err((_, status, _))) => {
                    writeln!(out, "{}: {status}", item.place())
                }
                (TableFormat::Json, Ok(steps)) => {
                    let record = json!({
                        "schema": SCHEMA, "source": source, "line": line, "status": "verified", "steps_checked": steps
                    });
                    write_record(out, &record)
                }
                (TableFormat::Json, Err((_, status, cause))) => {
                    let record = json!({
                        "schema": SCHEMA, "source": source, "line": line, "status": status, "error": cause
                    });
                    write_record(out, &record)
                }
            }
        },
    )?;
    Ok(tally.worst)
}

fn write_record(out: &mut impl Write, record: &Value) -> io::Result<()> {
    write_escaped(&mut *out, record)?;
    writeln!(out)
}
