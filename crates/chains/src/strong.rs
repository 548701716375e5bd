//! Where a position's strong links are.

use krakoku_grid::{CellSet, Digit, Element, House, HouseKind, Position, Truth};

use crate::Node;

/// The cells with two candidates.
pub(crate) fn in_cells(position: &Position, mut found: impl FnMut([Node; 2], Truth)) {
    for cell in !position.filled() {
        if let Some(digits) = position.digits(cell).pair() {
            found(
                digits.map(|digit| Node::new(digit, CellSet::of(cell))),
                Truth::cell(cell),
            );
        }
    }
}

/// Which ways to part a house's places into two groups count as links.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Groups {
    None,
    /// Not those of a group that nothing else sees: by the rules alone, a part of it leads only to the rest.
    Useful,
    All,
}

/// The digits with two places in a house, and those whose places make two groups.
#[inline(always)]
pub(crate) fn in_houses(
    position: &Position,
    groups: Groups,
    mut found: impl FnMut([Node; 2], Truth),
) {
    for digit in Digit::all() {
        let spots = position.spots(digit);
        for house in House::all() {
            let places = spots & house.cells();
            let mut link = |part: CellSet| {
                found(
                    [Node::new(digit, part), Node::new(digit, places - part)],
                    Truth::house(digit, house),
                );
            };
            match places.pair() {
                Some([first, _]) => link(CellSet::of(first)),
                None if groups == Groups::None || !(3..=6).contains(&places.len()) => {}
                None if !is_group(places) => split_in_groups(places, house, link),
                None if groups == Groups::Useful && !spots.meets(places.common_peers()) => {}
                None => places.iter().for_each(|cell| link(CellSet::of(cell))),
            }
        }
    }
}

/// A group lies where a box meets a line.
#[inline(always)]
fn is_group(cells: CellSet) -> bool {
    cells.common_houses().len() > 1
}

/// Gives one side of each way to part a house's places, which are no group themselves, into two groups.
#[inline(always)]
fn split_in_groups(places: CellSet, house: House, mut found: impl FnMut(CellSet)) {
    let Some(first) = places.first() else { return };
    if house.kind() != HouseKind::Box {
        let part = places & first.block().cells();
        if is_group(places - part) {
            found(part);
        }
        return;
    }
    let mut taken = [CellSet::EMPTY; 6];
    for (turn, line) in (places.houses() - HouseKind::Box.houses())
        .iter()
        .enumerate()
    {
        let (part, rest) = (places & line.cells(), places - line.cells());
        if is_group(rest) && !taken.contains(&part) && !taken.contains(&rest) {
            taken[turn] = part;
            found(part);
        }
    }
}
