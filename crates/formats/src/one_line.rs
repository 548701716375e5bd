//! Finds the puzzle in a line that holds a whole one, among whatever else the line holds.

use std::ops::Range;

use krakoku_grid::{CellSet, ParseError, Position};

use crate::cells::{self, Content, digits_in, is_cell};
use crate::error::{Cause, excerpt};
use crate::text::Text;
use crate::{Format, fields, packed};

/// A line's puzzle.
pub(crate) struct Found {
    pub(crate) format: Format,
    pub(crate) position: Position,
    pub(crate) label: String,
    /// Whether a solution stood beside it.
    pub(crate) has_solution: bool,
}

/// A run of characters between separators, and where it starts.
#[derive(Clone, Copy)]
struct Word<'a> {
    start: usize,
    text: &'a str,
}

/// The line's puzzle, or what is wrong with it. `None` if the line is not even nearly a puzzle.
pub(crate) fn read(text: &Text<'_>, asked: Option<Format>) -> Option<Result<Found, Cause>> {
    let line = text.plain();
    let words: Vec<Word<'_>> = words(line).filter(|word| word.text.len() >= 20).collect();
    let found = |format, position: Result<Position, Cause>, range, solution: Option<Range<usize>>| {
        let has_solution = solution.is_some();
        Some(position.map(|position| Found {
            format,
            position,
            label: label(text, range, solution),
            has_solution,
        }))
    };

    let mut grids = words.iter().filter(|word| word.cell_count() == Some(81));
    let solution = grids.clone().find(|word| word.is_full());
    let puzzle = grids.clone().find(|word| !word.is_full());
    for word in words.iter().take_while(|word| puzzle.is_none_or(|puzzle| word.start < puzzle.start)) {
        if let Some((format, position)) = word.packed(line, asked) {
            return found(format, position, word.with_link(line), solution.map(Word::range));
        }
    }
    // A damaged puzzle must not give way to a later field, least of all to its solution.
    let damaged = words.iter().find(|word| {
        let rivals = |puzzle: &Word<'_>| word.start < puzzle.start && (70..100).contains(&word.text.len());
        word.cell_count() != Some(81) && word.is_nearly_cells() && puzzle.is_none_or(rivals)
    });
    if puzzle.is_none() && solution.is_none() {
        if let Some(result) = spread(line) {
            let comment = line.find('#').unwrap_or(line.len());
            return found(Format::Line, result, 0..comment, None);
        }
        if line.contains("sudoku.coach/") && line.contains("/s/") {
            return Some(Err(Cause::ShortLink));
        }
    }
    if puzzle.is_none()
        && let Some(number) = rounded(line)
    {
        return Some(Err(Cause::Rounded(excerpt(number))));
    }
    if let Some(word) = damaged {
        return Some(Err(word.fault(line)));
    }
    let Some(word) = puzzle.or(solution) else {
        let is_library_line = matches!(line.trim().as_bytes(), [b':', b'0'..=b'9', b'0'..=b'9', ..]);
        return line.parse::<Position>().err().filter(|_| is_library_line).map(|error| Err(error.into()));
    };
    let solution = grids.find(|other| other.start != word.start && other.is_full());
    let (format, range) =
        word.library_line(line).map_or((Format::Line, word.range()), |all| (Format::Hodoku, all));
    let position = line[range.clone()].parse().map_err(Cause::Line);
    found(
        format,
        position,
        if format == Format::Line { word.with_link(line) } else { range },
        solution.map(Word::range),
    )
}

fn words(line: &str) -> impl Iterator<Item = Word<'_>> {
    let is_separator = |byte: &u8| {
        matches!(byte, b' ' | b'\t' | b'"' | b'#' | b'&'..=b')' | b',' | b'/' | b':'..=b'?')
            || matches!(byte, b'[' | b']' | b'`' | b'{'..=b'}')
    };
    line.as_bytes().split(is_separator).scan(0, |next, bytes| {
        let start = *next;
        *next += bytes.len() + 1;
        Some(Word { start, text: &line[start..start + bytes.len()] })
    })
}

