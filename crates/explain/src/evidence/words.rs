//! Phrases that the explanations share.

use std::fmt::{Display, Write};

use krakoku_grid::{Digit, DigitSet, Element, House, HouseKind, HouseSet};

/// Such as "rows 1 and 4 and box 6".
pub fn houses(houses: HouseSet) -> String {
    let mut text = String::new();
    push_houses(&mut text, houses);
    text
}

/// Such as "row 5".
pub fn house(house: House) -> String {
    houses(HouseSet::of(house))
}

/// Appends the words for some [`houses`]. JSON has them for every fish, so this builds no string.
pub(super) fn push_houses(text: &mut String, houses: HouseSet) {
    let nouns = [
        (HouseKind::Row, "row ", "rows "),
        (HouseKind::Column, "column ", "columns "),
        (HouseKind::Box, "box ", "boxes "),
    ];
    let present = nouns
        .into_iter()
        .filter(|(kind, ..)| houses.intersects(kind.houses()));
    let kinds = present.clone().count();
    for (place, (kind, singular, plural)) in present.enumerate() {
        let of_kind = houses & kind.houses();
        let count = of_kind.len();
        text.push_str(separator(place, kinds));
        text.push_str(if count == 1 { singular } else { plural });
        for (place, house) in of_kind.iter().enumerate() {
            text.push_str(separator(place, count));
            text.push(Digit::from_index(house.place()).to_char());
        }
    }
}

/// Appends digits as a list, such as "1, 2 and 5".
pub(super) fn push_digits(text: &mut String, digits: DigitSet) {
    for (place, digit) in digits.iter().enumerate() {
        text.push_str(separator(place, digits.len()));
        text.push(digit.to_char());
    }
}

/// What stands before the item at this place, in a list such as "a, b and c".
fn separator(place: usize, count: usize) -> &'static str {
    match place {
        0 => "",
        _ if place + 1 == count => " and ",
        _ => ", ",
    }
}

/// Appends so many houses like these, such as "two rows". Houses of several kinds are just
/// "houses". A fish has at most seven.
pub(super) fn push_counted(text: &mut String, count: usize, like: HouseSet) {
    const NUMBERS: [&str; 8] = ["no", "one", "two", "three", "four", "five", "six", "seven"];
    let is_all = |kind: HouseKind| like.is_subset(kind.houses());
    text.push_str(NUMBERS[count]);
    text.push_str(if is_all(HouseKind::Row) {
        " row"
    } else if is_all(HouseKind::Column) {
        " column"
    } else {
        " house"
    });
    if count != 1 {
        text.push('s');
    }
}

/// Appends anything that prints.
pub(super) fn push(text: &mut String, item: impl Display) {
    write!(text, "{item}").expect("a string takes any text");
}

/// Such as "a, b and c".
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The text with a capital first letter, unless it starts with a cell's name, such as `r1c2`.
pub(super) fn capitalized(mut text: String) -> String {
    let starts_with_cell = text.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
    if !starts_with_cell && let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

#[cfg(test)]
mod tests {
    use krakoku_grid::House;

    use super::*;

    #[test]
    fn houses_are_listed_by_kind() {
        let set = ["b6", "r4", "r1", "r9"].map(|name| name.parse::<House>().unwrap());
        assert_eq!(
            houses(set.into_iter().collect()),
            "rows 1, 4 and 9 and box 6"
        );
    }

    #[test]
    fn a_cell_keeps_its_small_letter() {
        assert_eq!(capitalized("row 1 has".into()), "Row 1 has");
        assert_eq!(capitalized("r1c2 has".into()), "r1c2 has");
    }
}
