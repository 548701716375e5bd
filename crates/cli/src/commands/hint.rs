//! `krakoku hint`.

use krakoku_render::HintDegree;
use krakoku_solver::{Solver, Task};

use super::steps;
use crate::args::{HintArgs, ShowArgs, StepFormat};
use crate::outcome::Outcome;

pub(super) fn run(args: &HintArgs) -> anyhow::Result<Outcome> {
    let solver = Solver::new(args.logic.options(Task::Solve));
    let degree = HintDegree::from(args.degree);
    let applies = args.apply;
    let can_write_position = matches!(args.show.format, StepFormat::Text | StepFormat::Json);
    anyhow::ensure!(
        can_write_position || !applies,
        "--apply writes only text or JSON"
    );
    let show = ShowArgs {
        // A grid would be read as a second position by the next command.
        grid: !applies && (args.show.grid || !args.show.brief),
        ..args.show
    };
    let tally = steps::run(&args.input, show, move |position, printer| {
        let state = solver.start(position);
        let report = degree.reduce(if applies {
            state.hint_applied()
        } else {
            state.hint()
        });
        for clue in report.steps.iter().flat_map(|step| degree.clues(step)) {
            printer.remark(&clue)?;
        }
        Ok(report)
    })?;
    Ok(tally.worst)
}
