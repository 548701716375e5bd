//! The clauses of a small proof and one denial, indexed by digit and by candidate.

use std::ops::Range;

use krakoku_grid::{Candidate, CandidateSet, CellSet, Digit, Element, TruthKind};

use super::clauses::Clauses;
use crate::problem::{DENIAL, Denial, Problem};

/// For each digit, the cells in which it is picked.
pub(super) type Picks = [CellSet; Digit::COUNT];

/// Room for an exocet's proof, so that its lists never have to grow.
const USUAL_CLAUSES: usize = 32;
const USUAL_OPTIONS: usize = 48;

pub(super) struct Formula {
    /// Each clause's part of `options`.
    clauses: Vec<Range<usize>>,
    /// A digit that a clause can pick, with the cells in which it can.
    options: Vec<(Digit, CellSet)>,
    /// For each candidate, the clauses that it meets.
    met_by: Vec<Clauses>,
    /// For each digit, the clauses that offer no other.
    of_digit: [Clauses; Digit::COUNT],
    /// The clauses that say "this cell holds a digit".
    of_cells: Clauses,
    /// The placement that is denied, which is left out of every clause.
    lacking: Option<Candidate>,
}

impl Formula {
    pub(super) fn new(problem: &Problem<'_>, denial: Denial) -> Self {
        let mut formula = Self {
            clauses: Vec::with_capacity(USUAL_CLAUSES),
            options: Vec::with_capacity(USUAL_OPTIONS),
            met_by: vec![Clauses::EMPTY; Candidate::COUNT],
            of_digit: [Clauses::EMPTY; Digit::COUNT],
            of_cells: Clauses::EMPTY,
            lacking: None,
        };
        match denial {
            Denial::TakesOneOf(eliminations) => formula.add_candidates(eliminations),
            Denial::Lacks(placement) => {
                formula.lacking = Some(placement);
                // An unused clause stands in for the denial, so that the others keep their numbers.
                formula.add([]);
            }
        }
        let position = problem.position;
        for (clause, truth) in problem.truths() {
            match truth.kind() {
                TruthKind::Cell(cell) => {
                    formula.of_cells |= Clauses::of(clause);
                    let digits = position.digits(cell).iter();
                    formula.add(digits.map(|digit| (digit, CellSet::of(cell))));
                }
                TruthKind::House(digit, house) => {
                    formula.add([(digit, position.marked(digit) & house.cells())]);
                }
            }
        }
        for guardians in problem.guardians() {
            formula.add_candidates(guardians);
        }
        formula
    }

    fn add_candidates(&mut self, candidates: CandidateSet) {
        self.add(Digit::all().map(|digit| (digit, candidates.cells_of(digit))));
    }

    fn add(&mut self, options: impl IntoIterator<Item = (Digit, CellSet)>) {
        let start = self.options.len();
        let clause = Clauses::of(self.clauses.len());
        for (digit, mut cells) in options {
            if let Some(lacking) = self.lacking
                && lacking.digit() == digit
            {
                cells.remove(lacking.cell());
            }
            if !cells.is_empty() {
                self.options.push((digit, cells));
            }
            for cell in cells {
                self.met_by[Candidate::new(digit, cell).index()] |= clause;
            }
        }
        if let [(digit, _)] = self.options[start..] {
            self.of_digit[digit.index()] |= clause;
        }
        self.clauses.push(start..self.options.len());
    }

    /// The clauses that cannot all be met if the proof holds.
    pub(super) fn all(&self) -> Clauses {
        let all = Clauses::below(self.clauses.len());
        match self.lacking {
            Some(_) => all.without(DENIAL),
            None => all,
        }
    }

    pub(super) fn of_digit(&self, digit: Digit) -> Clauses {
        self.of_digit[digit.index()]
    }

    pub(super) fn of_cells(&self) -> Clauses {
        self.of_cells
    }

    pub(super) fn met_by(&self, candidate: Candidate) -> Clauses {
        self.met_by[candidate.index()]
    }

    /// Each digit that a clause can pick, with the cells in which it can.
    pub(super) fn options(&self, clause: usize) -> &[(Digit, CellSet)] {
        &self.options[self.clauses[clause].clone()]
    }
}
