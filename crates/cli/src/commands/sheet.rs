//! `krakoku sheet`.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::{Arc, Mutex, PoisonError};

use krakoku_grid::Solutions;
use krakoku_render::Sheet;
use krakoku_solver::{Solver, Task};

use super::positions::{each_position, no_record};
use crate::args::SheetArgs;
use crate::outcome::Outcome;

pub(super) fn run(args: &SheetArgs) -> io::Result<Outcome> {
    let solver = Solver::new(args.logic.options(Task::Solve));
    let wants_ratings = !args.no_rating;
    // All puzzles share one document, so it is written last.
    let puzzles = Arc::new(Mutex::new(BTreeMap::new()));
    let gathered = Arc::clone(&puzzles);
    let tally = each_position(&args.input, no_record, move |origin, entry, out| {
        let place = format!("{}:{}", origin.source, origin.line);
        let flaw = match entry.position.solutions() {
            Solutions::One(_) => None,
            Solutions::None => Some("no solution"),
            Solutions::Several(_) => Some("several solutions"),
        };
        if let Some(flaw) = flaw {
            out.complain(&format!("{place}: left out, since it has {flaw}"));
            out.tally().note(Outcome::No);
            return Ok(());
        }
        let report = wants_ratings.then(|| solver.rate(&entry.position));
        if let Some(unrated) = report.as_ref().filter(|it| it.difficulty.is_none()) {
            out.complain(&format!(
                "{place}: printed without a rating: {}",
                unrated.status
            ));
            out.tally().note(unrated.status.into());
        }
        let difficulty = report.and_then(|report| report.difficulty);
        let mut puzzles = gathered.lock().unwrap_or_else(PoisonError::into_inner);
        puzzles.insert(
            out.turn(),
            (entry.position, entry.label.clone(), difficulty),
        );
        Ok(())
    })?;

    let mut sheet = Sheet::default();
    sheet.title.clone_from(&args.title);
    sheet.per_page = args.per_page;
    sheet.omits_solutions = args.no_solutions;
    let puzzles = puzzles.lock().unwrap_or_else(PoisonError::into_inner);
    // After an interruption, those that were ready before their turn are left to the resumed run.
    let mut answered = puzzles.range(..tally.answered).peekable();
    if answered.peek().is_some() {
        let _span = tracing::info_span!("page").entered();
        for (_, (position, label, difficulty)) in answered {
            let label = if args.no_labels { "" } else { label };
            sheet.add(position, label, difficulty.clone());
        }
        io::stdout().write_all(sheet.html().as_bytes())?;
    }
    Ok(tally.worst)
}
