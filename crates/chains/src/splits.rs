//! The ways to split a digit's places in a house into two nodes, which are then strongly linked.

use std::sync::LazyLock;

use crate::places::{
    BOXES_OF_A_LINE, LINES_OF_A_BOX, Places, SETS_OF_PLACES, is_in_one_box, is_in_one_line, lowest,
};

/// A group has at most three cells, so a house with more places than this is not two groups.
const MOST_PLACES: u32 = 6;

/// The places of a house can be split into two nodes in at most so many ways.
pub(crate) const MOST_SPLITS: usize = 3;

/// The ways to split some places of a house into two nodes.
#[derive(Clone, Copy, Default)]
pub(crate) struct Splits {
    /// One side of each.
    pub(crate) sides: [Places; MOST_SPLITS],
    pub(crate) count: u8,
    /// Whether the places are a group themselves.
    pub(crate) is_within_a_group: bool,
}

/// For any places of a line, and for any of a box.
pub(crate) static SPLITS: LazyLock<[[Splits; SETS_OF_PLACES]; 2]> = LazyLock::new(|| {
    [false, true].map(|is_box| std::array::from_fn(|places| Splits::of(places as Places, is_box)))
});

impl Splits {
    fn of(places: Places, is_box: bool) -> Self {
        let mut sides = Vec::new();
        let mut is_within_a_group = false;
        match places.count_ones() {
            2 => sides.push(lowest(places)),
            3..=MOST_PLACES if is_box && !is_in_one_line(places) => {
                split_box(places, |side| sides.push(side));
            }
            3..=MOST_PLACES if !is_box && !is_in_one_box(places) => {
                split_line(places, |side| sides.push(side));
            }
            3 => {
                // Each of the three places is linked to the other two.
                is_within_a_group = true;
                let first = lowest(places);
                let second = lowest(places ^ first);
                sides.extend([first, second, places ^ first ^ second]);
            }
            _ => {}
        }
        let mut splits = Self {
            count: sides.len() as u8,
            is_within_a_group,
            ..Self::default()
        };
        splits.sides[..sides.len()].copy_from_slice(&sides);
        splits
    }
}

/// Reports the places in the first box, if a line's places lie in two boxes.
fn split_line(places: Places, mut found: impl FnMut(Places)) {
    let mut parts = BOXES_OF_A_LINE.iter().map(|third| places & third);
    if let Some(first) = parts.find(|&part| part != 0)
        && is_in_one_box(places & !first)
    {
        found(first);
    }
}

/// Reports one side of each way to split a box's places between two lines.
///
/// ```text
/// x x x     This can be split in two ways, because the corner may go with
/// x . .     the row or with the column.
/// x . .
/// ```
fn split_box(places: Places, mut found: impl FnMut(Places)) {
    let mut reported = [0; LINES_OF_A_BOX.len()];
    for (index, line) in LINES_OF_A_BOX.into_iter().enumerate() {
        let (part, rest) = (places & line, places & !line);
        if is_in_one_line(rest) && !reported.contains(&part) && !reported.contains(&rest) {
            reported[index] = part;
            found(part);
        }
    }
}
