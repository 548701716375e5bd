//! The step that every argument from uniqueness gives.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{CandidateSet, CellSet, Deduction, DigitSet, Pattern, Position, Restate};

/// The forms that an argument from uniqueness takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadlyKind {
    /// A unique rectangle of this type, from 1 to 6.
    Rectangle(u8),
    /// A hidden rectangle.
    Hidden,
    /// An avoidable rectangle of this type, 1 or 2.
    Avoidable(u8),
    /// A bivalue universal grave with one candidate more.
    Bug,
}

/// A deadly pattern, and what avoiding it takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deadly {
    kind: DeadlyKind,
    guardians: CandidateSet,
    deduction: Deduction,
}

impl Deadly {
    /// Of the deduction's eliminations it keeps those that are still candidates.
    pub(super) fn new(
        position: &Position,
        kind: DeadlyKind,
        pattern: CandidateSet,
        mut deduction: Deduction,
    ) -> Self {
        deduction.eliminations &= position.live();
        deduction.deadly = vec![pattern];
        Self {
            kind,
            guardians: position.marks_in(pattern.cells()) - pattern,
            deduction,
        }
    }

    /// Its form.
    pub fn kind(&self) -> DeadlyKind {
        self.kind
    }

    /// The candidates that must not fill their cells.
    pub fn pattern(&self) -> CandidateSet {
        self.deduction.deadly[0]
    }

    /// The candidates of which one must be true.
    pub fn guardians(&self) -> CandidateSet {
        self.guardians
    }
}

/// What a naked subset of these cells and digits rules out: the digits, in the rest of each house
/// that holds all the cells.
pub(super) fn excluded_by_subset(cells: CellSet, digits: DigitSet) -> CandidateSet {
    CandidateSet::product(digits, cells.common_houses().cells() - cells)
}

impl Pattern for Deadly {
    fn name(&self) -> String {
        match self.kind {
            DeadlyKind::Rectangle(number) => format!("Unique Rectangle Type {number}"),
            DeadlyKind::Hidden => String::from("Hidden Rectangle"),
            DeadlyKind::Avoidable(number) => format!("Avoidable Rectangle Type {number}"),
            DeadlyKind::Bug => String::from("BUG+1"),
        }
    }

    fn deduction(&self) -> &Deduction {
        &self.deduction
    }
}

impl Restate for Deadly {
    fn restate(&self, position: &Position) -> Self {
        let mut deduction = self.deduction.clone();
        match self.kind {
            DeadlyKind::Rectangle(2 | 5) | DeadlyKind::Avoidable(2) => {
                deduction.eliminations = self.guardians.common_conflicts();
            }
            DeadlyKind::Rectangle(3) => {
                // The cells among its truths form a naked subset with the guardians.
                let cells = deduction.truths.cells();
                let digits = position.digits_in(cells) | self.guardians.digits();
                deduction.eliminations = excluded_by_subset(cells | self.guardians.cells(), digits);
            }
            // These conclude only within the pattern's own cells, which gain no candidate.
            DeadlyKind::Rectangle(_)
            | DeadlyKind::Avoidable(_)
            | DeadlyKind::Hidden
            | DeadlyKind::Bug => {}
        }
        Self::new(position, self.kind, self.pattern(), deduction)
    }
}

impl Display for Deadly {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.kind == DeadlyKind::Bug {
            return write!(f, "only {} is extra", self.guardians);
        }
        write!(f, "({}){}", self.pattern().digits(), self.pattern().cells())?;
        if self.deduction.truths.is_empty() {
            Ok(())
        } else {
            write!(f, " with {}", self.deduction.truths)
        }
    }
}
