//! What the results of all finders have in common.

use std::fmt::Display;

use crate::deduction::Deduction;
use crate::geometry::Digit;
use crate::position::Position;

/// What a finder returns. It prints in the forums' notation, without its name and conclusions.
pub trait Pattern: Display {
    /// Its proper name, such as "Finned Swordfish".
    fn name(&self) -> String;

    /// What it concludes, and why.
    fn deduction(&self) -> &Deduction;

    /// The digit of a pattern that is about one digit, such as a fish.
    fn digit(&self) -> Option<Digit> {
        None
    }
}

/// A pattern that can be carried to a position with more candidates than the one where it was
/// found.
///
/// That happens when an earlier step is dropped from a path: the candidates that it removed come
/// back.
pub trait Restate: Pattern + Sized {
    /// The pattern as its finder gives it in `position`: with every victim that it has there, and
    /// with the name and the notation that are true there.
    ///
    /// `position` has the same filled cells as the original, and all of its candidates. It has no
    /// further candidate in the pattern's truths, or in the cells of a deadly pattern, so the proof
    /// still holds.
    #[must_use]
    fn restate(&self, position: &Position) -> Self;
}
