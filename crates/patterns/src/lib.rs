//! The Sudoku techniques that are neither fish nor Exocet: singles, locked candidates, subsets, the
//! chains that have names of their own, Sue de Coq, and the arguments from uniqueness.
//!
//! ```
//! use krakoku_grid::{Pattern, Position, Query};
//!
//! let position: Position = format!("12345678{}", ".".repeat(73)).parse()?;
//! let single = Query::new().first(|sink| krakoku_patterns::naked_singles(&position, sink)).expect("one");
//! assert_eq!(format!("{}: {}", single.name(), single.deduction()), "Full House: r1c9=9");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod locked;
mod shape;
mod single;
mod subset;
mod sue_de_coq;
mod unique;

pub use locked::{LockedCandidates, locked_candidates};
pub use shape::Shape;
pub use single::{Single, hidden_singles, naked_singles};
pub use subset::{Subset, hidden_subsets, naked_subsets, subsets};
pub use sue_de_coq::{SueDeCoq, sue_de_coqs};
pub use unique::{Deadly, DeadlyKind, avoidable_rectangles, bugs, unique_rectangles};
