//! Oddagons. A **ring** is an odd number of cells, each of which sees its two neighbours and no
//! other. Two digits cannot alternate round it, and one digit cannot serve its houses in pairs.

use krakoku_grid::{
    CandidateSet, Cell, CellSet, Changes, Digit, DigitSet, HouseSet, Position, Sink, Stoppable,
    Truth, TruthSet,
};

use crate::pattern::{Guarded, GuardedForm};
use crate::step::GuardedStep;

const RING_LENGTHS: [usize; 2] = [5, 7];
const MOST_GUARDIANS: usize = 4;

/// Finds the bivalue oddagons and broken wings whose guardians conclude something by sight. Rings
/// of five cells come before those of seven.
///
/// A broken wing is sought only if it would eliminate one of the `suspects`. Its victims lie in
/// no template of their digit, so passing only such candidates saves nearly all of the time. A
/// caller that has no templates can pass every candidate.
pub fn oddagons(
    position: &Position,
    suspects: CandidateSet,
    sink: &mut Sink<'_, GuardedStep>,
) -> Stoppable {
    new_oddagons(&Changes::all(position), suspects, sink)
}

/// As [`oddagons`], where an earlier position had none.
pub fn new_oddagons(
    changes: &Changes<'_>,
    suspects: CandidateSet,
    sink: &mut Sink<'_, GuardedStep>,
) -> Stoppable {
    let position = changes.position();
    let (changed_digits, changed_cells) = (changes.digits(), changes.cells());
    let bivalue = position.cells_with(2);
    let mut digit_sets = Vec::from_iter(DigitSet::full().iter().map(DigitSet::of));
    DigitSet::full().for_each_subset(2, |pair| {
        digit_sets.push(pair);
    });
    for length in RING_LENGTHS {
        for &digits in &digit_sets {
            let victims = match digits.single() {
                Some(digit) => CandidateSet::of_digit(digit, suspects.cells_of(digit)),
                None => sink.open(),
            };
            if victims.is_empty() {
                continue;
            }
            let places = digits.iter().map(|digit| position.places(digit));
            let mut cells = places.fold(CellSet::full(), |all, places| all & places);
            // A broken wing depends on the places of its digit, and a bivalue oddagon on its cells.
            let may_be_new = match digits.single() {
                Some(digit) => changed_digits.contains(digit),
                None => changed_cells.intersects(cells),
            };
            if cells.len() < length || !may_be_new {
                continue;
            }
            // In a bivalue oddagon, all cells but those with guardians have just the two digits.
            if digits.len() > 1 && (cells & bivalue).len() + MOST_GUARDIANS < length {
                continue;
            }
            sink.budget().check()?;
            let mut search = RingSearch {
                position,
                with_one_guardian: cells.filter(|it| (position.digits(it) - digits).len() <= 1),
                digits,
                length,
                victims: victims & position.live(),
                sink,
            };
            // Each ring is grown from its first cell.
            for first in cells {
                cells.remove(first);
                if cells.len() + 1 < length {
                    break;
                }
                search.start(first, cells)?;
            }
        }
    }
    Stoppable::Continue(())
}

/// The search for the rings of one length, for one digit or for a pair.
struct RingSearch<'a, 's> {
    position: &'a Position,
    digits: DigitSet,
    /// The cells that have the digits, and at most one other.
    with_one_guardian: CellSet,
    length: usize,
    /// The candidates of which a ring must eliminate one.
    victims: CandidateSet,
    sink: &'a mut Sink<'s, GuardedStep>,
}

/// The part of a ring that has been grown so far.
#[derive(Clone, Copy)]
struct Path {
    first: Cell,
    last: Cell,
    cells: CellSet,
    /// The cells that could still join it.
    free: CellSet,
    truths: TruthSet,
    guardians: CandidateSet,
    /// Those of the search's victims that conflict with all those guardians.
    victims: CandidateSet,
}

impl Path {
    /// The same with one more truth, unless its guardians are then too many or have no victim.
    fn guarded_by(mut self, truth: Truth, guardians: CandidateSet) -> Option<Self> {
        for guardian in guardians {
            self.victims &= guardian.conflicts();
            if self.victims.is_empty() {
                return None;
            }
        }
        self.truths.insert(truth);
        self.guardians |= guardians;
        (self.guardians.len() <= MOST_GUARDIANS).then_some(self)
    }
}

impl RingSearch<'_, '_> {
    fn start(&mut self, first: Cell, free: CellSet) -> Stoppable {
        let path = Path {
            first,
            last: first,
            cells: CellSet::of(first),
            free,
            truths: TruthSet::EMPTY,
            guardians: CandidateSet::EMPTY,
            victims: self.victims,
        };
        match self.digits.single() {
            Some(_) => self.grow(path),
            None => self
                .with_cell(path)
                .map_or(Stoppable::Continue(()), |it| self.grow(it)),
        }
    }

