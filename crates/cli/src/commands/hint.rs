//! `krakoku hint`.

use std::io;

use krakoku_grid::Pattern;
use krakoku_render::where_to_look;
use krakoku_solver::{Solver, Task};

use super::steps;
use crate::args::{Degree, HintArgs, ShowArgs, StepFormat};
use crate::outcome::Outcome;

pub(super) fn run(args: &HintArgs) -> io::Result<Outcome> {
    let solver = Solver::new(args.logic.options(Task::Solve));
    let degree = if args.show.format == StepFormat::Text {
        args.degree
    } else {
        Degree::Step
    };
    let show = ShowArgs {
        grid: args.show.grid || !args.show.brief,
        ..args.show
    };
    let tally = steps::run(&args.input, show, move |position, printer| {
        let mut report = solver.hint(position);
        if let Some(step) = report.steps.first() {
            printer.remark(&where_to_look(step))?;
            if degree == Degree::Technique {
                printer.remark(&format!("The technique is {}.", step.name()))?;
            }
        }
        report.steps.retain(|_| degree == Degree::Step);
        Ok(report)
    })?;
    Ok(tally.worst)
}
