//! Reads the kinds of value that several options take.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use krakoku_solver::{Selection, SelectionError};

/// The name in the help of a value that is a list of techniques.
pub const LIST: &str = "ID,…";

/// The name in the help of a value that is a range. As a keyword, it may be a pair.
pub const RANGE: &str = "LOW..HIGH";

/// The default of every time limit.
pub(super) const USUAL_SECONDS: &str = "60";

/// Reads a technique's id or everyday name, perhaps with a variant, or a family.
pub(super) fn selection(text: &str) -> Result<Selection, String> {
    text.parse().map_err(|error| match error {
        SelectionError::Technique(_) => format!("{error}; `krakoku techniques` lists them"),
        _ => error.to_string(),
    })
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("a number of seconds is expected, such as 60 or 0.5")
}

/// Parses one of a library's ids, and lists them in the help.
pub fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    id: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let ids = PossibleValuesParser::new(all.iter().map(|&one| id(one)));
    ids.try_map(move |text| {
        all.iter()
            .copied()
            .find(|&one| id(one) == text)
            .ok_or("unknown")
    })
}
