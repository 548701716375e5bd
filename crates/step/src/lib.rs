//! What a Sudoku step is: its technique, the pattern behind it, and its rating.
//!
//! ```
//! use krakoku_step::{Family, Selection, Technique};
//!
//! let swordfish: Selection = "Swordfish".parse()?;
//! assert_eq!(swordfish.techniques(), [Technique::BasicFish]);
//! assert_eq!(Technique::BasicFish.family(), Some(Family::Fish));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Step`] is a [`Finding`] with the [`Technique`] that it counts as. A [`Report`] holds the
//! steps of one position. Nothing here searches: `krakoku-solver` finds the steps, and re-exports
//! these types.

mod cases;
mod descriptions;
mod finding;
mod free;
mod grade;
mod judgement;
mod names;
mod note;
mod rating;
mod report;
mod scale;
mod selection;
mod source;
mod step;
mod technique;
mod tier;
mod variant;

pub use crate::cases::{Case, Cases, Split};
pub use crate::descriptions::{Assumption, has_enough_digits};
pub use crate::finding::Finding;
pub use crate::free::FreeTechniques;
pub use crate::grade::Grade;
pub use crate::judgement::{Judgement, Move};
pub use crate::names::UnknownTechnique;
pub use crate::note::Note;
pub use crate::rating::{Difficulty, Rating};
pub use crate::report::{Report, Status};
pub use crate::selection::{Selection, SelectionError};
pub use crate::source::LinkSource;
pub use crate::step::Step;
pub use crate::technique::{Family, Technique};
pub use crate::tier::Tier;
