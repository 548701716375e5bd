//! Finds the steps of exocets, and chooses the exocets that a listing shows.

use std::collections::BTreeSet;

use krakoku_exocet::{Exocet, Uniqueness};
use krakoku_grid::Stoppable;
use krakoku_step::{Assumption, has_enough_digits};

use crate::search::Runner;

/// The exocets that a listing shows: of those with enough digits, the first with each base and
/// targets.
pub(crate) fn distinct_exocets(exocets: &[Exocet]) -> Vec<Exocet> {
    let mut seen = BTreeSet::new();
    let is_new =
        |it: &&Exocet| has_enough_digits(it) && seen.insert((it.base(), it.target_cells()));
    exocets.iter().filter(is_new).cloned().collect()
}

pub(super) fn find_steps(runner: &mut Runner<'_, '_>) -> Stoppable {
    let analysis = runner.analysis;
    let uniqueness = if analysis.satisfies(Assumption::UniqueSolution) {
        Uniqueness::Assumed
    } else {
        Uniqueness::Unknown
    };
    runner.run_on_position(|position, sink| {
        krakoku_exocet::steps(position, analysis.exocets(), uniqueness, sink)
    })
}
