//! The search for a way to meet every truth.

use std::cell::Cell;

use krakoku_grid::{
    Budget, Candidate, CandidateSet, Deduction, Position, Refutation, Stop, Stoppable, Truth,
    TruthSet,
};

use crate::deadly;
use crate::fault::Fault;

/// Checks proofs within limits, since a forged proof can be made slow to refute.
///
/// ```
/// use krakoku_proof::Checker;
/// use krakoku_proof::grid::{Budget, CandidateSet, Position, TruthSet};
///
/// // Row 1 has room for its 9 only in r1c8 and r1c9.
/// let position: Position = format!("1234567{}", ".".repeat(74)).parse()?;
/// let truths = TruthSet::of("9r1".parse()?);
/// let one_place = CandidateSet::of("9r1c8".parse()?);
/// let both_places = one_place.with("9r1c9".parse()?);
///
/// let checker = Checker::new(Budget::UNLIMITED).most_picks(1000);
/// assert!(checker.proves_one_of(&position, truths, both_places)?);
/// assert!(!checker.proves_one_of(&position, truths, one_place)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Checker {
    budget: Budget,
    picks_left: Cell<u64>,
}

impl Checker {
    /// A checker that gives up when this budget says so.
    pub fn new(budget: Budget) -> Self {
        Self {
            budget,
            picks_left: Cell::new(u64::MAX),
        }
    }

    /// Also gives up once it has tried so many picks, over all its checks together. Unlike a
    /// deadline, this gives the same verdict on every machine.
    #[must_use]
    pub fn most_picks(self, picks: u64) -> Self {
        self.picks_left.set(picks);
        self
    }

    /// Checks that a deduction's truths prove all of its conclusions in this position.
    ///
    /// # Errors
    /// The first fault found, or the limit that was hit.
    pub fn check(&self, position: &Position, deduction: &Deduction) -> Result<(), Fault> {
        let conclusions = deduction.eliminations | deduction.placements;
        if conclusions.is_empty() {
            return Err(Fault::NoConclusion);
        }
        if let Some(absent) = (conclusions - position.live()).first() {
            return Err(Fault::NotACandidate(absent));
        }

        let mut truths = candidates_of_each(deduction.truths);
        for &pattern in &deduction.deadly {
            truths.push(deadly::guardians(position, pattern)?);
        }
        if deduction.assumes_unique() {
            deadly::check_unique(position, &deduction.deadly)?;
        }

        for (number, case) in (1..).zip(&deduction.cases) {
            self.check_case(position, case, number)?;
        }
        let refuted = &Vec::from_iter(deduction.cases.iter().map(|case| case.assumed));

        let marks = position.marks();
        for victim in deduction.eliminations {
            let allowed = marks - victim.conflicts();
            if self.can_meet(&truths, refuted, allowed, CandidateSet::of(victim))? {
                return Err(Fault::UnprovenElimination(victim));
            }
        }
        for placement in deduction.placements {
            if self.can_meet(
                &truths,
                refuted,
                marks.without(placement),
                CandidateSet::EMPTY,
            )? {
                return Err(Fault::UnprovenPlacement(placement));
            }
        }
        Ok(())
    }

    /// Whether these truths prove that one of the candidates is true, as a strong link claims.
    ///
    /// # Errors
    /// The limit that was hit.
    pub fn proves_one_of(
        &self,
        position: &Position,
        truths: TruthSet,
        candidates: CandidateSet,
    ) -> Result<bool, Fault> {
        let truths = candidates_of_each(truths);
        let allowed = position.marks() - candidates;
        Ok(!self.can_meet(&truths, &[], allowed, CandidateSet::EMPTY)?)
    }

    /// Whether these truths prove that two candidates are not both true, as a weak link claims.
    ///
    /// # Errors
    /// The limit that was hit.
    pub fn proves_not_both(
        &self,
        position: &Position,
        truths: TruthSet,
        [first, second]: [Candidate; 2],
    ) -> Result<bool, Fault> {
        if first.conflicts_with(second) {
            return Ok(true);
        }
        let truths = candidates_of_each(truths);
        let allowed = position.marks() - first.conflicts() - second.conflicts();
        let picked = CandidateSet::of(first).with(second);
        Ok(!self.can_meet(&truths, &[], allowed, picked)?)
    }

