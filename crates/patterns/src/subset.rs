//! Subsets: n cells of a house and n digits that are bound to each other.
//!
//! If the cells have no other digits, the subset is naked, and the digits are nowhere else. If the digits
//! have no other places, it is hidden, and the cells take nothing else. Each is the other with cells and
//! digits exchanged, so one search finds both.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{
    CandidateSet, CellSet, Deduction, Digit, DigitSet, Element, Flow, House, HouseSet, Pattern, Position,
    Sink, TruthSet,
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
    subsets(position, true, sink)
}

/// Finds hidden subsets, smallest first.
pub fn hidden_subsets(position: &Position, sink: &mut Sink<'_, Subset>) -> Flow {
    subsets(position, false, sink)
}

/// Some of a house's nine places, or of the nine digits, one bit each.
type Nine = u16;

fn subsets(position: &Position, naked: bool, sink: &mut Sink<'_, Subset>) -> Flow {
    let mut found = Vec::new();
    for house in House::all() {
        let mut options: [Nine; 9] = [0; 9];
        for place in (0..9).filter(|&place| !position.filled().contains(house.cell(place))) {
            for digit in position.digits(house.cell(place)).iter().map(Digit::index) {
                let (item, option) = if naked { (place, digit) } else { (digit, place) };
                options[item] |= 1 << option;
            }
        }
        let open = options.iter().filter(|&&options| options != 0).count() as u8;
        // A whole house is a subset too, but one that eliminates nothing.
        bound_sets(&options, 0, (0, 0), open.saturating_sub(1).min(4), &mut |items, options| {
            found.push((house, if naked { [items, options] } else { [options, items] }));
        });
    }
    found.sort_by_key(|&(_, [places, _])| COUNTS[usize::from(places)]);
    let members = |nine: Nine| (0..9).filter(move |bit| nine >> bit & 1 == 1);
    for (house, [places, digits]) in found {
        let cells: CellSet = members(places).map(|place| house.cell(place)).collect();
        let digits: DigitSet = members(digits).map(Digit::from_index).collect();
        let (victims, truths) = if naked {
            (CandidateSet::product(digits, cells.common_houses().cells() - cells), TruthSet::of_cells(cells))
        } else {
            (CandidateSet::product(!digits, cells), TruthSet::of_houses(digits, HouseSet::of(house)))
        };
        let deduction = Deduction::eliminating(victims & position.live(), truths);
        sink.offer(Subset { naked, house, cells, digits, deduction })?;
    }
    Flow::Continue(())
}

/// Adds items from `next` on to a set with its options, and finds the sets of two to `most` items that have as
/// many options between them.
fn bound_sets(
    options: &[Nine; 9],
    next: usize,
    (items, all): (Nine, Nine),
    most: u8,
    found: &mut impl FnMut(Nine, Nine),
) {
    for item in (next..9).filter(|&item| options[item] != 0) {
        let (items, all) = (items | 1 << item, all | options[item]);
        let (size, width) = (COUNTS[usize::from(items)], COUNTS[usize::from(all)]);
        if width == size && (2..=most).contains(&size) {
            found(items, all);
        }
        if width <= most && size < most {
            bound_sets(options, item + 1, (items, all), most, found);
        }
    }
}

static COUNTS: [u8; 512] = {
    let (mut counts, mut nine) = ([0; 512], 0);
    while nine < 512 {
        counts[nine] = nine.count_ones() as u8;
        nine += 1;
    }
    counts
};
