//! Reads a stored record back, and checks its claims without searching for any technique.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use krakoku_grid::{
    Candidate, CandidateSet, CellSet, Deadline, Deduction, Digit, Element, House, Position, Set,
    Solutions, Truth,
};
use krakoku_proof::Fault;
use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};

use super::SCHEMA;

/// A record of `solve`, `hint` or `find`, as far as it makes claims. It parses from one line of JSON.
#[derive(Clone, Debug)]
pub struct Saved {
    status: SavedStatus,
    position: Position,
    end_position: Option<Position>,
    steps: Vec<SavedStep>,
}

#[derive(Deserialize)]
struct Fields {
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
    fish: Option<SavedFish>,
    #[serde(default)]
    chains: Vec<Vec<Vec<Parsed<Candidate>>>>,
    exocet: Option<IgnoredAny>,
}

#[derive(Clone, Debug, Deserialize)]
struct SavedFish {
    digit: u8,
    base: Vec<Parsed<House>>,
    cover: Vec<Parsed<House>>,
    fins: Vec<Parsed<Candidate>>,
}

/// A value that is stored as its text.
#[derive(Clone, Copy, Debug)]
struct Parsed<T>(T);

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Parsed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map(Self)
            .map_err(serde::de::Error::custom)
    }
}

/// Why a line is no record of steps.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// It is not JSON, or a field is missing or malformed.
    #[error("character {character}: {message}")]
    #[non_exhaustive]
    Malformed {
        /// Where in the line the fault was noticed.
        character: usize,
        /// The fault.
        message: String,
    },
    /// It is of a schema that this version does not know.
    #[error("schema {0} is not known; this version reads schema {SCHEMA}")]
    Schema(u32),
    /// It is the record of an input that could not be read.
    #[error("the record reports an error, and holds nothing to verify")]
    Failed,
    /// It has no position, or no list of steps.
    #[error("the record has no `{0}`; only those of solve, hint and find can be verified")]
    Lacks(&'static str),
}

impl ReadError {
    fn malformed(error: serde_json::Error) -> Self {
        let message = error.to_string();
        let message = message
            .rsplit_once(" at line ")
            .map_or(&*message, |(cause, _)| cause)
            .to_owned();
        Self::Malformed {
            character: error.column(),
            message,
        }
    }
}

/// A claim of a record that does not hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// A step is not proven.
    #[error("step {number}: {fault}")]
    #[non_exhaustive]
    Step {
        /// Its place, counted from 1.
        number: usize,
        /// What is wrong with it.
        fault: Fault,
    },
    /// A step has deadly patterns and does not say that it assumes uniqueness, or the reverse.
    #[error("step {0}: `assumes_unique` must be true exactly when there are `deadly` patterns")]
    Uniqueness(usize),
    /// A step is proven, but its fish or its chains are not what it says.
    #[error("step {0}: its fish or its chains do not fit the position")]
    Pattern(usize),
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
        matches!(
            self,
            Self::Step {
                fault: Fault::TimedOut,
                ..
            }
        )
    }
}

impl FromStr for Saved {
    type Err = ReadError;

    fn from_str(line: &str) -> Result<Self, ReadError> {
        #[derive(Deserialize)]
        struct Versioned {
            schema: u32,
        }
        match serde_json::from_str::<Versioned>(line)
            .map_err(ReadError::malformed)?
            .schema
        {
            SCHEMA => {}
            other => return Err(ReadError::Schema(other)),
        }
        let Fields {
            status,
            position,
            end_position,
            steps,
        } = serde_json::from_str(line).map_err(ReadError::malformed)?;
        if status == SavedStatus::Error {
            return Err(ReadError::Failed);
        }
        let (position, end_position) = (
            position.ok_or(ReadError::Lacks("position"))?.0,
            end_position.map(|end| end.0),
        );
        Ok(Self {
            status,
            position,
            end_position,
            steps: steps.ok_or(ReadError::Lacks("steps"))?,
        })
    }
}

