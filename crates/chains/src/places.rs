//! A truth's candidates as nine bits. Links and nets are found among these, since that is many times
//! as fast as working on sets of cells.
//!
//! Bit k stands for `truth.candidate(k)`: a cell's digits in order, or a house's cells in reading
//! order. In octal, each figure is then one third of a line, or one row of a box:
//!
//! ```text
//!     a line                     a box
//!     0 1 2 | 3 4 5 | 6 7 8      0 1 2   0o007
//!     0o007   0o070   0o700      3 4 5   0o070
//!                                6 7 8   0o700
//! ```

use krakoku_grid::{Candidate, Element, Truth, TruthKind};

use crate::node::Node;

/// Some of a truth's candidates, one bit each.
pub(crate) type Places = u16;

/// A candidate is in four truths. These are their indices in [`Candidate::truths`].
pub(crate) const CELL: usize = 0;
pub(crate) const ROW: usize = 1;
pub(crate) const COLUMN: usize = 2;
pub(crate) const BOX: usize = 3;
pub(crate) const KINDS: usize = 4;

/// The places that a line has in each of its boxes.
pub(crate) const BOXES_OF_A_LINE: [Places; 3] = [0o007, 0o070, 0o700];

/// The places that a box has in each of its rows, and then in each of its columns.
pub(crate) const LINES_OF_A_BOX: [Places; 6] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444];

/// How many sets of places there are.
pub(crate) const SETS_OF_PLACES: usize = 1 << 9;

/// A candidate's place in each of its truths.
#[inline(always)]
pub(crate) fn bits(candidate: Candidate) -> [Places; KINDS] {
    BITS[candidate.index()]
}

/// The places of each truth's live candidates, by the truth's index.
#[inline(always)]
pub(crate) fn live_places(candidates: &[Candidate]) -> [Places; Truth::COUNT] {
    let mut live = [0; Truth::COUNT];
    for &candidate in candidates {
        for (truth, bit) in candidate.truths().into_iter().zip(bits(candidate)) {
            live[truth.index()] |= bit;
        }
    }
    live
}

/// The candidates at these places of a truth.
#[inline(always)]
pub(crate) fn members(truth: Truth, mut places: Places) -> impl Iterator<Item = Candidate> {
    std::iter::from_fn(move || {
        if places == 0 {
            return None;
        }
        let member = first_member(truth, places);
        places &= places - 1;
        Some(member)
    })
}

/// The candidate at the first of these places, of which there must be one.
#[inline(always)]
pub(crate) fn first_member(truth: Truth, places: Places) -> Candidate {
    truth.candidate(places.trailing_zeros() as usize)
}

/// The candidate at the last of these places, of which there must be one.
#[inline(always)]
pub(crate) fn last_member(truth: Truth, places: Places) -> Candidate {
    truth.candidate(places.ilog2() as usize)
}

/// The lowest of these places.
#[inline(always)]
pub(crate) fn lowest(places: Places) -> Places {
    places & places.wrapping_neg()
}

/// The node of the candidates at these places.
#[inline(always)]
pub(crate) fn node(truth: Truth, places: Places) -> Node {
    match truth.kind() {
        TruthKind::Cell(cell) => {
            Node::in_cell(members(truth, places).map(Candidate::digit).collect(), cell)
        }
        TruthKind::House(digit, house) => Node::new(digit, house.cells_at(places)),
    }
}

/// Whether these places of a line lie in one box.
#[inline(always)]
pub(crate) fn is_in_one_box(places: Places) -> bool {
    is_forcing(ROW, places)
}

/// Whether these places of a box lie in one line.
#[inline(always)]
pub(crate) fn is_in_one_line(places: Places) -> bool {
    is_forcing(BOX, places)
}

/// Whether something follows once a truth of this kind is down to these places: they are none, or
/// one, or lie where a box meets a line. It is false if any bit beyond the nine is set.
#[inline(always)]
pub(crate) fn is_forcing(kind: usize, places: Places) -> bool {
    IS_FORCING[kind].get(usize::from(places)) == Some(&true)
}

static BITS: [[Places; KINDS]; Candidate::COUNT] = {
    let mut table = [[0; KINDS]; Candidate::COUNT];
    let mut index = 0;
    while index < Candidate::COUNT {
        // Candidates are numbered digit by digit, and then in reading order.
        let digit = index / 81;
        let row = index % 81 / 9;
        let column = index % 9;
        table[index][CELL] = 1 << digit;
        table[index][ROW] = 1 << column;
        table[index][COLUMN] = 1 << row;
        table[index][BOX] = 1 << (row % 3 * 3 + column % 3);
        index += 1;
    }
    table
};

static IS_FORCING: [[bool; SETS_OF_PLACES]; KINDS] = {
    let mut table = [[false; SETS_OF_PLACES]; KINDS];
    let mut places = 0;
    while places < SETS_OF_PLACES {
        let is_in_a_third = is_within_one_of(places as Places, &BOXES_OF_A_LINE);
        table[CELL][places] = places.count_ones() <= 1;
        table[ROW][places] = is_in_a_third;
        table[COLUMN][places] = is_in_a_third;
        table[BOX][places] = is_within_one_of(places as Places, &LINES_OF_A_BOX);
        places += 1;
    }
    table
};

const fn is_within_one_of(places: Places, parts: &[Places]) -> bool {
    match parts {
        [] => false,
        [first, others @ ..] => places & !*first == 0 || is_within_one_of(places, others),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_candidate_stands_at_its_place_in_each_of_its_truths() {
        for candidate in Candidate::all() {
            for (truth, bit) in candidate.truths().into_iter().zip(bits(candidate)) {
                assert_eq!(Vec::from_iter(members(truth, bit)), [candidate]);
            }
        }
    }
}
