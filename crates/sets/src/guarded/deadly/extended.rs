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

use krakoku_grid::{CandidateSet, CellSet, Digit, DigitSet, House, HouseKind, Position};

use super::limit::MOST_GUARDIANS;
use crate::guarded::pattern::{Guarded, GuardedForm};

const DIGITS: usize = 3;
const LINES: usize = 9;
const BAND_WIDTH: usize = 3;

/// Two cells that would trade their digits.
#[derive(Clone, Copy)]
struct Rung {
    cells: CellSet,
    /// The candidates of each.
    digits: [DigitSet; 2],
}

impl Rung {
    /// Whether its first cell can take one digit, and its second another.
    fn takes(&self, first: Digit, second: Digit) -> bool {
        self.digits[0].contains(first) && self.digits[1].contains(second)
    }
}

pub(super) fn add_all(position: &Position, found: &mut Vec<Guarded>) {
    for kind in [HouseKind::Row, HouseKind::Column] {
        for first in 0..LINES {
            for second in first + 1..LINES {
                let lines = [first, second].map(|place| House::new(kind, place));
                add_between(position, lines, found);
            }
        }
    }
}

fn add_between(position: &Position, lines: [House; 2], found: &mut Vec<Guarded>) {
    let rungs: [Option<Rung>; LINES] = std::array::from_fn(|place| {
        let ends = lines.map(|line| line.cell(place));
        let cells = CellSet::from_iter(ends);
        let digits = ends.map(|cell| position.digits(cell));
        (!cells.meets(position.filled())).then_some(Rung { cells, digits })
    });
    let (thirds, _) = rungs.as_chunks::<BAND_WIDTH>();
    if lines[0].place() / BAND_WIDTH != lines[1].place() / BAND_WIDTH {
        for third in thirds {
            if let [Some(a), Some(b), Some(c)] = *third {
                add_on(position, [a, b, c], found);
            }
        }
        return;
    }
    for &a in thirds[0].iter().flatten() {
        for &b in thirds[1].iter().flatten() {
            for &c in thirds[2].iter().flatten() {
                add_on(position, [a, b, c], found);
            }
        }
    }
}

/// Adds each three digits that could fill these rungs.
fn add_on(position: &Position, rungs: [Rung; 3], found: &mut Vec<Guarded>) {
    let candidates: usize = rungs
        .iter()
        .flat_map(|it| it.digits)
        .map(|it| it.len())
        .sum();
    if candidates > 2 * DIGITS * rungs.len() + MOST_GUARDIANS {
        return;
    }
    // The first line holds x, y and z. The second must then hold y, z and x, or z, x and y. So
    // each digit is also in the second line of another rung.
    let [a, b, c] = rungs;
    let xs = a.digits[0] & (b.digits[1] | c.digits[1]);
    let ys = b.digits[0] & (a.digits[1] | c.digits[1]);
    let zs = c.digits[0] & (a.digits[1] | b.digits[1]);
    if xs.is_empty() | ys.is_empty() | zs.is_empty() {
        return;
    }
    let cells = rungs.iter().map(|rung| rung.cells).collect();
    let start = found.len();
    for x in xs {
        for y in ys.without(x) {
            for z in zs.without(x).without(y) {
                for [p, q, r] in [[y, z, x], [z, x, y]] {
                    if a.takes(x, p) && b.takes(y, q) && c.takes(z, r) {
                        let digits = DigitSet::of(x).with(y).with(z);
                        let others = rungs.iter().flat_map(|it| it.digits).map(|it| it - digits);
                        if others.map(|it| it.len()).sum::<usize>() > MOST_GUARDIANS {
                            continue;
                        }
                        let pairs = [(a, [x, p]), (b, [y, q]), (c, [z, r])];
                        let of_rung = |(rung, pair): (Rung, [Digit; 2])| {
                            CandidateSet::product(pair.into_iter().collect(), rung.cells)
                        };
                        let deadly = pairs.into_iter().map(of_rung).collect();
                        add_filling(position, cells, deadly, found, start);
                    }
                }
            }
        }
    }
}

/// Adds one way to fill the cells to the pattern of its three digits, which is among those that were
/// found from `start` on, or is new.
fn add_filling(
    position: &Position,
    cells: CellSet,
    deadly: CandidateSet,
    found: &mut Vec<Guarded>,
    start: usize,
) {
    let digits = deadly.digits();
    if let Some(known) = found[start..].iter_mut().find(|it| it.digits == digits) {
        if !known.deadly.contains(&deadly) {
            known.deadly.push(deadly);
        }
        return;
    }
    let mut pattern = Guarded::of_cells(position, GuardedForm::ExtendedRectangle, digits, cells);
    pattern.deadly.push(deadly);
    found.push(pattern);
}
