//! The vocabulary that all of Krakoku shares: cells, digits, houses and candidates, typed sets of them,
//! a [`Position`], a [`Deduction`] with its proof, and a solution counter. It knows no technique.
//!
//! ```
//! use krakoku_grid::{Cell, Position, Solutions};
//!
//! let position: Position =
//!     ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....".parse()?;
//! let corner: Cell = "r1c1".parse()?;
//! assert_eq!(corner.peers().len(), 20);
//! assert_eq!(position.digits(corner).to_string(), "25678");
//!
//! let Solutions::One(solution) = position.solutions() else { panic!("a proper puzzle") };
//! assert_eq!(solution.digit(corner).get(), 7);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod budget;
mod candidate;
mod counter;
#[doc(hidden)]
pub mod cpu;
mod deduction;
mod geometry;
mod line;
mod minlex;
mod mistake;
mod notation;
mod position;
mod search;
mod set;
mod symmetry;

pub use budget::{Budget, CancelToken, Deadline, Flow, Stop};
pub use candidate::{Candidate, CandidateSet, Truth, TruthKind, TruthSet};
pub use counter::{Solution, Solutions};
pub use deduction::{Deduction, Pattern, Restate};
pub use geometry::{Cell, CellSet, Digit, DigitSet, House, HouseKind, HouseSet};
pub use line::{LibraryLine, ParseError};
pub use mistake::Mistake;
pub use notation::NameError;
pub use position::{Position, PositionError};
pub use search::{Query, Sink};
pub use set::{Element, Members, Set};
pub use symmetry::Symmetry;
