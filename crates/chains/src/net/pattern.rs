//! A net as a step.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{CandidateSet, Deduction, Pattern, Position, Restate};

use super::argument::Argument;

/// An argument that one candidate is false.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Net {
    argument: Argument,
    source_tags: Vec<usize>,
    deduction: Deduction,
}

impl Net {
    pub(super) fn new(argument: Argument) -> Self {
        let premises = argument.premises();
        let victim = CandidateSet::of(argument.assumption());
        Self {
            argument,
            deduction: Deduction::eliminating(victim, premises.truths),
            source_tags: premises.into_tags(),
        }
    }

    /// The argument, trimmed to what its contradiction needs.
    pub fn argument(&self) -> &Argument {
        &self.argument
    }

    /// The tags of the [sources](crate::DerivedLinks) that it uses, in ascending order.
    pub fn source_tags(&self) -> &[usize] {
        &self.source_tags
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
