//! The techniques that are too easy to count.

use crate::Technique;

/// Which steps a short path does not count, and which may follow a step that finishes the puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FreeTechniques {
    /// Singles, locked candidates and subsets.
    #[default]
    Basics,
    /// Naked and hidden singles.
    Singles,
}

impl FreeTechniques {
    /// Whether the steps of a technique are free.
    pub fn includes(self, technique: Technique) -> bool {
        match self {
            Self::Basics => technique.is_basic(),
            Self::Singles => matches!(technique, Technique::NakedSingle | Technique::HiddenSingle),
        }
    }
}
