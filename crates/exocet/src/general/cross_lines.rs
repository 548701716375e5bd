//! Finds the fewest houses that force one base digit into the targets, and their covers.

use krakoku_grid::{CellSet, Digit, House, HouseKind, HouseSet, Position, any_template};

/// How a digit's cross-lines lie, from plain to rich. The names are those of fish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mix {
    /// They are all rows, or all columns.
    Parallel,
    /// Some are boxes.
    Franken,
    /// Some are rows, and some are columns.
    Mutant,
}

impl Mix {
    pub(crate) fn of(houses: HouseSet) -> Self {
        let has = |kind: HouseKind| houses.intersects(kind.houses());
        if has(HouseKind::Row) && has(HouseKind::Column) {
            Self::Mutant
        } else if has(HouseKind::Box) {
            Self::Franken
        } else {
            Self::Parallel
        }
    }
}

/// The supposition that a digit is in the base and in no target. Houses that cannot all have the
/// digit then **refute** it.
pub(crate) struct Supposition {
    /// The base cells that have the digit.
    starts: CellSet,
    /// The digit's candidates outside the targets.
    places: CellSet,
    open_houses: HouseSet,
}

impl Supposition {
    pub(crate) fn new(position: &Position, digit: Digit, base: CellSet, targets: CellSet) -> Self {
        Self {
            starts: base & position.places(digit),
            places: position.places(digit) - targets,
            open_houses: position.open_houses(digit),
        }
    }

    /// Every smallest set of houses that refutes it. There is none if it is possible.
    pub(crate) fn smallest_refutations(&self) -> Vec<HouseSet> {
        let mut found = Vec::new();
        let rows = self.open_houses & HouseKind::Row.houses();
        if self.unfilled_beside(rows).is_none() {
            for size in 1..=rows.len() {
                self.grow(HouseSet::EMPTY, HouseSet::full(), size, &mut found);
                if !found.is_empty() {
                    break;
                }
            }
        }
        found
    }

    /// Whether so many houses are enough to refute it.
    pub(crate) fn is_refuted_by(&self, size: usize) -> bool {
        let mut found = Vec::new();
        self.grow(HouseSet::EMPTY, HouseSet::full(), size, &mut found);
        !found.is_empty()
    }

    /// Finds the refutations that add up to `room` of the `allowed` houses to the `chosen` ones.
    ///
    /// If the digit fits in the chosen houses, a refutation must have one of the houses that this
    /// placement leaves unfilled. Those are few, so the search tries only them.
    fn grow(
        &self,
        chosen: HouseSet,
        mut allowed: HouseSet,
        room: usize,
        found: &mut Vec<HouseSet>,
    ) {
        let Some(unfilled) = self.unfilled_beside(chosen) else {
            found.push(chosen);
            return;
        };
        if room == 0 {
            return;
        }
        for house in unfilled & allowed {
            allowed.remove(house);
            self.grow(chosen.with(house), allowed, room - 1, found);
        }
    }

    /// Puts the digit in the base and in these houses, and then wherever it still fits. Gives the
    /// houses that are left without it, or `None` if these houses cannot all have it.
    fn unfilled_beside(&self, houses: HouseSet) -> Option<HouseSet> {
        let template = self.starts.iter().find_map(|start| {
            let others = (houses & self.open_houses) - start.house_set();
            let rest = any_template(others, self.places - start.peers(), CellSet::EMPTY)?;
            Some(rest.with(start))
        })?;
        let mut chosen = template.iter();
        let mut free = self.places;
        let mut unfilled = self.open_houses;
        while let Some(cell) = chosen.next().or_else(|| free.first()) {
            free = free.without(cell) - cell.peers();
            unfilled -= cell.house_set();
        }
        Some(unfilled)
    }
}

/// Houses that cover a digit's S cells, and are one fewer than its cross-lines.
///
/// It is empty if that count does not explain the cross-lines: if there are no such houses, or if
/// one of the digit's `unseen` places could serve two cross-lines, or a base cell could serve one.
pub(crate) fn covers(
    lines: HouseSet,
    base: CellSet,
    unseen: CellSet,
    targets: CellSet,
) -> HouseSet {
    let (in_a_line, in_two_lines) = CellSet::once_and_twice(lines.iter().map(House::cells));
    if in_two_lines.intersects(unseen) || in_a_line.intersects(base) {
        return HouseSet::EMPTY;
    }
    let s_cells = (unseen & in_a_line) - targets;
    let count = lines.len() - 1;
    let houses = cover(s_cells, count).filter(|houses| houses.len() == count);
    houses.unwrap_or_default()
}

/// At most so many houses that together hold these cells.
fn cover(cells: CellSet, most: usize) -> Option<HouseSet> {
    let Some(cell) = cells.first() else {
        return Some(HouseSet::EMPTY);
    };
    let others = most.checked_sub(1)?;
    let mut houses = cell.houses().into_iter();
    houses.find_map(|house| Some(cover(cells - house.cells(), others)?.with(house)))
}
