//! A step together with its position, and the checks that many techniques share.

use krakoku_grid::{CandidateSet, CellSet, DigitSet, HouseSet, Position, TruthKind, TruthSet};
use krakoku_proof::Checker;
use krakoku_record::Step;

use crate::fault::{Result, reject, require};

/// All that the check of a technique is given.
pub(crate) struct Case<'a> {
    /// The position to which the step applies.
    pub(crate) position: &'a Position,
    pub(crate) step: &'a Step,
    /// Whether the step is part of a path. The first release trimmed its paths without restating
    /// the steps, so such a step may have been found with fewer candidates outside its truths.
    pub(crate) is_in_path: bool,
    /// For the links that an exocet proves.
    pub(crate) checker: &'a Checker,
}

impl Case<'_> {
    /// The cells of the step's truths, which must all be empty cells.
    pub(crate) fn truth_cells(&self) -> Result<CellSet> {
        let mut cells = CellSet::EMPTY;
        for truth in self.open_truths()? {
            let TruthKind::Cell(cell) = truth.kind() else {
                reject!(Shape, "its truths must be cells, and {truth} is not");
            };
            cells.insert(cell);
        }
        Ok(cells)
    }

    /// The digits and houses of the step's truths, which must all be digits that a house lacks.
    pub(crate) fn truth_houses(&self) -> Result<(DigitSet, HouseSet)> {
        let mut digits = DigitSet::EMPTY;
        let mut houses = HouseSet::EMPTY;
        for truth in self.open_truths()? {
            let TruthKind::House(digit, house) = truth.kind() else {
                reject!(
                    Shape,
                    "its truths must be digits in houses, and {truth} is not"
                );
            };
            digits.insert(digit);
            houses.insert(house);
        }
        Ok((digits, houses))
    }

    /// The step's truths, of which no filled cell may meet one.
    pub(crate) fn open_truths(&self) -> Result<TruthSet> {
        let truths = self.step.truths;
        if let Some(met) = truths.iter().find(|&truth| self.position.satisfies(truth)) {
            reject!(Shape, "a filled cell meets its truth {met} already");
        }
        Ok(truths)
    }

    /// The live candidates of the step's truths.
    pub(crate) fn truth_candidates(&self) -> CandidateSet {
        self.step.truths.candidates() & self.position.live()
    }

    /// Checks that the step has so many truths.
    pub(crate) fn count_truths(&self, expected: usize) -> Result {
        let count = self.step.truths.len();
        let noun = if count == 1 { "truth" } else { "truths" };
        require!(
            count == expected,
            Shape,
            "it has {count} {noun}, and not {expected}"
        );
        Ok(())
    }

    /// Checks that the step has no truth beyond those that its pattern uses.
    pub(crate) fn truths_within(&self, used: TruthSet) -> Result {
        match (self.step.truths - used).first() {
            Some(spare) => reject!(Shape, "its pattern does not use its truth {spare}"),
            None => Ok(()),
        }
    }

    /// Checks that the step eliminates nothing beyond its pattern's victims. It may list fewer.
    pub(crate) fn victims_within(&self, victims: CandidateSet) -> Result {
        match (self.step.eliminations - victims).first() {
            Some(other) => reject!(Shape, "its pattern does not eliminate {other}"),
            None => Ok(()),
        }
    }
}
