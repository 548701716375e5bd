//! Templates: the ways to place one digit in every row, column and box. Solvers call
//! this the pattern overlay method.
//!
//! A fish argues about one digit, so its victim is in no template. A kraken's victim, once assumed,
//! leaves some digit no template. So templates tell both searches which candidates to try.

use krakoku_chains::{Block, BlockReach};
use krakoku_grid::cpu::accelerated;
use krakoku_grid::{
    Candidate, Cell, CellSet, Digit, DigitSet, Element, HouseKind, HouseSet, Position,
    with_template,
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
    /// The cells that are filled with it.
    placed: CellSet,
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
            placed: position.marked(digit) - places,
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
    /// each candidate, the victims that make it false. Each victim is one lane of the same search.
    pub(crate) fn broken_by(&self, victims: Block, reach: &BlockReach<'_>) -> Block {
        accelerated(
            #[inline(always)]
            || {
                let mut usable = [Block::default(); Cell::COUNT];
                for cell in self.placed {
                    usable[cell.index()] = victims;
                }
                for cell in self.places {
                    usable[cell.index()] =
                        victims - reach.against(Candidate::new(self.digit, cell));
                }
                victims - with_template(&usable)
            },
        )
    }
}
