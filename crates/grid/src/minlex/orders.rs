//! The orders in which the lines of a grid may be written, and the symmetry that writes them so.

use std::array;

use crate::symmetry::Symmetry;

/// The rows of each band, or the columns of each stack, a bit for each.
pub(super) const BANDS: [u16; 3] = [0o007, 0o070, 0o700];
const ALL_LINES: u16 = 0o777;

/// The lines that may follow those that are written: the rest of the band that is begun, or else
/// any line that is left.
pub(super) fn next_lines(written: u16) -> impl Iterator<Item = usize> {
    let is_begun = |&band: &u16| written & band != 0 && written & band != band;
    let allowed = BANDS.into_iter().find(is_begun).unwrap_or(ALL_LINES) & !written;
    (0..9).filter(move |line| allowed >> line & 1 == 1)
}

/// The symmetry that writes the rows and the columns in these orders, and labels the digits in the
/// order of their ranks.
pub(super) fn symmetry_writing(
    is_transposed: bool,
    rows: [u8; 9],
    columns: [u8; 9],
    ranks: [u8; 9],
) -> Symmetry {
    let mut digits: [u8; 9] = array::from_fn(|digit| digit as u8);
    digits.sort_by_key(|&digit| ranks[usize::from(digit)]);
    Symmetry::new(is_transposed, places(rows), places(columns), places(digits))
        .expect("lines are written band by band")
}

/// The place that each of nine things has in this order.
fn places(order: [u8; 9]) -> [u8; 9] {
    let mut places = [0; 9];
    for (place, thing) in (0..).zip(order) {
        places[usize::from(thing)] = place;
    }
    places
}
