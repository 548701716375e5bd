//! Recognises what is left of a puzzle that a spreadsheet took for a number.

use crate::cells::BAND;
use crate::pattern::pattern;

/// A spreadsheet keeps so many digits of a number.
const PRECISION: usize = 15;

pattern! {
    /// A number of 51 to 81 digits in scientific notation, with a decimal point or a decimal comma.
    ROUNDED = r"\b\d(?:[.,]\d+)?[eE]\+?(?:[5-7]\d|80)\b"
}

/// A number such as `4.5E+79`, if the line has one.
pub(super) fn rounded(line: &str) -> Option<&str> {
    let has_exponent = |pair: &[u8]| matches!(pair, [b'e' | b'E', b'+' | b'5'..=b'8']);
    if !line.as_bytes().windows(2).any(has_exponent) {
        return None;
    }
    ROUNDED.find(line).map(|number| number.as_str())
}

/// Whether the text is a number that has only zeros after the digits that a spreadsheet keeps.
pub(super) fn is_truncated(text: &str) -> bool {
    let before_zeros = text.trim_end_matches('0');
    let kept = before_zeros.trim_start_matches('0');
    text.len() - before_zeros.len() >= BAND
        && (2..=PRECISION).contains(&kept.len())
        && kept.bytes().all(|byte| byte.is_ascii_digit())
}
