//! What `solve`, `hint` and `find` share: writing each position's steps in the format that was asked for.

use std::io::{self, Write};
use std::sync::Arc;

use anstream::{AutoStream, ColorChoice};
use krakoku_explain::StepGroup;
use krakoku_explain::json::{Origin, Writer};
use krakoku_grid::{Pattern, Position};
use krakoku_render::{Listing, Marks, plain};
use krakoku_solver::{Report, Step};

use super::positions::{each_position, json_record, no_record};
use crate::args::{Color, InputArgs, Notation, ShowArgs, StepFormat};
use crate::batch::{Answer, Heading};
use crate::message::print;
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
    let page = Heading::default();
    let page_start: Arc<str> = match show.format {
        StepFormat::Html => krakoku_render::page_start().into(),
        _ => Arc::default(),
    };
    let shared_page = page.clone();
    let skipped = input.share.skip.puzzles;
    let error_record = if show.format == StepFormat::Json {
        json_record
    } else {
        no_record
    };
    let tally = each_position(input, error_record, move |origin, entry, out| {
        let turn = out.turn();
        let medium = match show.format {
            StepFormat::Json => Medium::Json(
                Writer::start(&mut *out, origin, &entry.position)?
                    .long_notation(listing.long_notation),
            ),
            StepFormat::Text => {
                writeln!(out, "# {}", plain(&title(origin)))?;
                Medium::Text(out)
            }
            StepFormat::Forum | StepFormat::Svg | StepFormat::Html => Medium::Whole,
        };
        let mut printer = Printer {
            medium,
            listing,
            marks,
            position: &entry.position,
            printed: 0,
            is_first: turn == 0,
            cut_short_after: None,
            outcome: None,
            folds_basics: show.fold,
            ungrouped: Vec::new(),
        };
        let report = search(&entry.position, &mut printer)?;
        let _span = tracing::info_span!("show").entered();
        let has_steps = printer.printed + report.steps.len() > 0;
        let cut_short_after = printer.cut_short_after;
        let outcome = printer.outcome.unwrap_or(report.status.into());
        printer.finish(&report)?;
        out.tally().cut_short_after = cut_short_after;
        out.tally().note(outcome);
        out.tally().hits += u64::from(has_steps);
        match show.format {
            StepFormat::Forum => {
                write!(out, "{}", krakoku_render::forum_heading(origin.label))?;
                write!(out, "{}", krakoku_render::forum(&report, &listing))?;
            }
            StepFormat::Svg => write_figure(out, &report, show.step, origin)?,
            StepFormat::Html => {
                shared_page.write(out, &page_start);
                let number = skipped + turn as usize + 1;
                let entry = krakoku_render::page_entry(number, origin.label, &report, &listing);
                out.write_all(entry.as_bytes())?;
            }
            StepFormat::Text | StepFormat::Json => {}
        }
        Ok(())
    })?;
    if page.has_been_written() {
        print(krakoku_render::PAGE_END)?;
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
    let caption = Vec::from_iter([origin.label].into_iter().chain(report.clues())).join(" ");
    let figure = krakoku_render::svg(&position, step, caption.trim());
    writeln!(out, "{}", figure.trim_end())
}

/// Takes one position's steps as they are found.
pub(super) struct Printer<'a, 'd> {
    medium: Medium<'a, 'd>,
    listing: Listing,
    /// How the grid is marked, if it is shown.
    marks: Option<Marks>,
    position: &'a Position,
    printed: usize,
    is_first: bool,
    /// How many steps are out, if an interruption ended the listing.
    cut_short_after: Option<usize>,
    /// The outcome, if it is not that of the report's status.
    outcome: Option<Outcome>,
    folds_basics: bool,
    /// The steps of a text that wait for others of the same insight.
    ungrouped: Vec<Step>,
}

enum Medium<'a, 'd> {
    Text(&'a mut Answer<'d>),
    Json(Writer<&'a mut Answer<'d>>),
    /// A post or a picture is made from the whole report.
    Whole,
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
                let may_share = StepGroup::may_share(&step);
                self.ungrouped.push(step);
                if may_share {
                    Ok(())
                } else {
                    self.write_ungrouped()
                }
            }
            Medium::Json(writer) => writer.step(&step),
            Medium::Whole => Ok(()),
        }
    }

    /// Whether this is the first position that the run answers.
    pub(super) fn is_first(&self) -> bool {
        self.is_first
    }

    /// Notes that an interruption ended the search before it had found every step. Earlier runs
    /// have written `skipped` of them.
    pub(super) fn cut_short(&mut self, skipped: usize) {
        self.cut_short_after = Some(skipped + self.printed);
    }

    /// Gives the position this outcome, whatever the report's status is.
    pub(super) fn set_outcome(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
    }

    fn write_ungrouped(&mut self) -> io::Result<()> {
        let steps = std::mem::take(&mut self.ungrouped);
        if let Medium::Text(out) = &mut self.medium {
            for insight in StepGroup::of_listing(&steps) {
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
            Medium::Whole => Ok(()),
        }
    }

    /// Adds the report's own steps and its outcome.
    fn finish(mut self, report: &Report) -> io::Result<()> {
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
                if self.cut_short_after.is_some() {
                    writeln!(out, "Interrupted: this listing is incomplete.")?;
                } else {
                    write!(out, "{}", self.listing.ending(report))?;
                }
                if report.has_partial_notes() {
                    writeln!(out, "To do that, add --ignore-notes.")?;
                }
            }
            Medium::Json(writer) => writer.finish(report)?,
            Medium::Whole => {}
        }
        Ok(())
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
        for insight in StepGroup::of_path(run) {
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
    insight: &StepGroup<'_>,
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
