//! Reads a stored record back and checks it. This is a thin front for [`krakoku_verify`].

use std::str::FromStr;
use std::time::Duration;

use krakoku_grid::Deadline;
use krakoku_proof::Fault;
use krakoku_verify::{Record, Rejection, SCHEMA, StepFault};

/// A record of `solve`, `hint` or `find`, as far as it makes claims. It parses from one line of
/// JSON.
#[derive(Clone, Debug)]
pub struct Saved(Record);

impl FromStr for Saved {
    type Err = ReadError;

    fn from_str(line: &str) -> Result<Self, ReadError> {
        line.parse().map(Self).map_err(ReadError::new)
    }
}

impl Saved {
    /// Checks every step's proof, links and shape, the end position and the status. Returns the
    /// number of steps.
    ///
    /// # Errors
    /// The first claim that does not hold.
    pub fn verify(&self, time_limit: Option<Duration>) -> Result<usize, VerifyError> {
        let deadline = time_limit.map_or(Deadline::NEVER, Deadline::after);
        self.0.verify(&deadline.into()).map_err(VerifyError::new)
    }

    /// The record itself. Its [`verify`](Record::verify) can be cancelled, and gives every cause in
    /// full.
    pub fn record(&self) -> &Record {
        &self.0
    }
}

/// Why a line is no record of steps.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// It is not JSON, or a field is missing, malformed or over its limit.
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
    fn new(error: krakoku_verify::ReadError) -> Self {
        use krakoku_verify::ReadError as Cause;
        match error {
            Cause::Malformed {
                character, message, ..
            } => Self::Malformed { character, message },
            Cause::Schema(schema) => Self::Schema(schema),
            Cause::Failed => Self::Failed,
            Cause::Lacks(field) => Self::Lacks(field),
            other => Self::Malformed {
                character: 0,
                message: other.to_string(),
            },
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
    /// A step's fish or its chains are not what it says.
    #[error("step {0}: its fish or its chains do not fit the position")]
    Pattern(usize),
    /// The steps do not lead to the end position.
    #[error("the steps do not lead to its end position")]
    EndPosition,
    /// The status is untrue of the position or the steps.
    #[error("its status is untrue")]
    Status,
    /// Any other claim is untrue, such as a step's technique.
    #[error(transparent)]
    Other(Rejection),
}

impl VerifyError {
    fn new(rejection: Rejection) -> Self {
        match rejection {
            Rejection::Step {
                number, ref fault, ..
            } => match *fault {
                StepFault::Proof(fault) => Self::Step { number, fault },
                StepFault::Uniqueness => Self::Uniqueness(number),
                StepFault::Fish(_) | StepFault::Chains(_) | StepFault::Link { .. } => {
                    Self::Pattern(number)
                }
                _ => Self::Other(rejection),
            },
            Rejection::EndPosition => Self::EndPosition,
            Rejection::Status(_) => Self::Status,
            _ => Self::Other(rejection),
        }
    }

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
