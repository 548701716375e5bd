//! `krakoku book`.

use std::fmt::Write;

use krakoku_api::BookPlan;
use krakoku_render::{Book, Section};

use super::generate::random_seed;
use crate::args::{BookArgs, BookFormat};
use crate::batch::{Extent, Progress};
use crate::message::{complain, print};
use crate::outcome::Outcome;

pub(super) fn run(args: &BookArgs) -> anyhow::Result<Outcome> {
    let seed = args.request.seed.unwrap_or_else(random_seed);
    let plan = BookPlan::new(&args.request, seed)?;
    let progress = Progress::new(Extent::Answers(plan.puzzle_count() as u64));
    let made = plan.make(|ready| progress.update(ready as u64));
    progress.clear();
    let sections = match made {
        Ok(sections) => sections,
        Err(timed_out) => {
            complain(timed_out);
            return Ok(Outcome::TimedOut);
        }
    };

    let _span = tracing::info_span!("page").entered();
    let imprint = format!(
        "Made with Krakoku {}, seed {seed}.",
        env!("CARGO_PKG_VERSION")
    );
    let text = match args.format {
        BookFormat::Text => format!("# {imprint}\n{}", lines(&sections)?),
        BookFormat::Html => Book {
            title: args.title.clone(),
            imprint,
            per_page: args.paper.per_page,
            omits_hints: args.no_hints,
            omits_solutions: args.paper.no_solutions,
            sections,
        }
        .html(),
    };
    print(text)?;
    Ok(Outcome::Yes)
}

/// Each puzzle on a line, with its number and its section as its label.
fn lines(sections: &[Section]) -> Result<String, std::fmt::Error> {
    let mut text = String::new();
    let puzzles = sections.iter().flat_map(|section| {
        let paths = section.paths.iter();
        paths.map(|path| (path.position, &section.heading))
    });
    for (number, (puzzle, heading)) in (1..).zip(puzzles) {
        writeln!(text, "{puzzle} # {heading}, puzzle {number}")?;
    }
    Ok(text)
}
