//! Writes one position's steps as text or JSON, while they are being found if need be.

use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use krakoku_api::Question;
use krakoku_explain::{StepGroup, record};
use krakoku_grid::{Pattern, Position};
use krakoku_record::{Origin, ReportWriter};
use krakoku_render::{Listing, Marks};
use krakoku_solver::{Report, Status, Step};

use crate::args::{Color, ShowArgs, StepFormat};
use crate::batch::Answer;

/// Takes one position's steps as they are found.
pub(super) struct Printer<'a, 'd> {
    medium: Medium<'a, 'd>,
    listing: Listing,
    /// How the grid is marked, if it is shown.
    marks: Option<Marks>,
    position: &'a Position,
    printed: usize,
    folds_basics: bool,
    /// The steps of a text that wait for others of the same group.
    ungrouped: Vec<Step>,
}

enum Medium<'a, 'd> {
    Text(&'a mut Answer<'d>),
    Json(ReportWriter<&'a mut Answer<'d>>),
    /// A post or a picture is made from the whole report.
    Whole,
}

impl<'a, 'd> Printer<'a, 'd> {
    pub(super) fn new(
        out: &'a mut Answer<'d>,
        question: &Question,
        show: ShowArgs,
        origin: &Origin,
        position: &'a Position,
    ) -> io::Result<Self> {
        let medium = match show.format {
            StepFormat::Text => Medium::Text(out),
            StepFormat::Json => {
                let head = question.head(origin.clone(), *position);
                Medium::Json(ReportWriter::start(out, &head)?)
            }
            StepFormat::Forum | StepFormat::Svg | StepFormat::Html => Medium::Whole,
        };
        Ok(Self {
            medium,
            listing: show.listing(question),
            marks: show.grid.then(|| marks(show.color)),
            position,
            printed: 0,
            folds_basics: show.fold,
            ungrouped: Vec::new(),
        })
    }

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
            Medium::Json(writer) => writer.step(&record::step(&step, self.listing.notation())),
            Medium::Whole => Ok(()),
        }
    }

    /// How many steps it has been given.
    pub(super) fn printed(&self) -> usize {
        self.printed
    }

    fn write_ungrouped(&mut self) -> io::Result<()> {
        let steps = std::mem::take(&mut self.ungrouped);
        if let Medium::Text(out) = &mut self.medium {
            for group in StepGroup::of_listing(&steps) {
                write_group(out, &self.listing, self.marks, self.position, &group)?;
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
    pub(super) fn finish(mut self, report: &Report) -> io::Result<()> {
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
                if report.status == Status::Cancelled {
                    writeln!(out, "Interrupted: this listing is incomplete.")?;
                } else {
                    write!(out, "{}", self.listing.ending(report))?;
                }
                if report.heads_for().is_some() && !is_path {
                    writeln!(out, "To see them all, add --to-digit.")?;
                }
                if report.has_partial_notes() {
                    writeln!(out, "To do that, add --ignore-notes.")?;
                }
            }
            Medium::Json(writer) => record::finish_report(writer, report, self.listing.notation())?,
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
        for group in StepGroup::of_path(run) {
            write_group(out, listing, marks, &position, &group)?;
            position.apply(&group.conclusions());
        }
    }
    Ok(())
}

fn write_group(
    out: &mut Answer<'_>,
    listing: &Listing,
    marks: Option<Marks>,
    position: &Position,
    group: &StepGroup<'_>,
) -> io::Result<()> {
    write!(out, "{}", listing.group(group))?;
    marks.map_or(Ok(()), |marks| {
        write!(
            out,
            "{}",
            krakoku_render::group_grid(position, group, marks)
        )
    })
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
