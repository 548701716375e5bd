//! The basic Sudoku techniques: singles, locked candidates and subsets.
//!
//! Each finder is a function of a position and a [`Sink`](grid::Sink). A [`Query`](grid::Query)
//! runs it, and returns the first pattern or all of them. This solves a puzzle by singles:
//!
//! ```
//! use krakoku_basics::grid::{Pattern, Position, Query};
//! use krakoku_basics::{hidden_singles, naked_singles};
//!
//! let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
//! let mut position: Position = line.parse()?;
//! while let Some(single) = Query::new()
//!     .first(|sink| naked_singles(&position, sink))
//!     .or_else(|| Query::new().first(|sink| hidden_singles(&position, sink)))
//! {
//!     println!("{}: {single} => {}", single.name(), single.deduction());
//!     position.apply(single.deduction());
//! }
//! assert!(position.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Technique | Finder |
//! |---|---|
//! | Singles | [`naked_singles`], [`hidden_singles`] |
//! | Pointing and claiming | [`locked_candidates`] |
//! | Pairs, triples and quadruples | [`subsets`], [`naked_subsets`], [`hidden_subsets`] |
//!
//! [`Singles`] places singles in bulk, without making a pattern of each.

mod blockers;
mod locked;
mod propagate;
mod single;
mod subset;
mod subset_search;

pub use krakoku_grid as grid;

pub use blockers::{Blocker, Blocking};
pub use locked::{LockedCandidates, locked_candidates};
pub use propagate::Singles;
pub use single::{Single, SingleKind, hidden_singles, naked_singles};
pub use subset::{Subset, SubsetFinder, hidden_subsets, naked_subsets, subsets};
