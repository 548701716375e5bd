//! Checks a whole record: its steps in turn, then what it says about them.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::str::FromStr;

use krakoku_grid::{Budget, Mistake, Position};
use krakoku_record::{self as record, Ending, Id, Step};

use crate::fault::{Rejection, Result};
use crate::parts;
use crate::read::{self, Claims, Packed, ReadError};
use crate::status::{self, Outcome};
use crate::step::check_step;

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
        let ending = &claims.ending;
        let is_path = ending.end_position.is_some() || status::is_of_path(ending.status);
        let mut position = claims.position;
        let mut counts: BTreeMap<Id, usize> = BTreeMap::new();
        for (number, step) in (1..).zip(self.steps()) {
            check_step(&position, &step, is_path, budget)
                .map_err(|fault| Rejection::Step { number, fault })?;
            if is_path {
                position.apply(&step.deduction());
            }
            *counts.entry(step.technique).or_default() += 1;
        }

        if ending.end_position.is_some_and(|end| end != position) {
            return Err(Rejection::EndPosition);
        }
        let is_reached = |digits: &String| {
            let stated = digits.parse::<Position>();
            position.is_solved() && stated.is_ok_and(|it| it.values() == position.values())
        };
        if !ending.solution.as_ref().is_none_or(is_reached) {
            return Err(Rejection::Solution);
        }
        let outcome = Outcome {
            end: position,
            is_path,
            steps: claims.steps.len(),
            may_stop_early: matches!(self.request(), [command, ..] if command == "hint" || command == "why"),
        };
        status::check(ending.status, &outcome).map_err(Rejection::Status)?;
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
            claims
                .ending
                .rating
                .is_some()
                .then_some("the puzzle's rating"),
            claims
                .ending
                .heads_for
                .map(|_| "the digit that it heads for"),
            (!claims.ending.notes.is_empty()).then_some("the notes"),
            status::unchecked_claim(claims.ending.status),
        ];
        parts.into_iter().flatten().collect()
    }

    /// The version of the engine that wrote it. Schema 1 has none.
    pub fn engine(&self) -> Option<u32> {
        self.0.engine
    }

    /// The command and the options that it answers. Schema 1 has none.
    pub fn request(&self) -> &[String] {
        &self.0.request
    }

    /// The position that was asked about.
    pub fn position(&self) -> &Position {
        &self.0.position
    }

    /// The version of the scale of its ratings, if it states one.
    pub fn scale(&self) -> Option<u32> {
        self.0.scale
    }

    /// Its steps, each of which is unpacked as it is reached.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = Step> {
        self.0.steps.iter().map(Packed::unpack)
    }

    /// All that follows its steps.
    pub fn ending(&self) -> Ending {
        let unpack = |exocet: &Packed| Ok::<_, Infallible>(exocet.unpack());
        let Ok(ending) = self.0.ending.map_exocets(unpack);
        ending
    }

    fn check_counts(&self, actual: &BTreeMap<Id, usize>) -> Result<(), Rejection> {
        match &self.0.ending.counts {
            Some(stated) if stated != actual => Err(Rejection::List {
                field: "counts",
                cause: format!("its steps come to {actual:?}"),
            }),
            _ => Ok(()),
        }
    }

    fn check_mistakes(&self) -> Result<(), Rejection> {
        if self.0.ending.mistakes.is_empty() {
            return Ok(());
        }
        let actual = Mistake::all_in(&self.0.position);
        let mut stated = self.0.ending.mistakes.iter().map(|mistake| match *mistake {
            record::Mistake::Placed(candidate) => Mistake::Placed(candidate),
            record::Mistake::Removed(candidate) => Mistake::Removed(candidate),
        });
        match stated.find(|it| !actual.contains(it)) {
            Some(invented) => Err(Rejection::List {
                field: "mistakes",
                cause: format!("the solution does not show that {invented}"),
            }),
            None => Ok(()),
        }
    }

    fn check_exocets(&self, budget: &Budget) -> Result<(), Rejection> {
        for (number, packed) in (1..).zip(self.0.ending.exocets.iter()) {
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