    fn grow(&mut self, path: Path) -> Stoppable {
        let count = path.cells.len();
        if count == self.length {
            return self.close(path);
        }
        // Only the second cell and the last one see the first.
        let next_cells = match count {
            1 => path.free,
            _ if count + 1 == self.length => path.free & path.first.peers(),
            _ => path.free - path.first.peers(),
        };
        let free = match count {
            1 => path.free,
            _ => path.free - path.last.peers(),
        };
        let mut next_cells = next_cells & path.last.peers();
        // Guardians of several cells have a common victim only if they are of one digit.
        if self.digits.len() > 1 && !path.guardians.is_empty() {
            next_cells &= self.with_one_guardian;
        }
        for next in next_cells {
            let longer = Path {
                last: next,
                cells: path.cells.with(next),
                free: free.without(next),
                ..path
            };
            match self.digits.single() {
                Some(digit) => self.link(longer, digit, [path.last, next], Self::grow)?,
                None => self
                    .with_cell(longer)
                    .map_or(Stoppable::Continue(()), |it| self.grow(it))?,
            }
        }
        Stoppable::Continue(())
    }

    /// In a bivalue oddagon each cell is a truth, and its other candidates are guardians.
    fn with_cell(&self, path: Path) -> Option<Path> {
        let others = self.position.digits(path.last) - self.digits;
        let guardians = CandidateSet::product(others, CellSet::of(path.last));
        path.guarded_by(Truth::cell(path.last), guardians)
    }

    /// In a broken wing each two neighbours have a house, and the digit's other places there are
    /// guardians. This goes on with each house that they share.
    fn link(
        &mut self,
        path: Path,
        digit: Digit,
        neighbours: [Cell; 2],
        go_on: fn(&mut Self, Path) -> Stoppable,
    ) -> Stoppable {
        let neighbours = CellSet::from_iter(neighbours);
        let houses: HouseSet = neighbours.common_houses();
        for house in houses {
            let others = (self.position.places(digit) & house.cells()) - neighbours;
            let guardians = CandidateSet::of_digit(digit, others);
            if let Some(linked) = path.guarded_by(Truth::house(digit, house), guardians) {
                go_on(self, linked)?;
            }
        }
        Stoppable::Continue(())
    }

    fn close(&mut self, ring: Path) -> Stoppable {
        // Each ring is met in both directions, and offered in one.
        let second = (ring.cells & ring.first.peers()).first();
        if second == Some(ring.last) {
            return Stoppable::Continue(());
        }
        match self.digits.single() {
            Some(digit) => self.link(ring, digit, [ring.last, ring.first], Self::offer),
            None => self.offer(ring),
        }
    }

    fn offer(&mut self, ring: Path) -> Stoppable {
        if ring.guardians.is_empty() {
            return Stoppable::Continue(());
        }
        let pattern = Guarded {
            form: match self.digits.single() {
                Some(_) => GuardedForm::BrokenWing,
                None => GuardedForm::BivalueOddagon,
            },
            digits: self.digits,
            cells: ring.cells,
            guardians: ring.guardians,
            truths: ring.truths,
            fillings: Vec::new(),
        };
        self.sink
            .offer(GuardedStep::by_sight(self.position, pattern))
    }
}

#[cfg(test)]
mod tests {
    use krakoku_grid::Query;
    use krakoku_testdata::checks::{check_finds_what_is_new, proven, shown};
    use krakoku_testdata::{any_position, seeded, settled, sketch};
    use proptest::prelude::*;

    use super::*;

    fn first(text: &str) -> String {
        let position = sketch(text);
        let step = Query::new().first(|sink| oddagons(&position, position.live(), sink));
        shown(&proven(&position, Vec::from_iter(step)))
    }

    #[test]
    fn two_digits_cannot_alternate_round_five_cells_but_can_round_six() {
        assert_eq!(
            first("r1c1:12 r2c2:12 r2c5:12 r5c5:12 r5c1:123"),
            "Bivalue Oddagon: (12)r1c1,r2c25,r5c15, guardian 3r5c1 => r5c1=3"
        );
        assert_eq!(
            first("r1c1:12 r2c2:12 r2c5:12 r4c5:12 r5c6:12 r5c1:123"),
            ""
        );
    }

    #[test]
    fn one_digit_cannot_serve_five_houses_in_pairs() {
        assert_eq!(
            first("1b1:15 1r2:25 1c5:25 1r5:15 1c1:159"),
            "Broken Wing: (1)r1c1,r2c25,r5c15, guardian 1r9c1 => r9c1=1"
        );
        assert_eq!(first("1b1:15 1r2:25 1c1:159"), "");
    }

    proptest! {
        #![proptest_config(seeded(24))]

        #[test]
        fn dirty_marks_hide_nothing_new(position in any_position()) {
            check_finds_what_is_new(&settled(position), |changes, sink| {
                new_oddagons(changes, changes.position().live(), sink)
            });
        }
    }
}
