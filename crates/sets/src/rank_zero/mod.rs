//! Counts of rank 0: as many links as truths.

mod fireworks;
mod msls;
mod pattern;
mod sk_loop;

pub use self::fireworks::fireworks;
pub use self::msls::locked_sets;
pub use self::pattern::{RankZero, RankZeroForm};
pub use self::sk_loop::sk_loops;