    /// One way to pick from each of these sets with no two picks in conflict, if there is one. It
    /// picks only `allowed` candidates. Where a proof fails, this is the counterexample.
    ///
    /// # Errors
    /// The limit that was hit.
    pub fn way_to_meet(
        &self,
        sets: &[CandidateSet],
        allowed: CandidateSet,
    ) -> Result<Option<CandidateSet>, Fault> {
        self.picks_that_meet(sets, &[], allowed, CandidateSet::EMPTY)
    }

    /// Checks that the case with this number fails.
    fn check_case(&self, split: &Position, case: &Refutation, number: usize) -> Result<(), Fault> {
        let mut position = split.assuming(case.assumed);
        let is_placed = case.assumed.is_subset(split.live() & position.marks());
        if case.assumed.is_empty() || !is_placed {
            return Err(Fault::ImpossibleAssumption { case: number });
        }
        for (step, deduction) in (1..).zip(&case.deductions) {
            // A false case has no solution at all, so nothing follows there from having only one.
            if deduction.assumes_unique() {
                return Err(Fault::UniqueInCase { case: number, step });
            }
            self.check(&position, deduction)
                .map_err(|fault| match fault {
                    Fault::TimedOut | Fault::Cancelled | Fault::TooManyPicks => fault,
                    _ => Fault::UnprovenInCase { case: number, step },
                })?;
            position.apply(deduction);
        }
        match (case.empty.candidates() & position.marks()).first() {
            Some(left) => Err(Fault::CaseDoesNotFail { case: number, left }),
            None => Ok(()),
        }
    }

    fn can_meet(
        &self,
        truths: &[CandidateSet],
        refuted: &[CandidateSet],
        allowed: CandidateSet,
        picked: CandidateSet,
    ) -> Result<bool, Fault> {
        let picks = self.picks_that_meet(truths, refuted, allowed, picked)?;
        Ok(picks.is_some())
    }

    /// Gives every truth that has no pick yet one of those `allowed`, so that the picks contain none
    /// of the `refuted` sets. It returns all the picks, or `None` if that cannot be done.
    fn picks_that_meet(
        &self,
        truths: &[CandidateSet],
        refuted: &[CandidateSet],
        allowed: CandidateSet,
        picked: CandidateSet,
    ) -> Result<Option<CandidateSet>, Fault> {
        self.check_budget()?;
        if refuted.iter().any(|set| set.is_subset(picked)) {
            return Ok(None);
        }
        // Any unmet truth would do. The one with the fewest options keeps the search small.
        let fewest_options = truths
            .iter()
            .filter(|truth| !truth.intersects(picked))
            .map(|&truth| truth & allowed)
            .min_by_key(CandidateSet::len);
        let Some(options) = fewest_options else {
            return Ok(Some(picked));
        };
        for pick in options {
            self.count_pick()?;
            let allowed = allowed - pick.conflicts();
            let picks = self.picks_that_meet(truths, refuted, allowed, picked.with(pick))?;
            if picks.is_some() {
                return Ok(picks);
            }
        }
        Ok(None)
    }

    fn check_budget(&self) -> Result<(), Fault> {
        match self.budget.check() {
            Stoppable::Continue(()) => Ok(()),
            Stoppable::Break(Stop::Cancelled) => Err(Fault::Cancelled),
            Stoppable::Break(_) => Err(Fault::TimedOut),
        }
    }

    fn count_pick(&self) -> Result<(), Fault> {
        let left = self.picks_left.get().checked_sub(1);
        self.picks_left.set(left.ok_or(Fault::TooManyPicks)?);
        Ok(())
    }
}

fn candidates_of_each(truths: TruthSet) -> Vec<CandidateSet> {
    truths.iter().map(Truth::candidates).collect()
}
