//! `krakoku solve`.

use krakoku_solver::{Note, Report, Solver, Status, Step, Task};

use super::steps;
use crate::args::SolveArgs;
use crate::outcome::Outcome;

pub(super) fn run(args: &SolveArgs) -> anyhow::Result<Outcome> {
    let solver = Solver::new(args.logic.options(Task::Solve));
    let short = args.path.short_options()?;
    let until = args.until.clone();
    let wants_rating = !args.no_rating;
    let tally = steps::run(&args.input, args.show, move |position, printer| {
        let start = solver.start(position);
        let is_goal = |step: &Step| until.as_ref().is_some_and(|feature| feature.is_in(step));
        let mut report = match &short {
            None if wants_rating => start.solve_until(is_goal),
            None => start.path_until(is_goal),
            Some(options) if wants_rating => start.solve_short(options),
            Some(options) => start.short_path(options),
        };
        if short.is_some() {
            report.stop_before(is_goal);
        }
        if is_solved_but_timed_out(&report) {
            printer.set_outcome(Outcome::TimedOut);
        }
        Ok(report)
    })?;
    Ok(tally.worst)
}

/// Whether the time ran out after a path was found, while shortening it or rating the puzzle.
fn is_solved_but_timed_out(report: &Report) -> bool {
    let is_cut_short =
        |note: &Note| matches!(note, Note::SearchCutShort(_) | Note::RatingCutShort(_));
    report.status == Status::Solved && report.notes.iter().any(is_cut_short)
}
