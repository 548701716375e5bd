//! One form for all equivalent positions, candidates and placed digits included.
//!
//! Rows, columns and digits are coloured by what they meet, again and again, until the colours tell no more
//! apart. Sorting by colour then gives the form. Where colours tie, each of the tied is singled out in turn and
//! the least result wins. A position with one solution has few symmetries, so that seldom goes far. This takes
//! a few microseconds, where the minlex form takes many times as long and ignores candidates.

use krakoku_grid::{Candidate, Digit, Element, Position, Symmetry};

/// A colour for each row, each column and each digit, in that order.
type Colors = [u64; 27];

/// The position must have one solution.
pub(crate) fn canonical(position: &Position) -> Position {
    let kind = |mark: Candidate| {
        u8::from(position.filled().contains(mark.cell()))
            + u8::from(position.givens().contains(mark.cell()))
    };
    let place = |mark: Candidate| {
        [
            mark.cell().row().index(),
            mark.cell().column().index(),
            18 + mark.digit().index(),
        ]
        .map(|n| n as u8)
    };
    let marks: Vec<([u8; 3], u8)> = position
        .marks()
        .iter()
        .map(|mark| (place(mark), kind(mark)))
        .collect();
    least(
        position,
        &marks,
        std::array::from_fn(|place| u64::from(place >= 18)),
    )
}

fn least(position: &Position, marks: &[([u8; 3], u8)], mut colors: Colors) -> Position {
    let mut tie = first_tie(&colors);
    while let Some((_, count)) = tie {
        colors = refined(marks, &colors);
        tie = first_tie(&colors);
        if tie.is_some_and(|(_, now)| now >= count) {
            break;
        }
    }
    let Some((color, _)) = tie else {
        return sorted(position, &colors);
    };
    let forms = (0..27)
        .filter(|&place| colors[place] == color)
        .map(|place| {
            let mut colors = colors;
            colors[place] = mix(color, 1);
            least(position, marks, colors)
        });
    let key = |form: &Position| {
        (
            Vec::from_iter(Digit::all().map(|digit| form.marked(digit))),
            form.filled(),
            form.givens(),
        )
    };
    forms.min_by_key(key).unwrap_or(*position)
}

/// The lowest colour that is shared, and how many colours repeat an earlier one.
fn first_tie(colors: &Colors) -> Option<(u64, usize)> {
    let mut sorted = *colors;
    sorted.sort_unstable();
    let mut repeats = sorted.windows(2).filter(|pair| pair[0] == pair[1]);
    repeats.next().map(|pair| (pair[0], 1 + repeats.count()))
}

/// Rows and columns are treated alike, so that transposing only swaps their colours.
fn refined(marks: &[([u8; 3], u8)], colors: &Colors) -> Colors {
    let mut shaded = *colors;
    for (place, shade) in shaded.iter_mut().enumerate().take(18) {
        *shade = mix(
            mix(colors[place], sum(&colors[place / 3 * 3..][..3])),
            sum(&colors[place / 9 * 9..][..9]),
        );
    }
    let cell = |[row, column, _]: [u8; 3]| usize::from(row) * 9 + usize::from(column) - 9;
    let mut cells = [0u64; 81];
    for &(place, kind) in marks {
        cells[cell(place)] =
            cells[cell(place)].wrapping_add(mix(shaded[usize::from(place[2])], kind.into()));
    }
    let mut next = shaded;
    for &(place, _) in marks {
        let [row, column, digit] = place.map(|place| shaded[usize::from(place)]);
        let mark = mix(mix(row.wrapping_add(column), digit), cells[cell(place)]);
        place.iter().for_each(|&place| {
            next[usize::from(place)] = next[usize::from(place)].wrapping_add(mark)
        });
    }
    next
}

/// The position with everything in the order of its colour. No two colours are equal.
fn sorted(position: &Position, colors: &Colors) -> Position {
    let (mut rows, mut columns) = (&colors[..9], &colors[9..18]);
    let transposed = rows.iter().min() > columns.iter().min();
    if transposed {
        (rows, columns) = (columns, rows);
    }
    let line_order =
        |lines: &[u64]| ranks(|line| (lines[line / 3 * 3..][..3].iter().min(), lines[line]));
    let symmetry = Symmetry::new(
        transposed,
        line_order(rows),
        line_order(columns),
        ranks(|digit| colors[18 + digit]),
    );
    symmetry
        .expect("sorting keeps each band together")
        .position(position)
}

fn ranks<K: Ord>(key: impl Fn(usize) -> K) -> [u8; 9] {
    let keys: [K; 9] = std::array::from_fn(key);
    std::array::from_fn(|place| keys.iter().filter(|other| **other < keys[place]).count() as u8)
}

fn sum(colors: &[u64]) -> u64 {
    colors.iter().fold(0, |sum, color| sum.wrapping_add(*color))
}

/// A fixed hash, since ratings must not change from run to run.
#[inline]
fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a ^ 0x9e37_79b9_7f4a_7c15) * u128::from(b ^ 0xd1b5_4a32_d192_ed03);
    (product >> 64) as u64 ^ product as u64
}