impl Saved {
    /// Checks every step's proof, fish and chains, the end position and the status. Returns the number of steps.
    ///
    /// # Errors
    /// The first claim that does not hold.
    pub fn verify(&self, time_limit: Option<Duration>) -> Result<usize, VerifyError> {
        let (start, steps) = (&self.position, &self.steps);
        let deadline = time_limit.map_or(Deadline::NEVER, Deadline::after);
        let is_path = self.end_position.is_some()
            || matches!(self.status, SavedStatus::Solved | SavedStatus::Stuck);
        let mut position = *start;
        for (number, step) in (1..).zip(steps) {
            let deduction = step.deduction();
            if step.assumes_unique != deduction.assumes_unique() {
                return Err(VerifyError::Uniqueness(number));
            }
            krakoku_proof::check_until(&position, &deduction, deadline)
                .map_err(|fault| VerifyError::Step { number, fault })?;
            if !step.fish_fits(&position, &deduction) || !step.chains_fit(&position) {
                return Err(VerifyError::Pattern(number));
            }
            if is_path {
                position.apply(&deduction);
            }
        }
        if self.end_position.is_some_and(|end| end != position) {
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
        if is_true {
            Ok(steps.len())
        } else {
            Err(VerifyError::Status)
        }
    }
}

impl SavedStep {
    fn deduction(&self) -> Deduction {
        let mut deduction = Deduction::eliminating(set(&self.eliminations), set(&self.truths));
        deduction.placements = set(&self.placements);
        deduction.deadly = self.deadly.iter().map(|pattern| set(pattern)).collect();
        deduction
    }

    /// Whether the base is among the truths, and the fins are just what the cover leaves of it or two bases share.
    fn fish_fits(&self, position: &Position, deduction: &Deduction) -> bool {
        let Some(fish) = &self.fish else { return true };
        let (base, cover) = (set(&fish.base), set(&fish.cover));
        Digit::new(fish.digit).is_some_and(|digit| {
            let (cells, shared) = CellSet::once_and_twice(
                base.iter()
                    .map(|house| house.cells() & position.marked(digit)),
            );
            (cover.len()..=cover.len() + 1).contains(&base.len())
                && base
                    .iter()
                    .all(|house| deduction.truths.contains(Truth::house(digit, house)))
                && set(&fish.fins)
                    == CandidateSet::of_digit(digit, (cells - cover.cells()) | shared)
        })
    }

    /// Whether the chains are of live candidates, and a kraken's lead from the elimination to every fin by weak
    /// links that hold. An exocet's links are no plain conflicts; the proof covers those.
    fn chains_fit(&self, position: &Position) -> bool {
        let chains: Vec<Vec<CandidateSet>> = self
            .chains
            .iter()
            .map(|chain| chain.iter().map(|node| set(node)).collect())
            .collect();
        let is_live = chains
            .iter()
            .flatten()
            .all(|node| !node.is_empty() && node.is_subset(position.live()));
        let Some(fish) = self.fish.as_ref().filter(|_| !chains.is_empty()) else {
            return is_live;
        };
        let is_weak = |link: &[CandidateSet]| {
            link.len() == 2 && (self.exocet.is_some() || link[1].is_subset(link[0].common_foes()))
        };
        let starts_right = |chain: &Vec<CandidateSet>| {
            chain
                .first()
                .is_some_and(|start| start.is_subset(set(&self.eliminations)))
        };
        is_live
            && chains
                .iter()
                .all(|chain| starts_right(chain) && chain.chunks(2).all(is_weak))
            && set(&fish.fins).is_subset(
                chains
                    .iter()
                    .filter_map(|chain| chain.last().copied())
                    .collect(),
            )
    }
}

fn set<T: Element>(members: &[Parsed<T>]) -> Set<T> {
    members.iter().map(|member| member.0).collect()
}
