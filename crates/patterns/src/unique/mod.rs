//! The techniques that assume a unique solution.
//!
//! A deadly pattern could be filled in two ways that the rest of the grid cannot tell apart. In a puzzle with
//! one solution, some **guardian**, a candidate of its cells that is not part of it, must be true. The
//! finders here do not check that the puzzle has one solution: the caller does.

mod avoidable;
mod bug;
mod rectangle;

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{CandidateSet, Cell, CellSet, Deduction, DigitSet, Pattern, Position};

pub use self::avoidable::avoidable_rectangles;
pub use self::bug::bugs;
pub use self::rectangle::unique_rectangles;

/// The forms that an argument from uniqueness takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    fn new(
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

/// Four cells in two rows, two columns and two boxes, with two digits.
#[derive(Clone, Copy)]
struct Rectangle {
    /// In order around it.
    corners: [Cell; 4],
    digits: DigitSet,
}

impl Rectangle {
    /// The corners of each rectangle from this cell to one of `far`, with its other two among `sides`.
    fn corners_from(first: Cell, far: CellSet, sides: CellSet) -> impl Iterator<Item = [Cell; 4]> {
        let crossing =
            |row: Cell, column: Cell| Cell::at(row.row().place(), column.column().place());
        let all = (far - first.peers())
            .without(first)
            .iter()
            .map(move |far| [first, crossing(first, far), far, crossing(far, first)]);
        all.filter(move |[_, second, _, fourth]| {
            (second.block() == first.block() || fourth.block() == first.block())
                && sides.contains(*second)
                && sides.contains(*fourth)
        })
    }

    fn cells(&self) -> CellSet {
        self.corners.into_iter().collect()
    }

    fn pattern(&self) -> CandidateSet {
        CandidateSet::product(self.digits, self.cells())
    }

    /// Whether the marks allow one of its two fillings.
    fn threatens(&self, position: &Position) -> bool {
        let [a, b, c, d] = self.corners.map(|cell| position.digits(cell) & self.digits);
        !(a & c).is_empty() && !(b & d).is_empty() && (a & c | b & d) == self.digits
    }

    /// The corners that have a guardian.
    fn roof(&self, position: &Position) -> CellSet {
        self.cells()
            .filter(|cell| !position.digits(cell).is_subset(self.digits))
    }

    /// Type 1: the guardians are all in one cell, which must take one.
    fn one_cell(&self, position: &Position) -> Option<CandidateSet> {
        self.roof(position)
            .single()
            .map(|cell| CandidateSet::product(self.digits, CellSet::of(cell)))
    }

    /// Types 2 and 5: the guardians are all of one digit, in several cells.
    fn one_digit(&self, position: &Position) -> Option<CandidateSet> {
        let roof = self.roof(position);
        let digit = (position.digits_in(roof) - self.digits)
            .single()
            .filter(|_| roof.len() > 1)?;
        Some(CandidateSet::of_digit(digit, roof.common_peers()))
    }
}
