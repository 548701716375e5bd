//! `krakoku rate`.

use std::io::{self, Write};

use krakoku_grid::Position;
use krakoku_render::plain;
use krakoku_solver::json::{Origin, Writer};
use krakoku_solver::{Rating, Report, Solver, Task, Technique};

use super::positions::{each_position, json_record};
use crate::args::{ExtraColumn, RateArgs, RateFormat};
use crate::batch::Answer;
use crate::outcome::Outcome;

const COLUMNS: [&str; 8] = [
    "puzzle",
    "rating",
    "technique",
    "name",
    "status",
    "label",
    "source",
    "line",
];

/// Room for most rows of CSV.
const USUAL_ROW_BYTES: usize = 256;

pub(super) fn run(args: &RateArgs) -> anyhow::Result<Outcome> {
    anyhow::ensure!(
        args.columns.is_empty() || args.format == RateFormat::Csv,
        "--columns needs --format csv"
    );
    let solver = Solver::new(args.logic.options(Task::Solve));
    let format = args.format;
    let table = Table {
        extra: args.columns.clone(),
        // A resumed run goes on in a file that has its header.
        has_header: format == RateFormat::Csv && !args.no_header && args.input.share.skip == 0,
    };
    let (of_errors, of_ratings) = (table.clone(), table.clone());
    let error = move |out: &mut Answer<'_>, origin: &Origin<'_>, cause: &str| match format {
        RateFormat::Text => Ok(()),
        RateFormat::Json => json_record(out, origin, cause),
        RateFormat::Csv => of_errors.write_row(out, ["", "", "", cause, "error"], origin),
    };
    let tally = each_position(&args.input, error, move |origin, entry, out| {
        let report = solver.rate(&entry.position);
        out.tally().note(report.status.into());
        match format {
            RateFormat::Text => write_text(out, &entry.position, &report, origin.label),
            RateFormat::Json => Writer::start(out, origin, &entry.position)?.finish_rating(&report),
            RateFormat::Csv => {
                let difficulty = report.difficulty.as_ref();
                let rating = difficulty
                    .map(|it| it.rating.to_string())
                    .unwrap_or_default();
                let technique = difficulty
                    .and_then(|it| it.technique)
                    .map_or("", Technique::id);
                let name = difficulty.map_or("", |it| &it.name);
                of_ratings.write_row(
                    out,
                    [
                        &entry.position.to_string(),
                        &rating,
                        technique,
                        name,
                        report.status.id(),
                    ],
                    origin,
                )
            }
        }
    })?;
    // A table without rows, such as that of an empty shard, still names its columns.
    if table.has_header && tally.answered == 0 && tally.worst != Outcome::Interrupted {
        table.write_header(&mut io::stdout())?;
    }
    Ok(tally.worst)
}

fn write_text(
    out: &mut Answer<'_>,
    position: &Position,
    report: &Report,
    label: &str,
) -> io::Result<()> {
    match &report.difficulty {
        Some(difficulty) => write!(
            out,
            "{position}\t{}\t{}",
            difficulty.rating, difficulty.name
        )?,
        None => write!(out, "{position}\t-\t{}", report.status)?,
    }
    if label.is_empty() {
        writeln!(out)
    } else {
        writeln!(out, "\t{}", plain(label))
    }
}

/// The layout of the CSV.
#[derive(Clone)]
struct Table {
    extra: Vec<ExtraColumn>,
    has_header: bool,
}

impl Table {
    fn write_header(&self, out: &mut impl Write) -> io::Result<()> {
        let extra = self.extra.iter().map(|column| match column {
            ExtraColumn::Scale => "scale",
        });
        let names = Vec::from_iter(COLUMNS.into_iter().chain(extra));
        writeln!(out, "{}", names.join(","))
    }

    fn write_row(
        &self,
        out: &mut Answer<'_>,
        verdict: [&str; 5],
        origin: &Origin<'_>,
    ) -> io::Result<()> {
        // The header is part of the first answer. A run that is interrupted before that answer has
        // written nothing, so it can be resumed with `--skip 0`.
        if self.has_header && out.turn() == 0 {
            self.write_header(out)?;
        }
        let line = origin.line.to_string();
        let usual = verdict
            .into_iter()
            .chain([origin.label, origin.source, &line]);
        let extra = self.extra.iter().map(|column| match column {
            ExtraColumn::Scale => Rating::SCALE_VERSION.to_string(),
        });
        let mut row = csv::WriterBuilder::new()
            .buffer_capacity(USUAL_ROW_BYTES)
            .from_writer(Vec::new());
        row.write_record(usual.map(as_text).chain(extra))?;
        out.write_all(&row.into_inner().map_err(csv::IntoInnerError::into_error)?)
    }
}

/// A field that no spreadsheet runs as a formula, even one that splits the row at semicolons.
fn as_text(field: &str) -> String {
    let guarded = |part: &str| {
        if part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@'])
        {
            format!("'{part}")
        } else {
            part.to_owned()
        }
    };
    plain(field)
        .to_string()
        .split(';')
        .map(guarded)
        .collect::<Vec<_>>()
        .join(";")
}
