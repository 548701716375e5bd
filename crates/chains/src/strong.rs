//! Where a position's strong links are.

use krakoku_grid::{CellSet, Digit, Element, House, HouseKind, Position, Truth};

use crate::Node;

/// The cells with two candidates.
pub(crate) fn in_cells(position: &Position, mut found: impl FnMut([Node; 2], Truth)) {
    for cell in !position.filled() {
        if let Some(digits) = position.digits(cell).pair() {
            found(digits.map(|digit| Node::new(digit, CellSet::of(cell))), Truth::cell(cell));
        }
    }
}

/// The digits with two places in a house, and with `groups` those whose places make two groups.
#[inline(always)]
pub(crate) fn in_houses(position: &Position, groups: bool, mut found: impl FnMut([Node; 2], Truth)) {
    for digit in Digit::all() {
        let spots = position.spots(digit);
        for house in House::all() {
            let places = spots & house.cells();
            let mut link = |part: CellSet| {
                found([Node::new(digit, part), Node::new(digit, places - part)], Truth::house(digit, house));
            };
            match places.pair() {
                Some([first, _]) => link(CellSet::of(first)),
                None if groups && (3..=6).contains(&places.len()) => {
                    split_in_groups(spots, places, house, link)
                }
                None => {}
            }
        }
    }
}

/// Gives one side of each way to part a house's places into two groups. A group lies where a box meets a
/// line.
#[inline(always)]
fn split_in_groups(spots: CellSet, places: CellSet, house: House, mut found: impl FnMut(CellSet)) {
    let is_group = |cells: CellSet| cells.common_houses().len() > 1;
    if is_group(places) {
        // Where nothing else sees them, a part of them can only lead to the rest.
        let cells = if spots.meets(places.common_peers()) { places } else { CellSet::EMPTY };
        return cells.iter().for_each(|cell| found(CellSet::of(cell)));
    }
    let Some(first) = places.first() else { return };
    if house.kind() != HouseKind::Box {
        let part = places & first.block().cells();
        if is_group(places - part) {
            found(part);
        }
        return;
    }
    let mut taken = [CellSet::EMPTY; 6];
    for (turn, line) in (places.houses() - HouseKind::Box.houses()).iter().enumerate() {
        let (part, rest) = (places & line.cells(), places - line.cells());
        if is_group(rest) && !taken.contains(&part) && !taken.contains(&rest) {
            taken[turn] = part;
            found(part);
        }
    }
}
