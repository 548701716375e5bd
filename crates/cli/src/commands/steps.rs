//! What `solve`, `hint` and `find` share: writing each position's steps in the format that was asked for.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::{Arc, Mutex, PoisonError};

use anstream::{AutoStream, ColorChoice};
use krakoku_grid::{Pattern, Position};
use krakoku_render::{Listing, Marks, plain};
use krakoku_solver::json::{Origin, Writer};
use krakoku_solver::{Insight, Note, Report, Step};

use super::positions::{each_position, json_record, no_record};
use crate::args::{Color, InputArgs, Notation, ShowArgs, StepFormat};
use crate::batch::Answer;
use crate::outcome::{Outcome, Tally};

/// Has `search` look at each position, and prints what it gives the printer and what it reports.
pub(super) fn run(
    input: &InputArgs,
    show: ShowArgs,
    search: impl Fn(&Position, &mut Printer<'_, '_>) -> io::Result<Report> + Send + Sync + 'static,
) -> io::Result<Tally> {
    let mut listing = Listing::default();
    listing.long_notation = show.notation == Notation::Long;
    listing.brief = show.brief;
    let marks = show.grid.then(|| marks(show.color));
    // All positions share one page, so it is written last.
    let walks = Arc::new(Mutex::new(BTreeMap::new()));
    let gathered = Arc::clone(&walks);
    let error_record = if show.format == StepFormat::Json {
        json_record
    } else {
        no_record
    };
    let tally = each_position(input, error_record, move |origin, entry, out| {
        let medium = match show.format {
            StepFormat::Json => Medium::Json(
                Writer::start(&mut *out, origin, &entry.position)?
                    .long_notation(listing.long_notation),
            ),
            StepFormat::Text => {
                writeln!(out, "# {}", plain(&title(origin)))?;
                Medium::Text(out)
            }
            StepFormat::Forum | StepFormat::Svg | StepFormat::Html => Medium::Held(Vec::new()),
        };
        let mut printer = Printer {
            medium,
            listing,
            marks,
            position: &entry.position,
            printed: 0,
            is_cut_short: false,
            outcome: None,
            folds_basics: show.fold,
            ungrouped: Vec::new(),
        };
        let mut report = search(&entry.position, &mut printer)?;
        let _span = tracing::info_span!("show").entered();
        let has_steps = printer.printed + report.steps.len() > 0;
        let is_cut_short = printer.is_cut_short;
        let outcome = printer.outcome.unwrap_or(report.status.into());
        report.steps.extend(printer.finish(&report)?);
        out.tally().is_cut_short = is_cut_short;
        out.tally().note(outcome);
        out.tally().hits += u64::from(has_steps);
        match show.format {
            StepFormat::Forum => {
                writeln!(out, "# {}", plain(&title(origin)))?;
                write!(out, "{}", krakoku_render::forum(&report, &listing))?;
            }
            StepFormat::Svg => write_figure(out, &report, show.step, origin)?,
            StepFormat::Html => {
                let mut walks = gathered.lock().unwrap_or_else(PoisonError::into_inner);
                walks.insert(out.turn(), (origin.label.to_owned(), report));
            }
            StepFormat::Text | StepFormat::Json => {}
        }
        Ok(())
    })?;
    let mut walks = std::mem::take(&mut *walks.lock().unwrap_or_else(PoisonError::into_inner));
    // After an interruption, the positions that were ready before their turn are left to the resumed run.
    walks.retain(|&turn, _| turn < tally.answered);
    let walks: Vec<_> = walks.into_values().collect();
    if !walks.is_empty() {
        let _span = tracing::info_span!("page").entered();
        io::stdout().write_all(krakoku_render::html(&walks, &listing).as_bytes())?;
    }
    Ok(tally)
}

fn title(origin: &Origin<'_>) -> String {
    format!("{}:{} {}", origin.source, origin.line, origin.label)
        .trim_end()
        .to_owned()
}

fn marks(color: Color) -> Marks {
    let is_colored = match color {
        Color::Always => true,
        Color::Never => false,
        Color::Auto => AutoStream::choice(&io::stdout()) != ColorChoice::Never,
    };
    if is_colored {
        Marks::Color
    } else {
        Marks::Forum
    }
}

/// Draws the step with this number, or else a path's hardest or a search's first. A figure is made
/// to be passed on, so its caption is the puzzle's label and never the name of its file.
fn write_figure(
    out: &mut Answer<'_>,
    report: &Report,
    number: Option<usize>,
    origin: &Origin<'_>,
) -> io::Result<()> {
    let chosen = match number {
        Some(number) => report.walk().nth(number - 1),
        None if report.end_position.is_some() => report
            .walk()
            .find(|&(_, step)| Some(step) == report.hardest()),
        None => report.walk().next(),
    };
    if let Some(number) = number.filter(|_| chosen.is_none()) {
        out.complain(&format!(
            "{}: there is no step {number}, only {}",
            title(origin),
            report.steps.len()
        ));
        out.tally().note(Outcome::BadInput);
        return Ok(());
    }
    let (position, step) = chosen.map_or((report.position, None), |(position, step)| {
        (position, Some(step))
    });
    writeln!(
        out,
        "{}",
        krakoku_render::svg(&position, step, origin.label).trim_end()
    )
}

