//! Decides what one line is to a grid, and splits a row into its fields.
//!
//! This is generous: a row may have too few fields or too many, and strays among them. Only the rows around
//! it can show whether it is a damaged row, a row with its number in front, or a title.

use crate::cells::{Content, ROW, digits_in, is_blank, is_cell, is_sparse};
use crate::cleanup::emphasised;
use crate::fields::{self, BRACKETS, QUOTES};
use crate::pattern::pattern;

/// A line with fewer fields is not taken for a row with separators between its cells.
const MIN_FIELDS: usize = ROW - 2;
/// A line with strays among more fields than these is prose.
const MAX_FIELDS: usize = ROW + 3;
/// A row has at most so many different strays: say an unknown blank and a mistyped digit.
const MAX_KINDS_OF_STRAY: usize = 2;
/// A longer line is no row, however it is padded.
const MAX_LENGTH: usize = 1000;
/// The boxes in a row, which is also the cells of a row in each box.
const BOXES: usize = 3;

pattern! {
    /// The name of a row: `A`, `r1`, `Row 1`, or any few words before a colon or an equals sign. A bare
    /// number is left to the `margin` module, since it may be a cell.
    ROW_NAME = r#"(?x) ^\s* (?:
        (?: [A-Ja-j] | (?i: r | row\x20? ) \d ) [:.)]? (?: "?[,;\t] | \x20+ | (\|) )
        | (?: [^\s\d.|*-][^\d.|:=]{1,30} \d? | \d ) (?: : | \x20=) \s
    )"#
}
pattern! {
    /// A date, with or without separators.
    DATE = r"(?x) ^(?:
        \d\d? [./-] \d\d? [./-] (?:19|20)\d\d | (?:19|20)\d\d (?: [./-] \d\d? [./-] \d\d? | [01]\d[0-3]\d )
    )\b"
}

/// What a line is to a grid.
pub(super) enum Part {
    Gap,
    /// A border, or the names of the columns.
    Rule,
    Row(Row),
    Comment,
    Prose,
}

/// A line that is a row, or may be.
pub(super) struct Row {
    pub(super) fields: Vec<String>,
    pub(super) doubt: Doubt,
    /// Whether it is written as Simple Sudoku does: `..3|.9.|.18`.
    pub(super) is_compact: bool,
}

/// What else a row may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Doubt {
    /// Nothing.
    None,
    /// A rule or a gap, as `---------` and `,,,,,,,,` may be.
    Spacer,
    /// The numbers of the columns, or a date.
    Heading,
    /// Any line with a few numbers in it. It is not nine cells, and is not like a part of a puzzle either.
    Numbers,
}

pub(super) fn classify(line: &str) -> Part {
    let trimmed = line.trim();
    if line.len() > MAX_LENGTH {
        return if trimmed.is_empty() {
            Part::Gap
        } else {
            Part::Prose
        };
    }
    let is_date = trimmed.starts_with(|c: char| c.is_ascii_digit()) && DATE.is_match(trimmed);
    match Row::read(line, is_date) {
        Some(row) if is_date && row.repeats_a_digit() => Part::Prose,
        Some(row) if row.names_columns() => Part::Rule,
        Some(row) if row.is_nine_cells() || row.doubt == Doubt::Spacer => Part::Row(row),
        _ if is_gap(trimmed) => Part::Gap,
        _ if is_rule(trimmed) => Part::Rule,
        // A `#` may also be an unknown blank.
        Some(row) if row.fields.len() == ROW && !is_date => Part::Row(row),
        _ if trimmed.starts_with('#') || trimmed.starts_with("//") => Part::Comment,
        Some(row) if !is_date => Part::Row(row),
        _ => Part::Prose,
    }
}

/// Whether the line is empty, or only opens or closes a block of code or an array.
fn is_gap(line: &str) -> bool {
    let is_punctuation = |c: char| " \t,;\"".contains(c) || BRACKETS.contains(&c);
    line.starts_with("```") || line.chars().all(is_punctuation)
}

