//! Phrases that the explanations share.

use std::fmt::Display;

use krakoku_grid::{HouseKind, HouseSet};

/// Such as "rows 1 and 4 and box 6".
pub(super) fn houses(houses: HouseSet) -> String {
    let plurals = [
        (HouseKind::Row, "rows"),
        (HouseKind::Column, "columns"),
        (HouseKind::Box, "boxes"),
    ];
    let mut phrases = Vec::new();
    for (kind, plural) in plurals {
        let of_kind = houses & kind.houses();
        if let Some(house) = of_kind.single() {
            phrases.push(format!("{house:#}"));
        } else if !of_kind.is_empty() {
            let numbers = of_kind.iter().map(|house| house.place() + 1);
            phrases.push(format!("{plural} {}", list(numbers)));
        }
    }
    list(phrases)
}

/// Such as "a, b and c".
pub(super) fn list(items: impl IntoIterator<Item = impl Display>) -> String {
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
