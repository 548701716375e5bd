//! The Exocet: two **base** cells whose digits must turn up again in two **targets**.
//!
//! ```text
//! B  B  * | *  .  .  | *  .  .     B  base        *  escape cells
//! .  .  * | T1 M2 M2 | C  .  .     T  targets     C  companions
//! .  .  * | C  .  .  | T2 M1 M1    M1, M2  mirror nodes of T1, T2
//! .  .  S | S  .  .  | S  .  .     S  the cross-lines' cells outside the band
//! ```
//!
//! A digit that is true in the base occurs three times in the three cross-lines. It is in no escape cell or
//! companion, and at most twice in the S cells, so it is in a target. The base's two digits share two
//! targets, so each has one. Every [`Rule`] follows from that.
//!
//! ```
//! use krakoku_exocet::Uniqueness;
//! use krakoku_grid::{Pattern, Position, Query};
//!
//! // Golden Nugget, by tarek.
//! let position: Position =
//!     ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....".parse()?;
//! let patterns = krakoku_exocet::exocets(&position);
//! assert_eq!(patterns[0].base().to_string(), "r12c7");
//!
//! let step = Query::new().first(|sink| krakoku_exocet::steps(&position, &patterns, Uniqueness::Unknown, sink));
//! assert_eq!(step.expect("a step").deduction().to_string(), "r7c9<>3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod formula;
mod frame;
mod links;
mod lock;
mod pattern;
mod prune;
mod refute;
mod rotate;
mod rules;
mod scenario;
mod search;
mod step;

pub use links::links;
pub use lock::Lock;
pub use pattern::{Exocet, Target, Variant};
pub use prune::prune;
pub use rules::{Uniqueness, steps};
pub use search::exocets;
pub use step::{ExocetStep, Rule};
