//! Locked candidates: where a house's places for a digit all lie in a second house, the digit is nowhere
//! else in that one.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{
    CandidateSet, Deduction, Digit, DigitSet, Element, Flow, House, HouseKind, Pattern, Position,
    Sink, Truth, TruthSet,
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
        let way = if self.base.kind() == HouseKind::Box {
            "Pointing"
        } else {
            "Claiming"
        };
        format!("Locked Candidates ({way})")
    }

    fn deduction(&self) -> &Deduction {
        &self.deduction
    }

    fn digit(&self) -> Option<Digit> {
        Some(self.digit)
    }
}

impl Display for LockedCandidates {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}\\{}", self.digit, self.base, self.cover)
    }
}

/// Finds locked candidates, those that point from a box first.
pub fn locked_candidates(position: &Position, sink: &mut Sink<'_, LockedCandidates>) -> Flow {
    // The candidates where each line meets each of its three boxes.
    let mut crossings = [[DigitSet::EMPTY; 3]; 18];
    for cell in !position.filled() {
        crossings[cell.row().index()][cell.column().place() / 3] |= position.digits(cell);
        crossings[cell.column().index()][cell.row().place() / 3] |= position.digits(cell);
    }
    let others = |place: usize| {
        [
            place / 3 * 3 + (place + 1) % 3,
            place / 3 * 3 + (place + 2) % 3,
        ]
    };
    for is_pointing in [true, false] {
        for (line, third) in (0..18).flat_map(|line| (0..3).map(move |third| (line, third))) {
            let in_line: DigitSet = others(third)
                .into_iter()
                .map(|other| crossings[line][other])
                .collect();
            let in_box: DigitSet = others(line)
                .into_iter()
                .map(|other| crossings[other][third])
                .collect();
            for digit in crossings[line][third]
                & if is_pointing {
                    in_line - in_box
                } else {
                    in_box - in_line
                }
            {
                let line = House::from_index(line);
                let block = line.cell(3 * third).block();
                let (base, cover) = if is_pointing {
                    (block, line)
                } else {
                    (line, block)
                };
                let victims = CandidateSet::of_digit(
                    digit,
                    position.spots(digit) & (cover.cells() - base.cells()),
                );
                let deduction =
                    Deduction::eliminating(victims, TruthSet::of(Truth::house(digit, base)));
                sink.offer(LockedCandidates {
                    digit,
                    base,
                    cover,
                    deduction,
                })?;
            }
        }
    }
    Flow::Continue(())
}
