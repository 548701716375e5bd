//! Shows with no search that a proof needs more of its clauses.
//!
//! Picks that meet every clause but one show that the proof needs that one. Pick one of its candidates anyway,
//! drop the picks that conflict, and mend what that breaks. If just one other clause stays unmet, the proof needs
//! that one too, and so on from there. SAT solvers call this model rotation.

use krakoku_grid::{Candidate, CellSet, Digit, Element};

use crate::formula::{Clauses, DENIAL, Formula, Picks, places};

/// Clauses that are needed, given picks that meet all those `in_use` but the one at `unmet`. It stops once
/// they and the `known` ones are all.
pub(crate) fn rotate(
    formula: &Formula,
    in_use: Clauses,
    known: Clauses,
    picks: Picks,
    unmet: u32,
) -> Clauses {
    let mut rotation = Rotation {
        formula,
        in_use,
        known,
        shown: DENIAL,
    };
    rotation.go_on(
        &Witness {
            picks,
            taken: picks.into_iter().collect(),
        },
        unmet,
    );
    rotation.shown & in_use
}

struct Rotation<'a> {
    formula: &'a Formula,
    in_use: Clauses,
    known: Clauses,
    /// A known clause is visited all the same, since it may lead to others.
    shown: Clauses,
}

impl Rotation<'_> {
    fn go_on(&mut self, witness: &Witness, unmet: u32) {
        self.shown |= 1 << unmet;
        let formula = self.formula;
        for &(digit, cells) in formula.options(unmet) {
            for cell in cells {
                if self.in_use & !(self.shown | self.known) == 0 {
                    return;
                }
                let mut forced = *witness;
                let broken = self.in_use & forced.force(formula, Candidate::new(digit, cell));
                for place in places(broken & !self.shown) {
                    let mut next = forced;
                    // All the clauses can never be met, so if the others are mended, this one is unmet.
                    if self.shown >> place & 1 == 0
                        && places(broken & !(1 << place)).all(|other| next.mend(formula, other))
                    {
                        self.go_on(&next, place);
                    }
                }
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Witness {
    picks: Picks,
    taken: CellSet,
}

impl Witness {
    /// Makes a pick in place of all that conflict with it. Returns the clauses that may now be unmet.
    fn force(&mut self, formula: &Formula, pick: Candidate) -> Clauses {
        let (digit, cell) = (pick.digit(), pick.cell());
        let seen = self.picks[digit.index()] & cell.peers();
        let mut broken = seen.iter().fold(0, |broken, rival| {
            broken | formula.met_by(Candidate::new(digit, rival))
        });
        if self.taken.contains(cell)
            && let Some(rival) = Digit::all().find(|rival| self.picks[rival.index()].contains(cell))
        {
            broken |= formula.met_by(Candidate::new(rival, cell));
            self.picks[rival.index()].remove(cell);
        }
        self.picks[digit.index()] = (self.picks[digit.index()] - seen).with(cell);
        self.taken = (self.taken - seen).with(cell);
        broken & !formula.met_by(pick)
    }

    /// Meets a clause, if a pick does already or one can be added with no conflict.
    fn mend(&mut self, formula: &Formula, place: u32) -> bool {
        let options = formula.options(place);
        options
            .iter()
            .any(|&(digit, cells)| self.picks[digit.index()].meets(cells))
            || options.iter().any(|&(digit, cells)| {
                let picks = &mut self.picks[digit.index()];
                let free = picks
                    .iter()
                    .fold(cells - self.taken, |free, pick| free - pick.peers());
                let Some(cell) = free.first() else {
                    return false;
                };
                picks.insert(cell);
                self.taken.insert(cell);
                true
            })
    }
}
