//! A node as one digit at some places of a house, and the other houses that hold those cells.

use std::sync::LazyLock;

use krakoku_grid::{Candidate, Cell, CellSet, Digit, Element, House, HouseKind, Truth};

use crate::node::Node;
use crate::places::{self, LINES_OF_A_BOX, Places, ROW, SETS_OF_PLACES, is_in_one_line};

/// Some places for a digit in a house. Nearly every node is such a part of a truth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(4))]
pub(crate) struct Part {
    pub(crate) places: Places,
    pub(crate) house: House,
    pub(crate) digit: Digit,
}

impl Part {
    /// A candidate, as a part of its row.
    #[inline(always)]
    pub(crate) fn of_candidate(candidate: Candidate) -> Self {
        Self {
            digit: candidate.digit(),
            house: candidate.cell().row(),
            places: places::bits(candidate)[ROW],
        }
    }

    /// The node as a part, if it has one digit and lies in a house.
    pub(crate) fn of_node(node: Node) -> Option<Self> {
        let house = node.cells().common_houses().first()?;
        Some(Self {
            digit: node.digits().single()?,
            house,
            places: house.places_of(node.cells()),
        })
    }

    #[inline(always)]
    pub(crate) fn with_places(self, places: Places) -> Self {
        Self { places, ..self }
    }

    #[inline(always)]
    pub(crate) fn truth(self) -> Truth {
        Truth::house(self.digit, self.house)
    }

    #[inline(always)]
    pub(crate) fn node(self) -> Node {
        Node::new(self.digit, self.house.cells_at(self.places))
    }
}

/// How some cells of a house lie in other houses. One cell lies in three houses, and two or three
/// where a box meets a line lie in two. Such cells are **shared**. All others are **wide**.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(crate) struct Overlap {
    /// The same number in each house that shares them. A single cell has its own index. Wide cells
    /// all have [`WIDE`](Self::WIDE).
    pub(crate) index: u16,
    /// The [lines](View::lines) in the house that was asked about.
    pub(crate) lines: Places,
    /// The other houses. One that is not there has no places.
    pub(crate) others: [View; 2],
}

impl Overlap {
    /// A box meets six lines, and in each there are four ways to take two or three cells.
    const GROUPS: usize = 9 * 6 * 4;

    /// The number of sets of shared cells, and the index of all others.
    pub(crate) const WIDE: usize = Cell::COUNT + Self::GROUPS;

    #[inline(always)]
    pub(crate) fn is_wide(&self) -> bool {
        usize::from(self.index) == Self::WIDE
    }
}

/// Shared cells, as one of their houses has them.
#[derive(Clone, Copy)]
pub(crate) struct View {
    pub(crate) house: House,
    pub(crate) places: Places,
    /// In a box, a bit above the places for each of its lines that holds them all.
    pub(crate) lines: Places,
}

/// The [`Overlap`] of any places in any house.
pub(crate) struct Overlaps {
    /// Only places in one line of a box can be shared, since those include the thirds of a line.
    /// This numbers them from 1, and has 0 for the others.
    keys: [u8; SETS_OF_PLACES],
    /// For each key, by house.
    by_key: Vec<Overlap>,
}

pub(crate) static OVERLAPS: LazyLock<Overlaps> = LazyLock::new(Overlaps::new);

impl Overlaps {
    #[inline(always)]
    pub(crate) fn of(&self, part: Part) -> &Overlap {
        let key = self.keys[usize::from(part.places) % SETS_OF_PLACES];
        &self.by_key[usize::from(key) * House::COUNT + part.house.index()]
    }

    fn new() -> Self {
        let mut shared = Vec::from_iter(Cell::all().map(CellSet::of));
        let mut keys = [0; SETS_OF_PLACES];
        let mut by_key = Vec::new();
        let in_one_line = (0..SETS_OF_PLACES as Places).filter(|&it| is_in_one_line(it));
        for (places, key) in in_one_line.zip(0..) {
            keys[usize::from(places)] = key;
            by_key.extend(House::all().map(|house| overlap(house, places, &mut shared)));
        }
        Self { keys, by_key }
    }
}

/// `shared` lists the sets of shared cells by their indices, and gains these if they are new.
fn overlap(house: House, places: Places, shared: &mut Vec<CellSet>) -> Overlap {
    let absent = View {
        house,
        places: 0,
        lines: 0,
    };
    let mut overlap = Overlap {
        index: Overlap::WIDE as u16,
        lines: 0,
        others: [absent; 2],
    };
    let cells = house.cells_at(places);
    let others = cells.common_houses().without(house);
    if cells.is_empty() || others.is_empty() {
        return overlap;
    }
    let index = shared.iter().position(|&it| it == cells);
    overlap.index = index.unwrap_or(shared.len()) as u16;
    shared.extend(index.is_none().then_some(cells));
    overlap.lines = view(house, cells).lines;
    for (slot, other) in overlap.others.iter_mut().zip(others) {
        *slot = view(other, cells);
    }
    overlap
}

fn view(house: House, cells: CellSet) -> View {
    let places = house.places_of(cells);
    let mut lines = 0;
    for (index, line) in LINES_OF_A_BOX.into_iter().enumerate() {
        if house.kind() == HouseKind::Box && places & !line == 0 {
            lines |= (SETS_OF_PLACES as Places) << index;
        }
    }
    View {
        house,
        places,
        lines,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn shared_cells_have_one_index_and_a_view_in_each_other_house() {
        let mut by_index = BTreeMap::new();
        for house in House::all() {
            for places in 1..SETS_OF_PLACES as Places {
                let digit = Digit::from_index(0);
                let overlap = OVERLAPS.of(Part {
                    digit,
                    house,
                    places,
                });
                let cells = house.cells_at(places);
                let views = overlap.others.iter().filter(|view| view.places != 0);
                let seen = Vec::from_iter(views.map(|it| (it.house, it.house.cells_at(it.places))));
                let others = cells.common_houses().without(house);
                assert_eq!(seen, Vec::from_iter(others.iter().map(|it| (it, cells))));
                assert_eq!(overlap.is_wide(), seen.is_empty());
                if !seen.is_empty() {
                    assert_eq!(*by_index.entry(overlap.index).or_insert(cells), cells);
                }
            }
        }
        assert_eq!(by_index.len(), Overlap::WIDE);
    }
}
