//! Follows one digit from a base cell and a target through the rest of the pattern.
//!
//! A **track** is five places for the digit, of which no two see each other:
//!
//! ```text
//! B  b  . | .  .  .  | .  .  .     B  its base cell       b  the other base cell
//! .  .  . | T  .  .  | .  .  .     T  its target
//! .  .  . | .  .  .  | .  .  .
//! --------+----------+---------
//! .  .  . | .  .  .  | S  .  .     S  an S cell in each of the other two cross-lines
//! .  F  . | .  .  .  | .  .  .     F  the far cell, in the other base cell's line
//! .  .  . | .  .  .  | .  .  .
//! --------+----------+---------
//! .  .  S | .  .  .  | .  .  .
//! ```

use krakoku_grid::{Cell, CellSet, Digit, DigitSet, House, Position, Truth, TruthSet};

use crate::pattern::Exocet;

/// A digit with a base cell and a target cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Role {
    pub(crate) digit: Digit,
    pub(crate) base: Cell,
    pub(crate) target: Cell,
}

/// What a digit does to the grid, if it follows one track, or any one of several.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effect {
    /// The cells that hold the digit.
    pub(crate) held: CellSet,
    /// The cells that see the digit.
    pub(crate) seen: CellSet,
}

impl Effect {
    const NOTHING: Self = Self {
        held: CellSet::EMPTY,
        seen: CellSet::EMPTY,
    };

    /// The value to start from when taking what several effects have [in common](Self::common).
    pub(crate) fn everything() -> Self {
        Self {
            held: CellSet::full(),
            seen: CellSet::full(),
        }
    }

    /// What is true whichever of the two comes about.
    pub(crate) fn common(self, other: Self) -> Self {
        Self {
            held: self.held & other.held,
            seen: self.seen & other.seen,
        }
    }

    /// The effect with the digit in one more cell.
    fn with(self, cell: Cell) -> Self {
        Self {
            held: self.held.with(cell),
            seen: self.seen | cell.peers(),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Track {
    pub(crate) effect: Effect,
    pub(crate) far_cell: Cell,
}

/// A role with all its tracks.
pub(crate) struct RoleTracks {
    pub(crate) role: Role,
    pub(crate) tracks: Vec<Track>,
    /// The truths that confine the role to those tracks, or that rule it out if it has none.
    pub(crate) truths: TruthSet,
}

impl RoleTracks {
    /// Each role that joins the `base` cell to one of the `targets`.
    pub(crate) fn all(
        position: &Position,
        exocet: &Exocet,
        base: Cell,
        other_base: Cell,
        targets: CellSet,
    ) -> Vec<Self> {
        let far_line = other_base.house(exocet.cross_kind());
        let mut all = Vec::new();
        for target in targets {
            for digit in position.digits(base) & position.digits(target) {
                let role = Role {
                    digit,
                    base,
                    target,
                };
                all.push(Self::new(position, exocet, role, far_line));
            }
        }
        all
    }

    fn new(position: &Position, exocet: &Exocet, role: Role, far_line: House) -> Self {
        let places = position.marked(role.digit);
        let mut found = Self {
            role,
            tracks: Vec::new(),
            truths: TruthSet::EMPTY,
        };
        if let Some(node) = exocet.mirror(role.target)
            && !node.intersects(places)
        {
            found.truths = exocet.mirror_truths(role.target, DigitSet::of(role.digit));
            return found;
        }
        let target_line = role.target.house(far_line.kind());
        let Some(other_lines) = exocet.cross_lines().without(target_line).pair() else {
            return found;
        };
        let [first_line, second_line] =
            other_lines.map(|line| line.cells() & exocet.s_cells() & places);

        let start = Effect::NOTHING.with(role.base).with(role.target);
        for first in first_line - start.seen {
            let after_first = start.with(first);
            for second in second_line - after_first.seen {
                let after_second = after_first.with(second);
                found.truths.insert(Truth::house(role.digit, far_line));
                for far_cell in (far_line.cells() & places) - after_second.seen {
                    let effect = after_second.with(far_cell);
                    found.tracks.push(Track { effect, far_cell });
                }
            }
        }
        found
    }
}
