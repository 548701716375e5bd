//! Sudoku patterns that cannot stand, and what their guardians show.
//!
//! Such a pattern has no filling, or only fillings that would give the puzzle a second solution.
//! The candidates that save it are its **guardians**, and one of those is true.
//!
//! ```
//! use krakoku_guardians::grid::{Pattern, Position, Query};
//! use krakoku_guardians::{by_sight, tridagons};
//!
//! // Loki, by mith, once its singles are placed.
//! let line = "57....9..........8.1.........168..42...1.28.9..2.9416.....26....6.9.82.4...41.6..";
//! let position: Position = line.parse()?;
//! let patterns = tridagons(&position);
//! let step = Query::new().first(|sink| by_sight(&position, &patterns, sink)).expect("a step");
//! assert_eq!(step.to_string(), "(357)b5689, guardian 1r8c8");
//! assert_eq!(step.deduction().to_string(), "r8c8=1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To get | Call |
//! |---|---|
//! | [`Guarded`] patterns | [`tridagons`], [`deadly_patterns`] |
//! | What conflicts with all the guardians of one | [`by_sight`], [`by_chains`] |
//! | The same for odd rings, in one call | [`oddagons`] |
//! | The numbered types of uniqueness | [`unique_rectangles`], [`avoidable_rectangles`], [`bugs`] |

mod deadly;
mod grave;
mod oddagon;
mod pattern;
mod step;
mod tridagon;
mod unique;

pub use krakoku_chains as chains;
pub use krakoku_grid as grid;

pub use deadly::deadly_patterns;
pub use oddagon::{new_oddagons, oddagons};
pub use pattern::{Guarded, GuardedForm};
pub use step::{GuardedStep, by_chains, by_sight};
pub use tridagon::tridagons;
pub use unique::{Deadly, DeadlyKind, avoidable_rectangles, bugs, unique_rectangles};