impl Word<'_> {
    fn range(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// How many cells it has, if it is nothing but cells and is no rule.
    fn cell_count(&self) -> Option<usize> {
        let bytes = self.text.as_bytes();
        let mut count = 0;
        for (place, &byte) in bytes.iter().enumerate() {
            match byte {
                b'+' if matches!(bytes.get(place + 1), Some(b'1'..=b'9')) => {}
                _ if is_cell(char::from(byte)) => count += 1,
                _ => return None,
            }
        }
        (bytes.iter().any(u8::is_ascii_digit) || bytes.iter().all(|&byte| byte == b'.')).then_some(count)
    }

    fn is_full(&self) -> bool {
        self.text.bytes().all(|byte| matches!(byte, b'1'..=b'9'))
    }

    fn is_nearly_cells(&self) -> bool {
        let length = self.text.chars().count();
        let others = self.text.chars().filter(|&character| !is_cell(character) && character != '+').count();
        let digits = self.text.bytes().filter(u8::is_ascii_digit).count();
        // A line with some other blank has many strange characters, all alike.
        let strange = self.text.chars().find(|&character| !is_cell(character));
        let has_other_blank = length == 81 && self.text.chars().all(|c| is_cell(c) || Some(c) == strange);
        digits >= 3 && (others == 0 || length >= 40 && 7 * others <= length || has_other_blank)
    }

    /// Why it is no puzzle.
    fn fault(&self, line: &str) -> Cause {
        let mut places = self.text.chars().zip(line[..self.start].chars().count() + 1..);
        let is_placed = self.is_placed();
        let is_stray = |character| !(is_cell(character) || character == '+' && is_placed);
        match (places.find(|&(character, _)| is_stray(character)), self.cell_count().unwrap_or(0)) {
            (Some((character, place)), _) => ParseError::Unexpected { place, character }.into(),
            (None, count @ 400..) => Cause::Length { count, expected: 729, what: "a Sukaku line" },
            (None, count) => ParseError::CellCount(count).into(),
        }
    }

    /// Whether every `+` marks a placed digit.
    fn is_placed(&self) -> bool {
        self.text.split('+').skip(1).all(|rest| matches!(rest.as_bytes(), [b'1'..=b'9', ..]))
    }

    /// The position, if it is written in one of the long forms.
    fn packed(&self, line: &str, asked: Option<Format>) -> Option<(Format, Result<Position, Cause>)> {
        let text = self.text;
        if text.starts_with("SCv") {
            return Some((Format::SudokuCoach, packed::coach(text)));
        }
        if text.len() == 729 && text.chars().all(is_cell) && self.cell_count().is_some() {
            return Some((Format::Sukaku, cells::sukaku(text)));
        }
        let is_announced = line[..self.start].ends_with("bd=") || asked == Some(Format::Sudokuwiki);
        let is_base_32 = || text.chars().all(|character| character.is_digit(32));
        let is_hex = || text.chars().all(|character| character.is_ascii_hexdigit());
        let is_wiki = packed::has_wiki_header(text) && (is_announced || text.len() > 64)
            || is_announced && (text.len() > 120 || !self.is_nearly_cells()) && self.cell_count() != Some(81)
            || (140..=180).contains(&text.len()) && is_base_32() && !is_hex();
        is_wiki.then(|| (Format::Sudokuwiki, packed::sudokuwiki(text)))
    }

    /// Where it stands, together with the link that it is part of.
    fn with_link(&self, line: &str) -> Range<usize> {
        const ENDS: [char; 5] = [' ', '\t', ',', ';', '"'];
        let Range { start, end } = self.range();
        if !line[..start].ends_with(['=', '/', '?']) {
            return start..end;
        }
        line[..start].rfind(ENDS).map_or(0, |place| place + 1)
            ..line[end..].find(ENDS).map_or(line.len(), |n| end + n)
    }

    /// Where the library line stands whose grid it is, in the long form or the short.
    fn library_line(&self, line: &str) -> Option<Range<usize>> {
        let Range { start, end } = self.range();
        let rest = line[end..].split(['\t', ',', ';', '#', '"', '`']).next()?;
        let before = line[..start].rsplit([' ', '\t', ',', ';', '"', '`']).next()?;
        if before.starts_with(':') && before.ends_with(':') && before.len() > 1 {
            // After the seventh colon comes one word, and then a comment.
            let extra = rest.match_indices(':').nth(3).map(|(place, _)| place);
            let length = extra.and_then(|extra| rest[extra..].find(' ').map(|space| extra + space));
            return Some(start - before.len()..end + length.unwrap_or(rest.len()));
        }
        let is_triple =
            |word: &&str| word.trim().len() < 20 && word.trim().bytes().all(|b| b.is_ascii_digit());
        let deleted = rest.strip_prefix(':')?.trim_end_matches([':', ' ']);
        let mut words = deleted.split_inclusive(' ').peekable();
        let length: usize = std::iter::from_fn(|| words.next_if(is_triple)).map(str::len).sum();
        // A mistyped triple is a fault, not the start of a comment.
        let mistyped =
            words.next().filter(|word| word.len() < 20 && word.starts_with(|c: char| c.is_ascii_digit()));
        Some(start..end + 1 + length + mistyped.map_or(0, str::len))
    }
}

