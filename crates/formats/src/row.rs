//! Judges one line as a part of a grid.

use krakoku_grid::{Digit, DigitSet};

use crate::cells::{Content, digits_in, is_blank, is_cell};
use crate::error::{Cause, excerpt};
use crate::fields;

/// What a line is to a grid.
pub(crate) enum Part {
    Gap,
    Rule,
    Row(Row),
    Prose,
}

/// A line that is a row, or nearly.
pub(crate) struct Row {
    pub(crate) cells: Result<[Content; 9], Cause>,
    /// The character of its first blank; a comma for an empty field.
    pub(crate) blank: Option<char>,
    /// Whether it may as well be a rule or a spacer, as `---------` may.
    pub(crate) is_doubtful: bool,
    /// Whether it is written as Simple Sudoku does: `..3|.9.|.18`.
    pub(crate) is_compact: bool,
}

impl Row {
    fn new(cells: Vec<Content>, blank: Option<char>) -> Self {
        let is_empty = cells.iter().all(|&cell| cell == Content::Blank);
        let cells: Result<[_; 9], _> =
            cells.try_into().map_err(|cells: Vec<_>| Cause::RowLength(cells.len()));
        let is_doubtful = is_empty && cells.is_ok() && !matches!(blank, Some('.' | '0' | 'x' | 'X'));
        Self { cells, blank, is_doubtful, is_compact: false }
    }

    fn of_characters(characters: &[char]) -> Self {
        let cell =
            |&c: &char| Digit::from_char(c).map_or(Content::Blank, |d| Content::Marks(DigitSet::of(d)));
        let blank = characters.iter().copied().find(|&c| Digit::from_char(c).is_none());
        Self::new(characters.iter().map(cell).collect(), blank)
    }

    fn with_stray(stray: &str) -> Self {
        Self { cells: Err(Cause::NoCell(excerpt(stray))), blank: None, is_doubtful: false, is_compact: false }
    }

    /// Whether it counts from 1 to 9, as a heading of the columns does.
    pub(crate) fn is_counting(&self) -> bool {
        self.cells
            .as_ref()
            .is_ok_and(|cells| cells.iter().zip(1..).all(|(cell, n)| cell.single() == Digit::new(n)))
    }
}

pub(crate) fn judge(line: &str) -> Part {
    if line.len() > 1000 {
        return if line.trim().is_empty() { Part::Gap } else { Part::Prose };
    }
    match delimited(line).or_else(|| drawn(line)) {
        Some(row) if row.cells.is_ok() => Part::Row(row),
        _ if line.trim_matches([' ', '\t', ',', ';', '"']).is_empty() => Part::Gap,
        _ if is_rule(line) => Part::Rule,
        row => row.map_or(Part::Prose, Part::Row),
    }
}

/// Whether the line is a border, perhaps with the columns' numbers in it.
pub(crate) fn is_rule(line: &str) -> bool {
    let line = line.trim();
    let is_numbered = line.starts_with("+-") && line.ends_with("-+");
    let is_dotted = line.contains('.') && line.chars().all(|character| ". |".contains(character));
    line.len() >= 3 && !is_dotted && (is_numbered || line.chars().all(|c| "-+=*|.:'_~\\/ \t".contains(c)))
}

/// A row of a spreadsheet.
fn delimited(line: &str) -> Option<Row> {
    let line = fields::without_brackets(line);
    let (delimiter, count) = fields::delimiter(&line);
    if !(5..=13).contains(&count) || line.contains('|') {
        return None;
    }
    let mut fields = fields::split(&line, delimiter);
    if fields.len() == 10 && fields[9].is_empty() {
        fields.pop();
    }
    let cell = |field: &str| match field.parse::<f64>() {
        _ if field.len() <= 1 && field.chars().all(is_blank) => Some(Content::Blank),
        // Tables of numbers with gaps are exported with a decimal point.
        Ok(number)
            if field.contains(['.', 'e', 'E']) && number.fract() == 0.0 && (0.0..=9.0).contains(&number) =>
        {
            Some(Digit::new(number as u8).map_or(Content::Blank, |digit| Content::Marks(DigitSet::of(digit))))
        }
        _ => Some(digits_in(field)).filter(|digits| digits.len() == field.len()).map(Content::Marks),
    };
    let cells: Vec<Content> = fields.iter().filter_map(|field| cell(field)).collect();
    let Some(stray) = fields.iter().find(|field| cell(field).is_none()) else {
        let blank = fields.iter().find(|field| cell(field) == Some(Content::Blank));
        return Some(Row::new(cells, blank.map(|field| field.chars().next().unwrap_or(','))));
    };
    let has_digits = cells.iter().any(|&cell| cell != Content::Blank);
    // Pencil marks with marks of a step, between tabs, are read as any that are between spaces.
    let is_drawn = delimiter == b'\t' && fields.iter().all(|field| group(field).is_some());
    (has_digits && !is_drawn && cells.len() + 2 >= fields.len()).then(|| Row::with_stray(stray))
}

