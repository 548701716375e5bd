//! Writes one position's steps in the format that was asked for.

use std::io::{self, Write};

use krakoku_grid::Position;
use krakoku_render::{Listing, plain};
use krakoku_solver::json::{Origin, Writer};
use krakoku_solver::{Report, Step};

use crate::args::{Notation, ShowArgs, StepFormat};

/// A position's answer, which can take its steps one at a time.
pub(super) enum Printer<'a, W> {
    Text { out: W, listing: Listing, position: &'a Position },
    Json(Writer<W>),
}

impl<'a, W: Write> Printer<'a, W> {
    pub(super) fn start(
        mut out: W,
        show: &ShowArgs,
        origin: &Origin<'_>,
        position: &'a Position,
    ) -> io::Result<Self> {
        let mut listing = Listing::default();
        (listing.long_notation, listing.brief) = (show.notation == Notation::Long, show.brief);
        Ok(match show.format {
            StepFormat::Json => {
                Self::Json(Writer::start(out, origin, position)?.long_notation(listing.long_notation))
            }
            StepFormat::Text => {
                let label = if origin.label.is_empty() { "" } else { " " };
                writeln!(out, "# {}:{}{label}{}", plain(origin.source), origin.line, plain(origin.label))?;
                Self::Text { out, listing, position }
            }
        })
    }

    /// Adds a line for people only.
    pub(super) fn remark(&mut self, line: &str) -> io::Result<()> {
        if let Self::Text { out, .. } = self { writeln!(out, "{line}") } else { Ok(()) }
    }

    /// Adds a step that applies to the position as it was given.
    pub(super) fn step(&mut self, step: &Step) -> io::Result<()> {
        match self {
            Self::Text { out, listing, position } => write!(out, "{}", listing.step(position, step)),
            Self::Json(writer) => writer.step(step),
        }
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Text { out, .. } => out.flush(),
            Self::Json(writer) => writer.flush(),
        }
    }

    /// Adds the report's own steps and its outcome.
    pub(super) fn finish(self, report: &Report) -> io::Result<()> {
        match self {
            Self::Text { mut out, listing, .. } => {
                report
                    .walk()
                    .try_for_each(|(position, step)| write!(out, "{}", listing.step(&position, step)))?;
                write!(out, "{}", listing.ending(report))
            }
            Self::Json(writer) => writer.finish(report),
        }
    }
}