/// Whether the line is a border, perhaps with the numbers of the columns in it.
fn is_rule(line: &str) -> bool {
    let is_numbered = line.starts_with("+-") && line.ends_with("-+");
    let is_dotted = line.contains('.') && line.chars().all(|character| ". |".contains(character));
    let is_drawn = line
        .chars()
        .all(|character| "-+=*#|.:'_~\\/ \t".contains(character));
    line.len() >= BOXES && !is_dotted && (is_numbered || is_drawn)
}

impl Row {
    fn read(line: &str, is_date: bool) -> Option<Self> {
        let line = line.strip_suffix('\\').unwrap_or(line);
        let row = Self::read_unemphasised(line, is_date);
        match emphasised(line.trim()) {
            Some((inner, mark))
                if !inner.contains(mark) && !row.as_ref().is_some_and(Self::is_nine_cells) =>
            {
                Self::read_unemphasised(inner, is_date)
            }
            _ => row,
        }
    }

    /// Takes the first way of splitting the line that gives something like a row.
    fn read_unemphasised(line: &str, is_date: bool) -> Option<Self> {
        let line = without_row_name(line);
        let inside = inside_frame(line);
        let words = words(inside);
        let splits: [&dyn Fn() -> Option<Vec<String>>; 7] = [
            &|| fields::braced(line).filter(|cells| cells.len() >= MIN_FIELDS),
            &|| array(line),
            &|| {
                fields::delimited(line, MIN_FIELDS)
                    .filter(|_| !line.contains('|'))
                    .map(without_note)
            },
            &|| between_bars(line),
            &|| at_fixed_places(inside),
            &|| spaced(&words, inside.contains('|')),
            &|| compact(&words),
        ];
        let fields = splits
            .iter()
            .find_map(|split| split().filter(|fields| is_like_row(fields)))?;
        let is_compact = words.len() == BOXES && inside.matches('|').count() == BOXES - 1;
        let mut row = Self {
            fields,
            doubt: Doubt::None,
            is_compact,
        };
        row.doubt = if is_date {
            Doubt::Heading
        } else if row.may_be_title(&words) {
            Doubt::Numbers
        } else {
            row.find_doubt()
        };
        Some(row)
    }

    /// Whether it is no good row, and has words or a size as a title such as `960x1280: 24 JPG` has.
    fn may_be_title(&self, words: &[&str]) -> bool {
        let has = |cell: &str| self.fields.iter().any(|field| field == cell);
        let is_word =
            |word: &&str| word.len() > 1 && !has_digit(word) && !word.chars().all(is_cell);
        let are_single = self.fields.iter().all(|field| field.len() == 1);
        let is_faulty = !self.is_nine_cells() || self.repeats_a_digit();
        let has_size = has("x") && has("0");
        are_single && (has_size || is_faulty && words.iter().any(is_word))
    }

    fn find_doubt(&self) -> Doubt {
        let blanks = self
            .fields
            .iter()
            .filter(|field| is_blank_field(field))
            .count();
        let is_empty = blanks == self.fields.len();
        let is_part_of_puzzle =
            !is_empty && self.fields.len() >= MIN_FIELDS && is_sparse(blanks, self.fields.len());
        let is_spacer = match self.blank() {
            Some("") => blanks >= ROW,
            Some("-" | "_" | "*" | "?") => blanks == ROW,
            _ => false,
        };
        if is_empty && is_spacer {
            Doubt::Spacer
        } else if self.counts_columns() {
            Doubt::Heading
        } else if self.is_nine_cells() || is_part_of_puzzle {
            Doubt::None
        } else {
            Doubt::Numbers
        }
    }

    /// How its first blank is written.
    pub(super) fn blank(&self) -> Option<&str> {
        self.fields
            .iter()
            .map(String::as_str)
            .find(|field| is_blank_field(field))
    }

    pub(super) fn has_digit(&self) -> bool {
        self.fields.iter().any(|field| has_digit(field))
    }

    fn is_nine_cells(&self) -> bool {
        self.fields.len() == ROW && self.fields.iter().all(|field| is_cell_field(field))
    }

    fn repeats_a_digit(&self) -> bool {
        let text = self.fields.concat();
        text.matches(|character| matches!(character, '1'..='9'))
            .count()
            > digits_in(&text).len()
    }