/// A row that is laid out with spaces and bars.
fn drawn(line: &str) -> Option<Row> {
    let line = [" # ", " //", " <-"].iter().fold(line, |line, mark| match line.split_once(mark) {
        Some((row, comment)) if !comment.contains('|') && row.trim().len() >= 9 => row,
        _ => line,
    });
    let line = line.replace("||", "|");
    let mut boxes: Vec<&str> = line.split('|').collect();
    match boxes.len() {
        // Outside the frame stand the row's name and comments.
        5 | 11 => boxes = boxes[1..boxes.len() - 1].to_vec(),
        4 if boxes[0].trim().len() <= 2 && !boxes[3].trim().is_empty() => _ = boxes.remove(0),
        4 if boxes[3].trim().is_empty() => _ = boxes.pop(),
        _ => {}
    }
    let mut words: Vec<&str> = boxes.iter().flat_map(|part| part.split_whitespace()).collect();
    if words.len() > 1 && is_row_name(words[0]) && (words.len() == 10 || words.len() <= 4) {
        words.remove(0);
    }
    words.retain(|&word| word != ":" && word != "!");
    let characters: Vec<char> = words.iter().flat_map(|word| word.chars()).collect();
    let strays: Vec<char> = characters.iter().copied().filter(|&character| !is_cell(character)).collect();
    let has_blanks = characters.iter().any(|&character| is_blank(character));
    let is_even = words.iter().all(|word| word.len() == words[0].len());
    if characters.len() == 9 && strays.is_empty() && (is_even || has_blanks && words.len() < 7) {
        let is_compact = boxes.len() == 3 && words.len() == 3;
        return Some(Row { is_compact, ..Row::of_characters(&characters) });
    }
    if characters.len() < 9
        && strays.is_empty()
        && !has_blanks
        && let Some(characters) = at_fixed_places(&boxes)
    {
        return Some(Row::of_characters(&characters));
    }
    if boxes.len() == 3 && words.len() > 9 && words[9].chars().filter(|c| c.is_alphabetic()).count() > 2 {
        words.truncate(9);
    }
    let is_mark = |word: &&str| word.len() <= 2 && !word.contains(|c: char| c.is_ascii_digit() || c == '.');
    if words.iter().filter(|word| !is_mark(word)).count() == 9 && words.len() <= 13 && boxes.len() > 1 {
        words.retain(|word| !is_mark(word));
    }
    let groups: Option<Vec<Content>> = words.iter().map(|word| group(word)).collect();
    let blank =
        words.iter().find(|word| group(word) == Some(Content::Blank)).and_then(|word| word.chars().next());
    match groups {
        Some(groups) if (6..=12).contains(&groups.len()) => Some(Row::new(groups, blank)),
        _ if strays.is_empty() && (6..20).contains(&characters.len()) => {
            Some(Row::of_characters(&characters))
        }
        _ if strays.len() == 1 && (9..=10).contains(&characters.len()) => {
            Some(Row::with_stray(&strays[0].to_string()))
        }
        _ => {
            let mut strays = words.iter().filter(|word| group(word).is_none());
            let stray = strays.next().filter(|_| words.len() == 9 && strays.next().is_none())?;
            Some(Row::with_stray(stray))
        }
    }
}

/// `A`, `r1` or `R1:`.
fn is_row_name(word: &str) -> bool {
    matches!(word.trim_end_matches(':').as_bytes(), [b'A'..=b'J' | b'a'..=b'j'] | [b'r' | b'R', b'1'..=b'9'])
}

/// The cells of a row whose blanks are spaces, which only bars at fixed widths can show.
fn at_fixed_places(boxes: &[&str]) -> Option<Vec<char>> {
    if boxes.len() == 9 {
        let cell = |part: &&str| (part.trim().len() <= 1).then(|| part.trim().chars().next().unwrap_or(' '));
        return boxes.iter().map(cell).collect();
    }
    let [left, middle, right] = boxes else { return None };
    let width = middle.len();
    let places = match width {
        3 => [0, 1, 2],
        5 => [0, 2, 4],
        7 => [1, 3, 5],
        9 => [1, 4, 7],
        _ => return None,
    };
    if !(width - places[0]..=width).contains(&left.len()) || right.trim_end().len() > width {
        return None;
    }
    let row: Vec<char> = format!("{left:>width$}{middle}{:width$}", right.trim_end()).chars().collect();
    let is_place = |index: usize| places.contains(&(index % width));
    let cells = row.iter().enumerate().filter(|&(index, _)| is_place(index)).map(|(_, &character)| character);
    row.iter()
        .enumerate()
        .all(|(index, &character)| character == ' ' || is_place(index))
        .then(|| cells.collect())
}

/// A cell of pencil marks. The marks of a step are dropped, and all its digits kept.
fn group(word: &str) -> Option<Content> {
    let digit = |byte: u8| Digit::from_char(char::from(byte));
    match *word.as_bytes() {
        [blank] if is_blank(char::from(blank)) => return Some(Content::Blank),
        [b'u', byte] => return digit(byte).map(Content::Placed),
        _ => {}
    }
    let digits = digits_in(word);
    if let Some(given) = digits.single()
        && word.contains('<')
        && word.contains(&format!("<{given}>"))
    {
        return Some(Content::Given(given));
    }
    let has = |test: fn(&[u8]) -> bool| word.as_bytes().windows(3).any(test);
    let is_notation = has(|part| matches!(part, [b'1'..=b'9', b'r' | b'R', b'1'..=b'9']))
        || word.contains(['r', 'R']) && has(|part| matches!(part, [b'1'..=b'9', b'c' | b'C', b'1'..=b'9']));
    let letters = word.chars().filter(|character| character.is_alphabetic()).count();
    let is_marked = !word.contains(['.', '0']) && letters <= 4 && !is_notation && word.len() <= 24;
    let is_each_once = word.bytes().filter(u8::is_ascii_digit).count() == digits.len();
    (is_marked && is_each_once && !digits.is_empty()).then_some(Content::Marks(digits))
}
