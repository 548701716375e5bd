//! Forcing nets, the last resort: assume a candidate, and follow singles and locked candidates
//! until a cell or a house has no candidate left. A nested net may also refute a candidate on the
//! way, by a net of its own.

mod argument;
mod board;
mod derived;
mod log;
mod pattern;
mod prover;
mod queue;
mod search;

pub use self::argument::{Argument, Claim, DerivedConflict, Inference};
pub use self::pattern::Net;
pub use self::search::{forcing_nets, forcing_nets_with};
pub use prover::FLAT;