    fn counts_columns(&self) -> bool {
        let numbers = self
            .fields
            .iter()
            .map(String::as_str)
            .filter(|field| has_digit(field));
        numbers.clone().count() >= ROW && fields::count_up(numbers)
    }

    /// Whether it is `c1 c2 c3` and so on, which could also be read as marked cells.
    fn names_columns(&self) -> bool {
        let mut names = self.fields.iter().filter(|field| has_digit(field));
        self.counts_columns() && names.all(|name| name.starts_with(char::is_alphabetic))
    }
}

fn is_cell_field(field: &str) -> bool {
    Content::parse(field).is_some()
}

fn is_blank_field(field: &str) -> bool {
    Content::parse(field) == Some(Content::Blank)
}

fn has_digit(text: &str) -> bool {
    text.contains(|character: char| character.is_ascii_digit())
}

fn is_like_row(fields: &[String]) -> bool {
    let mut strays: Vec<&String> = fields
        .iter()
        .filter(|field| !is_cell_field(field))
        .collect();
    if strays.is_empty() {
        return !fields.is_empty();
    }
    let is_all_one_stray =
        strays.len() == fields.len() && strays.iter().all(|stray| *stray == strays[0]);
    strays.sort();
    strays.dedup();
    let has_digits = fields
        .iter()
        .any(|field| is_cell_field(field) && has_digit(field));
    (ROW - 1..=MAX_FIELDS).contains(&fields.len())
        && strays.len() <= MAX_KINDS_OF_STRAY
        && (has_digits || is_all_one_stray)
}

fn without_row_name(line: &str) -> &str {
    let Some(name) = ROW_NAME.captures(line) else {
        return line;
    };
    let bar = name.get(1).map_or(0, |bar| bar.len());
    &line[name[0].len() - bar..]
}

/// What stands between the outer bars of a row that has a bar after each box. A row's number and a note may
/// stand outside them.
fn inside_frame(line: &str) -> &str {
    let is_outside = |text: &str| text.trim().len() <= "9.".len();
    match line.split('|').collect::<Vec<_>>()[..] {
        [before, _, _, _, after] => &line[before.len() + 1..line.len() - after.len() - 1],
        [before, _, _, last] if is_outside(before) && !last.trim().is_empty() => {
            &line[before.len() + 1..]
        }
        [_, _, _, after] if after.trim().is_empty() => &line[..line.len() - after.len() - 1],
        _ => line,
    }
}

/// The words between spaces and the borders of boxes, without the quotes and the comma of a program's string.
fn words(line: &str) -> Vec<&str> {
    let is_wrapping = |c: char| QUOTES.contains(&c) || "[],;".contains(c);
    let words = line
        .split(|c: char| c.is_whitespace() || c == '|')
        .map(|word| word.trim_matches(is_wrapping));
    words
        .filter(|word| !matches!(*word, "" | ":" | "!"))
        .collect()
}

/// `[5, 3, 0, …]`, as programs print it.
fn array(line: &str) -> Option<Vec<String>> {
    let arrays = fields::arrays(line, MIN_FIELDS);
    (!arrays.is_empty()).then(|| arrays.concat())
}

/// `| 5 | 3 |   | …`, as in a Markdown table. Boxes may be divided by two bars.
fn between_bars(line: &str) -> Option<Vec<String>> {
    let split = |line: &str| -> Vec<String> {
        let mut parts: Vec<&str> = line.split('|').collect();
        if parts.len() > ROW + 1 {
            // The first and the last stand outside the frame.
            parts = parts[1..parts.len() - 1].to_vec();
        }
        parts.iter().map(|part| part.trim().to_owned()).collect()
    };
    let mut fields = split(line);
    if fields.len() > ROW + 1 {
        fields = split(&line.replace("||", "|"));
    }
    let is_row_name =
        |field: &str| without_row_name(&format!("{} ", field.trim_matches('*'))).is_empty();
    if fields.first().is_some_and(|first| is_row_name(first)) {
        fields.remove(0);
    }
    let is_one_word = |field: &String| !field.contains(' ');
    (fields.len() >= MIN_FIELDS && fields.iter().all(is_one_word)).then_some(fields)
}

