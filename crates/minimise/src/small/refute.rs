//! Decides whether some of a small proof's clauses still contradict each other.
//!
//! Picks of different digits conflict only where they want the same cell. So the search meets all
//! the clauses of one digit before it takes up another. Two things keep it short:
//!
//! - **Backjumping.** A failure blames the cells whose picks had a part in it. The search goes
//!   straight back to the latest of those, since no pick after that can mend the failure.
//! - **Nogoods.** When a digit's picks leave the later digits no way out, the search notes which of
//!   that digit's cells were to blame. It skips every other way to place the digit in those cells.

use krakoku_grid::{Budget, Candidate, Cell, CellSet, Digit, Element, Stop, Stoppable};

use super::clauses::Clauses;
use super::formula::{Formula, Picks};

/// A proof that takes more picks than this is of the wrong shape for this search, which could then
/// run for hours. A long net is such a proof.
const MOST_PICKS: u32 = 1 << 20;

/// Reading the clock costs more than a pick does.
const PICKS_BETWEEN_BUDGET_CHECKS: u32 = 1 << 10;

/// Why the search ended without a refutation.
pub(super) enum Exit {
    /// The picks in [`Refuter::model`] meet every clause.
    AllMet,
    TooManyPicks,
    Stopped(Stop),
}

/// Why no picks can be found.
#[derive(Clone, Copy)]
struct Failure {
    /// The clauses that cannot be met together.
    core: Clauses,
    /// The cells whose picks stand in their way.
    blamed: CellSet,
}

/// A failure that comes again whenever the current digit is picked in all of these cells.
struct Nogood {
    cells: CellSet,
    failure: Failure,
}

/// The part of the search's state that each level has its own copy of.
#[derive(Clone, Copy)]
struct Level {
    unmet: Clauses,
    /// The digit whose clauses come next. A digit becomes current with its first pick.
    current: Option<Digit>,
    /// The cells that have a pick.
    taken: CellSet,
}

pub(super) struct Refuter<'a> {
    formula: &'a Formula,
    budget: &'a Budget,
    pick_count: u32,
    picks: Picks,
    model: Picks,
    /// For each digit, the cells that see one of its picks.
    barred: [CellSet; Digit::COUNT],
    /// For each digit, the nogoods found since its first pick.
    nogoods: [Vec<Nogood>; Digit::COUNT],
    /// The digit that a clause of several digits tries first.
    preferred: Option<Digit>,
}

impl<'a> Refuter<'a> {
    pub(super) fn new(formula: &'a Formula, budget: &'a Budget) -> Self {
        Self {
            formula,
            budget,
            pick_count: 0,
            picks: Picks::default(),
            model: Picks::default(),
            barred: Default::default(),
            nogoods: Default::default(),
            preferred: None,
        }
    }

    /// Some of the `clauses`, other than `omitted`, that cannot be met together.
    pub(super) fn core_without(
        &mut self,
        clauses: Clauses,
        omitted: usize,
    ) -> Result<Clauses, Exit> {
        // If the other clauses can be met, it is most likely with the omitted clause's digit.
        let options = self.formula.options(omitted);
        self.preferred = options.first().map(|&(digit, _)| digit);
        self.core(clauses.without(omitted))
    }

    /// Some of the `clauses` that cannot be met together.
    pub(super) fn core(&mut self, clauses: Clauses) -> Result<Clauses, Exit> {
        let failure = self.refute(Level {
            unmet: clauses,
            current: None,
            taken: CellSet::EMPTY,
        })?;
        Ok(failure.core)
    }

    /// The picks with which the search last ended in [`Exit::AllMet`].
    pub(super) fn model(&self) -> Picks {
        self.model
    }

    fn refute(&mut self, level: Level) -> Result<Failure, Exit> {
        if level.unmet.is_empty() {
            self.model = self.picks;
            return Err(Exit::AllMet);
        }
        let due = match level.current {
            Some(digit) => level.unmet & self.formula.of_digit(digit),
            None => level.unmet,
        };
        // Cells go before the denial, so that the work on them is shared by all its choices.
        let cells = due & self.formula.of_cells();
        let next = if cells.is_empty() { due } else { cells };
        match next.first() {
            Some(clause) => self.try_each_pick(clause, level),
            None => self.go_on_to_next_digit(level),
        }
    }

    /// Goes on once the current digit's clauses are all met, and notes a nogood if that fails.
    #[inline(always)]
    fn go_on_to_next_digit(&mut self, mut level: Level) -> Result<Failure, Exit> {
        let finished = level.current.take();
        let failure = self.refute(level)?;
        if let Some(digit) = finished {
            let cells = failure.blamed & self.picks[digit.index()];
            self.nogoods[digit.index()].push(Nogood { cells, failure });
        }
        Ok(failure)
    }

    #[inline(always)]
    fn try_each_pick(&mut self, clause: usize, level: Level) -> Result<Failure, Exit> {
        let options = self.formula.options(clause);
        let preferred = options
            .iter()
            .position(|&(digit, _)| Some(digit) == self.preferred);
        let (later, sooner) = options.split_at(preferred.unwrap_or(0));
        let mut failure = Failure {
            core: Clauses::of(clause),
            blamed: CellSet::EMPTY,
        };
        for &(digit, cells) in sooner.iter().chain(later) {
            let unbarred = cells - self.barred[digit.index()];
            for cell in unbarred - level.taken {
                let below = self.pick(digit, cell, level)?;
                // If the pick had no part in the failure, any other would fail in the same way.
                if !below.blamed.contains(cell) {
                    return Ok(below);
                }
                failure.core |= below.core;
                failure.blamed |= below.blamed.without(cell);
            }
            // For each cell that could not be tried, blame the pick that takes it or sees it.
            failure.blamed |= unbarred & level.taken;
            for cell in cells - unbarred {
                let seers = self.picks[digit.index()] & cell.peers();
                failure.blamed.extend(seers.first());
            }
        }
        Ok(failure)
    }

    /// Makes a pick, searches on, and takes the pick back.
    #[inline(always)]
    fn pick(&mut self, digit: Digit, cell: Cell, mut level: Level) -> Result<Failure, Exit> {
        let index = digit.index();
        let picks_before = self.picks[index];
        let picks = picks_before.with(cell);
        if picks_before.is_empty() {
            self.nogoods[index].clear();
            level.current = Some(digit);
        } else if level.current == Some(digit) {
            let mut nogoods = self.nogoods[index].iter();
            if let Some(nogood) = nogoods.find(|nogood| nogood.cells.is_subset(picks)) {
                return Ok(nogood.failure);
            }
        }
        self.count_pick()?;
        level.taken.insert(cell);
        level.unmet = level.unmet - self.formula.met_by(Candidate::new(digit, cell));

        let barred_before = self.barred[index];
        self.picks[index] = picks;
        self.barred[index] |= cell.peers();
        let outcome = self.refute(level);
        self.picks[index] = picks_before;
        self.barred[index] = barred_before;
        outcome
    }

    #[inline(always)]
    fn count_pick(&mut self) -> Result<(), Exit> {
        self.pick_count += 1;
        if !self.pick_count.is_multiple_of(PICKS_BETWEEN_BUDGET_CHECKS) {
            return Ok(());
        }
        match self.budget.check() {
            Stoppable::Break(stop) => Err(Exit::Stopped(stop)),
            Stoppable::Continue(()) if self.pick_count >= MOST_PICKS => Err(Exit::TooManyPicks),
            Stoppable::Continue(()) => Ok(()),
        }
    }
}
