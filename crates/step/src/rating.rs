//! The scale of difficulty.

use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;

use crate::Technique;

/// A difficulty from 1.0 to 12.0, in tenths. The scale reads like Sudoku Explainer's, but is not
/// that program's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u8);

impl Rating {
    /// The version of the scale. It rises when ratings move, so that stored ones can be told apart.
    pub const SCALE_VERSION: u32 = 2;

    /// That of a grid which needs no step.
    pub const LOWEST: Self = Self::at(1.0);
    /// That of a hidden single in a box.
    pub const BOX_SINGLE: Self = Self::at(1.2);
    /// That of a hidden single in a row or a column.
    pub const LINE_SINGLE: Self = Self::at(1.5);
    /// That of a naked single.
    pub const NAKED_SINGLE: Self = Self::at(2.3);
    /// That of locked candidates that point from a box.
    pub const POINTING: Self = Self::at(2.6);
    /// That of locked candidates that a line claims.
    pub const CLAIMING: Self = Self::at(2.8);

    /// The rating with this value, to the nearest tenth.
    pub(crate) const fn at(value: f64) -> Self {
        Self((value * 10.0).round() as u8)
    }

    /// The rating that is so many tenths higher.
    pub(crate) fn plus_tenths(self, tenths: u8) -> Self {
        Self(self.0 + tenths)
    }

    /// Each rating in a range, lowest first.
    pub(crate) fn each_in(range: RangeInclusive<Self>) -> impl Iterator<Item = Self> {
        (range.start().0..=range.end().0).map(Self)
    }

    /// Its value in tenths, such as 72.
    pub fn tenths(self) -> u32 {
        self.0.into()
    }

    /// Its value, such as 7.2.
    pub fn get(self) -> f64 {
        f64::from(self.0) / 10.0
    }
}

impl Display for Rating {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// How hard a puzzle is: the hardest step that it needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difficulty {
    /// That step's rating.
    pub rating: Rating,
    /// Its technique. A full grid has none.
    pub technique: Option<Technique>,
    /// Its name.
    pub name: String,
}
