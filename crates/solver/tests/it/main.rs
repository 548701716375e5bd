//! The solver as a program that links it sees it.

mod paths;
mod properties;
mod records;
mod spans;

use krakoku_solver::{Options, Solver, Technique};
use rayon::ThreadPoolBuilder;

/// The default limits, with these comma-separated techniques and families, and no time limit.
fn options(ids: &str) -> Options {
    let mut options = Options::with_techniques(ids.split(',').flat_map(|id| Technique::named(id).unwrap()));
    options.time_limit = None;
    options
}

fn solver(ids: &str) -> Solver {
    Solver::new(options(ids))
}

fn on_threads<R: Send>(threads: usize, work: impl FnOnce() -> R + Send) -> R {
    ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}
