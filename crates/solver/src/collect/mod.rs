//! For collectors and setters: which puzzles have, need or use a technique, and new ones that do.

mod clues;
mod criteria;
mod easy;
mod exemplar_search;
mod exemplars;
mod filter;
mod generator;
mod givens;
mod impossible;
mod layout;
mod practice;
mod range;
mod request;

pub use self::criteria::{Criteria, CriteriaError};
pub use self::exemplar_search::ExemplarSearch;
pub use self::filter::{Filter, TimedOut};
pub(crate) use self::filter::{completed, has, notable_exocets};
pub use self::generator::Generator;
pub use self::givens::{Givens, GivensError};
pub use self::impossible::{Demand, Easiness, Impossible};
pub use self::layout::Layout;
pub use self::practice::Practice;
pub use self::range::{RangeError, read_counts, read_ratings};
