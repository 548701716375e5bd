//! Checks a whole record: its steps in turn, then what it says about them.

use std::collections::BTreeMap;
use std::str::FromStr;

use krakoku_grid::{Budget, Mistake, Position};
use krakoku_proof::{Checker, Fault};

use crate::case::Case;
use crate::fault::{Rejection, Result, StepFault};
use crate::read::{self, Claims, ReadError};
use crate::status::Outcome;
use crate::step::Step;
use crate::{limits, parts, techniques};

/// The picks that are spent on the proof of a step that is rejected anyway.
const PICKS_FOR_A_BETTER_CAUSE: u64 = 20_000;

/// A record of `solve`, `hint`, `find`, `why` or `check`, as far as it makes claims. It parses from
/// its JSON.
#[derive(Clone, Debug)]
pub struct Record(Claims);

impl FromStr for Record {
    type Err = ReadError;

    fn from_str(json: &str) -> Result<Self, ReadError> {
        read::read(json).map(Self)
    }
}

impl Record {
    /// Checks every step, the end position, the status and the lists. Returns the number of steps.
    ///
    /// # Errors
    /// The first claim that does not hold, or the place at which the budget ran out.
    pub fn verify(&self, budget: &Budget) -> Result<usize, Rejection> {
        let claims = &self.0;
        let is_path = claims.end_position.is_some() || claims.status.is_of_path();
        let mut position = claims.position;
        let mut counts: BTreeMap<String, usize> = BTreeMap::new();
        for (number, packed) in (1..).zip(&claims.steps) {
            let step = packed.unpack();
            check_step(&position, &step, is_path, budget)
                .map_err(|fault| Rejection::Step { number, fault })?;
            if is_path {
                position.apply(&step.deduction());
            }
            *counts.entry(step.technique).or_default() += 1;
        }

        if claims.end_position.is_some_and(|end| end != position) {
            return Err(Rejection::EndPosition);
        }
        let is_reached =
            |grid: Position| position.is_solved() && grid.values() == position.values();
        if !claims.solution.is_none_or(is_reached) {
            return Err(Rejection::Solution);
        }
        let outcome = Outcome {
            end: position,
            is_path,
            steps: claims.steps.len(),
        };
        claims.status.check(&outcome).map_err(Rejection::Status)?;
        self.check_counts(&counts)?;
        self.check_mistakes()?;
        self.check_exocets(budget)?;
        Ok(claims.steps.len())
    }

    /// What the record also claims, and [`verify`](Self::verify) does not check.
    pub fn unchecked(&self) -> Vec<&'static str> {
        let claims = &self.0;
        let has_steps = !claims.steps.is_empty();
        let parts = [
            has_steps.then_some("the names, wording and ratings of the steps"),
            claims.has_rating.then_some("the puzzle's rating"),
            claims.has_notes.then_some("the notes"),
            claims.status.unchecked_claim(),
        ];
        parts.into_iter().flatten().collect()
    }

    fn check_counts(&self, actual: &BTreeMap<String, usize>) -> Result<(), Rejection> {
        match &self.0.counts {
            Some(stated) if stated != actual => Err(Rejection::List {
                field: "counts",
                cause: format!("its steps come to {actual:?}"),
            }),
            _ => Ok(()),
        }
    }

    fn check_mistakes(&self) -> Result<(), Rejection> {
        if self.0.mistakes.is_empty() {
            return Ok(());
        }
        let actual = Mistake::all_in(&self.0.position);
        match self.0.mistakes.iter().find(|it| !actual.contains(it)) {
            Some(invented) => Err(Rejection::List {
                field: "mistakes",
                cause: format!("the solution does not show that {invented}"),
            }),
            None => Ok(()),
        }
    }

    fn check_exocets(&self, budget: &Budget) -> Result<(), Rejection> {
        for (number, packed) in (1..).zip(&self.0.exocets) {
            if budget.check().is_break() {
                return Err(Rejection::ExocetsUnfinished);
            }
            parts::exocet::check_all(&self.0.position, &packed.unpack()).map_err(|fault| {
                Rejection::List {
                    field: "exocets",
                    cause: format!("number {number}: {fault}"),
                }
            })?;
        }
        Ok(())
    }
}

/// The shape is checked before the proof, so that no long search is spent on a heap of truths that
/// is no pattern.
fn check_step(position: &Position, step: &Step, is_in_path: bool, budget: &Budget) -> Result {
    let deduction = step.deduction();
    if step.assumes_unique != deduction.assumes_unique() {
        return Err(StepFault::Uniqueness);
    }
    let checker = Checker::new(budget.clone()).most_picks(limits::PICKS);
    let case = Case {
        position,
        step,
        is_in_path,
        checker: &checker,
    };
    let Err(fault) = techniques::check(&case) else {
        return Ok(checker.check(position, &deduction)?);
    };
    // A conclusion that does not follow at all matters more than a wrong account of it.
    let checker = checker.most_picks(PICKS_FOR_A_BETTER_CAUSE);
    match checker.check(position, &deduction) {
        Ok(()) | Err(Fault::TooManyPicks | Fault::TimedOut | Fault::Cancelled) => Err(fault),
        Err(unproven) => Err(unproven.into()),
    }
}
