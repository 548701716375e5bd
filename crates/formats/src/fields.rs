//! Splits a line into fields, as a spreadsheet or a programming language would.

use std::cell::RefCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::pattern::pattern;

/// The characters that a program puts round a string.
pub(crate) const QUOTES: [char; 3] = ['"', '\'', '`'];
pub(crate) const BRACKETS: [char; 6] = ['[', ']', '(', ')', '{', '}'];
pub(crate) const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];

thread_local! {
    /// A reader of CSV for each delimiter. Building one takes far longer than reading a line.
    static CSV_READERS: RefCell<[Reader; DELIMITERS.len()]> =
        RefCell::new(DELIMITERS.map(|delimiter| ReaderBuilder::new().delimiter(delimiter).build()));
}

pattern! {
    /// A cell among others that has its candidates in braces, or is one character.
    BRACED_CELL = r"\{[1-9]+\}|[^\s|]"
}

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
    let delimiter = likeliest_delimiter(line);
    let count = memchr::memchr_iter(delimiter, line.as_bytes()).count();
    let unquoted = |field: String| field.trim_matches(QUOTES).trim().to_owned();
    (count + 1 >= least).then(|| split(line, delimiter).into_iter().map(unquoted).collect())
}

/// The delimiter that the line has most often.
pub(crate) fn likeliest_delimiter(line: &str) -> u8 {
    let count = |&delimiter: &u8| memchr::memchr_iter(delimiter, line.as_bytes()).count();
    DELIMITERS.into_iter().max_by_key(count).unwrap_or(b',')
}

/// The cells of a text such as `{179}384{27}`, in which braces hold a cell's candidates.
pub(crate) fn braced(line: &str) -> Option<Vec<String>> {
    let is_allowed = |character: char| character.is_ascii_digit() || "{}.| \t".contains(character);
    if !line.contains('{') || !line.chars().all(is_allowed) {
        return None;
    }
    let cells = BRACED_CELL
        .find_iter(line)
        .map(|cell| cell.as_str().to_owned());
    let cells: Vec<String> = cells.collect();
    let are_paired = !cells.iter().any(|cell| cell == "{" || cell == "}");
    are_paired.then_some(cells)
}

/// The trimmed fields of one record of CSV.
pub(crate) fn split(line: &str, delimiter: u8) -> Vec<String> {
    if !line.contains('"') {
        return line
            .split(char::from(delimiter))
            .map(|field| field.trim().to_owned())
            .collect();
    }
    let index = DELIMITERS.iter().position(|&one| one == delimiter);
    CSV_READERS.with_borrow_mut(|readers| read_record(&mut readers[index.unwrap_or(0)], line))
}

fn read_record(reader: &mut Reader, record: &str) -> Vec<String> {
    reader.reset();
    let mut input = record.as_bytes();
    let mut output = vec![0; input.len() + 1];
    let mut length = 0;
    let mut fields = Vec::new();
    loop {
        let (result, read, written) = reader.read_field(input, &mut output[length..]);
        input = &input[read..];
        length += written;
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { record_end } => {
                fields.push(String::from_utf8_lossy(&output[..length]).trim().to_owned());
                length = 0;
                if record_end {
                    return fields;
                }
            }
            ReadFieldResult::OutputFull | ReadFieldResult::End => return fields,
        }
    }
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
