//! `krakoku scan`.

use std::io::{self, Write};

use krakoku_solver::{Filter, Links};

use super::each_position;
use crate::args::ScanArgs;
use crate::outcome::Outcome;

pub(super) fn run(args: &ScanArgs) -> anyhow::Result<Outcome> {
    let criteria = args.criteria.criteria(&args.logic)?;
    anyhow::ensure!(
        !criteria.has.is_empty() || !criteria.needs.is_empty() || criteria.rating.is_some(),
        "scan needs a filter: --has, --needs or --rating"
    );
    let (filter, count, invert) = (
        Filter::new(&criteria, &args.logic.options(Links::Als)),
        args.count,
        args.invert_match,
    );
    let tally = each_position(&args.input, super::no_record, move |origin, entry, out| {
        match filter.passes(&entry.position) {
            Ok(passes) if passes == invert => {}
            Ok(_) if count => out.tally().hits += 1,
            Ok(_) => {
                out.tally().hits += 1;
                out.write_all(&entry.text)?;
                out.write_all(if entry.text.ends_with(b"\n") {
                    b""
                } else {
                    b"\n"
                })?;
            }
            Err(timed_out) => {
                out.complain(&format!("{}:{}: {timed_out}", origin.source, origin.line));
                out.tally().note(Outcome::TimedOut);
            }
        }
        Ok(())
    })?;
    if count {
        writeln!(io::stdout(), "{}", tally.hits)?;
    }
    Ok(tally.of_search())
}
