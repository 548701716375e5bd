//! Kraken fish: fish whose victim reaches the fins by weakly ended chains, and not by sight alone.

mod plan;
mod round;
mod search;
mod stem;
mod step;
mod x_wing;

pub(crate) use self::search::search;
pub use self::step::{Kraken, KrakenType};
