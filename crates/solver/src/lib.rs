//! Solves Sudoku as a person would, simplest step first, with a proof for every step and never a guess.
//!
//! ```
//! use krakoku_solver::{Options, Pattern, Position, Solver, Status, proof};
//!
//! let puzzle: Position =
//!     "4...3.......6..8..........1....5..9..8....6...7.2........1.27..5.3....4.9........".parse()?;
//! let report = Solver::new(Options::default()).solve(&puzzle);
//! assert_eq!(report.status, Status::Solved);
//!
//! let mut position = puzzle;
//! for step in &report.steps {
//!     println!("{}: {step} => {}", step.name(), step.deduction());
//!     proof::check(&position, step.deduction())?;
//!     position.apply(step.deduction());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Solver`] answers in one call. A [`State`] goes on from a position step by step, can branch,
//! and can be cancelled. A [`Filter`] sorts a collection, a [`Generator`] makes new puzzles, and
//! [`Practice`] gives positions in which a technique is the next step. The crates of the finders are
//! re-exported, so this is the only dependency that a program needs.
//!
//! The kraken search runs on the current [rayon] pool, and gives the same steps on any number of threads.
//! Each technique runs in a [tracing] span at the `INFO` level, and its phases in spans at `DEBUG`.

mod check;
mod collect;
mod diagnosis;
pub mod evidence;
mod finding;
mod insight;
pub mod json;
mod lender;
mod measure;
mod note;
mod options;
mod path;
mod rating;
mod report;
mod search;
mod short;
mod singles;
mod solver;
mod state;
mod step;
mod techniques;
mod trim;
#[cfg(test)]
mod twins;
mod why;

pub use krakoku_chains::{self as chains, Links};
pub use krakoku_exocet as exocet;
pub use krakoku_fish::{self as fish, Houses};
pub use krakoku_grid::{self as grid, CancelToken, Mistake, Pattern, Position, Query};
pub use krakoku_patterns as patterns;
pub use krakoku_proof as proof;
pub use krakoku_sets as sets;

pub use crate::check::{ChainError, ChainFault, Ending, WrittenChain, WrittenLink};
pub use crate::collect::{
    Criteria, CriteriaError, Demand, Easiness, Filter, Generator, Givens, GivensError, Impossible,
    Layout, Practice, TimedOut,
};
#[doc(hidden)]
pub use crate::collect::{ExemplarSearch, RangeError, read_counts, read_ratings};
pub use crate::finding::Finding;
pub use crate::insight::StepGroup;
pub use crate::measure::{Measure, Measured, UnknownMeasure};
pub use crate::note::Note;
pub use crate::options::{Options, Task};
pub use crate::rating::{Difficulty, Rating};
pub use crate::report::{Report, Status};
pub use crate::short::{Free, ShortOptions};
pub use crate::solver::Solver;
pub use crate::state::State;
pub use crate::step::Step;
pub use crate::techniques::{Family, Selection, SelectionError, Technique, UnknownTechnique};
pub use crate::why::read_candidate;