/// Takes one position's steps as they are found.
pub(super) struct Printer<'a, 'd> {
    medium: Medium<'a, 'd>,
    listing: Listing,
    /// How the grid is marked, if it is shown.
    marks: Option<Marks>,
    position: &'a Position,
    printed: usize,
    is_cut_short: bool,
    /// The outcome, if it is not that of the report's status.
    outcome: Option<Outcome>,
    folds_basics: bool,
    /// The steps of a text that wait for others of the same insight.
    ungrouped: Vec<Step>,
}

enum Medium<'a, 'd> {
    Text(&'a mut Answer<'d>),
    Json(Writer<&'a mut Answer<'d>>),
    /// A post or a picture is made once all its steps are known.
    Held(Vec<Step>),
}

impl Printer<'_, '_> {
    /// Adds a line to the text, and nothing to the other formats.
    pub(super) fn remark(&mut self, line: &str) -> io::Result<()> {
        if let Medium::Text(out) = &mut self.medium {
            writeln!(out, "{line}")
        } else {
            Ok(())
        }
    }

    /// Adds a step that applies to the position as it was given.
    pub(super) fn step(&mut self, step: Step) -> io::Result<()> {
        let _span = tracing::debug_span!("show").entered();
        self.printed += 1;
        match &mut self.medium {
            Medium::Text(_) => {
                let may_share = Insight::may_share(&step);
                self.ungrouped.push(step);
                if may_share {
                    Ok(())
                } else {
                    self.write_ungrouped()
                }
            }
            Medium::Json(writer) => writer.step(&step),
            Medium::Held(steps) => {
                steps.push(step);
                Ok(())
            }
        }
    }

    /// Notes that an interruption ended the search before it had found every step.
    pub(super) fn cut_short(&mut self) {
        self.is_cut_short = true;
    }

    /// Gives the position this outcome, whatever the report's status is.
    pub(super) fn set_outcome(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
    }

    fn write_ungrouped(&mut self) -> io::Result<()> {
        let steps = std::mem::take(&mut self.ungrouped);
        if let Medium::Text(out) = &mut self.medium {
            for insight in Insight::of_listing(&steps) {
                write_insight(out, &self.listing, self.marks, self.position, &insight)?;
            }
        }
        Ok(())
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.write_ungrouped()?;
        match &mut self.medium {
            Medium::Text(out) => out.flush(),
            Medium::Json(writer) => writer.flush(),
            Medium::Held(_) => Ok(()),
        }
    }

    /// Adds the report's own steps and its outcome. Returns the steps that were held.
    fn finish(mut self, report: &Report) -> io::Result<Vec<Step>> {
        let is_path = report.end_position.is_some();
        if !is_path && matches!(self.medium, Medium::Text(_)) {
            self.ungrouped.extend_from_slice(&report.steps);
        }
        self.write_ungrouped()?;
        match self.medium {
            Medium::Text(out) => {
                if is_path {
                    write_path(out, &self.listing, self.marks, self.folds_basics, report)?;
                }
                if self.is_cut_short {
                    writeln!(out, "Interrupted: this listing is incomplete.")?;
                } else {
                    write!(out, "{}", self.listing.ending(report))?;
                }
                if report
                    .notes
                    .iter()
                    .any(|note| matches!(note, Note::PartialNotes(_)))
                {
                    writeln!(out, "To do that, add --ignore-notes.")?;
                }
            }
            Medium::Json(writer) => writer.finish(report)?,
            Medium::Held(steps) => return Ok(steps),
        }
        Ok(Vec::new())
    }
}

fn write_path(
    out: &mut Answer<'_>,
    listing: &Listing,
    marks: Option<Marks>,
    folds_basics: bool,
    path: &Report,
) -> io::Result<()> {
    let is_folded = |step: &Step| folds_basics && step.technique().is_basic();
    let mut position = path.position;
    for run in path.steps.chunk_by(|a, b| is_folded(a) == is_folded(b)) {
        if is_folded(&run[0]) {
            write!(out, "{}", listing.basics(run))?;
            run.iter().for_each(|step| position.apply(step.deduction()));
            continue;
        }
        for insight in Insight::of_path(run) {
            write_insight(out, listing, marks, &position, &insight)?;
            position.apply(&insight.conclusions());
        }
    }
    Ok(())
}

fn write_insight(
    out: &mut Answer<'_>,
    listing: &Listing,
    marks: Option<Marks>,
    position: &Position,
    insight: &Insight<'_>,
) -> io::Result<()> {
    write!(out, "{}", listing.insight(insight))?;
    marks.map_or(Ok(()), |marks| {
        write!(
            out,
            "{}",
            krakoku_render::insight_grid(position, insight, marks)
        )
    })
}
