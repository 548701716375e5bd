//! For collectors and setters: which puzzles have, need or use a technique, and new ones that do.
//!
//! ```
//! use krakoku_collect::solver::{Options, Technique};
//! use krakoku_collect::{Criteria, Filter};
//!
//! let mut criteria = Criteria::default();
//! criteria.has.push("exocet:junior".parse()?);
//! let filter = Filter::new(&criteria, &Options::default());
//! assert!(filter.passes(&Technique::Exocet.example())?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Filter`] sorts a collection, a [`Generator`] makes new puzzles, and [`Practice`] gives
//! positions in which a technique is the next step. A [`Measure`] is a column beside a rating.

mod criteria;
mod easy;
mod effort;
mod exemplar_search;
mod exemplars;
mod explainer_ranges;
mod filter;
mod generator;
mod givens;
mod impossible;
mod layout;
mod measure;
mod nearness;
mod outcome;
mod path_follower;
mod path_probe;
mod practice;
mod presence;
mod range;
mod request;
mod scanning;
mod setter;
mod teaching;
mod tridagon;

pub use krakoku_explainer as explainer;
pub use krakoku_solver as solver;

pub use self::criteria::Criteria;
pub use self::exemplar_search::ExemplarSearch;
pub use self::explainer_ranges::ExplainerRanges;
pub use self::filter::{Filter, TimedOut};
pub use self::generator::Generator;
pub use self::givens::{Givens, GivensError};
pub use self::impossible::{Demand, Easiness, Impossible};
pub use self::layout::Layout;
pub use self::measure::{Measure, Measured, UnknownMeasure, measure, measure_all};
pub use self::practice::Practice;
pub use self::range::{RangeError, ratings_of, read_counts, read_explainer_ratings, read_ratings};
