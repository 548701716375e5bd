//! Templates: the ways to place one digit in every row, column and box.
//!
//! A candidate that is in no template is false, and one that is in all of them is true. Only a candidate in
//! no template can fall to a fish, so templates also tell the fish searches where to look.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{
    Candidate, CandidateSet, CellSet, Deduction, Digit, DigitSet, Element, Flow, HouseKind,
    HouseSet, Pattern, Position, Restate, Sink, TruthSet,
};

/// What follows from the full placements of one digit.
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

/// One digit's candidates, and the rows that still need it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layer {
    digit: Digit,
    spots: CellSet,
    rows: HouseSet,
}

impl Layer {
    pub(crate) fn new(position: &Position, digit: Digit) -> Self {
        let placed = position.marked(digit) & position.filled();
        Self {
            digit,
            spots: position.spots(digit),
            rows: HouseKind::Row.houses() - placed.houses(),
        }
    }

    /// The candidates that are in no template.
    pub(crate) fn doomed(&self) -> CellSet {
        let (mut unknown, mut doomed) = (self.spots, CellSet::EMPTY);
        while let Some(cell) = unknown.first() {
            match place(
                self.rows.without(cell.row()),
                self.spots - cell.peers(),
                unknown,
            ) {
                Some(template) => unknown -= template,
                None => doomed.insert(cell),
            }
            unknown.remove(cell);
        }
        doomed
    }

    /// Offers the candidates that are in every template, then those in none.
    pub(crate) fn offer(&self, doomed: CellSet, sink: &mut Sink<'_, Template>) -> Flow {
        let (digit, rows) = (self.digit, self.rows);
        let truths = TruthSet::of_houses(DigitSet::of(digit), rows);
        let possible = self.spots - doomed;
        let certain = possible.filter(|cell| (possible & cell.row().cells()).single().is_some());
        let mut set = Deduction::eliminating(CandidateSet::EMPTY, truths);
        set.placements = CandidateSet::of_digit(digit, certain);
        sink.offer(Template {
            digit,
            rows,
            deduction: set,
        })?;
        let deduction = Deduction::eliminating(CandidateSet::of_digit(digit, doomed), truths);
        sink.offer(Template {
            digit,
            rows,
            deduction,
        })
    }

    /// Those of the `victims` that would leave the digit no template. `reach` has, for each candidate, the
    /// victims that make it false. One walk over the templates serves all victims at once.
    pub(crate) fn broken_by(&self, victims: CandidateSet, reach: &[CandidateSet]) -> CandidateSet {
        let mut broken = victims;
        self.spare(self.rows, self.spots, &victims, &mut broken, reach);
        broken
    }

    /// `allowing` are the victims that allow the cells chosen so far.
    fn spare(
        &self,
        rows: HouseSet,
        spots: CellSet,
        allowing: &CandidateSet,
        broken: &mut CandidateSet,
        reach: &[CandidateSet],
    ) {
        let Some(row) = rows.first() else {
            *broken -= *allowing;
            return;
        };
        for cell in spots & row.cells() {
            let allowing = (*allowing & *broken) - reach[Candidate::new(self.digit, cell).index()];
            if !allowing.is_empty() {
                self.spare(
                    rows.without(row),
                    spots - cell.peers(),
                    &allowing,
                    broken,
                    reach,
                );
            }
        }
    }
}

/// Some way to put the digit in each of the rows, with as many of the `preferred` cells as come easily.
fn place(rows: HouseSet, spots: CellSet, preferred: CellSet) -> Option<CellSet> {
    let Some(row) = rows.first() else {
        return Some(CellSet::EMPTY);
    };
    let options = spots & row.cells();
    let mut options = (options & preferred).iter().chain(options - preferred);
    options.find_map(|cell| {
        Some(place(rows.without(row), spots - cell.peers(), preferred)?.with(cell))
    })
}
