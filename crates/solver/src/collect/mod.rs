//! For collectors and setters: which puzzles have or need a technique, and new puzzles that do.

mod clues;
mod criteria;
mod filter;
mod generator;
mod layout;

pub use self::criteria::{Criteria, CriteriaError};
pub use self::filter::{Filter, TimedOut};
pub use self::generator::Generator;
pub use self::layout::Layout;
