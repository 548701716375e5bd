//! Reads a stored record back, and checks its claims without searching for any technique.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use krakoku_grid::{Candidate, CandidateSet, Deadline, Deduction, Position, Solutions, Truth};
use krakoku_proof::Fault;
use serde::{Deserialize, Deserializer};

use super::SCHEMA;

/// A record of `solve`, `hint` or `find`, as far as it makes claims. It parses from one line of JSON.
#[derive(Clone, Debug, Deserialize)]
pub struct Saved {
    status: SavedStatus,
    position: Option<Parsed<Position>>,
    end_position: Option<Parsed<Position>>,
    steps: Option<Vec<SavedStep>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SavedStatus {
    Solved,
    Stuck,
    Timeout,
    NoSolution,
    SeveralSolutions,
    Found,
    None,
    Error,
}

#[derive(Clone, Debug, Deserialize)]
struct SavedStep {
    eliminations: Vec<Parsed<Candidate>>,
    placements: Vec<Parsed<Candidate>>,
    truths: Vec<Parsed<Truth>>,
    assumes_unique: bool,
    #[serde(default)]
    deadly: Vec<Vec<Parsed<Candidate>>>,
}

/// A value that is stored as its text.
#[derive(Clone, Copy, Debug)]
struct Parsed<T>(T);

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Parsed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(serde::de::Error::custom)
    }
}

/// Why a line is no record of steps.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// It is not JSON, or a field is missing or malformed.
    #[error("character {character}: {message}")]
    Malformed {
        /// Where in the line the fault was noticed.
        character: usize,
        /// The fault.
        message: String,
    },
    /// It is of a schema that this version does not know.
    #[error("schema {0} is not known; this version reads schema {SCHEMA}")]
    Schema(u32),
    /// It has no position, or no list of steps.
    #[error("the record has no `{0}`; only those of solve, hint and find can be verified")]
    Lacks(&'static str),
}

impl From<serde_json::Error> for ReadError {
    fn from(error: serde_json::Error) -> Self {
        let message = error.to_string();
        let message = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause).to_owned();
        Self::Malformed { character: error.column(), message }
    }
}

/// A claim of a record that does not hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// A step is not proven.
    #[error("step {number}: {fault}")]
    Step {
        /// Its place, counted from 1.
        number: usize,
        /// What is wrong with it.
        fault: Fault,
    },
    /// A step has deadly patterns and does not say that it assumes uniqueness, or the reverse.
    #[error("step {0}: `assumes_unique` must be true exactly when there are `deadly` patterns")]
    Uniqueness(usize),
    /// The steps do not lead to the end position.
    #[error("the steps do not lead to its end position")]
    EndPosition,
    /// The status is untrue of the position or the steps.
    #[error("its status is untrue")]
    Status,
}

impl VerifyError {
    /// Whether the time ran out, so that there is no verdict.
    pub fn is_timeout(&self) -> bool {
        matches!(self, Self::Step { fault: Fault::TimedOut, .. })
    }
}

impl FromStr for Saved {
    type Err = ReadError;

    fn from_str(line: &str) -> Result<Self, ReadError> {
        #[derive(Deserialize)]
        struct Versioned {
            schema: u32,
        }
        match serde_json::from_str::<Versioned>(line)?.schema {
            SCHEMA => {}
            other => return Err(ReadError::Schema(other)),
        }
        match serde_json::from_str(line)? {
            saved @ Self { status: SavedStatus::Error, steps: None, .. } => Ok(saved),
            Self { position: None, .. } => Err(ReadError::Lacks("position")),
            Self { steps: None, .. } => Err(ReadError::Lacks("steps")),
            saved => Ok(saved),
        }
    }
}

impl Saved {
    /// Checks every step's proof, the end position and the status. Returns the number of steps.
    ///
    /// # Errors
    /// The first claim that does not hold.
    pub fn verify(&self, time_limit: Option<Duration>) -> Result<usize, VerifyError> {
        let (Some(Parsed(start)), Some(steps)) = (&self.position, &self.steps) else { return Ok(0) };
        let deadline = time_limit.map_or(Deadline::NEVER, Deadline::after);
        let is_path =
            self.end_position.is_some() || matches!(self.status, SavedStatus::Solved | SavedStatus::Stuck);
        let mut position = *start;
        for (number, step) in (1..).zip(steps) {
            let deduction = step.deduction();
            if step.assumes_unique != deduction.assumes_unique() {
                return Err(VerifyError::Uniqueness(number));
            }
            krakoku_proof::check_until(&position, &deduction, deadline)
                .map_err(|fault| VerifyError::Step { number, fault })?;
            if is_path {
                position.apply(&deduction);
            }
        }
        if self.end_position.is_some_and(|Parsed(end)| end != position) {
            return Err(VerifyError::EndPosition);
        }
        let is_true = match self.status {
            SavedStatus::Solved => position.is_solved(),
            SavedStatus::Stuck => !position.is_solved(),
            SavedStatus::NoSolution => start.solutions() == Solutions::None,
            SavedStatus::SeveralSolutions => matches!(start.solutions(), Solutions::Several(_)),
            SavedStatus::Found => !steps.is_empty(),
            SavedStatus::None => steps.is_empty(),
            SavedStatus::Timeout | SavedStatus::Error => true,
        };
        if is_true { Ok(steps.len()) } else { Err(VerifyError::Status) }
    }
}

impl SavedStep {
    fn deduction(&self) -> Deduction {
        let set = |candidates: &Vec<Parsed<Candidate>>| {
            candidates.iter().map(|one| one.0).collect::<CandidateSet>()
        };
        let mut deduction = Deduction::eliminating(
            set(&self.eliminations),
            self.truths.iter().map(|truth| truth.0).collect(),
        );
        deduction.placements = set(&self.placements);
        deduction.deadly = self.deadly.iter().map(set).collect();
        deduction
    }
}
