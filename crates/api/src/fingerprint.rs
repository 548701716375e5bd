//! Gives each request for puzzles a series of its own.
//!
//! The generator starts from a random puzzle, and changes it as little as it must. Two requests with
//! one seed would start from the same puzzle, and often end with the same solution. So a number that
//! stands for the request is mixed into the seed.

use std::fmt::Debug;

use krakoku_collect::{Criteria, Givens, Layout};
use krakoku_solver::Options;

/// The multiplier of the hash FNV. The standard library's hashes may change between releases.
const FNV_PRIME: u64 = 0x0100_0000_01b3;

/// A hash of all that is asked of a puzzle. It is 0 if nothing is.
pub(crate) fn fingerprint(
    criteria: &Criteria,
    options: &Options,
    layout: Layout,
    givens: &Givens,
) -> u64 {
    let Criteria {
        has,
        minimal,
        needs,
        uses,
        teaches,
        rating,
        effort,
        counts,
        explainer,
        solvable,
        nothing_harder: _,
    } = criteria;
    let parts = [
        part("has", has),
        part("minimal", minimal),
        part("needs", needs),
        part("uses", uses),
        part("teaches", teaches),
        part("rating", rating),
        part("effort", effort),
        part("counts", counts),
        part("explainer", explainer),
        part("techniques", &solvable.then_some(&options.techniques)),
        part("layout", &layout),
        part("givens", givens),
    ];
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME);
    parts.concat().bytes().fold(0, mix)
}

/// A part that is not asked for has no text, so a new filter leaves the other series as they are.
fn part<T: Debug + Default + PartialEq>(name: &str, value: &T) -> String {
    if *value == T::default() {
        String::new()
    } else {
        format!("{name}={value:?};")
    }
}
