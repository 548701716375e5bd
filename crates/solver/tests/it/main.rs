//! The solver as a program that links it sees it.

mod bans;
mod cases;
mod hints;
mod justify;
mod next_digit;
mod paths;
mod plainest;
mod properties;
mod ratings;
mod short;
mod spans;
mod states;
mod techniques;
mod threads;
mod trimming;
mod uniqueness;
mod why;

use krakoku_grid::Position;
use krakoku_solver::{Options, Solver, Technique};
use krakoku_testdata::lacking;
use rayon::ThreadPoolBuilder;

/// The default limits, with these comma-separated techniques and families, and no time limit.
fn options(ids: &str) -> Options {
    let mut options =
        Options::with_techniques(ids.split(',').flat_map(|id| Technique::named(id).unwrap()));
    options.time_limit = None;
    options
}

fn solver(ids: &str) -> Solver {
    Solver::new(options(ids))
}

/// The same marks with no cell filled, as in a Sukaku.
fn unfilled(position: &Position) -> Position {
    lacking(!position.marks())
}

fn on_threads<R: Send>(threads: usize, work: impl FnOnce() -> R + Send) -> R {
    ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .unwrap()
        .install(work)
}
