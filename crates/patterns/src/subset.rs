//! Subsets: n cells of a house and n digits that are bound to each other.
//!
//! If the cells have no other digits, the subset is naked, and the digits are nowhere else. If the digits
//! have no other places, it is hidden, and the cells take nothing else. Each is the other with cells and
//! digits exchanged, so one search finds both.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{
    CandidateSet, CellSet, Deduction, Digit, DigitSet, Element, Flow, House, HouseSet, Pattern, Position,
    Set, Sink, TruthSet,
};

/// A naked or hidden pair, triple or quadruple.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subset {
    naked: bool,
    house: House,
    cells: CellSet,
    digits: DigitSet,
    deduction: Deduction,
}

impl Subset {
    /// Whether it is naked rather than hidden.
    pub fn is_naked(&self) -> bool {
        self.naked
    }

    /// The house in which it was found.
    pub fn house(&self) -> House {
        self.house
    }

    /// Its cells.
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// Its digits.
    pub fn digits(&self) -> DigitSet {
        self.digits
    }
}

impl Pattern for Subset {
    fn name(&self) -> String {
        let victims = self.deduction.eliminations.cells();
        let kind = match self.naked {
            true if self.cells.common_houses().iter().all(|house| !victims.is_subset(house.cells())) => {
                "Locked"
            }
            true => "Naked",
            false => "Hidden",
        };
        format!("{kind} {}", ["Pair", "Triple", "Quadruple"][self.cells.len() - 2])
    }

    fn deduction(&self) -> &Deduction {
        &self.deduction
    }
}

impl Display for Subset {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "({}){}", self.digits, self.cells)
    }
}

/// Finds naked subsets, smallest first.
pub fn naked_subsets(position: &Position, sink: &mut Sink<'_, Subset>) -> Flow {
    by_size_and_house(position, |size, house, open| {
        bound_sets(open, size, &|cell| position.digits(cell), &mut |cells, digits| {
            let seen = cells.common_houses().cells() - cells;
            let eliminations = CandidateSet::product(digits, seen) & position.live();
            let deduction = Deduction::eliminating(eliminations, TruthSet::of_cells(cells));
            sink.offer(Subset { naked: true, house, cells, digits, deduction })
        })
    })
}

/// Finds hidden subsets, smallest first.
pub fn hidden_subsets(position: &Position, sink: &mut Sink<'_, Subset>) -> Flow {
    by_size_and_house(position, |size, house, open| {
        let places = |digit: Digit| position.marked(digit) & open;
        bound_sets(position.digits_in(open), size, &places, &mut |digits, cells| {
            let eliminations = CandidateSet::product(!digits, cells) & position.live();
            let deduction =
                Deduction::eliminating(eliminations, TruthSet::of_houses(digits, HouseSet::of(house)));
            sink.offer(Subset { naked: false, house, cells, digits, deduction })
        })
    })
}

fn by_size_and_house(position: &Position, mut search: impl FnMut(usize, House, CellSet) -> Flow) -> Flow {
    for size in 2..=4 {
        for house in House::all() {
            let open = house.cells() - position.filled();
            if open.len() > size {
                search(size, house, open)?;
            }
        }
    }
    Flow::Continue(())
}

/// Finds the sets of `size` items that have `size` options between them.
fn bound_sets<A: Element, B: Element>(
    items: Set<A>,
    size: usize,
    options: &impl Fn(A) -> Set<B>,
    found: &mut impl FnMut(Set<A>, Set<B>) -> Flow,
) -> Flow {
    let narrow = items.filter(|item| options(item).len() <= size);
    if narrow.len() < size {
        return Flow::Continue(());
    }
    narrow.subsets(size, &mut |chosen| {
        let all: Set<B> = chosen.iter().map(options).collect();
        if all.len() == size { found(chosen, all) } else { Flow::Continue(()) }
    })
}
