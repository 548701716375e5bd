//! Sudoku set logic of rank 0.
//!
//! Each pattern is a count. It has as many **links**, which each hold at most one true candidate,
//! as **truths**, which each hold at least one. So the truths use the links up.
//!
//! | Pattern | Finder |
//! |---|---|
//! | [`RankZero`] | [`locked_sets`], [`sk_loops`], [`fireworks`] |
//! | [`SueDeCoq`] | [`sue_de_coqs`] |
//!
//! ```
//! use krakoku_sets::grid::{Pattern, Position, Query};
//! use krakoku_sets::sk_loops;
//!
//! // Easter Monster, by JPF.
//! let line = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
//! let position: Position = line.parse()?;
//! let step = Query::new().first(|sink| sk_loops(&position, sink)).expect("a loop");
//! println!("{}: {step} => {}", step.name(), step.deduction());
//! assert_eq!(step.deduction().eliminations.len(), 13);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod fireworks;
mod msls;
mod pattern;
mod sk_loop;
mod sue_de_coq;

pub use krakoku_grid as grid;

pub use fireworks::fireworks;
pub use msls::{locked_sets, new_locked_sets};
pub use pattern::{RankZero, RankZeroForm};
pub use sk_loop::sk_loops;
pub use sue_de_coq::{SueDeCoq, new_sue_de_coqs, sue_de_coqs};
