//! Writes one position's steps, as text or JSON.

use std::io::{self, Write};

use krakoku_grid::{Pattern, Position};
use krakoku_solver::json::{Origin, Writer};
use krakoku_solver::{Report, Step};

use crate::args::{Notation, ShowArgs, StepFormat};

pub(super) fn write(
    out: &mut impl Write,
    show: &ShowArgs,
    origin: &Origin<'_>,
    position: &Position,
    report: &Report,
) -> io::Result<()> {
    let long = show.notation == Notation::Long;
    if show.format == StepFormat::Json {
        return Writer::start(out, origin, position)?.long_notation(long).finish(report);
    }
    writeln!(out, "{}:{}: {position}", origin.source, origin.line)?;
    report.steps.iter().try_for_each(|step| write_step(out, step, long))?;
    writeln!(out, "{}\n", report.status)
}

fn write_step(out: &mut impl Write, step: &Step, long: bool) -> io::Result<()> {
    let notation = if long { format!("{step:#}") } else { step.to_string() };
    writeln!(out, "{}: {notation} => {}", step.name(), step.deduction())
}
