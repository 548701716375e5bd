//! Unique loops: two digits in six or more cells, two in each house that they touch.

use std::ops::{ControlFlow, RangeInclusive};

use krakoku_grid::{
    Budget, Cell, CellSet, DigitSet, HouseKind, HouseSet, Position, Stoppable, TruthSet,
};

use super::limit::MOST_GUARDIANS;
use crate::pattern::{Guarded, GuardedForm};

/// Four cells are a rectangle.
const LENGTHS: RangeInclusive<usize> = 6..=14;

pub(super) fn add_all(position: &Position, budget: &Budget, found: &mut Vec<Guarded>) -> Stoppable {
    DigitSet::full().subsets(2, &mut |digits| {
        let places = digits.iter().map(|digit| position.places(digit));
        let mut cells = with_partners(places.fold(CellSet::full(), |all, places| all & places));
        if cells.len() < *LENGTHS.start() {
            return ControlFlow::Continue(());
        }
        budget.check()?;
        let mut search = LoopSearch {
            position,
            digits,
            found,
        };
        // Each loop is grown from its first cell.
        while let Some(first) = cells.first() {
            search.add(first, Partial::within(cells));
            cells = with_partners(cells.without(first));
        }
        ControlFlow::Continue(())
    })
}

/// The most of these cells that each have another in their row, their column and their box.
fn with_partners(mut cells: CellSet) -> CellSet {
    loop {
        let alone = cells.alone_in(HouseKind::Row)
            | cells.alone_in(HouseKind::Column)
            | cells.alone_in(HouseKind::Box);
        if alone.is_empty() {
            return cells;
        }
        cells -= alone;
    }
}

/// The cells of a loop that have been chosen so far.
#[derive(Clone, Copy)]
struct Partial {
    cells: CellSet,
    /// The houses that have just one of them.
    unpaired: HouseSet,
    /// The cells that could still join it.
    free: CellSet,
    guardians: usize,
}

impl Partial {
    fn within(free: CellSet) -> Self {
        Self {
            cells: CellSet::EMPTY,
            unpaired: HouseSet::EMPTY,
            free,
            guardians: 0,
        }
    }
}

struct LoopSearch<'a> {
    position: &'a Position,
    digits: DigitSet,
    found: &'a mut Vec<Guarded>,
}

impl LoopSearch<'_> {
    /// Adds a cell, and then a second cell in each house that has just one.
    fn add(&mut self, cell: Cell, before: Partial) {
        let guardians = before.guardians + (self.position.digits(cell) - self.digits).len();
        if guardians > MOST_GUARDIANS {
            return;
        }
        let houses = cell.house_set();
        let completed = houses & before.unpaired;
        let partial = Partial {
            cells: before.cells.with(cell),
            unpaired: (before.unpaired | houses) - completed,
            free: before.free.without(cell) - completed.cells(),
            guardians,
        };
        let length = partial.cells.len();
        if length > *LENGTHS.end() {
            return;
        }
        if partial
            .unpaired
            .iter()
            .any(|it| !it.cells().intersects(partial.free))
        {
            return;
        }
        match partial.unpaired.first() {
            Some(house) => {
                for next in house.cells() & partial.free {
                    self.add(next, partial);
                }
            }
            None if LENGTHS.contains(&length) => self.keep(partial.cells),
            None => {}
        }
    }

    fn keep(&mut self, cells: CellSet) {
        if can_alternate(cells) {
            self.found.push(Guarded {
                truths: TruthSet::EMPTY,
                ..Guarded::of_cells(self.position, GuardedForm::UniqueLoop, self.digits, cells)
            });
        }
    }
}

/// Whether two digits can fill these connected cells. If they cannot, the cells hold an oddagon.
fn can_alternate(cells: CellSet) -> bool {
    let seen_by = |some: CellSet| cells & some.iter().map(Cell::peers).collect();
    let mut alike = CellSet::from_iter(cells.first());
    for _ in 0..cells.len() / 2 {
        alike |= seen_by(seen_by(alike));
    }
    !seen_by(alike).intersects(alike)
}
