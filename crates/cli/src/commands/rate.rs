//! `krakoku rate`.

use std::io::{self, Write};

use krakoku_render::plain;
use krakoku_solver::json::Writer;
use krakoku_solver::{Links, Solver, Technique};

use super::each_position;
use crate::args::{RateArgs, RateFormat};
use crate::outcome::Outcome;

pub(super) fn run(args: &RateArgs) -> io::Result<Outcome> {
    let (solver, format) = (Solver::new(args.logic.options(Technique::ALL, Links::Als)), args.format);
    let tally = each_position(&args.input, format == RateFormat::Json, move |origin, entry, out| {
        let report = solver.rate(&entry.position);
        out.tally().note(report.status.into());
        match format {
            RateFormat::Json => Writer::start(out, origin, &entry.position)?.finish_rating(&report),
            RateFormat::Text => {
                match &report.difficulty {
                    Some(difficulty) => {
                        write!(out, "{}\t{}\t{}", entry.position, difficulty.rating, difficulty.name)?
                    }
                    None => write!(out, "{}\t-\t{}", entry.position, report.status)?,
                }
                if origin.label.is_empty() {
                    writeln!(out)
                } else {
                    writeln!(out, "\t{}", plain(origin.label))
                }
            }
        }
    })?;
    Ok(tally.worst)
}
