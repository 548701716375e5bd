//! Patterns that cannot stand, and what their guardians show.

mod deadly;
mod oddagon;
mod pattern;
mod step;
mod tridagon;

pub use self::deadly::deadly_patterns;
pub use self::oddagon::oddagons;
pub use self::pattern::{Guarded, GuardedForm};
pub use self::step::{GuardedStep, by_chains, by_sight};
pub use self::tridagon::tridagons;
