//! A net as a step.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{CandidateSet, Deduction, Pattern, Position, Restate, Truth, TruthSet};

use super::argument::{AnyTruth, Argument};
use crate::derived::Premises;

/// An argument that one candidate is false.
///
/// `T` is the kind of truth that it uses: [`Truth`] for [`forcing_nets`](crate::forcing_nets), and
/// [`AnyTruth`](crate::AnyTruth) for [`forcing_nets_with`](crate::forcing_nets_with).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Net<T = Truth> {
    argument: Argument<T>,
    source_tags: Vec<usize>,
    deduction: Deduction,
}

impl<T: Copy> Net<T> {
    pub(super) fn new(argument: Argument<T>, premises: Premises) -> Self {
        let victim = CandidateSet::of(argument.assumption());
        Self {
            argument,
            deduction: Deduction::eliminating(victim, premises.truths),
            source_tags: premises.into_tags(),
        }
    }

    /// The argument, trimmed to what its contradiction needs.
    pub fn argument(&self) -> &Argument<T> {
        &self.argument
    }

    /// The tags of the [sources](crate::DerivedLinks) that it uses, in ascending order.
    pub fn source_tags(&self) -> &[usize] {
        &self.source_tags
    }
}

impl Net<AnyTruth> {
    /// The same net with plain truths, if it uses nothing that is derived.
    pub fn to_plain(&self) -> Option<Net> {
        self.source_tags.is_empty().then(|| Net {
            argument: self.argument.clone().map_truths(&AnyTruth::expect_rule),
            source_tags: Vec::new(),
            deduction: self.deduction.clone(),
        })
    }

    /// The cells and houses that its lines name. Its proof also has the truths of its sources.
    pub fn named_truths(&self) -> TruthSet {
        let mut truths = TruthSet::EMPTY;
        self.argument.for_each_truth(&mut |truth| {
            if let AnyTruth::Rule(truth) = truth {
                truths.insert(truth);
            }
        });
        truths
    }
}

impl<T: Copy + Display> Pattern for Net<T> {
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
impl<T: Copy + Display> Restate for Net<T> {
    fn restate(&self, _: &Position) -> Self {
        self.clone()
    }
}

impl<T: Display> Display for Net<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.argument.fmt(f)
    }
}
