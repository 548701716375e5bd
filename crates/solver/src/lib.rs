//! Solves Sudoku as a person would, simplest step first, with a proof for every step and never a guess.
//!
//! ```
//! use krakoku_grid::{Pattern, Position};
//! use krakoku_solver::{Options, Solver, Status};
//!
//! let puzzle: Position =
//!     "4...3.......6..8..........1....5..9..8....6...7.2........1.27..5.3....4.9........".parse()?;
//! let report = Solver::new(Options::default()).solve(&puzzle);
//! assert_eq!(report.status, Status::Solved);
//!
//! let mut position = puzzle;
//! for step in &report.steps {
//!     println!("{}: {step} => {}", step.name(), step.deduction());
//!     krakoku_proof::check(&position, step.deduction())?;
//!     position.apply(step.deduction());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The kraken search runs on the current [rayon] pool, and gives the same steps on any number of threads.
//! Each technique runs in a [tracing] span at the `INFO` level, and its phases in spans at `DEBUG`.

mod canonical;
mod climb;
mod collect;
pub mod evidence;
pub mod json;
mod ladder;
mod naming;
mod options;
mod parallel;
mod rate;
mod rating;
mod report;
mod solver;
mod step;
mod survey;
mod technique;
mod trim;

pub use collect::{Criteria, Feature, FeatureError, Filter, Generator, Layout, TimedOut};
pub use krakoku_chains::Links;
pub use krakoku_fish::Houses;
pub use krakoku_grid::Mistake;
pub use options::Options;
pub use rating::{Difficulty, Rating};
pub use report::{Report, Status};
pub use solver::Solver;
pub use step::{Finding, Step};
pub use technique::{Family, Technique, UnknownTechnique};
