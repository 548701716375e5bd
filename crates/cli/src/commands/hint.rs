//! `krakoku hint`.

use std::io;

use krakoku_grid::Pattern;
use krakoku_render::where_to_look;
use krakoku_solver::{Links, Solver};

use super::each_position;
use super::printer::Printer;
use crate::args::{Degree, HintArgs, StepFormat};
use crate::outcome::Outcome;

pub(super) fn run(args: &HintArgs) -> io::Result<Outcome> {
    let solver = Solver::new(args.logic.options(Links::Als));
    let (degree, show) = (args.degree, args.show);
    let tally = each_position(&args.input, super::step_errors(&show), move |origin, entry, out| {
        let mut report = solver.hint(&entry.position);
        out.tally().note(report.status.into());
        let mut printer = Printer::start(out, &show, origin, &entry.position)?;
        if let Some(step) = report.steps.first() {
            printer.remark(&where_to_look(step))?;
            if degree >= Degree::Technique {
                printer.remark(&format!("The technique is {}.", step.name()))?;
            }
        }
        if degree < Degree::Step && show.format == StepFormat::Text {
            report.steps.clear();
        }
        printer.finish(&report)
    })?;
    Ok(tally.worst)
}
