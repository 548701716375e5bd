//! `krakoku check`.

use anyhow::Context;
use krakoku_explain::WrittenChain;
use krakoku_solver::{Note, Solver};

use super::steps;
use crate::args::CheckArgs;
use crate::outcome::Outcome;

pub(super) fn run(args: &CheckArgs) -> anyhow::Result<Outcome> {
    let chain: WrittenChain = args.chain.parse().context("the chain cannot be read")?;
    let solver = Solver::default();
    let tally = steps::run(&args.input, args.show, move |position, printer| {
        let report = krakoku_explain::check(&solver.start(position), &chain);
        // A chain can hold and eliminate nothing, or hold in a puzzle with several solutions.
        let holds = report.notes.contains(&Note::ChainHolds);
        printer.set_outcome(if holds { Outcome::Yes } else { Outcome::No });
        Ok(report)
    })?;
    Ok(tally.verdict())
}
