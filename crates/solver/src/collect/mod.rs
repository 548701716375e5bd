//! For collectors and setters: which puzzles have or need a technique, and new puzzles that do.

mod clues;
mod feature;
mod filter;
mod generator;

pub use self::clues::Layout;
pub use self::feature::{Feature, FeatureError};
pub use self::filter::{Criteria, Filter, TimedOut};
pub use self::generator::Generator;
