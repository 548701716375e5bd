//! What a technique is, apart from how its patterns are found.
//!
//! [`Description`] has no default, so a description that leaves out a part does not compile.

use krakoku_chains::Shape;

use crate::Family;
use crate::scale::Scale;
use crate::variant::Variant;

/// One technique.
pub(crate) struct Description {
    /// Its name on the command line and in JSON, such as `xy-wing`.
    pub(crate) id: &'static str,
    /// The other names that people use for it, or for one of its variants.
    pub(crate) everyday_names: &'static [EverydayName],
    /// The family that can be asked for in its place, if it belongs to one.
    pub(crate) family: Option<Family>,
    /// The ways in which a filter can narrow it, such as the `3` of `basic-fish:3`.
    pub(crate) variants: fn() -> Vec<Variant>,
    /// How its steps are rated.
    pub(crate) scale: Scale,
    /// What must be known of the position before its steps are sound.
    pub(crate) assumes: Assumption,
    /// For a chain of a special shape, that shape. Such a chain counts as this technique whichever
    /// search finds it. Where several shapes fit, the first in the default order wins.
    pub(crate) shape: Option<Shape>,
    /// A position in which it finds a step: 81 cells, or a HoDoKu line if candidates are missing.
    /// Tests find, draw and verify that step.
    pub(crate) example: &'static str,
}

/// The `variants` of a technique that has none.
pub(super) fn no_variants() -> Vec<Variant> {
    Vec::new()
}

/// A name that works wherever an id does.
pub(crate) struct EverydayName {
    pub(crate) name: &'static str,
    /// The variant that it means, unless it means the whole technique.
    pub(crate) variant: Option<&'static str>,
}

/// Another name for the whole technique.
pub(super) const fn also(name: &'static str) -> EverydayName {
    EverydayName {
        name,
        variant: None,
    }
}

/// A name for one variant of the technique.
pub(super) const fn only(variant: &'static str, name: &'static str) -> EverydayName {
    EverydayName {
        name,
        variant: Some(variant),
    }
}

/// What a technique assumes about the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assumption {
    /// Its steps hold for every solution.
    Nothing,
    /// The filled cells alone must have one solution.
    UniqueSolution,
    /// The givens alone must have one solution.
    UniqueGivens,
}
