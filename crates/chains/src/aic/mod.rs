//! Alternating inference chains.
//!
//! In `a = b - c = d`, if `a` is false then `b` is true, `c` false and `d` true. So one end is
//! true, and whatever conflicts with both ends is false.
//!
//! If the ends conflict with each other, the chain is a loop. A loop can be cut at any weak link to
//! give another chain, so whatever conflicts with both nodes of any weak link is false.

mod conclude;
mod pattern;
mod search;
mod smaller;
mod widest;
mod wing;

pub(crate) use self::conclude::{conclude, victims_of};
pub use self::pattern::{Aic, AicKind};
pub use self::search::{aics, aics_where};
pub use self::widest::widest_aics;
pub use self::wing::{Wing, WingKind};
