//! The smallest deadly pattern, and the rules that unique and avoidable rectangles share.
//!
//! ```text
//! 12 . . | 12      Filled as 1 2 over 2 1, or as 2 1 over 1 2, these four cells give each
//! 12 . . | 123     row, column and box the same digits. The 3 is the only guardian.
//! ```
//!
//! The corners that have a guardian are the **roof**.

use krakoku_grid::{CandidateSet, Cell, CellSet, DigitSet, Position};

/// Four cells in two rows, two columns and two boxes, with two digits.
#[derive(Clone, Copy)]
pub(super) struct Rectangle {
    /// In order around it, so that opposite corners are two apart.
    pub(super) corners: [Cell; 4],
    pub(super) digits: DigitSet,
}

impl Rectangle {
    /// The corners of each rectangle that starts at `first`, has the opposite corner among
    /// `opposites`, and the other two among `sides`.
    pub(super) fn corners_from(
        first: Cell,
        opposites: CellSet,
        sides: CellSet,
    ) -> impl Iterator<Item = [Cell; 4]> {
        let sides = sides.without(first);
        let own_box = first.block().cells();
        (sides & first.column().cells())
            .iter()
            .flat_map(move |in_column| {
                // Just one of the two neighbours shares the first corner's box.
                let allowed = if own_box.contains(in_column) {
                    !own_box
                } else {
                    own_box
                };
                (sides & first.row().cells() & allowed)
                    .iter()
                    .filter_map(move |in_row| {
                        let opposite = Cell::at(in_column.row().place(), in_row.column().place());
                        opposites
                            .contains(opposite)
                            .then_some([first, in_row, opposite, in_column])
                    })
            })
    }

    pub(super) fn cells(&self) -> CellSet {
        self.corners.into_iter().collect()
    }

    /// Both digits in all four corners.
    pub(super) fn pattern(&self) -> CandidateSet {
        CandidateSet::product(self.digits, self.cells())
    }

    /// Whether the marks allow one of its two fillings: one digit on each diagonal.
    pub(super) fn can_be_filled(&self, position: &Position) -> bool {
        let [a, b, c, d] = self.corners.map(|cell| position.digits(cell) & self.digits);
        let on_one_diagonal = a & c;
        let on_the_other = b & d;
        !on_one_diagonal.is_empty()
            && !on_the_other.is_empty()
            && (on_one_diagonal | on_the_other) == self.digits
    }

    /// The corners that have a guardian.
    pub(super) fn roof(&self, position: &Position) -> CellSet {
        self.cells()
            .filter(|cell| !position.digits(cell).is_subset(self.digits))
    }

    /// Type 1. If the guardians are all in one cell, it must take one, and loses the two digits.
    pub(super) fn excluded_by_one_cell(&self, position: &Position) -> Option<CandidateSet> {
        let cell = self.roof(position).single()?;
        Some(CandidateSet::product(self.digits, CellSet::of(cell)))
    }

    /// Types 2 and 5. If the guardians are one digit in several cells, what sees them all loses it.
    pub(super) fn excluded_by_one_digit(&self, position: &Position) -> Option<CandidateSet> {
        let roof = self.roof(position);
        let digit = (position.digits_in(roof) - self.digits).single()?;
        (roof.len() > 1).then(|| CandidateSet::of_digit(digit, roof.common_peers()))
    }
}
