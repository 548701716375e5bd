//! Shows, with no search, that a proof needs more of its clauses.
//!
//! Picks that meet every clause but one show that the proof needs that one. Now pick one of its
//! candidates anyway, drop the picks that conflict with it, and repair the clauses that lost their
//! pick. If just one clause cannot be repaired, the proof needs that one too, and the same can be
//! done from there. SAT solvers call this model rotation.

use krakoku_grid::{Candidate, CellSet, Digit, Element};

use super::clauses::Clauses;
use super::formula::{Formula, Picks};
use crate::problem::DENIAL;

/// Clauses that are needed, given picks that meet all those `in_use` but `unmet`. It stops early if
/// these and the clauses already `known` to be needed are all that are in use.
pub(super) fn needed_clauses(
    formula: &Formula,
    in_use: Clauses,
    known: Clauses,
    picks: Picks,
    unmet: usize,
) -> Clauses {
    let mut rotation = Rotation {
        formula,
        in_use,
        known,
        visited: Clauses::of(DENIAL),
    };
    let model = Model {
        picks,
        taken: picks.into_iter().collect(),
    };
    rotation.visit(&model, unmet);
    rotation.visited & in_use
}

struct Rotation<'a> {
    formula: &'a Formula,
    in_use: Clauses,
    known: Clauses,
    /// The clauses shown to be needed. A known one is visited too, since it may lead to others.
    visited: Clauses,
}

impl Rotation<'_> {
    fn visit(&mut self, model: &Model, unmet: usize) {
        self.visited |= Clauses::of(unmet);
        for &(digit, cells) in self.formula.options(unmet) {
            for cell in cells {
                if (self.in_use - self.visited - self.known).is_empty() {
                    return;
                }
                self.rotate(*model, Candidate::new(digit, cell));
            }
        }
    }

    /// Forces a pick, and visits each clause that can then be the only unmet one.
    #[inline]
    fn rotate(&mut self, mut model: Model, pick: Candidate) {
        let broken = self.in_use & model.force(self.formula, pick);
        for clause in (broken - self.visited).iter() {
            // The visit to an earlier clause may have led to this one.
            if self.visited.intersects(Clauses::of(clause)) {
                continue;
            }
            // The clauses can never all be met. So if the others are repaired, this one is unmet.
            let mut repaired = model;
            let mut others = broken.without(clause).iter();
            if others.all(|other| repaired.repair(self.formula, other)) {
                self.visit(&repaired, clause);
            }
        }
    }
}

/// Picks of which no two conflict.
#[derive(Clone, Copy)]
struct Model {
    picks: Picks,
    /// The cells that have a pick.
    taken: CellSet,
}

impl Model {
    /// Makes a pick in place of all that conflict with it. Returns the clauses that lost a pick.
    fn force(&mut self, formula: &Formula, pick: Candidate) -> Clauses {
        let digit = pick.digit();
        let cell = pick.cell();
        let mut broken = Clauses::EMPTY;

        let seen = self.picks[digit.index()] & cell.peers();
        for peer in seen {
            broken |= formula.met_by(Candidate::new(digit, peer));
        }
        if self.taken.contains(cell)
            && let Some(rival) = Digit::all().find(|rival| self.picks[rival.index()].contains(cell))
        {
            broken |= formula.met_by(Candidate::new(rival, cell));
            self.picks[rival.index()].remove(cell);
        }
        self.picks[digit.index()] = (self.picks[digit.index()] - seen).with(cell);
        self.taken = (self.taken - seen).with(cell);
        broken - formula.met_by(pick)
    }

    /// Meets a clause, if a pick does so already or one can be added with no conflict.
    fn repair(&mut self, formula: &Formula, clause: usize) -> bool {
        let options = formula.options(clause);
        let is_met =
            |&(digit, cells): &(Digit, CellSet)| self.picks[digit.index()].intersects(cells);
        if options.iter().any(is_met) {
            return true;
        }
        for &(digit, cells) in options {
            let picks = &mut self.picks[digit.index()];
            let mut free = cells - self.taken;
            for pick in picks.iter() {
                free -= pick.peers();
            }
            if let Some(cell) = free.first() {
                picks.insert(cell);
                self.taken.insert(cell);
                return true;
            }
        }
        false
    }
}
