//! The digits on the board by which a person sees a single without notes.
//!
//! ```text
//! x x x | 5 . .      The 5 in r1c4 blocks three cells of box 1,
//! 1 2 . | . . .      and the 5 in r3c6 blocks two.
//! x 7 x | . . 5      That leaves r2c3.
//! ```

use krakoku_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, TruthKind};

use crate::single::Single;

/// Why a single has no alternative. A full house needs no reason, so for that it is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Blocking {
    /// None of them can be spared.
    pub blockers: Vec<Blocker>,
    /// The alternatives that no digit on the board blocks. Earlier steps have eliminated them.
    pub eliminated: CandidateSet,
}

/// A digit on the board that rules out some of a single's alternatives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blocker {
    /// The digit and its cell.
    pub placed: Candidate,
    /// The house that it shares with the cells.
    pub house: House,
    /// The empty cells that it keeps its digit out of, but for those of an earlier blocker.
    pub cells: CellSet,
}

impl Single {
    /// The digits on the board that block its alternatives.
    ///
    /// ```
    /// use krakoku_basics::grid::{Position, Query};
    ///
    /// let position: Position = format!("{:.<81}", "...5.....12........7......5").parse()?;
    /// let single = Query::new().first(|sink| krakoku_basics::hidden_singles(&position, sink));
    /// let blockers = single.expect("box 1 has one place for 5").blocking().blockers;
    /// assert_eq!(blockers[0].placed.to_string(), "5r1c4");
    /// assert_eq!(blockers[0].cells.to_string(), "r1c123");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn blocking(&self) -> Blocking {
        match self.truth().kind() {
            _ if self.full_house().is_some() => Blocking::default(),
            TruthKind::House(digit, house) => self.blocking_of_places(digit, house),
            TruthKind::Cell(cell) => self.blocking_of_digits(cell),
        }
    }

    fn blocking_of_places(&self, digit: Digit, house: House) -> Blocking {
        let mut open = (house.cells() - self.filled()).without(self.candidate().cell());
        let seen_from = |cells: CellSet| cells.iter().map(Cell::peers).collect::<CellSet>() & open;
        let mut chosen = self.placed().cells_of(digit);
        let blocked = seen_from(chosen);

        // Those that block least are the first to be spared.
        let mut least_first = Vec::from_iter(chosen.filter(|it| it.peers().intersects(open)));
        least_first.sort_by_key(|cell| (cell.peers() & open).len());
        chosen = least_first.iter().copied().collect();
        least_first.retain(|&cell| {
            let is_needed = seen_from(chosen.without(cell)) != blocked;
            if !is_needed {
                chosen.remove(cell);
            }
            is_needed
        });

        let mut blockers = Vec::with_capacity(least_first.len());
        for &cell in least_first.iter().rev() {
            let cells = cell.peers() & open;
            open -= cells;
            let shared = cells.with(cell).common_houses().first();
            blockers.push(Blocker {
                placed: Candidate::new(digit, cell),
                house: shared.expect("a cell outside a house sees into it along one house"),
                cells,
            });
        }
        blockers.sort_by_key(|blocker| blocker.placed);
        Blocking {
            blockers,
            eliminated: CandidateSet::of_digit(digit, open),
        }
    }

    /// The cell's fullest house comes first, so that a reader has few houses to look through.
    fn blocking_of_digits(&self, cell: Cell) -> Blocking {
        let mut houses = cell.houses();
        houses.sort_by_key(|house| (house.cells() - self.filled()).len());
        let mut open = DigitSet::full().without(self.candidate().digit());
        let mut blockers = Vec::with_capacity(open.len());
        for house in houses {
            for digit in open {
                if let Some(other) = (self.placed().cells_of(digit) & house.cells()).first() {
                    open.remove(digit);
                    blockers.push(Blocker {
                        placed: Candidate::new(digit, other),
                        house,
                        cells: CellSet::of(cell),
                    });
                }
            }
        }
        Blocking {
            blockers,
            eliminated: CandidateSet::product(open, CellSet::of(cell)),
        }
    }
}

#[cfg(test)]
mod tests {
    use krakoku_testdata::checks::every;
    use krakoku_testdata::{any_position, seeded};
    use proptest::prelude::*;

    use super::*;
    use crate::{hidden_singles, naked_singles};

    proptest! {
        #![proptest_config(seeded(48))]

        #[test]
        fn each_alternative_has_one_reason_and_no_blocker_can_be_spared(position in any_position()) {
            let singles = [every(&position, naked_singles), every(&position, hidden_singles)];
            for single in singles.iter().flatten().filter(|it| it.full_house().is_none()) {
                let in_empty_cells = CandidateSet::product(DigitSet::full(), !position.filled());
                let alternatives = single.truth().candidates() & in_empty_cells;
                let Blocking { blockers, eliminated } = single.blocking();
                prop_assert!(eliminated.is_subset(position.removed()));

                let all: CandidateSet = blockers.iter().map(|it| it.placed).collect();
                let mut explained = eliminated.with(single.candidate());
                for Blocker { placed, house, cells } in blockers {
                    let blocked = CandidateSet::of_digit(placed.digit(), cells);
                    prop_assert_eq!(position.value(placed.cell()), Some(placed.digit()));
                    prop_assert!(cells.with(placed.cell()).is_subset(house.cells()));
                    prop_assert!(!blocked.intersects(explained));
                    let others = all.without(placed).filter(|it| it.digit() == placed.digit());
                    prop_assert!(!blocked.is_subset(others.conflicts()));
                    explained |= blocked;
                }
                prop_assert_eq!(explained, alternatives);
            }
        }
    }
}
