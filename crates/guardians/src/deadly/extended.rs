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

use krakoku_grid::{
    BAND_WIDTH, CandidateSet, Cell, Digit, DigitSet, Element, House, HouseKind, LINES, Position,
};

use super::limit::MOST_GUARDIANS;
use crate::pattern::{Guarded, GuardedForm};

const DIGITS: usize = 3;

/// For three bits, the places of those that are set.
const OPEN_PLACES: [&[usize]; 8] = [&[], &[0], &[1], &[0, 1], &[2], &[0, 2], &[1, 2], &[0, 1, 2]];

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

pub(super) fn add_all(position: &Position, found: &mut Vec<Guarded>) {
    let mut candidates = [DigitSet::EMPTY; Cell::COUNT];
    for cell in !position.filled() {
        candidates[cell.index()] = position.digits(cell);
    }
    for kind in [HouseKind::Row, HouseKind::Column] {
        for first in 0..LINES {
            for second in first + 1..LINES {
                let lines = [first, second].map(|place| House::new(kind, place));
                add_between(position, &candidates, lines, found);
            }
        }
    }
}

/// `candidates` has those of each cell. A filled cell has none.
fn add_between(
    position: &Position,
    candidates: &[DigitSet; Cell::COUNT],
    lines: [House; 2],
    found: &mut Vec<Guarded>,
) {
    let pair_at = |place: usize| {
        let cells = [lines[0].cell(place), lines[1].cell(place)];
        let digits = [candidates[cells[0].index()], candidates[cells[1].index()]];
        CellPair { cells, digits }
    };
    let open = (0..LINES).fold(0_u32, |bits, place| {
        let [first, second] = pair_at(place).digits;
        bits | u32::from(!first.is_empty() & !second.is_empty()) << place
    });
    let open_in =
        |third: usize| OPEN_PLACES[(open >> (BAND_WIDTH * third)) as usize % OPEN_PLACES.len()];
    if lines[0].place() / BAND_WIDTH != lines[1].place() / BAND_WIDTH {
        for third in (0..BAND_WIDTH).filter(|&third| open_in(third).len() == BAND_WIDTH) {
            let first = BAND_WIDTH * third;
            add_on(
                position,
                [pair_at(first), pair_at(first + 1), pair_at(first + 2)],
                found,
            );
        }
        return;
    }
    for &a in open_in(0) {
        for &b in open_in(1) {
            for &c in open_in(2) {
                let pairs = [
                    pair_at(a),
                    pair_at(BAND_WIDTH + b),
                    pair_at(2 * BAND_WIDTH + c),
                ];
                add_on(position, pairs, found);
            }
        }
    }
}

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
    if xs.is_empty() | ys.is_empty() | zs.is_empty() {
        return;
    }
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
        if !known.deadly.contains(&deadly) {
            known.deadly.push(deadly);
        }
        return;
    }
    let cells = deadly.cells();
    let mut pattern = Guarded::of_cells(position, GuardedForm::ExtendedRectangle, digits, cells);
    pattern.deadly.push(deadly);
    found.push(pattern);
}
