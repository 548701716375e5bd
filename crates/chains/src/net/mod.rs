//! Forcing nets, the last resort: assume a candidate, and follow singles and locked candidates until a cell
//! or a house runs out. A nested net may also strike out a candidate on the way, by a net of its own.

mod argument;
mod board;
mod search;

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{Deduction, Pattern, Position, Restate};

pub use self::argument::{Argument, Claim, Inference};
pub use self::search::forcing_nets;

/// An argument that one candidate is false.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Net {
    argument: Argument,
    deduction: Deduction,
}

impl Net {
    /// The argument, trimmed to what its contradiction needs.
    pub fn argument(&self) -> &Argument {
        &self.argument
    }
}

impl Pattern for Net {
    fn name(&self) -> String {
        String::from(if self.argument.depth() > 1 {
            "Nested Forcing Net"
        } else {
            "Forcing Net"
        })
    }

    fn deduction(&self) -> &Deduction {
        &self.deduction
    }
}

/// A net refutes one candidate, and reads nothing but its truths. So it stays as it is.
impl Restate for Net {
    fn restate(&self, _: &Position) -> Self {
        self.clone()
    }
}

impl Display for Net {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.argument.fmt(f)
    }
}
