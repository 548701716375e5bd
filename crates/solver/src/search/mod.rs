//! What a finder works with.
//!
//! A [`Pass`] is one call of a finder. The finder gets a [`Runner`], which makes steps of its
//! patterns. What several finders need of the position is worked out once, in the [`Analysis`].

mod analysis;
mod derived;
mod facts;
mod graph;
mod pass;
mod pool;
mod runner;

pub(crate) use self::analysis::{Analysis, Cache};
pub(crate) use self::derived::LinkUser;
pub(crate) use self::facts::PathFacts;
pub(crate) use self::graph::Graph;
pub(crate) use self::pass::{Pass, Purpose};
pub(crate) use self::pool::Pool;
pub(crate) use self::runner::{Refine, Runner, Wanted, run_query};
