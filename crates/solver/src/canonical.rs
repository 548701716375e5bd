//! One form for all equivalent positions, candidates and placed digits included.
//!
//! This is colour refinement, as used to compare graphs. Each row, column and digit has a colour,
//! which is a hash. A round of refinement mixes into each colour the colours of all that it meets.
//! Rounds go on while they tell more things apart. Once all colours differ, sorting the rows,
//! columns and digits by colour gives the form.
//!
//! If some colours stay tied, each of the tied things is given a new colour in turn, and the least
//! of the resulting forms wins. A position with one solution has few symmetries, so this seldom
//! goes far. It takes a few microseconds, where the minlex form takes many times as long and
//! ignores which digits are given.

use krakoku_grid::{Candidate, Digit, Element, Position, Symmetry};

/// A colour for each row, each column and each digit:
///
/// ```text
/// 0         9            18          27
/// | 9 rows  | 9 columns  | 9 digits  |
/// ```
type Colors = [u64; PLACES];

const FIRST_COLUMN: usize = 9;
const FIRST_DIGIT: usize = 18;
const PLACES: usize = 27;

/// The lines in a band or a stack.
const BAND: usize = 3;
/// The rows of the grid, or its columns.
const SIDE: usize = 9;

/// A candidate or a placed digit.
#[derive(Clone, Copy)]
struct Mark {
    /// Where its row, its column and its digit stand in [`Colors`].
    places: [u8; 3],
    cell: u8,
    /// 0 for a candidate, 1 for a placed digit, 2 for a given.
    kind: u8,
}

impl Mark {
    fn new(position: &Position, candidate: Candidate) -> Self {
        let cell = candidate.cell();
        let places = [
            cell.row().place(),
            FIRST_COLUMN + cell.column().place(),
            FIRST_DIGIT + candidate.digit().index(),
        ];
        let is_filled = position.filled().contains(cell);
        let is_given = position.givens().contains(cell);
        Self {
            places: places.map(|place| place as u8),
            cell: cell.index() as u8,
            kind: u8::from(is_filled) + u8::from(is_given),
        }
    }

    /// The colours of its row, its column and its digit.
    #[inline]
    fn colors(self, colors: &Colors) -> [u64; 3] {
        self.places.map(|place| colors[usize::from(place)])
    }
}

/// The canonical form of a position that has one solution.
pub fn canonical(position: &Position) -> Position {
    let candidates = position.marks().iter();
    let marks: Vec<Mark> = candidates.map(|it| Mark::new(position, it)).collect();
    // At first all lines have one colour, and all digits another.
    let colors = std::array::from_fn(|place| u64::from(place >= FIRST_DIGIT));
    least_form(position, &marks, colors)
}

fn least_form(position: &Position, marks: &[Mark], mut colors: Colors) -> Position {
    let mut ties = Ties::among(&colors);
    while let Some(before) = ties {
        colors = refined(marks, &colors);
        ties = Ties::among(&colors);
        if ties.is_some_and(|after| after.count >= before.count) {
            break;
        }
    }
    let Some(Ties { lowest_color, .. }) = ties else {
        return sorted(position, &colors);
    };
    let tied = (0..PLACES).filter(|&place| colors[place] == lowest_color);
    let forms = tied.map(|place| {
        let mut untied = colors;
        untied[place] = mix(lowest_color, 1);
        least_form(position, marks, untied)
    });
    let order = |form: &Position| {
        let marks = Vec::from_iter(Digit::all().map(|digit| form.marked(digit)));
        (marks, form.filled(), form.givens())
    };
    forms.min_by_key(order).unwrap_or(*position)
}

/// The colours that are shared.
#[derive(Clone, Copy)]
struct Ties {
    lowest_color: u64,
    /// How many colours repeat an earlier one.
    count: usize,
}

impl Ties {
    fn among(colors: &Colors) -> Option<Self> {
        let mut sorted = *colors;
        sorted.sort_unstable();
        let mut repeats = sorted.windows(2).filter(|pair| pair[0] == pair[1]);
        let first = repeats.next()?;
        Some(Self {
            lowest_color: first[0],
            count: 1 + repeats.count(),
        })
    }
}

/// One round of refinement. Rows and columns are treated alike, so that transposing the grid only
/// swaps their colours. Colours are gathered by sums, so that their order does not matter.
fn refined(marks: &[Mark], colors: &Colors) -> Colors {
    // Each line takes in its band, and all lines that are parallel to it.
    let mut with_bands = *colors;
    for line in 0..FIRST_DIGIT {
        let band = sum(block_of(colors, line, BAND));
        let parallels = sum(block_of(colors, line, SIDE));
        with_bands[line] = mix(mix(colors[line], band), parallels);
    }

    // Each cell takes in its digits.
    let mut cells = [0u64; SIDE * SIDE];
    for mark in marks {
        let [_, _, digit] = mark.colors(&with_bands);
        add(
            &mut cells[usize::from(mark.cell)],
            mix(digit, mark.kind.into()),
        );
    }

    // Each row, column and digit takes in its marks.
    let mut next = with_bands;
    for mark in marks {
        let [row, column, digit] = mark.colors(&with_bands);
        let lines = row.wrapping_add(column);
        let color = mix(mix(lines, digit), cells[usize::from(mark.cell)]);
        for place in mark.places {
            add(&mut next[usize::from(place)], color);
        }
    }
    next
}

/// The position with everything in the order of its colour. No two colours are equal.
fn sorted(position: &Position, colors: &Colors) -> Position {
    let mut rows = &colors[..FIRST_COLUMN];
    let mut columns = &colors[FIRST_COLUMN..FIRST_DIGIT];
    let is_transposed = rows.iter().min() > columns.iter().min();
    if is_transposed {
        std::mem::swap(&mut rows, &mut columns);
    }
    // Bands are ordered by their lowest colours, and lines within a band by their own.
    let line_order =
        |lines: &[u64]| ranks(|line| (block_of(lines, line, BAND).iter().min(), lines[line]));
    let digit_order = ranks(|digit| colors[FIRST_DIGIT + digit]);
    let symmetry = Symmetry::new(
        is_transposed,
        line_order(rows),
        line_order(columns),
        digit_order,
    );
    symmetry
        .expect("sorting keeps each band together")
        .position(position)
}

/// The colours of the block that holds `place`, where the colours are cut into blocks of this size.
#[inline]
fn block_of(colors: &[u64], place: usize, size: usize) -> &[u64] {
    let start = place / size * size;
    &colors[start..start + size]
}

/// For each of nine things, how many of the others have a lower key.
fn ranks<K: Ord>(key: impl Fn(usize) -> K) -> [u8; SIDE] {
    let keys: [K; SIDE] = std::array::from_fn(key);
    let rank = |own: &K| keys.iter().filter(|&other| other < own).count() as u8;
    keys.each_ref().map(rank)
}

#[inline]
fn add(total: &mut u64, color: u64) {
    *total = total.wrapping_add(color);
}

fn sum(colors: &[u64]) -> u64 {
    colors.iter().copied().fold(0, u64::wrapping_add)
}

/// A fixed hash of two numbers, since ratings must not change from run to run. The constants are
/// arbitrary, with about half of their bits set.
#[inline]
fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a ^ 0x9e37_79b9_7f4a_7c15) * u128::from(b ^ 0xd1b5_4a32_d192_ed03);
    (product >> 64) as u64 ^ product as u64
}
