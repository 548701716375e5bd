//! `krakoku sheet`.

use std::io;
use std::sync::{Arc, Mutex, PoisonError};

use krakoku_grid::Solutions;
use krakoku_render::Sheet;
use krakoku_solver::{Solver, Task};

use super::positions::{each_position, no_record};
use crate::args::SheetArgs;
use crate::message::print;
use crate::outcome::Outcome;

pub(super) fn run(args: &SheetArgs) -> io::Result<Outcome> {
    let solver = Solver::new(args.logic.options(Task::Solve));
    let wants_ratings = !args.no_rating;
    let wants_labels = !args.no_labels;
    let mut sheet = Sheet::default();
    sheet.title.clone_from(&args.title);
    sheet.per_page = args.paper.per_page;
    sheet.omits_solutions = args.paper.no_solutions;
    let sheet = Arc::new(Mutex::new(sheet));
    let shared = Arc::clone(&sheet);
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
        let position = entry.position;
        let label = String::from(if wants_labels { &origin.label } else { "" });
        let sheet = Arc::clone(&shared);
        out.prepend_in_turn(move || {
            let mut sheet = sheet.lock().unwrap_or_else(PoisonError::into_inner);
            sheet.add(&position, &label, difficulty)
        });
        Ok(())
    })?;

    let _span = tracing::info_span!("page").entered();
    print(
        sheet
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .finish(),
    )?;
    Ok(tally.worst)
}
