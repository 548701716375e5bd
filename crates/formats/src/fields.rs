//! Splits a line into fields, as a spreadsheet or a programming language would.

use crate::pattern::pattern;

/// The characters that a program puts round a string.
pub(crate) const QUOTES: [char; 3] = ['"', '\'', '`'];
pub(crate) const BRACKETS: [char; 6] = ['[', ']', '(', ')', '{', '}'];
const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];

pattern! {
    /// A number as numpy prints it inside a list, such as `np.int64(5)`.
    NUMPY_SCALAR = r"np\.\w+\(([^()\[\],]*)\)"
}
pattern! {
    /// A pair of brackets with no others inside.
    INNERMOST = r"[\[({]([^\[\](){}]*)[\])}]"
}

/// The fields of a line, trimmed and unquoted, if a comma, a semicolon or a tab divides it into at least
/// `least`.
pub(crate) fn delimited(line: &str, least: usize) -> Option<Vec<String>> {
    let counted = DELIMITERS.map(|one| (one, memchr::memchr_iter(one, line.as_bytes()).count()));
    let (delimiter, count) = counted.into_iter().max_by_key(|&(_, count)| count)?;
    let unquoted = |field: String| field.trim_matches(QUOTES).trim().to_owned();
    (count + 1 >= least).then(|| split(line, delimiter).into_iter().map(unquoted).collect())
}

/// The trimmed fields of one record of CSV.
pub(crate) fn split(line: &str, delimiter: u8) -> Vec<String> {
    if !line.contains('"') {
        return line
            .split(char::from(delimiter))
            .map(|field| field.trim().to_owned())
            .collect();
    }
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(delimiter)
        .from_reader(line.as_bytes());
    let record = reader
        .records()
        .next()
        .and_then(Result::ok)
        .unwrap_or_default();
    record.iter().map(|field| field.trim().to_owned()).collect()
}

/// The items of each innermost array in the line that has at least `least`, as in `array([[5, 3, 0], …` or
/// `['5' '3' '.']`.
pub(crate) fn arrays(line: &str, least: usize) -> Vec<Vec<String>> {
    if !line.contains(BRACKETS) {
        return Vec::new();
    }
    let line = NUMPY_SCALAR.replace_all(line, "$1");
    let items = |inside: &str| {
        // A blank in quotes must stay one item where spaces divide the items.
        let inside = inside.replace("' '", "''");
        let unquoted = |word: &str| word.trim_matches(QUOTES).to_owned();
        delimited(inside.trim_end().trim_end_matches(','), least)
            .unwrap_or_else(|| inside.split_whitespace().map(unquoted).collect())
    };
    let arrays = INNERMOST.captures_iter(&line).map(|array| items(&array[1]));
    arrays.filter(|items| items.len() >= least).collect()
}

/// Whether the fields are numbers that count up from 0 or 1, as those of rows and columns do. A number may
/// have a name or punctuation with it, as in `c1` or `1.`, or be printed as a decimal, as in `1.0`.
pub(crate) fn count_up<'a>(fields: impl IntoIterator<Item = &'a str>) -> bool {
    let number = |field: &str| {
        let digits = field.trim_matches(|character: char| !character.is_ascii_digit());
        digits
            .strip_suffix(".0")
            .unwrap_or(digits)
            .parse::<usize>()
            .ok()
    };
    let mut numbers = fields.into_iter().map(number);
    let Some(Some(first @ (0 | 1))) = numbers.next() else {
        return false;
    };
    numbers
        .zip(first + 1..)
        .all(|(number, expected)| number == Some(expected))
}
