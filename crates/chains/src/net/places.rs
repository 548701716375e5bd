//! A truth's candidates as nine bits.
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

use krakoku_grid::{Candidate, Element, Truth};

use crate::node::Node;

/// Some of a truth's candidates, one bit each.
pub(super) type Places = u16;

/// A candidate is in four truths. These are their indices in [`Candidate::truths`].
pub(super) const CELL: usize = 0;
pub(super) const ROW: usize = 1;
pub(super) const COLUMN: usize = 2;
pub(super) const BOX: usize = 3;
const KINDS: usize = 4;

/// The thirds of a line, which are also the rows of a box.
const THIRDS: [usize; 3] = [0o007, 0o070, 0o700];
const BOX_COLUMNS: [usize; 3] = [0o111, 0o222, 0o444];

/// How many sets of places there are.
const SUBSETS: usize = 1 << 9;

/// A candidate's place in each of its truths.
#[inline]
pub(super) fn bits(candidate: Candidate) -> [Places; KINDS] {
    BITS[candidate.index()]
}

/// The candidates at these places of a truth.
#[inline]
pub(super) fn members(truth: Truth, mut places: Places) -> impl Iterator<Item = Candidate> {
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
#[inline]
pub(super) fn first_member(truth: Truth, places: Places) -> Candidate {
    truth.candidate(places.trailing_zeros() as usize)
}

/// The candidate at the last of these places, of which there must be one.
#[inline]
pub(super) fn last_member(truth: Truth, places: Places) -> Candidate {
    truth.candidate(places.ilog2() as usize)
}

/// The node of the candidates at these places, which must all be of one digit.
pub(super) fn node(truth: Truth, places: Places) -> Node {
    let cells = members(truth, places).map(Candidate::cell).collect();
    Node::new(first_member(truth, places).digit(), cells)
}

/// Whether something follows once a truth of this kind is down to these places: they are none, or
/// one, or lie where a box meets a line. It is false if any bit beyond the nine is set.
#[inline]
pub(super) fn is_forcing(kind: usize, places: Places) -> bool {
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

static IS_FORCING: [[bool; SUBSETS]; KINDS] = {
    let mut table = [[false; SUBSETS]; KINDS];
    let mut places = 0;
    while places < SUBSETS {
        let is_in_a_third = is_within_one_of(places, THIRDS);
        table[CELL][places] = places.count_ones() <= 1;
        table[ROW][places] = is_in_a_third;
        table[COLUMN][places] = is_in_a_third;
        table[BOX][places] = is_in_a_third || is_within_one_of(places, BOX_COLUMNS);
        places += 1;
    }
    table
};

const fn is_within_one_of(places: usize, [a, b, c]: [usize; 3]) -> bool {
    places & !a == 0 || places & !b == 0 || places & !c == 0
}
