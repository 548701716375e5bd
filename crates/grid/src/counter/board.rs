//! One node of the counter's search.

use super::solution::Solution;
use crate::bands::{BAND_CELLS, bands, cells};
use crate::candidate::{Candidate, CandidateSet};
use crate::element::Element;
use crate::geometry::{Cell, Digit};
use crate::position::Position;

/// Each digit's marks, by band.
#[derive(Clone, Copy)]
pub(super) struct Board(pub(super) [[u32; 3]; 9]);

impl Board {
    pub(super) fn new(position: &Position) -> Self {
        Self(std::array::from_fn(|digit| {
            bands(position.marked(Digit::from_index(digit)))
        }))
    }

    /// Its marks, which must be one to a cell.
    pub(super) fn solution(&self) -> Solution {
        Solution(self.0.map(cells))
    }

    pub(super) fn marks(&self) -> CandidateSet {
        Digit::all()
            .zip(self.0)
            .map(|(digit, marks)| CandidateSet::of_digit(digit, cells(marks)))
            .collect()
    }

    /// Clears the guess's row and box, from which the rest follows.
    #[inline(always)]
    pub(super) fn with(mut self, guess: Candidate) -> Self {
        let band = guess.cell().index() / BAND_CELLS;
        self.0[guess.digit().index()][band] &= !bands(guess.cell().peers())[band];
        self
    }

    #[inline(always)]
    pub(super) fn without(mut self, guess: Candidate) -> Self {
        let cell = guess.cell().index();
        self.0[guess.digit().index()][cell / BAND_CELLS] &= !(1 << (cell % BAND_CELLS));
        self
    }

    /// A candidate to branch on, or `None` if no cell has a choice. Of the cells with the fewest
    /// candidates, up to three, it takes the one with the most open peers. Weighing each digit's
    /// peers saves no branches.
    #[inline(always)]
    pub(super) fn guess(&self) -> Option<Candidate> {
        // The cells with more than none, one, two and three candidates.
        let mut over = [[0; 3]; 4];
        for marks in self.0 {
            for band in 0..3 {
                for count in (1..4).rev() {
                    over[count][band] |= over[count - 1][band] & marks[band];
                }
                over[0][band] |= marks[band];
            }
        }
        let [_, open, over_two, over_three] = over.map(cells);
        let narrowest = [open - over_two, open - over_three, open]
            .into_iter()
            .find(|cells| !cells.is_empty())?;
        // The count of open peers stands above the cell's number, so one maximum finds both.
        const CELL_BITS: usize = 8;
        let mut best = 0;
        for cell in narrowest {
            best = best.max((open & cell.peers()).len() << CELL_BITS | cell.index());
        }
        let cell = best % (1 << CELL_BITS);
        let digit = self
            .0
            .iter()
            .position(|marks| marks[cell / BAND_CELLS] >> (cell % BAND_CELLS) & 1 == 1)?;
        Some(Candidate::new(
            Digit::from_index(digit),
            Cell::from_index(cell),
        ))
    }
}
