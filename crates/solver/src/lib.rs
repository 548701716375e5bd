//! Solves Sudoku as a person would, simplest step first, with a proof for every step and never a
//! guess.
//!
//! ```
//! use krakoku_solver::{Options, Pattern, Position, Solver, Status, proof};
//!
//! let puzzle: Position =
//!     "4...3.......6..8..........1....5..9..8....6...7.2........1.27..5.3....4.9........"
//!         .parse()?;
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
//! and can be cancelled. The crates of the finders are re-exported. `krakoku-explain` puts a step
//! into words, a diagram or JSON, and `krakoku-collect` filters and generates puzzles.
//!
//! The kraken search runs on the current [rayon] pool, and gives the same steps on any number of
//! threads. Each technique runs in a [tracing] span at the `INFO` level, and its phases in spans at
//! `DEBUG`.

mod bans;
mod canonical;
mod cases;
mod diagnosis;
mod finders;
mod hint;
mod justify;
mod naming;
mod one_call;
mod options;
mod path;
mod rater;
mod reasoning;
mod schedule;
mod search;
mod searcher;
mod short;
mod solver;
mod state;
mod trim;
#[cfg(test)]
mod twins;
mod why;

pub use krakoku_basics as basics;
pub use krakoku_berthier as berthier;
pub use krakoku_chains::{self as chains, Links};
pub use krakoku_exocet as exocet;
pub use krakoku_fish::{self as fish, Houses};
pub use krakoku_grid::{self as grid, CancelToken, Mistake, Pattern, Position, Query};
pub use krakoku_guardians as guardians;
pub use krakoku_proof as proof;
pub use krakoku_sets as sets;
pub use krakoku_step::{
    Assumption, Case, Cases, Difficulty, Family, Finding, FreeTechniques, Grade, Judgement,
    LinkSource, Move, Note, Rating, Report, Selection, SelectionError, Split, Status, Step,
    Technique, UnknownTechnique, has_enough_digits,
};

pub use crate::canonical::canonical;
pub use crate::hint::HintOptions;
pub use crate::justify::read_move;
pub use crate::naming::named_step;
pub use crate::options::{Options, Task};
pub use crate::short::ShortOptions;
pub use crate::solver::Solver;
pub use crate::state::State;
pub use crate::why::read_candidate;
