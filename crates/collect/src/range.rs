//! Reads the ranges that filters take.

use std::ops::RangeInclusive;
use std::str::FromStr;

use krakoku_solver::Grade;

/// Text that is no range.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("LOW..HIGH is expected, such as {example}, with LOW no more than HIGH{remark}")]
pub struct RangeError {
    example: &'static str,
    remark: String,
}

/// Reads a range of Krakoku's ratings, such as `7.5..9`. A [`Grade`] may stand for either end, and
/// the range then includes all of that grade.
///
/// ```
/// use krakoku_collect::read_ratings;
///
/// assert_eq!(read_ratings("easy"), read_ratings("1.3..2.3"));
/// assert_eq!(read_ratings("medium..hard"), read_ratings("2.4..4.4"));
/// assert_eq!(read_ratings("Master..9"), read_ratings("6.7..9"));
/// assert!(read_ratings("hard..easy").is_err());
/// ```
pub fn read_ratings(text: &str) -> Result<RangeInclusive<f64>, RangeError> {
    let grade_or_number = |end: &str| Grade::named(end).map(ratings_of).or_else(|| number(end));
    read(text, ANY_RATING, grade_or_number).ok_or_else(|| {
        let grades = Vec::from_iter(Grade::ALL.iter().map(|grade| grade.id()));
        RangeError {
            example: "7.5..9, easy or easy..hard",
            remark: format!("; the grades are {}", grades.join(", ")),
        }
    })
}

/// Reads a range of Sudoku Explainer's ratings, such as `7.5..9`. That scale has no grades.
pub fn read_explainer_ratings(text: &str) -> Result<RangeInclusive<f64>, RangeError> {
    read(text, ANY_RATING, number).ok_or(RangeError {
        example: "7.5..9",
        remark: String::new(),
    })
}

/// Reads a range of whole numbers, such as `30..36`.
pub fn read_counts(text: &str) -> Result<RangeInclusive<u32>, RangeError> {
    read(text, 0..=u32::MAX, number).ok_or(RangeError {
        example: "30..36",
        remark: String::new(),
    })
}

/// The grade as a range for [`Criteria::rating`](crate::Criteria::rating).
pub fn ratings_of(grade: Grade) -> RangeInclusive<f64> {
    let (lowest, highest) = grade.ratings().into_inner();
    lowest.get()..=highest.get()
}

const ANY_RATING: RangeInclusive<f64> = 0.0..=f64::INFINITY;

/// `read_end` gives the values for which one end stands. An end that is left out is that of
/// `widest`, and a text without dots is both ends.
fn read<T: Copy + PartialOrd>(
    text: &str,
    widest: RangeInclusive<T>,
    read_end: impl Fn(&str) -> Option<RangeInclusive<T>>,
) -> Option<RangeInclusive<T>> {
    let values = |end: &str| match end {
        "" => Some(widest.clone()),
        _ => read_end(end),
    };
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let range = *values(low)?.start()..=*values(high)?.end();
    (!range.is_empty()).then_some(range)
}

fn number<T: Copy + FromStr>(text: &str) -> Option<RangeInclusive<T>> {
    text.parse().ok().map(|number| number..=number)
}
