//! `krakoku scan`.

use std::io::{self, Write};

use krakoku_solver::{Filter, Task};

use super::positions::{each_position, no_record};
use crate::args::ScanArgs;
use crate::outcome::Outcome;

pub(super) fn run(args: &ScanArgs) -> anyhow::Result<Outcome> {
    let criteria = args.criteria.criteria(&args.logic)?;
    anyhow::ensure!(
        !criteria.is_empty(),
        "scan needs a filter: --has, --needs, --uses, --rating or --effort"
    );
    let filter = Filter::new(&criteria, &args.logic.options(Task::Solve));
    let only_counts = args.count;
    let wants_failures = args.invert_match;
    let tally = each_position(&args.input, no_record, move |origin, entry, out| {
        match filter.passes(&entry.position) {
            Ok(passes) if passes == wants_failures => {}
            Ok(_) if only_counts => out.tally().hits += 1,
            Ok(_) => {
                out.tally().hits += 1;
                out.write_all(&entry.text)?;
                if !entry.text.ends_with(b"\n") {
                    writeln!(out)?;
                }
            }
            Err(timed_out) => {
                out.complain(&format!("{}:{}: {timed_out}", origin.source, origin.line));
                out.tally().note(Outcome::TimedOut);
            }
        }
        Ok(())
    })?;
    if only_counts {
        writeln!(io::stdout(), "{}", tally.hits)?;
    }
    Ok(tally.search_outcome())
}