/// `8  |  5|69 `: a row whose blanks are spaces, which only bars at fixed widths can show.
fn at_fixed_places(inside: &str) -> Option<Vec<String>> {
    let [left, middle, right] = inside.split('|').collect::<Vec<_>>()[..] else {
        return None;
    };
    let width = middle.len();
    let places = match width {
        3 => [0, 1, 2],
        5 => [0, 2, 4],
        7 => [1, 3, 5],
        9 => [1, 4, 7],
        _ => return None,
    };
    let right = right.trim_end();
    if !(width - places[0]..=width).contains(&left.len()) || right.len() > width {
        return None;
    }
    let mut fields = Vec::new();
    for (index, character) in format!("{left:>width$}{middle}{right:width$}")
        .chars()
        .enumerate()
    {
        match (character, places.contains(&(index % width))) {
            (' ', false) => {}
            (' ', true) => fields.push(String::new()),
            ('1'..='9', true) => fields.push(character.to_string()),
            _ => return None,
        }
    }
    Some(fields)
}

/// `5 3 . . 7 . . . .`, or pencil marks.
fn spaced(words: &[&str], has_bars: bool) -> Option<Vec<String>> {
    let mut fields: Vec<String> = words.iter().map(|&word| word.to_owned()).collect();
    // Among pencil marks, a step's mark may stand apart from its cell, as in `* 24`.
    let is_mark = |field: &String| field.len() <= 2 && !has_digit(field) && !field.contains('.');
    let has_pencil_marks = fields
        .iter()
        .any(|field| Content::parse(field).is_some_and(Content::has_several));
    if has_bars && has_pencil_marks && fields.iter().filter(|field| !is_mark(field)).count() == ROW
    {
        fields.retain(|field| !is_mark(field));
    }
    (fields.len() >= MIN_FIELDS).then(|| without_note(fields))
}

/// `53..7....` or `53. .7. ...`, perhaps after the row's number.
fn compact(words: &[&str]) -> Option<Vec<String>> {
    let mut fields = Vec::new();
    let mut words = words;
    if let [number, cells @ ..] = words
        && matches!(number.as_bytes(), [b'0'..=b'9', b'.' | b')'])
        && !cells.is_empty()
    {
        fields.push((*number).to_owned());
        words = cells;
    }
    let mut taken = 0;
    while taken < words.len() && (fields.len() < ROW || !is_note(&words[taken..], &fields)) {
        fields.extend(words[taken].chars().map(String::from));
        taken += 1;
    }
    // Digits in groups of uneven length are a row of pencil marks that has lost some cells.
    let groups = &words[..taken];
    let after_number = &groups[usize::from(fields.len() > ROW)..];
    let is_uneven = after_number
        .windows(2)
        .any(|pair| pair[0].len() != pair[1].len());
    if is_uneven
        && groups
            .iter()
            .all(|word| word.bytes().all(|byte| matches!(byte, b'1'..=b'9')))
    {
        return Some(groups.iter().map(|&word| word.to_owned()).collect());
    }
    Some(fields)
}

fn without_note(mut fields: Vec<String>) -> Vec<String> {
    if let Some(start) =
        (ROW..fields.len()).find(|&start| is_note(&fields[start..], &fields[..start]))
    {
        fields.truncate(start);
    }
    fields
}

/// Whether the words after a row's `cells` are a note. They are none if they begin with one more such cell,
/// or are a second row.
fn is_note(words: &[impl AsRef<str>], cells: &[String]) -> bool {
    let first = words[0].as_ref();
    let is_one_more_cell = match first.chars().collect::<Vec<_>>()[..] {
        [] | ['1'..='9'] => true,
        // This covers the row's blank, whether or not it is a known one.
        _ if cells.iter().any(|cell| cell == first) => true,
        // A dash may lead a note.
        [character] => is_blank(character) && words.len() == 1,
        _ => is_cell_field(first) && cells.iter().any(|cell| cell.len() > 1),
    };
    let runs = words
        .iter()
        .map(AsRef::as_ref)
        .filter(|word| word.chars().all(is_cell));
    let is_second_row = runs
        .filter(|run| !DATE.is_match(run))
        .map(str::len)
        .sum::<usize>()
        >= ROW;
    !is_one_more_cell && !is_second_row
}
