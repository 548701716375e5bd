//! A proof that is to be minimised, with its clauses numbered.
//!
//! ```text
//! clause  0        1 2 … t               t+1 … t+d
//!         denial   the unsolved truths   the deadly patterns
//! ```

use std::ops::Range;

use krakoku_grid::{Candidate, CandidateSet, Deduction, Position, Truth, TruthKind, TruthSet};

/// The number of the clause that denies the eliminations.
pub(crate) const DENIAL: usize = 0;
const FIRST_TRUTH: usize = 1;

/// The opposite of some conclusions.
#[derive(Clone, Copy)]
pub(crate) enum Denial {
    /// One of these eliminations is true after all.
    TakesOneOf(CandidateSet),
    /// This placement is false. That needs no clause: the candidate is left out of all the others.
    Lacks(Candidate),
}

pub(crate) struct Problem<'a> {
    pub(crate) position: &'a Position,
    deduction: &'a Deduction,
    /// The truths that no filled cell satisfies. The others can never take part in a conflict.
    /// Those with the fewest candidates come first.
    truths: Vec<Truth>,
    kept: TruthSet,
}

impl<'a> Problem<'a> {
    pub(crate) fn new(position: &'a Position, deduction: &'a Deduction, kept: TruthSet) -> Self {
        let unsolved = deduction.truths.filter(|truth| !position.satisfies(truth));
        let mut truths = Vec::from_iter(unsolved);
        // A search takes the first clauses first, and a proof loses the last ones first.
        truths.sort_by_cached_key(|truth| match truth.kind() {
            TruthKind::Cell(cell) => position.digits(cell).len(),
            TruthKind::House(digit, house) => (position.marked(digit) & house.cells()).len(),
        });
        Self {
            position,
            deduction,
            truths,
            kept,
        }
    }

    pub(crate) fn clause_count(&self) -> usize {
        self.deadly_clauses().end
    }

    /// Each unsolved truth, after the number of its clause.
    pub(crate) fn truths(&self) -> impl Iterator<Item = (usize, Truth)> {
        (FIRST_TRUTH..).zip(self.truths.iter().copied())
    }

    /// The clauses that stay, needed or not.
    pub(crate) fn kept_clauses(&self) -> impl Iterator<Item = usize> {
        self.truths()
            .filter(|&(_, truth)| self.kept.contains(truth))
            .map(|(clause, _)| clause)
    }

    pub(crate) fn deadly_clauses(&self) -> Range<usize> {
        let first = FIRST_TRUTH + self.truths.len();
        first..first + self.deduction.deadly.len()
    }

    /// For each deadly pattern, the other candidates in its cells. One of them is true.
    pub(crate) fn guardians(&self) -> impl Iterator<Item = CandidateSet> {
        let patterns = self.deduction.deadly.iter();
        patterns.map(|&pattern| self.position.marks_in(pattern.cells()) - pattern)
    }

    /// All that the proof must refute: the eliminations together, then each placement.
    pub(crate) fn denials(&self) -> impl Iterator<Item = Denial> {
        let eliminations = self.deduction.eliminations;
        let of_eliminations =
            (!eliminations.is_empty()).then_some(Denial::TakesOneOf(eliminations));
        let of_placements = self.deduction.placements.iter().map(Denial::Lacks);
        of_eliminations.into_iter().chain(of_placements)
    }

    /// The deduction with only these clauses, and the kept truths, for its proof.
    pub(crate) fn deduction_with(&self, clauses: &[usize]) -> Deduction {
        let truths = self.deduction.truths & self.kept;
        let mut minimal = Deduction::eliminating(self.deduction.eliminations, truths);
        minimal.placements = self.deduction.placements;
        let first_deadly = self.deadly_clauses().start;
        for &clause in clauses {
            if clause >= first_deadly {
                let pattern = self.deduction.deadly[clause - first_deadly];
                minimal.deadly.push(pattern);
            } else if clause != DENIAL {
                minimal.truths.insert(self.truths[clause - FIRST_TRUTH]);
            }
        }
        minimal
    }
}
