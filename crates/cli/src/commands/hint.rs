//! `krakoku hint`.

use std::io;

use krakoku_render::HintDegree;
use krakoku_solver::{Solver, Task};

use super::steps;
use crate::args::{HintArgs, ShowArgs, StepFormat};
use crate::outcome::Outcome;

pub(super) fn run(args: &HintArgs) -> io::Result<Outcome> {
    let solver = Solver::new(args.logic.options(Task::Solve));
    // Only the text can give part of a step away.
    let degree = match args.show.format {
        StepFormat::Text => args.degree.into(),
        _ => HintDegree::Step,
    };
    let show = ShowArgs {
        grid: args.show.grid || !args.show.brief,
        ..args.show
    };
    let tally = steps::run(&args.input, show, move |position, printer| {
        let mut report = solver.hint(position);
        for clue in report.steps.iter().flat_map(|step| degree.clues(step)) {
            printer.remark(&clue)?;
        }
        if !degree.shows_step() {
            report.steps.clear();
        }
        Ok(report)
    })?;
    Ok(tally.worst)
}
