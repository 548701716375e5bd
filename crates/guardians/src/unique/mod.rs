//! The techniques that assume a unique solution.
//!
//! A deadly pattern could be filled in two ways that the rest of the grid cannot tell apart. Its
//! **guardians** are the candidates of its cells that are not part of it. In a puzzle with one
//! solution, some guardian must be true.
//!
//! The finders here do not check that the puzzle has one solution: the caller does.

mod avoidable;
mod bug;
mod deadly;
mod rectangle;
mod unique_rectangle;

pub use self::avoidable::avoidable_rectangles;
pub use self::bug::bugs;
pub use self::deadly::{Deadly, DeadlyKind};
pub use self::unique_rectangle::unique_rectangles;
