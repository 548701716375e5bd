//! Decides whether some of a proof's clauses still contradict each other.
//!
//! In an exocet's proof, digits meet only where they want the same cell. So the search finishes with one
//! digit before it takes up another. A failure names the cells whose picks had a part in it. The search jumps
//! straight back to one of those, and skips every other way to place the digit that takes the same cells.

use krakoku_grid::{Candidate, Cell, CellSet, Digit, Element};

use crate::formula::{Clauses, Formula, Picks};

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

pub(crate) struct Refuter<'a> {
    formula: &'a Formula,
    picked: Picks,
    /// The picks that last met every open clause.
    enough: Picks,
    /// For each digit, the cells that its picks rule out.
    barred: [CellSet; 9],
    /// For each digit, the failures met since its first pick: the cells of its own to blame, and the whole.
    nogoods: [Vec<(CellSet, Failure)>; 9],
    /// The digit that a clause of several digits tries first.
    favourite: Option<Digit>,
}

impl<'a> Refuter<'a> {
    pub(crate) fn new(formula: &'a Formula) -> Self {
        let (picked, enough, barred, nogoods, favourite) = Default::default();
        Self {
            formula,
            picked,
            enough,
            barred,
            nogoods,
            favourite,
        }
    }

    /// Leaves out the clause at `spared`. Gives some of the others that cannot be met together, or picks that
    /// meet them all.
    pub(crate) fn core(&mut self, clauses: Clauses, spared: u32) -> Result<Clauses, &Picks> {
        // If picks are now possible, they most likely use that clause's digit.
        self.favourite = self
            .formula
            .options(spared)
            .first()
            .map(|&(digit, _)| digit);
        let rest = Rest {
            open: clauses & !(1 << spared),
            turn: None,
            taken: CellSet::EMPTY,
        };
        self.refute(rest)
            .map(|failure| failure.core)
            .ok_or(&self.enough)
    }

    #[inline(always)]
    fn pick(&mut self, digit: Digit, cell: Cell, mut rest: Rest) -> Option<Failure> {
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
        rest.open &= !self.formula.met_by(Candidate::new(digit, cell));
        let barred = self.barred[digit.index()];
        (self.picked[digit.index()], self.barred[digit.index()]) = (picked, barred | cell.peers());
        let failure = self.refute(rest);
        (self.picked[digit.index()], self.barred[digit.index()]) = (before, barred);
        failure
    }

    fn refute(&mut self, mut rest: Rest) -> Option<Failure> {
        if rest.open == 0 {
            self.enough = self.picked;
            return None;
        }
        let due = rest.open
            & rest
                .turn
                .map_or(Clauses::MAX, |digit| self.formula.of_digit(digit));
        if due == 0 {
            let digit = rest.turn.take()?;
            let failure = self.refute(rest)?;
            self.nogoods[digit.index()]
                .push((failure.culprits & self.picked[digit.index()], failure));
            return Some(failure);
        }
        // Cells go before the denial, so that all its choices share the work on the base.
        let cells = due & self.formula.of_cells();
        let place = if cells == 0 { due } else { cells }.trailing_zeros();
        let options = self.formula.options(place);
        let first = options
            .iter()
            .position(|&(digit, _)| Some(digit) == self.favourite)
            .unwrap_or(0);
        let mut failure = Failure {
            core: 1 << place,
            culprits: CellSet::EMPTY,
        };
        for &(digit, cells) in options[first..].iter().chain(&options[..first]) {
            let free = cells - self.barred[digit.index()];
            for cell in free - rest.taken {
                let below = self.pick(digit, cell, rest)?;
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
                (cells - free)
                    .iter()
                    .filter_map(|cell| (self.picked[digit.index()] & cell.peers()).first()),
            );
        }
        Some(failure)
    }
}
