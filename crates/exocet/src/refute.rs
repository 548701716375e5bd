//! Decides whether some of a proof's truths still refute the denial of a conclusion.
//!
//! In an exocet's proof, digits meet only where they want the same cell. So the search finishes with one
//! digit before it takes up another. A failure names the cells whose picks had a part in it. The search jumps
//! straight back to one of those, and skips every other way to place the digit that takes the same cells.

use std::ops::Range;

use krakoku_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, Element, Position, Truth, TruthKind};

/// A set of a proof's clauses, by their place: its truths, then its deadly patterns' guardians.
pub(crate) type Clauses = u128;

/// The opposite of a conclusion.
#[derive(Clone, Copy)]
pub(crate) enum Denial {
    Takes(Candidate),
    Lacks(Candidate),
}

type Pick = (Digit, Cell);

/// Why no picks can be found.
#[derive(Clone, Copy)]
struct Failure {
    /// The clauses that cannot be met together.
    core: Clauses,
    /// The cells whose picks stand in their way.
    culprits: CellSet,
}

/// The clauses that are still to be met, and the cells that are still to be had.
#[derive(Clone, Copy)]
struct Rest {
    open: Clauses,
    /// The digit whose clauses come next. Its turn begins with its first pick.
    turn: Option<Digit>,
    taken: CellSet,
}

pub(crate) struct Refuter {
    /// Each clause's part of `options`.
    clauses: Vec<Range<usize>>,
    /// A digit with the cells in which a clause can pick it.
    options: Vec<(Digit, CellSet)>,
    /// The clauses of each digit alone.
    of_digit: [Clauses; 9],
    picked: [CellSet; 9],
    /// For each digit, the cells that its picks or the denial rule out.
    barred: [CellSet; 9],
    /// For each digit, the failures met since its first pick: the cells of its own to blame, and the whole.
    nogoods: [Vec<(CellSet, Failure)>; 9],
    /// The digit that a clause of several digits tries first.
    favourite: Digit,
}

impl Refuter {
    /// `None` if there are too many clauses.
    pub(crate) fn new(position: &Position, truths: &[Truth], deadly: &[CandidateSet]) -> Option<Self> {
        if truths.len() + deadly.len() >= Clauses::BITS as usize {
            return None;
        }
        let mut refuter = Self {
            clauses: Vec::with_capacity(32),
            options: Vec::with_capacity(48),
            of_digit: [0; 9],
            picked: [CellSet::EMPTY; 9],
            nogoods: Default::default(),
            barred: [CellSet::EMPTY; 9],
            favourite: Digit::from_index(0),
        };
        for (place, truth) in truths.iter().enumerate() {
            match truth.kind() {
                TruthKind::Cell(cell) => {
                    refuter.add(position.digits(cell).iter().map(|digit| (digit, CellSet::of(cell))));
                }
                TruthKind::House(digit, house) => {
                    refuter.of_digit[digit.index()] |= 1 << place;
                    refuter.add([(digit, position.marked(digit) & house.cells())].into_iter());
                }
            }
        }
        for &pattern in deadly {
            let guardians = position.marks_in(pattern.cells()) - pattern;
            refuter.add(guardians.digits().iter().map(|digit| (digit, guardians.cells_of(digit))));
        }
        Some(refuter)
    }

    fn add(&mut self, options: impl Iterator<Item = (Digit, CellSet)>) {
        let start = self.options.len();
        self.options.extend(options);
        self.clauses.push(start..self.options.len());
    }

    pub(crate) fn all(&self) -> Clauses {
        (1 << self.clauses.len()) - 1
    }

    /// Those of the clauses by which the denial is refuted, if it is. `spared` is the clause that has just
    /// been left out: if picks are now possible, they most likely use its digit.
    pub(crate) fn core(&mut self, denial: Denial, open: Clauses, spared: usize) -> Option<Clauses> {
        self.favourite =
            self.options[self.clauses[spared].clone()].first().map_or(self.favourite, |pick| pick.0);
        let rest = Rest { open, turn: None, taken: CellSet::EMPTY };
        let failure = match denial {
            Denial::Takes(one) => self.pick((one.digit(), one.cell()), rest),
            Denial::Lacks(one) => {
                self.barred[one.digit().index()].insert(one.cell());
                let failure = self.refute(rest);
                self.barred[one.digit().index()].remove(one.cell());
                failure
            }
        };
        failure.map(|failure| failure.core)
    }

    #[inline(always)]
    fn pick(&mut self, (digit, cell): Pick, mut rest: Rest) -> Option<Failure> {
        let (before, nogoods) = (self.picked[digit.index()], &mut self.nogoods[digit.index()]);
        let picked = before.with(cell);
        if before.is_empty() {
            nogoods.clear();
            rest.turn = Some(digit);
        } else if rest.turn == Some(digit)
            && let Some(&(_, known)) = nogoods.iter().find(|(cells, _)| cells.is_subset(picked))
        {
            return Some(known);
        }
        rest.taken.insert(cell);
        let barred = self.barred[digit.index()];
        (self.picked[digit.index()], self.barred[digit.index()]) = (picked, barred | cell.peers());
        let failure = self.refute(rest);
        (self.picked[digit.index()], self.barred[digit.index()]) = (before, barred);
        failure
    }

    fn refute(&mut self, mut rest: Rest) -> Option<Failure> {
        let due = rest.open & rest.turn.map_or(Clauses::MAX, |digit| self.of_digit[digit.index()]);
        if due == 0 {
            let digit = rest.turn.take()?;
            let failure = self.refute(rest)?;
            self.nogoods[digit.index()].push((failure.culprits & self.picked[digit.index()], failure));
            return Some(failure);
        }
        let place = due.trailing_zeros() as usize;
        let options = self.clauses[place].clone();
        rest.open &= !(1 << place);
        if self.options[options.clone()].iter().any(|&(digit, cells)| self.picked[digit.index()].meets(cells))
        {
            return self.refute(rest);
        }
        let mut failure = Failure { core: 1 << place, culprits: CellSet::EMPTY };
        let first =
            options.clone().find(|&option| self.options[option].0 == self.favourite).unwrap_or(options.start);
        for option in (first..options.end).chain(options.start..first) {
            let (digit, cells) = self.options[option];
            let free = cells - self.barred[digit.index()];
            for cell in free - rest.taken {
                let below = self.pick((digit, cell), rest)?;
                if !below.culprits.contains(cell) {
                    return Some(below);
                }
                failure = Failure {
                    core: failure.core | below.core,
                    culprits: failure.culprits | below.culprits.without(cell),
                };
            }
            failure.culprits |= free & rest.taken;
            failure.culprits.extend(
                (cells - free).iter().filter_map(|cell| (self.picked[digit.index()] & cell.peers()).first()),
            );
        }
        Some(failure)
    }
}
