//! Parts of truths, in nine bits each. The links of a position are found among these, since that is
//! many times as fast as working on sets of cells.

use krakoku_grid::{BAND_WIDTH, Candidate, Element, HouseKind, Truth, TruthKind};

/// Some of a truth's nine candidates, with a bit for each [place](Truth::candidate). In octal, each
/// figure is a third of a line, or a row of a box.
pub(crate) type Places = u16;

/// The places that a line has in each of its boxes.
pub(crate) const BOXES_OF_A_LINE: [Places; 3] = [0o007, 0o070, 0o700];

/// The places that a box has in each of its rows, and then in each of its columns.
pub(crate) const LINES_OF_A_BOX: [Places; 6] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444];

/// How many sets of places there are.
pub(crate) const SETS_OF_PLACES: usize = 1 << 9;

/// Some candidates of one truth: digits of a cell, or places for a digit in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Part {
    pub(crate) truth: Truth,
    pub(crate) places: Places,
}

impl Part {
    /// A candidate as a part of its cell, its row, its column and its box.
    #[inline(always)]
    pub(crate) fn of_candidate(candidate: Candidate) -> [Self; 4] {
        let cell = candidate.cell();
        let (row, column) = (cell.row().place(), cell.column().place());
        let in_box = row % BAND_WIDTH * BAND_WIDTH + column % BAND_WIDTH;
        let places = [candidate.digit().index(), column, row, in_box];
        let truths = candidate.truths();
        std::array::from_fn(|kind| Self {
            truth: truths[kind],
            places: 1 << places[kind],
        })
    }

    #[inline(always)]
    pub(crate) fn with_places(self, places: Places) -> Self {
        Self { places, ..self }
    }

    #[inline(always)]
    pub(crate) fn members(self) -> impl Iterator<Item = Candidate> {
        each_place(self.places).map(move |place| self.truth.candidate(place))
    }

    /// Its candidate, unless it has several.
    #[inline(always)]
    pub(crate) fn single(self) -> Option<Candidate> {
        let first = self.places.trailing_zeros() as usize;
        let is_single = self.places.is_power_of_two();
        is_single.then(|| self.truth.candidate(first))
    }

    #[inline(always)]
    pub(crate) fn is_in_a_box(self) -> bool {
        matches!(self.truth.kind(), TruthKind::House(_, house) if house.kind() == HouseKind::Box)
    }
}

/// The indexes of the places, lowest first.
#[inline(always)]
pub(crate) fn each_place(mut places: Places) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (places != 0).then(|| places.trailing_zeros() as usize);
        places &= places.wrapping_sub(1);
        first
    })
}

/// Whether these places of a line lie in one box.
#[inline(always)]
pub(crate) fn is_in_one_box(places: Places) -> bool {
    BOXES_OF_A_LINE.iter().any(|third| places & !third == 0)
}

/// Whether these places of a box lie in one line.
#[inline(always)]
pub(crate) fn is_in_one_line(places: Places) -> bool {
    IS_IN_ONE_LINE[usize::from(places) % SETS_OF_PLACES]
}

static IS_IN_ONE_LINE: [bool; SETS_OF_PLACES] = {
    let mut table = [false; SETS_OF_PLACES];
    let mut index = 0;
    while index < SETS_OF_PLACES * LINES_OF_A_BOX.len() {
        let (places, line) = (index % SETS_OF_PLACES, index / SETS_OF_PLACES);
        table[places] |= places as Places & !LINES_OF_A_BOX[line] == 0;
        index += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_candidate_stands_at_its_place_in_each_of_its_truths() {
        for candidate in Candidate::all() {
            let singles = Part::of_candidate(candidate).map(Part::single);
            assert_eq!(singles, [Some(candidate); 4]);
        }
    }
}
