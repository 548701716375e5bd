//! `krakoku techniques`.

use std::io::{self, Write};

use krakoku_explain::json::SCHEMA;
use krakoku_solver::{Family, Technique};
use serde_json::json;

use crate::args::{TableFormat, TechniquesArgs};
use crate::message::print;
use crate::outcome::Outcome;

pub(super) fn run(args: &TechniquesArgs) -> io::Result<Outcome> {
    let mut out = Vec::new();
    for technique in Technique::ALL {
        let family = technique.family().map(Family::id);
        let summary = technique.summary();
        let names: Vec<&str> = technique.everyday_names().collect();
        match args.format {
            TableFormat::Text => {
                write!(
                    out,
                    "{technique:<20} {:<7} {summary}",
                    family.unwrap_or_default()
                )?;
                if !names.is_empty() {
                    write!(out, " [{}]", names.join(", "))?;
                }
                writeln!(out)?;
            }
            TableFormat::Json => {
                writeln!(
                    out,
                    "{}",
                    json!({"schema": SCHEMA, "id": technique.id(), "family": family, "summary": summary, "names": names})
                )?;
            }
        }
    }
    print(out).map(|()| Outcome::Yes)
}