/// A field such as `4.5E+79`, which is what a spreadsheet makes of 81 digits.
fn rounded(line: &str) -> Option<&str> {
    words(line).map(|word| word.text).find(|word| {
        word.contains(['e', 'E'])
            && word.contains(['+', '.'])
            && word.parse().is_ok_and(|n: f64| (1e50..1e81).contains(&n))
    })
}

/// A puzzle with separators between its cells, rows or bands.
fn spread(line: &str) -> Option<Result<Position, Cause>> {
    let line = fields::without_brackets(line.split('#').next()?);
    if !line.bytes().any(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let (delimiter, count) = fields::delimiter(&line);
    let mut groups = if count >= 26 {
        fields::split(&line, delimiter)
    } else {
        line.split([' ', '\t', '|', '/', ',', ';', '"'])
            .filter(|group| !group.is_empty())
            .map(Into::into)
            .collect()
    };
    if groups.len() == 82 && groups.iter().position(|group| group.is_empty()) == Some(81) {
        groups.pop();
    }
    let is_single = |group: &str| group.len() <= 1 && group.chars().all(is_cell);
    let singles = groups.iter().filter(|group| is_single(group)).count();
    let are_cells = groups.iter().all(|group| group.chars().all(is_cell));
    let width = groups.first()?.len();
    let is_even = are_cells && groups.iter().all(|group| group.len() == width);
    let are_marks = are_cells && groups.iter().all(|group| digits_in(group).len() == group.len().max(1));
    if groups.len() == 81 && is_even && width == 9 {
        Some(cells::sukaku(&groups.concat()))
    } else if singles == groups.len() && singles >= 27 {
        let cells: String = groups.iter().map(|group| group.chars().next().unwrap_or('.')).collect();
        Some(cells.parse().map_err(Cause::Line))
    } else if is_even && width * groups.len() == 81 && !(are_marks && width == 9) {
        Some(groups.concat().parse().map_err(Cause::Line))
    } else if are_marks && groups.len() == 81 {
        let cells = std::array::from_fn(|index| Content::Marks(digits_in(&groups[index])));
        Some(cells::position(&cells, CellSet::EMPTY))
    } else if are_marks && groups.len() >= 27 {
        Some(Err(ParseError::CellCount(groups.len()).into()))
    } else if singles >= 60 && 10 * singles >= 9 * groups.len() {
        let stray = groups.iter().find(|group| !is_single(group))?;
        Some(Err(Cause::broken("list of cells", format!("{:?} is no cell", excerpt(stray)))))
    } else {
        let cells = groups.concat();
        let is_nearly = are_cells && !are_marks && (70..100).contains(&cells.len());
        let has_blanks = cells.matches(['.', '0']).count() >= 30;
        // A long group is left to be named as the damaged puzzle.
        (is_nearly && has_blanks && groups.iter().all(|group| group.len() < 20)).then(|| match cells.len() {
            81 => Err(Cause::broken("line", "its groups of cells differ in length")),
            count => Err(ParseError::CellCount(count).into()),
        })
    }
}

/// What the line holds besides its puzzle and solution.
fn label(text: &Text<'_>, puzzle: Range<usize>, solution: Option<Range<usize>>) -> String {
    let line = text.plain();
    let solution = solution.filter(|other| other.end <= puzzle.start || other.start >= puzzle.end);
    let mut cuts = [solution.unwrap_or(puzzle.end..puzzle.end), puzzle.clone()];
    cuts.sort_by_key(|cut| cut.start);
    let beside = line[puzzle.end..].trim_start_matches('"').bytes().next();
    let beside = beside.or_else(|| line[..puzzle.start].trim_end_matches('"').bytes().next_back());
    let delimiter = beside.filter(|byte| b",;\t".contains(byte));
    let mut parts = Vec::new();
    for range in [0..cuts[0].start, cuts[0].end..cuts[1].start, cuts[1].end..line.len()] {
        let mut part = text.written(range.clone());
        // Quotes and brackets that enclose the puzzle belong to it.
        if range.start > 0 {
            part = part.trim_start_matches(['"', '\'', '`', ')', ']', '>']);
        }
        if range.end < line.len() {
            part = part.trim_end_matches(['"', '\'', '`', '(', '[', '<', '=']);
        }
        let part = part.trim_matches(|c: char| c.is_whitespace() || ",;|:".contains(c));
        let part = part.strip_prefix('#').unwrap_or(part).trim_start();
        match delimiter {
            _ if part.is_empty() => {}
            Some(delimiter) if part.contains('"') && delimiter != b'\t' => {
                parts.extend(fields::split(part, delimiter));
            }
            _ => parts.push(part.into()),
        }
    }
    parts.join(char::from(delimiter.unwrap_or(b' ')).encode_utf8(&mut [0; 4]))
}
