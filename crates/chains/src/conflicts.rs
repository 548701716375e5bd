//! Which live candidates conflict with each other directly.

use krakoku_grid::{Cell, Element, House};

use crate::derived::DerivedLinks;
use crate::options::Scope;
use crate::packed::{Numbering, Table};

/// For each live candidate, by its number, those that a graph takes to be false if it is true.
#[inline(always)]
pub(crate) fn in_graph(
    by_the_rules: &Table,
    numbering: &Numbering,
    scope: Scope,
    derived: &DerivedLinks,
) -> Table {
    let mut conflicts = by_the_rules.clone();
    if !scope.has_every_weak_link() {
        for number in numbering.numbers() {
            let of_its_digit = numbering.of_digit(numbering.candidate(number).digit());
            conflicts.set_row(number, &(conflicts.row(number) & of_its_digit));
        }
    } else if !derived.weak.is_empty() {
        for link in &derived.weak {
            let [a, b] = link.ends.map(|end| numbering.pack(end));
            numbering.for_each_number(&a, |member| conflicts.add_to_row(member, &b));
            numbering.for_each_number(&b, |member| conflicts.add_to_row(member, &a));
        }
        for number in numbering.numbers() {
            conflicts.remove(number, number);
        }
    }
    conflicts
}

/// The conflicts in each candidate's houses and in its cell. They are gathered by whole houses and
/// cells, which takes no branch for each conflict.
#[inline(always)]
pub(crate) fn by_the_rules(numbering: &Numbering) -> Table {
    let mut in_houses = Table::new(House::COUNT, numbering);
    let mut in_cells = Table::new(Cell::COUNT, numbering);
    for number in numbering.numbers() {
        let cell = numbering.candidate(number).cell();
        for house in cell.houses() {
            in_houses.insert(house.index() as u32, number);
        }
        in_cells.insert(cell.index() as u32, number);
    }

    let mut conflicts = Table::new(numbering.len(), numbering);
    for number in numbering.numbers() {
        let candidate = numbering.candidate(number);
        let [row, column, block] = candidate.cell().houses();
        let in_house = |house: House| in_houses.row(house.index() as u32);
        let seen = in_house(row) | in_house(column) | in_house(block);
        let of_its_digit = seen & numbering.of_digit(candidate.digit());
        let in_its_cell = in_cells.row(candidate.cell().index() as u32);
        conflicts.set_row(number, &(of_its_digit | in_its_cell));
        conflicts.remove(number, number);
    }
    conflicts
}
