//! What a call can fail with.

use std::fmt::Display;

use krakoku_formats::ReadError;

/// Bad input, a bad option, or a request that could not be met.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct Error {
    /// The line of the input, counted from 1, if the fault has one.
    pub line: Option<u64>,
    /// What is wrong.
    pub cause: String,
}

impl Error {
    /// A fault that has no line.
    pub fn new(cause: impl Display) -> Self {
        Self {
            line: None,
            cause: cause.to_string(),
        }
    }
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        Self {
            // The reader gives line 0 to a fault of the whole input.
            line: (error.line > 0).then_some(error.line),
            cause: error.to_string(),
        }
    }
}
