//! The vocabulary that all of Krakoku shares: cells, digits, houses and candidates, typed sets of
//! them, a [`Position`], a [`Deduction`] with its proof, and a solution counter. It knows no
//! technique, but says how to run any: a [`Query`] asks a finder for [`Pattern`]s within a
//! [`Budget`].
//!
//! ```
//! use krakoku_grid::{Cell, Position, Solutions};
//!
//! let line = ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";
//! let position: Position = line.parse()?;
//! let corner: Cell = "r1c1".parse()?;
//! assert_eq!(corner.peers().len(), 20);
//! assert_eq!(position.digits(corner).to_string(), "25678");
//!
//! let Solutions::One(solution) = position.solutions() else { panic!("a proper puzzle") };
//! assert_eq!(solution.digit(corner).get(), 7);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bands;
mod bits;
pub mod branchless;
mod budget;
mod candidate;
mod changes;
mod counter;
pub mod cpu;
mod deduction;
mod element;
mod geometry;
mod house_digits;
#[cfg(feature = "json")]
mod json;
mod line;
mod minlex;
mod mistake;
mod notation;
mod pattern;
mod position;
mod query;
mod screen;
mod set;
mod symmetry;
mod table;
mod template;
mod validate;

pub use bands::{Contradiction, Rule};
pub use budget::{Budget, CancelToken, Deadline, Stop, Stoppable};
pub use candidate::{Candidate, CandidateSet, Truth, TruthKind, TruthSet};
pub use changes::Changes;
pub use counter::{Solution, Solutions};
pub use deduction::{Deduction, Refutation};
pub use element::Element;
pub use geometry::{BAND_WIDTH, Cell, CellSet, Digit, DigitSet, House, HouseKind, HouseSet, LINES};
pub use house_digits::HouseDigits;
pub use line::{LibraryLine, ParseError};
pub use mistake::Mistake;
pub use notation::NameError;
pub use pattern::{Pattern, Restate};
pub use position::Position;
pub use query::{Query, Sink};
pub use screen::{Reasoning, Screen};
pub use set::{Members, Set};
pub use symmetry::Symmetry;
pub use template::{Templates, any_template, with_template};
pub use validate::PositionError;
