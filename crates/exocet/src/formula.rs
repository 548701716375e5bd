//! A proof as clauses: each is a choice of candidates, of which one must be picked.

use std::iter;
use std::ops::Range;

use krakoku_grid::{Candidate, CandidateSet, CellSet, Digit, Element, Position, Truth, TruthKind};

/// A set of a proof's clauses, by their place: the denial, the truths, then the deadly patterns' guardians.
pub(crate) type Clauses = u128;

/// The clause that one of the eliminations is true after all.
pub(crate) const DENIAL: Clauses = 1;

/// For each digit, the cells in which it is picked.
pub(crate) type Picks = [CellSet; 9];

/// The opposite of some conclusions.
#[derive(Clone, Copy)]
pub(crate) enum Denial {
    TakesOneOf(CandidateSet),
    Lacks(Candidate),
}

/// The places of some clauses, in order.
pub(crate) fn places(mut clauses: Clauses) -> impl Iterator<Item = u32> {
    iter::from_fn(move || {
        let place = (clauses != 0).then(|| clauses.trailing_zeros())?;
        clauses &= clauses - 1;
        Some(place)
    })
}

pub(crate) struct Formula {
    /// Each clause's part of `options`.
    clauses: Vec<Range<usize>>,
    options: Vec<(Digit, CellSet)>,
    /// For each candidate, the clauses that it meets.
    met_by: Vec<Clauses>,
    /// For each digit, the clauses that offer no other.
    of_digit: [Clauses; 9],
    of_cells: Clauses,
    /// A placement is denied by leaving it out of every clause, and has no clause of its own.
    lacking: Option<Candidate>,
}

impl Formula {
    /// `None` if there are too many clauses.
    pub(crate) fn new(
        position: &Position,
        denial: Denial,
        truths: &[Truth],
        deadly: &[CandidateSet],
    ) -> Option<Self> {
        if 1 + truths.len() + deadly.len() >= Clauses::BITS as usize {
            return None;
        }
        let (taken, lacking) = match denial {
            Denial::TakesOneOf(eliminations) => (eliminations, None),
            Denial::Lacks(placement) => (CandidateSet::EMPTY, Some(placement)),
        };
        let mut formula = Self {
            clauses: Vec::with_capacity(32),
            options: Vec::with_capacity(48),
            met_by: vec![0; Candidate::COUNT],
            of_digit: [0; 9],
            of_cells: 0,
            lacking,
        };
        let by_digit =
            |set: CandidateSet| Digit::all().map(move |digit| (digit, set.cells_of(digit)));
        formula.add(by_digit(taken));
        for truth in truths {
            match truth.kind() {
                TruthKind::Cell(cell) => {
                    formula.of_cells |= 1 << formula.clauses.len();
                    formula.add(
                        position
                            .digits(cell)
                            .iter()
                            .map(|digit| (digit, CellSet::of(cell))),
                    );
                }
                TruthKind::House(digit, house) => {
                    formula.add([(digit, position.marked(digit) & house.cells())]);
                }
            }
        }
        deadly.iter().for_each(|&pattern| {
            formula.add(by_digit(position.marks_in(pattern.cells()) - pattern))
        });
        Some(formula)
    }

    fn add(&mut self, options: impl IntoIterator<Item = (Digit, CellSet)>) {
        let (start, clause) = (self.options.len(), 1 << self.clauses.len());
        for (digit, mut cells) in options {
            if let Some(lacking) = self.lacking.filter(|lacking| lacking.digit() == digit) {
                cells.remove(lacking.cell());
            }
            self.options
                .extend((!cells.is_empty()).then_some((digit, cells)));
            cells
                .iter()
                .for_each(|cell| self.met_by[Candidate::new(digit, cell).index()] |= clause);
        }
        if let [(digit, _)] = self.options[start..] {
            self.of_digit[digit.index()] |= clause;
        }
        self.clauses.push(start..self.options.len());
    }

    /// The clauses that cannot all be met if the proof holds.
    pub(crate) fn all(&self) -> Clauses {
        ((1 << self.clauses.len()) - 1) & !if self.lacking.is_some() { DENIAL } else { 0 }
    }

    pub(crate) fn of_digit(&self, digit: Digit) -> Clauses {
        self.of_digit[digit.index()]
    }

    pub(crate) fn of_cells(&self) -> Clauses {
        self.of_cells
    }

    pub(crate) fn met_by(&self, candidate: Candidate) -> Clauses {
        self.met_by[candidate.index()]
    }

    /// Each digit that a clause can pick, with the cells in which it can.
    pub(crate) fn options(&self, place: u32) -> &[(Digit, CellSet)] {
        &self.options[self.clauses[place as usize].clone()]
    }
}
