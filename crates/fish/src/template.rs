//! The step that a digit's templates give: a candidate that is in no template is false, and one
//! that is in all of them is true.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{
    CandidateSet, Deduction, Digit, DigitSet, HouseSet, Pattern, Position, Restate, Sink,
    Stoppable, TruthSet,
};

use crate::overlay::Overlays;

/// What follows from the ways to place one digit in every row, column and box.
///
/// [`FishFinder::templates`](crate::FishFinder::templates) has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Template {
    digit: Digit,
    rows: HouseSet,
    deduction: Deduction,
}

impl Template {
    /// The rows that still need the digit.
    pub fn rows(&self) -> HouseSet {
        self.rows
    }
}

impl Pattern for Template {
    fn name(&self) -> String {
        String::from(if self.deduction.placements.is_empty() {
            "Template Delete"
        } else {
            "Template Set"
        })
    }

    fn deduction(&self) -> &Deduction {
        &self.deduction
    }

    fn digit(&self) -> Option<Digit> {
        Some(self.digit)
    }
}

impl Restate for Template {
    /// Its truths hold every candidate of its digit, so it has nothing to gain.
    fn restate(&self, _position: &Position) -> Self {
        self.clone()
    }
}

impl Display for Template {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.digit, self.rows)
    }
}

/// Offers for each digit the candidates that are in every template, then those that are in none.
pub(crate) fn search(overlays: &Overlays, sink: &mut Sink<'_, Template>) -> Stoppable {
    for digit in sink.digits() {
        sink.budget().check()?;
        let overlay = overlays.of(digit);
        let rows = overlay.rows();
        let truths = TruthSet::of_houses(DigitSet::of(digit), rows);

        let mut placing = Deduction::eliminating(CandidateSet::EMPTY, truths);
        placing.placements = CandidateSet::of_digit(digit, overlay.in_every_template());
        let victims = CandidateSet::of_digit(digit, overlay.in_no_template());
        let eliminating = Deduction::eliminating(victims, truths);

        for deduction in [placing, eliminating] {
            sink.offer(Template {
                digit,
                rows,
                deduction,
            })?;
        }
    }
    Stoppable::Continue(())
}
