//! The Sudoku techniques that argue about many cells at once. They come in two kinds.
//!
//! A [`Guarded`] pattern cannot stand: it has no filling, or only fillings that would give the
//! puzzle a second solution. The candidates that save it are its **guardians**, and one of those is
//! true. [`by_sight`] and [`by_chains`] find what conflicts with them all.
//!
//! A [`RankZero`] pattern is a count. It has as many **links**, which each hold at most one true
//! candidate, as **truths**, which each hold at least one. So the truths use the links up.
//!
//! | Kind | Finder |
//! |---|---|
//! | [`Guarded`] | [`tridagons`], [`oddagons`], [`deadly_patterns`] |
//! | [`RankZero`] | [`locked_sets`], [`sk_loops`], [`fireworks`] |
//!
//! ```
//! use krakoku_sets::grid::{Pattern, Position, Query};
//! use krakoku_sets::sk_loops;
//!
//! // Easter Monster, by JPF.
//! let position: Position =
//!     "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1".parse()?;
//! let step = Query::new().first(|sink| sk_loops(&position, sink)).expect("a loop");
//! println!("{}: {step} => {}", step.name(), step.deduction());
//! assert_eq!(step.deduction().eliminations.len(), 13);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod guarded;
mod rank_zero;

pub use krakoku_chains as chains;
pub use krakoku_grid as grid;

pub use guarded::{
    Guarded, GuardedForm, GuardedStep, by_chains, by_sight, deadly_patterns, oddagons, tridagons,
};
pub use rank_zero::{RankZero, RankZeroForm, fireworks, locked_sets, sk_loops};
