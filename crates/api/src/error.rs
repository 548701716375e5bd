//! What a call can fail with.

use std::error::Error as _;
use std::fmt::Display;

use clap::error::ContextKind;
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

/// The cause, after the name of the option as a keyword if the fault lies in one value.
impl From<clap::Error> for Error {
    fn from(error: clap::Error) -> Self {
        let context = |kind| error.get(kind).map(ToString::to_string);
        let cause = match (error.source(), context(ContextKind::ValidValue)) {
            (Some(source), _) => source.to_string(),
            (None, Some(choices)) => {
                let value = context(ContextKind::InvalidValue).unwrap_or_default();
                format!("{value:?} is not one of {choices}")
            }
            (None, None) => {
                let message = error.to_string();
                let first_part = message.split("\n\n").next().unwrap_or_default();
                let words = first_part.trim_start_matches("error:").split_whitespace();
                return Self::new(Vec::from_iter(words).join(" "));
            }
        };
        // An option is shown as `--max-size <N>`, and a positional one as `<CANDIDATE>`.
        let shown = context(ContextKind::InvalidArg).unwrap_or_default();
        match shown.strip_prefix("--").and_then(|it| it.split(' ').next()) {
            Some(long) => Self::new(format!("option {}: {cause}", long.replace('-', "_"))),
            None => Self::new(cause),
        }
    }
}
