//! Extended rectangles: three digits in three cells of one line, and in the three cells beside them
//! in another. The two lines could then trade their digits.
//!
//! ```text
//! a . . | b . . | c . .          a b c | . . .      The boxes must not notice either. So each
//! b . . | c . . | a . .          . . . | . . .      two cells that trade share a box, or each
//! . . . | . . . | . . .          . . . | . . .      line's three cells do.
//!                                ------+------
//!                                b c a | . . .
//! ```

use std::sync::LazyLock;

use krakoku_grid::branchless::filtered;
use krakoku_grid::{
    BAND_WIDTH, CandidateSet, Cell, Digit, DigitSet, Element, House, HouseKind, LINES, Position,
};

use super::limit::MOST_GUARDIANS;
use crate::pattern::{Guarded, GuardedForm};

const DIGITS: usize = 3;

/// Two cells that would trade their digits.
#[derive(Clone, Copy)]
struct CellPair {
    cells: [Cell; 2],
    /// The candidates of each.
    digits: [DigitSet; 2],
}

impl CellPair {
    /// Whether its first cell can take one digit, and its second another.
    fn takes(&self, first: Digit, second: Digit) -> bool {
        self.digits[0].contains(first) && self.digits[1].contains(second)
    }
}

/// `candidates` has those of each cell. A filled cell has none.
pub(super) fn add_all(
    position: &Position,
    candidates: &[DigitSet; Cell::COUNT],
    found: &mut Vec<Guarded>,
) {
    let pair = |cells @ [first, second]: [Cell; 2]| CellPair {
        cells,
        digits: [candidates[first.index()], candidates[second.index()]],
    };
    // Each digit of the first line lies in the next pair of the second, one way round or the other.
    let can_be_filled = |[a, b, c]: [[Cell; 2]; 3]| {
        let shares = |one, next| pair(one).digits[0].intersects(pair(next).digits[1]);
        let forwards = shares(a, b) & shares(b, c) & shares(c, a);
        let backwards = shares(b, a) & shares(c, b) & shares(a, c);
        forwards | backwards
    };
    for [a, b, c] in filtered(LAYOUTS.iter().copied(), can_be_filled) {
        add_on(position, [pair(a), pair(b), pair(c)], found);
    }
}

/// The three pairs of cells of each extended rectangle.
static LAYOUTS: LazyLock<Vec<[[Cell; 2]; 3]>> = LazyLock::new(|| {
    let mut all = Vec::new();
    for kind in HouseKind::LINES {
        for first in 0..LINES {
            for second in first + 1..LINES {
                let pair = |place| [first, second].map(|line| House::new(kind, line).cell(place));
                if first / BAND_WIDTH != second / BAND_WIDTH {
                    all.extend([[0, 1, 2], [3, 4, 5], [6, 7, 8]].map(|places| places.map(pair)));
                    continue;
                }
                for a in 0..3 {
                    for b in 3..6 {
                        all.extend((6..9).map(|c| [a, b, c].map(pair)));
                    }
                }
            }
        }
    }
    all
});

/// Adds each three digits that could fill these pairs.
fn add_on(position: &Position, pairs: [CellPair; 3], found: &mut Vec<Guarded>) {
    let of_cells = || pairs.iter().flat_map(|pair| pair.digits);
    let candidates: usize = of_cells().map(|it| it.len()).sum();
    if candidates > 2 * DIGITS * pairs.len() + MOST_GUARDIANS {
        return;
    }
    let start = found.len();
    for_each_first_line(pairs, |[x, y, z]| {
        let digits = DigitSet::of(x).with(y).with(z);
        let guardians: usize = of_cells().map(|it| (it - digits).len()).sum();
        if guardians > MOST_GUARDIANS {
            return;
        }
        for second_line in [[y, z, x], [z, x, y]] {
            if let Some(deadly) = deadly_candidates(pairs, [x, y, z], second_line) {
                add_filling(position, deadly, found, start);
            }
        }
    });
}

/// Visits the ways to fill the first line. The second line holds the same digits in other pairs, so
/// a digit is tried only if another pair has it in the second line.
fn for_each_first_line([a, b, c]: [CellPair; 3], mut visit: impl FnMut([Digit; 3])) {
    let xs = a.digits[0] & (b.digits[1] | c.digits[1]);
    let ys = b.digits[0] & (a.digits[1] | c.digits[1]);
    let zs = c.digits[0] & (a.digits[1] | b.digits[1]);
    for x in xs {
        for y in ys.without(x) {
            for z in zs.without(x).without(y) {
                visit([x, y, z]);
            }
        }
    }
}

/// Both digits of each pair in both of its cells, if the two lines can be filled so.
fn deadly_candidates(
    pairs: [CellPair; 3],
    first_line: [Digit; 3],
    second_line: [Digit; 3],
) -> Option<CandidateSet> {
    let mut deadly = CandidateSet::EMPTY;
    for ((pair, first), second) in pairs.iter().zip(first_line).zip(second_line) {
        if !pair.takes(first, second) {
            return None;
        }
        deadly |= CandidateSet::product(
            DigitSet::of(first).with(second),
            pair.cells.into_iter().collect(),
        );
    }
    Some(deadly)
}

/// Adds one way to fill the cells to the pattern of its three digits, which is among those that
/// were found from `start` on, or is new.
fn add_filling(position: &Position, deadly: CandidateSet, found: &mut Vec<Guarded>, start: usize) {
    let digits = deadly.digits();
    if let Some(known) = found[start..].iter_mut().find(|it| it.digits == digits) {
        if !known.fillings.contains(&deadly) {
            known.fillings.push(deadly);
        }
        return;
    }
    let cells = deadly.cells();
    let mut pattern = Guarded::of_cells(position, GuardedForm::ExtendedRectangle, digits, cells);
    pattern.fillings.push(deadly);
    found.push(pattern);
}
