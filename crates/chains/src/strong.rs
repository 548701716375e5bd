//! Finds the strong links in a position's cells and houses.

use krakoku_grid::{CellSet, Digit, Element, House, HouseKind, Position, Truth};

use crate::node::Node;

/// A group has at most three cells, so a house with more places than this is not two groups.
const MOST_PLACES: usize = 6;

/// Three rows and three columns cross a box.
const LINES_OF_A_BOX: usize = 6;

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
pub(crate) fn in_cells(position: &Position, mut found: impl FnMut([Node; 2], Truth)) {
    for cell in !position.filled() {
        if let Some(digits) = position.digits(cell).pair() {
            let ends = digits.map(|digit| Node::new(digit, CellSet::of(cell)));
            found(ends, Truth::cell(cell));
        }
    }
}

/// Reports each way to split a digit's places in a house into two nodes.
#[inline(always)]
pub(crate) fn in_houses(
    position: &Position,
    groups: Groups,
    mut found: impl FnMut([Node; 2], Truth),
) {
    for digit in Digit::all() {
        let all_places = position.places(digit);
        for house in House::all() {
            let places = all_places & house.cells();
            let mut link_to_rest = |part: CellSet| {
                let ends = [Node::new(digit, part), Node::new(digit, places - part)];
                found(ends, Truth::house(digit, house));
            };
            if let Some([first, _]) = places.pair() {
                link_to_rest(CellSet::of(first));
                continue;
            }
            if groups == Groups::None || !(3..=MOST_PLACES).contains(&places.len()) {
                continue;
            }
            if !is_group(places) {
                match house.kind() {
                    HouseKind::Box => split_box(places, link_to_rest),
                    HouseKind::Row | HouseKind::Column => split_line(places, link_to_rest),
                }
            } else if groups == Groups::All || all_places.intersects(places.common_peers()) {
                // The three places are a group themselves, so each is linked to the other two.
                for cell in places {
                    link_to_rest(CellSet::of(cell));
                }
            }
        }
    }
}

/// Whether the cells lie where a box meets a line. A single cell does.
#[inline(always)]
fn is_group(cells: CellSet) -> bool {
    cells.common_houses().len() > 1
}

/// Reports the places in the first box, if a line's places lie in two boxes.
#[inline(always)]
fn split_line(places: CellSet, mut found: impl FnMut(CellSet)) {
    let Some(first) = places.first() else { return };
    let part = places & first.block().cells();
    if is_group(places - part) {
        found(part);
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
fn split_box(places: CellSet, mut found: impl FnMut(CellSet)) {
    let lines = places.houses() - HouseKind::Box.houses();
    let mut reported = [CellSet::EMPTY; LINES_OF_A_BOX];
    for (index, line) in lines.iter().enumerate() {
        let part = places & line.cells();
        let rest = places - line.cells();
        if is_group(rest) && !reported.contains(&part) && !reported.contains(&rest) {
            reported[index] = part;
            found(part);
        }
    }
}
