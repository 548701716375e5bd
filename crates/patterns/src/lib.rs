//! The Sudoku techniques that are neither fish nor Exocet: singles, locked candidates and subsets.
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
mod single;
mod subset;

pub use locked::{LockedCandidates, locked_candidates};
pub use single::{Single, hidden_singles, naked_singles};
pub use subset::{Subset, hidden_subsets, naked_subsets};
