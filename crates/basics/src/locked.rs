//! Locked candidates: where a house's places for a digit all lie in a second house, the digit is
//! nowhere else in that second house.
//!
//! ```text
//! x x x | - - - | - - -     Box 1 has the digit only at x. Whichever x is true,
//! . . . |       |           row 1 has its digit, so the cells marked - lose it.
//! . . . |       |
//! ```

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{
    CandidateSet, Deduction, Digit, DigitSet, Element, House, HouseKind, Pattern, Position,
    Restate, Sink, Stoppable, Truth, TruthSet,
};

/// A digit confined to where a box meets a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LockedCandidates {
    digit: Digit,
    base: House,
    cover: House,
    deduction: Deduction,
}

impl LockedCandidates {
    /// The name of those whose base is a box.
    pub const POINTING_NAME: &str = "Locked Candidates (Pointing)";
    /// The name of those whose base is a line.
    pub const CLAIMING_NAME: &str = "Locked Candidates (Claiming)";

    #[inline]
    fn new(position: &Position, digit: Digit, base: House, cover: House) -> Self {
        let victims = position.places(digit) & (cover.cells() - base.cells());
        let eliminations = CandidateSet::of_digit(digit, victims);
        let truths = TruthSet::of(Truth::house(digit, base));
        Self {
            digit,
            base,
            cover,
            deduction: Deduction::eliminating(eliminations, truths),
        }
    }

    /// The house that confines the digit.
    pub fn base(&self) -> House {
        self.base
    }

    /// The house that loses it elsewhere.
    pub fn cover(&self) -> House {
        self.cover
    }
}

impl Pattern for LockedCandidates {
    fn name(&self) -> String {
        String::from(match self.base.kind() {
            HouseKind::Box => Self::POINTING_NAME,
            _ => Self::CLAIMING_NAME,
        })
    }

    fn deduction(&self) -> &Deduction {
        &self.deduction
    }

    fn digit(&self) -> Option<Digit> {
        Some(self.digit)
    }
}

impl Restate for LockedCandidates {
    fn restate(&self, position: &Position) -> Self {
        Self::new(position, self.digit, self.base, self.cover)
    }
}

impl Display for LockedCandidates {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}\\{}", self.digit, self.base, self.cover)
    }
}

/// Finds locked candidates, those that point from a box first.
///
/// ```
/// use krakoku_basics::grid::{Pattern, Position, Query};
///
/// // Box 1 has room for a 9 only in row 1.
/// let position: Position = format!("{:.<81}", ".........123......456").parse()?;
/// let locked = Query::new()
///     .target("9r1c5".parse()?)
///     .first(|sink| krakoku_basics::locked_candidates(&position, sink))
///     .expect("box 1 points along row 1");
/// assert_eq!(locked.name(), "Locked Candidates (Pointing)");
/// assert_eq!(locked.deduction().to_string(), "r1c456789<>9");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn locked_candidates(position: &Position, sink: &mut Sink<'_, LockedCandidates>) -> Stoppable {
    let segments = Segments::new(position);
    for direction in [Direction::Pointing, Direction::Claiming] {
        for line in 0..ROWS_AND_COLUMNS {
            for third in 0..3 {
                for digit in segments.locked_digits(line, third, direction) {
                    let line = House::from_index(line);
                    let block = line.cell(3 * third).block();
                    sink.offer(match direction {
                        Direction::Pointing => LockedCandidates::new(position, digit, block, line),
                        Direction::Claiming => LockedCandidates::new(position, digit, line, block),
                    })?;
                }
            }
        }
    }
    Stoppable::Continue(())
}

/// The nine rows and the nine columns, which come first among the houses.
const ROWS_AND_COLUMNS: usize = 18;

#[derive(Clone, Copy)]
enum Direction {
    /// A box confines the digit, and the rest of a line loses it.
    Pointing,
    /// A line confines the digit, and the rest of a box loses it.
    Claiming,
}

/// The candidates of each segment: the three cells where a line meets a box. They are indexed by
/// line, then by which third of the line.
struct Segments([[DigitSet; 3]; ROWS_AND_COLUMNS]);

impl Segments {
    fn new(position: &Position) -> Self {
        let mut digits = [[DigitSet::EMPTY; 3]; ROWS_AND_COLUMNS];
        for cell in !position.filled() {
            digits[cell.row().index()][cell.column().place() / 3] |= position.digits(cell);
            digits[cell.column().index()][cell.row().place() / 3] |= position.digits(cell);
        }
        Self(digits)
    }

    /// The digits of a segment that one of its two houses confines to it, and the other does not.
    #[inline]
    fn locked_digits(&self, line: usize, third: usize, direction: Direction) -> DigitSet {
        let [next_third, last_third] = others_of_three(third);
        let rest_of_line = self.0[line][next_third] | self.0[line][last_third];
        let [next_line, last_line] = others_of_three(line);
        let rest_of_box = self.0[next_line][third] | self.0[last_line][third];
        let in_one_house_only = match direction {
            Direction::Pointing => rest_of_line - rest_of_box,
            Direction::Claiming => rest_of_box - rest_of_line,
        };
        self.0[line][third] & in_one_house_only
    }
}

/// The other two of the three that `index` is among: 0 to 2, 3 to 5, and so on.
#[inline]
fn others_of_three(index: usize) -> [usize; 2] {
    let first = index / 3 * 3;
    [first + (index + 1) % 3, first + (index + 2) % 3]
}

#[cfg(test)]
mod tests {
    use krakoku_testdata::checks::{check_regains, check_restating, check_sketch};
    use krakoku_testdata::{any_position, seeded, sketch};
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn pointing() {
        check_sketch(
            locked_candidates,
            "4b1:46(9)",
            r"Locked Candidates (Pointing): 4 b1\r2 => r2c456789<>4",
        );
    }

    #[test]
    fn claiming() {
        check_sketch(
            locked_candidates,
            "4r2:13(4)",
            r"Locked Candidates (Claiming): 4 r2\b1 => r13c123<>4",
        );
    }

    #[test]
    fn a_victim_that_comes_back_is_listed() {
        check_regains(&sketch("1b1:123"), "1r1c9", locked_candidates);
    }

    proptest! {
        #![proptest_config(seeded(48))]

        #[test]
        fn restating_equals_finding_afresh(position in any_position()) {
            check_restating(&position, locked_candidates);
        }
    }
}
