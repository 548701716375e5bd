//! Runs the techniques on one position.
//!
//! The [`schedule`] turns the techniques in use into a list of [`Search`]es. A [`Runner`] calls one
//! search's finder, and makes steps of its patterns. What several finders need of the position is
//! worked out once, in the [`Analysis`].

mod analysis;
mod bans;
mod graph;
mod memory;
mod naming;
mod pool;
mod runner;
mod schedule;

pub(crate) use self::analysis::{Analysis, Cache};
pub(crate) use self::graph::{Graph, Tier};
pub(crate) use self::memory::PathFacts;
pub(crate) use self::naming::has_shape_of_its_technique;
pub use self::naming::named_step;
pub(crate) use self::pool::Pool;
pub(crate) use self::runner::{Runner, Wanted};
pub(crate) use self::schedule::{Purpose, Search, schedule};
