//! Walks over templates: the ways to place one digit in every row, column and box. Solvers call
//! this the pattern overlay method.
//!
//! A fish argues about one digit, so its victim is in no template. A kraken's victim, once assumed,
//! leaves some digit no template. So templates tell both searches which candidates to try.
//!
//! A digit has at most 46,656 templates, so a walk is short and needs no look at the budget.

use krakoku_chains::{Block, BlockReach, ReachTable};
use krakoku_grid::{
    Candidate, CandidateSet, CellSet, Digit, DigitSet, Element, HouseKind, HouseSet, Position,
};

/// The overlay of each digit.
#[derive(Clone, Debug)]
pub(crate) struct Overlays([Overlay; Digit::COUNT]);

impl Overlays {
    pub(crate) fn new(position: &Position) -> Self {
        let in_no_template = position.places_in_no_template();
        Self(std::array::from_fn(|digit| {
            Overlay::new(position, Digit::from_index(digit), in_no_template[digit])
        }))
    }

    #[inline]
    pub(crate) fn of(&self, digit: Digit) -> &Overlay {
        &self.0[digit.index()]
    }

    /// The digits that have a candidate in no template.
    pub(crate) fn digits_with_victims(&self) -> DigitSet {
        DigitSet::full().filter(|digit| !self.of(digit).in_no_template.is_empty())
    }
}

/// One digit's candidates, and what its templates say of them.
#[derive(Clone, Debug)]
pub(crate) struct Overlay {
    digit: Digit,
    places: CellSet,
    rows: HouseSet,
    in_no_template: CellSet,
}

impl Overlay {
    fn new(position: &Position, digit: Digit, in_no_template: CellSet) -> Self {
        let places = position.places(digit);
        let rows = HouseKind::Row.houses() & position.open_houses(digit);
        Self {
            digit,
            places,
            rows,
            in_no_template,
        }
    }

    /// The digit's candidates.
    pub(crate) fn places(&self) -> CellSet {
        self.places
    }

    /// The rows that still need the digit.
    pub(crate) fn rows(&self) -> HouseSet {
        self.rows
    }

    /// The candidates that are in no template.
    pub(crate) fn in_no_template(&self) -> CellSet {
        self.in_no_template
    }

    /// The candidates that are in every template: no template has another in their row.
    pub(crate) fn in_every_template(&self) -> CellSet {
        (self.places - self.in_no_template).alone_in(HouseKind::Row)
    }

    /// Those of the `victims` that, if true, would leave the digit no template. `reach` has, for
    /// each candidate, the victims that make it false. One walk serves all victims at once.
    pub(crate) fn broken_by(&self, victims: CandidateSet, reach: &ReachTable<'_>) -> CandidateSet {
        reach.narrow(victims, |victims, reach| {
            let mut suspects = victims;
            self.clear_suspects(self.rows, self.places, &victims, &mut suspects, reach);
            suspects
        })
    }

    /// Completes a template in every way, and removes from `suspects` each victim that allows one.
    /// `compatible` are the victims that make none of the cells chosen so far false.
    fn clear_suspects(
        &self,
        rows: HouseSet,
        places: CellSet,
        compatible: &Block,
        suspects: &mut Block,
        reach: &BlockReach<'_>,
    ) {
        let Some(row) = rows.first() else {
            *suspects = *suspects - *compatible;
            return;
        };
        for cell in places & row.cells() {
            let against_cell = reach.against(Candidate::new(self.digit, cell));
            let compatible = (*compatible & *suspects) - against_cell;
            if !compatible.is_empty() {
                self.clear_suspects(
                    rows.without(row),
                    places - cell.peers(),
                    &compatible,
                    suspects,
                    reach,
                );
            }
        }
    }
}
