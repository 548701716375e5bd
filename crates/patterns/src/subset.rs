//! Subsets: n cells of a house and n digits that are bound to each other.
//!
//! If the cells have no other digits, the subset is naked, and the digits are nowhere else. If the digits
//! have no other places, it is hidden, and the cells take nothing else. Each is the other with cells and
//! digits exchanged, so one search finds both.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{
    CandidateSet, CellSet, Deduction, Digit, DigitSet, Element, Flow, House, HouseSet, Pattern,
    Position, Sink, TruthSet,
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
            true if self
                .cells
                .common_houses()
                .iter()
                .all(|house| !victims.is_subset(house.cells())) =>
            {
                "Locked"
            }
            true => "Naked",
            false => "Hidden",
        };
        format!(
            "{kind} {}",
            ["Pair", "Triple", "Quadruple"][self.cells.len() - 2]
        )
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
    search(position, &[true], sink)
}

/// Finds hidden subsets, smallest first.
pub fn hidden_subsets(position: &Position, sink: &mut Sink<'_, Subset>) -> Flow {
    search(position, &[false], sink)
}

/// Finds subsets of both kinds: smallest first, and naked before hidden.
pub fn subsets(position: &Position, sink: &mut Sink<'_, Subset>) -> Flow {
    search(position, &[true, false], sink)
}

/// Some of the nine digits, or some of a house's nine places, each written as the digit of its number.
type Nine = DigitSet;

/// `kinds` says of each kind that is sought whether it is the naked one.
fn search(position: &Position, kinds: &[bool], sink: &mut Sink<'_, Subset>) -> Flow {
    let (mut found, mut by_cell) = (Vec::new(), [DigitSet::EMPTY; 81]);
    (!position.filled())
        .iter()
        .for_each(|cell| by_cell[cell.index()] = position.digits(cell));
    for &naked in kinds {
        for house in House::all() {
            let by_place: [Nine; 9] =
                std::array::from_fn(|place| by_cell[house.cell(place).index()]);
            let open = by_place.into_iter().collect::<Nine>().len();
            if open < 3 {
                continue;
            }
            let options = if naked {
                by_place
            } else {
                transposed(&by_place)
            };
            // A whole house is a subset too, but one that eliminates nothing.
            let most = (open - 1).min(4);
            let narrow = Digit::all()
                .filter(|item| (1..=most).contains(&options[item.index()].len()))
                .collect();
            bound_sets(
                &options,
                narrow,
                (Nine::EMPTY, 0, Nine::EMPTY),
                most,
                &mut |items, taken| {
                    // One that eliminates only in a second house is found there.
                    if (!items)
                        .iter()
                        .any(|other| options[other.index()].meets(taken))
                    {
                        found.push((
                            naked,
                            house,
                            if naked {
                                [items, taken]
                            } else {
                                [taken, items]
                            },
                        ));
                    }
                },
            );
        }
    }
    found.sort_by_key(|&(_, _, [places, _])| places.len());
    for (naked, house, [places, digits]) in found {
        let cells: CellSet = places
            .iter()
            .map(|place| house.cell(place.index()))
            .collect();
        let (victims, truths) = if naked {
            (
                CandidateSet::product(digits, cells.common_houses().cells() - cells),
                TruthSet::of_cells(cells),
            )
        } else {
            (
                CandidateSet::product(!digits, cells),
                TruthSet::of_houses(digits, HouseSet::of(house)),
            )
        };
        let deduction = Deduction::eliminating(victims & position.live(), truths);
        sink.offer(Subset {
            naked,
            house,
            cells,
            digits,
            deduction,
        })?;
    }
    Flow::Continue(())
}

fn transposed(rows: &[Nine; 9]) -> [Nine; 9] {
    let column = |column| {
        Digit::all()
            .filter(|row| rows[row.index()].contains(Digit::from_index(column)))
            .collect()
    };
    std::array::from_fn(column)
}

/// Adds some of the `rest` to a set, given with its size and its options, and finds the sets of two to `most`
/// items that have as many options between them.
fn bound_sets(
    options: &[Nine; 9],
    mut rest: Nine,
    (items, size, all): (Nine, usize, Nine),
    most: usize,
    found: &mut impl FnMut(Nine, Nine),
) {
    for item in rest {
        rest.remove(item);
        let (items, size, all) = (items.with(item), size + 1, all | options[item.index()]);
        if all.len() == size && size > 1 {
            found(items, all);
        }
        // The set must have enough items left to catch up with its options.
        if size < most && all.len() <= most.min(size + rest.len()) {
            bound_sets(options, rest, (items, size, all), most, found);
        }
    }
}
