//! Denis Berthier's whips and braids, and his ratings W, B, BxB and BxBB.
//!
//! ```
//! use krakoku_berthier::grid::{Budget, Pattern, Position, Query, Stoppable};
//! use krakoku_berthier::{Kind, Scale, chains, rate};
//!
//! let puzzle: Position =
//!     ".896....7.3..78.96746129358.183..76996..17835357986..262.8..97..73.9.68.891764523"
//!         .parse()?;
//! assert_eq!(rate(&puzzle, Scale::B, &Budget::UNLIMITED), Stoppable::Continue(Some(2)));
//!
//! let whip = Query::new().first(|sink| chains(&puzzle, Kind::Whip, 7, sink)).expect("a whip");
//! println!("{}: {whip} => {}", whip.name(), whip.deduction());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Berthier calls a truth a **variable**. A **braid** of length n assumes its **target**, and places
//! n − 1 singles that leave a further variable empty. Those singles are its **right** candidates. Each
//! variable also has a **left** candidate, which the target or an earlier right one has ruled out. In a
//! **whip**, that is always the one just before.
//!
//! One search serves the steps and the ratings. It first screens all targets side by side, one to a
//! bit, and then seeks a chain for each that singles refute soon enough.

mod board;
mod chain;
mod rating;
mod search;

pub use krakoku_grid as grid;

pub use crate::chain::{Chain, Variable, chains};
pub use crate::rating::{Scale, depth, rate};
pub use crate::search::Kind;
