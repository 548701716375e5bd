//! Reads the ranges that filters take.

use std::ops::RangeInclusive;
use std::str::FromStr;

/// Text that is no range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("LOW..HIGH is expected, such as {example}, with LOW no more than HIGH")]
pub struct RangeError {
    example: &'static str,
}

/// Reads a range of ratings, such as `7.5..9`.
pub fn read_ratings(text: &str) -> Result<RangeInclusive<f64>, RangeError> {
    read(text, 0.0..=f64::INFINITY).ok_or(RangeError { example: "7.5..9" })
}

/// Reads a range of whole numbers, such as `30..36`.
pub fn read_counts(text: &str) -> Result<RangeInclusive<u32>, RangeError> {
    read(text, 0..=u32::MAX).ok_or(RangeError { example: "30..36" })
}

/// An end that is left out is that of `widest`, and one number stands for both ends.
fn read<T: Copy + FromStr + PartialOrd>(
    text: &str,
    widest: RangeInclusive<T>,
) -> Option<RangeInclusive<T>> {
    let end = |text: &str, if_left_out: &T| match text {
        "" => Some(*if_left_out),
        _ => text.parse().ok(),
    };
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let range = end(low, widest.start())?..=end(high, widest.end())?;
    (!range.is_empty()).then_some(range)
}
