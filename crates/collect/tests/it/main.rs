//! Filters, generators and practice, as a program that links this crate sees them.

mod filters;
mod practice;
mod requests;

use krakoku_solver::{Options, Technique};

/// The default limits, with these comma-separated techniques and families, and no time limit.
fn options(ids: &str) -> Options {
    let mut options =
        Options::with_techniques(ids.split(',').flat_map(|id| Technique::named(id).unwrap()));
    options.time_limit = None;
    options
}
