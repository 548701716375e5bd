//! Finds the strong links in a position's cells and houses.

use krakoku_grid::{Cell, Digit, Element, House, HouseKind, Truth};

use crate::places::{BOXES_OF_A_LINE, LINES_OF_A_BOX, Part, Places, is_in_one_box, is_in_one_line};
use crate::store::LinkStore;

/// A group has at most three cells, so a house with more places than this is not two groups.
const MOST_PLACES: u32 = 6;

/// Which links with a group at one end are wanted.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Groups {
    None,
    /// All but those inside a group that no other candidate of its digit sees. By the rules alone
    /// a part of such a group leads only to the rest of it, so those links add nothing.
    Useful,
    /// Those too, since a derived link may lead on from them.
    All,
}

/// Reports each cell that has two candidates.
#[inline(always)]
pub(crate) fn in_cells(store: &LinkStore, links: &mut Vec<[Part; 2]>) {
    for cell in Cell::all() {
        let whole = store.live(Truth::cell(cell));
        if whole.places.count_ones() == 2 {
            links.push(split(whole, lowest(whole.places)));
        }
    }
}

/// Reports each way to split a digit's places in a house into two nodes.
#[inline(always)]
pub(crate) fn in_houses(store: &LinkStore, groups: Groups, links: &mut Vec<[Part; 2]>) {
    for digit in Digit::all() {
        for house in House::all() {
            let whole = store.live(Truth::house(digit, house));
            let places = whole.places;
            let mut link_to_rest = |part: Places| links.push(split(whole, part));
            let count = places.count_ones();
            if count == 2 {
                link_to_rest(lowest(places));
                continue;
            }
            if groups == Groups::None || !(3..=MOST_PLACES).contains(&count) {
                continue;
            }
            let is_box = house.kind() == HouseKind::Box;
            if is_box && !is_in_one_line(places) {
                split_box(places, link_to_rest);
            } else if !is_box && !is_in_one_box(places) {
                split_line(places, link_to_rest);
            } else if groups == Groups::All || store.is_seen(whole) {
                // The three places are a group themselves, so each is linked to the other two.
                let first = lowest(places);
                let second = lowest(places ^ first);
                for one in [first, second, places ^ first ^ second] {
                    link_to_rest(one);
                }
            }
        }
    }
}

#[inline(always)]
fn lowest(places: Places) -> Places {
    places & places.wrapping_neg()
}

/// These places of a truth, and its others.
#[inline(always)]
fn split(whole: Part, places: Places) -> [Part; 2] {
    [places, whole.places & !places].map(|places| whole.with_places(places))
}

/// Reports the places in the first box, if a line's places lie in two boxes.
#[inline(always)]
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
#[inline(always)]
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
