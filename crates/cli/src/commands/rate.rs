//! `krakoku rate`.

use std::io::{self, Write};

use krakoku_grid::Position;
use krakoku_render::plain;
use krakoku_solver::json::{Origin, Writer};
use krakoku_solver::{Links, Report, Solver, Technique};

use super::{ErrorRecord, each_position};
use crate::args::{RateArgs, RateFormat};
use crate::batch::Answer;
use crate::outcome::Outcome;

const COLUMNS: [&str; 8] = ["puzzle", "rating", "technique", "name", "status", "label", "source", "line"];

pub(super) fn run(args: &RateArgs) -> io::Result<Outcome> {
    let (solver, format) = (Solver::new(args.logic.options(Links::Als)), args.format);
    let error: ErrorRecord = match format {
        RateFormat::Text => super::no_record,
        RateFormat::Json => super::json_record,
        RateFormat::Csv => |out, origin, cause| write_row(out, ["", "", "", cause, "error"], origin),
    };
    // A resumed run goes on in a file that has its header.
    if format == RateFormat::Csv && args.input.share.skip == 0 {
        writeln!(io::stdout(), "{}", COLUMNS.join(","))?;
    }
    let tally = each_position(&args.input, error, move |origin, entry, out| {
        let report = solver.rate(&entry.position);
        out.tally().note(report.status.into());
        match format {
            RateFormat::Text => write_text(out, &entry.position, &report, origin.label),
            RateFormat::Json => Writer::start(out, origin, &entry.position)?.finish_rating(&report),
            RateFormat::Csv => {
                let difficulty = report.difficulty.as_ref();
                let rating = difficulty.map(|it| it.rating.to_string()).unwrap_or_default();
                let technique = difficulty.and_then(|it| it.technique).map_or("", Technique::id);
                let name = difficulty.map_or("", |it| &it.name);
                write_row(
                    out,
                    [&entry.position.to_string(), &rating, technique, name, report.status.id()],
                    origin,
                )
            }
        }
    })?;
    Ok(tally.worst)
}

fn write_text(out: &mut Answer<'_>, position: &Position, report: &Report, label: &str) -> io::Result<()> {
    match &report.difficulty {
        Some(difficulty) => write!(out, "{position}\t{}\t{}", difficulty.rating, difficulty.name)?,
        None => write!(out, "{position}\t-\t{}", report.status)?,
    }
    if label.is_empty() { writeln!(out) } else { writeln!(out, "\t{}", plain(label)) }
}

fn write_row(out: &mut Answer<'_>, verdict: [&str; 5], origin: &Origin<'_>) -> io::Result<()> {
    let line = origin.line.to_string();
    let mut row = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    row.write_record(verdict.into_iter().chain([origin.label, origin.source, &line]).map(as_text))?;
    out.write_all(&row.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

/// A field that no spreadsheet runs as a formula, even one that splits the row at semicolons.
fn as_text(field: &str) -> String {
    let guarded = |part: &str| {
        if part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) {
            format!("'{part}")
        } else {
            part.to_owned()
        }
    };
    plain(field).to_string().split(';').map(guarded).collect::<Vec<_>>().join(";")
}
