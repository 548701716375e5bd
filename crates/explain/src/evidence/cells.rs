//! Cells that play one role in a pattern, and share a letter.

use krakoku_grid::CellSet;

/// Cells that share a role and a letter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellGroup {
    /// What they are to the step.
    pub role: CellRole,
    /// The cells. There is at least one.
    pub cells: CellSet,
    /// What a legend calls them, such as "mirror node".
    pub name: &'static str,
    /// Their mark in a pencil-mark grid, where a digit would be taken for a candidate.
    pub letter: char,
    /// Their mark in a picture. It may have a number: `M1` is the mirror node of the target `T1`.
    pub label: String,
}

/// What some cells are to a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CellRole {
    /// An almost locked set, or a part of a Sue de Coq.
    Set,
    /// An exocet's base, or a pivot.
    Base,
    /// One target of an exocet, or the cells that are a count's links.
    Target,
    /// An exocet's companions.
    Companion,
    /// The mirror node of one target.
    MirrorNode,
    /// An exocet's S cells.
    SCell,
    /// The cell, or the places of a digit in a house, that a net leaves empty.
    Contradiction,
    /// A zone of a weak exocet, or its Y cell.
    Zone,
    /// The other places of a hidden single, which digits on the board block.
    Blocked,
    /// The cells of a tridagon, a ring or a deadly pattern, or those that are a count's truths.
    Pattern,
}

impl CellGroup {
    /// A group whose label is its letter.
    pub(super) fn new(role: CellRole, cells: CellSet, name: &'static str, letter: char) -> Self {
        Self {
            role,
            cells,
            name,
            letter,
            label: letter.to_string(),
        }
    }
}
