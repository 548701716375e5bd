//! The long words of a line, and what each of them is.

use std::ops::Range;

use krakoku_grid::{ParseError, Position, Solutions};

use super::spreadsheet;
use crate::cells::{BAND, CELLS, ROW, is_blank, is_cell, is_sparse};
use crate::cleanup::emphasised;
use crate::error::Cause;
use crate::format::Format;
use crate::link::coach;
use crate::{sudokuwiki, sukaku};

/// A word that is no longer than two rows and their numbers is left to the reader of grids.
const MIN_LENGTH: usize = 2 * (ROW + 1);
/// A word with fewer digits is a rule or a row of dots.
const MIN_DIGITS: usize = 3;
/// A mistyped puzzle has at most one stray character in so many. A hash in hexadecimal has far more.
const CELLS_PER_STRAY: usize = 7;
/// How far a damaged word is taken to be from its right length.
const LENGTH_TOLERANCE: usize = 2 * ROW;
/// So many characters beside a word are enough to tell a link or a field. The bound keeps the work on a
/// line of many puzzles in proportion to its length.
const CONTEXT: usize = 200;

/// A run of characters between separators.
pub(super) struct Word<'a> {
    /// The word without emphasis or a sentence's last mark.
    pub(super) text: &'a str,
    start: usize,
    /// Where it stands with them.
    pub(super) outer: Range<usize>,
}

#[expect(
    clippy::large_enum_variant,
    reason = "a word is made and read at once, and is never stored"
)]
pub(super) enum Kind {
    /// 81 cells, some of them blank.
    Cells,
    /// 81 digits.
    Solution,
    /// One of the long forms.
    Packed(Format, Result<Position, Cause>),
    Damaged(Cause),
    Other,
}

/// Whether so many characters are over half a puzzle.
pub(super) fn is_long(length: usize) -> bool {
    length > CELLS / 2
}

/// The first few characters of a text.
pub(super) fn start_of(text: &str) -> &str {
    &text[..text.floor_char_boundary(CONTEXT)]
}

pub(super) fn long_words(line: &str) -> impl Iterator<Item = Word<'_>> {
    // Outside a link, a question mark is a blank.
    let has_link = line.contains('?') && (line.contains("://") || line.contains("www."));
    let is_separator = move |&byte: &u8| is_separator(byte) || has_link && byte == b'?';
    let ranges = line.as_bytes().split(is_separator).scan(0, |next, word| {
        let start = *next;
        *next += word.len() + 1;
        Some(start..start + word.len())
    });
    ranges
        .filter(|range| range.len() >= MIN_LENGTH)
        .map(|range| Word::new(line, range))
}

fn is_separator(byte: u8) -> bool {
    matches!(
        byte,
        b' ' | b'\t'
            | b','
            | b';'
            | b':'
            | b'|'
            | b'#'
            | b'='
            | b'/'
            | b'&'
            | b'"'
            | b'\''
            | b'`'
            | b'('
            | b')'
            | b'['
            | b']'
            | b'{'
            | b'}'
            | b'<'
            | b'>'
    )
}

/// The fault of a puzzle whose blank is a character that otherwise separates words, such as `#` or a space.
pub(super) fn with_separator_as_blank(line: &str) -> Option<Cause> {
    let is_clue = |character: char| matches!(character, '1'..='9');
    [' ', '#', '=', '/'].into_iter().find_map(|blank| {
        let mut stretches = line.split(|character| character != blank && !is_clue(character));
        let stretch = stretches.find(|stretch| {
            let clues = stretch.matches(is_clue).count();
            // A row of pencil marks is also digits and spaces, but in about nine groups.
            let groups = stretch
                .split(blank)
                .filter(|group| !group.is_empty())
                .count();
            let is_whole = (CELLS - ROW..=CELLS).contains(&stretch.len());
            is_whole && groups > ROW + 2 && is_sparse(stretch.len() - clues, CELLS)
        })?;
        let before = &line[..line.find(stretch)? + stretch.find(blank)?];
        Some(
            ParseError::Unexpected {
                place: before.chars().count() + 1,
                character: blank,
            }
            .into(),
        )
    })
}

impl<'a> Word<'a> {
    /// A full stop and Markdown's `*` and `_` are also blanks. They are taken off only where the puzzle has
    /// another blank, or where the evidence is otherwise plain.
    fn new(line: &'a str, outer: Range<usize>) -> Self {
        let mut word = Self {
            text: &line[outer.clone()],
            start: outer.start,
            outer,
        };
        if let Some((mark, rest)) = word.last_mark()
            && (!rest.contains(mark)
                || emphasised(rest).is_some()
                || word.ends_sentence(line, rest))
        {
            word.text = rest;
        }
        if let Some((inner, mark)) = emphasised(word.text)
            && word.text.len() != CELLS
            && (!inner.contains(mark) || is_proper_puzzle(inner) && word.text.len() > CELLS + 2)
        {
            word.start += (word.text.len() - inner.len()) / 2;
            word.text = inner;
        }
        word
    }

    /// The mark that may end a sentence, and the word without it.
    fn last_mark(&self) -> Option<(char, &'a str)> {
        let rest = self.text.strip_suffix(['.', '!', '?'])?;
        let mark = self.text.chars().next_back()?;
        // The only blank of a grid may be its last cell.
        let is_last_cell = is_blank(mark) && self.text.len() == CELLS && !rest.contains(is_blank);
        (!is_last_cell).then_some((mark, rest))
    }

    /// Whether words come before it, and it is a puzzle without its last character. A puzzle with a cell
    /// too many in its middle would hardly have one solution.
    fn ends_sentence(&self, line: &str, rest: &str) -> bool {
        rest.len() == CELLS
            && self.before(line).contains(char::is_alphabetic)
            && is_proper_puzzle(rest)
    }

    pub(super) fn range(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// The few characters before it.
    pub(super) fn before<'l>(&self, line: &'l str) -> &'l str {
        &line[line.ceil_char_boundary(self.start.saturating_sub(CONTEXT))..self.start]
    }

    /// Where it stands, together with the link that it is a part of.
    pub(super) fn with_link(&self, line: &str) -> Range<usize> {
        const ENDS: [char; 7] = [' ', '\t', ',', ';', '"', '(', ')'];
        let before = self.before(line);
        if !before.ends_with(['=', '/', '?']) {
            return self.outer.clone();
        }
        let link_before = before.rsplit(ENDS).next().unwrap_or_default();
        let link_after = start_of(&line[self.outer.end..])
            .split(ENDS)
            .next()
            .unwrap_or_default();
        // A second puzzle in the link is read for itself.
        let link_after = link_after
            .split(['=', '/'])
            .take_while(|part| !is_long(part.len()));
        let length = link_after
            .map(|part| part.len() + 1)
            .sum::<usize>()
            .saturating_sub(1);
        self.start - link_before.len()..self.outer.end + length
    }

    pub(super) fn kind(&self, line: &str, asked: Option<Format>) -> Kind {
        match self.cell_count() {
            Some(_) if asked != Some(Format::Line) && spreadsheet::is_truncated(self.text) => {
                Kind::Damaged(Cause::Truncated)
            }
            Some(CELLS) if self.is_full() => Kind::Solution,
            Some(CELLS) => Kind::Cells,
            Some(sukaku::LENGTH) => Kind::Packed(Format::Sukaku, sukaku::read(self.text)),
            _ if coach::has_header(self.text) => {
                Kind::Packed(Format::SudokuCoach, coach::read(self.text))
            }
            _ if self.is_sudokuwiki(line, asked) => {
                Kind::Packed(Format::Sudokuwiki, sudokuwiki::read(self.text))
            }
            _ if self.is_nearly_cells() => Kind::Damaged(self.fault(line)),
            _ => Kind::Other,
        }
    }

    /// Whether it may be a solution that was cut short, or cut by a spreadsheet.
    pub(super) fn may_be_solution(&self) -> bool {
        let digits = if spreadsheet::is_truncated(self.text) {
            self.text.trim_end_matches('0')
        } else {
            self.text
        };
        digits.bytes().all(|byte| matches!(byte, b'1'..=b'9'))
    }

    fn is_full(&self) -> bool {
        self.text.bytes().all(|byte| matches!(byte, b'1'..=b'9'))
    }

    /// How many cells it has, if it is nothing but cells and is no rule.
    fn cell_count(&self) -> Option<usize> {
        let bytes = self.text.as_bytes();
        let is_rule =
            !bytes.iter().any(u8::is_ascii_digit) && bytes.iter().any(|&byte| byte != b'.');
        if is_rule || self.strays().next().is_some() {
            return None;
        }
        Some(bytes.iter().filter(|&&byte| byte != b'+').count())
    }

    /// The characters that are no cells, with their offsets. The `+` of a placed digit is none of them.
    fn strays(&self) -> impl Iterator<Item = (usize, char)> + Clone {
        let text = self.text;
        text.char_indices()
            .filter(move |&(offset, character)| match character {
                '+' => !matches!(text.as_bytes().get(offset + 1), Some(b'1'..=b'9')),
                _ => !is_cell(character),
            })
    }

    fn is_nearly_cells(&self) -> bool {
        let length = self.text.chars().count();
        let digits = self.text.bytes().filter(u8::is_ascii_digit).count();
        let strays = self.strays().count();
        let mut characters = self.strays().map(|(_, character)| character);
        let first_stray = characters.next();
        // The strays of a puzzle with an unknown blank are many, but all alike.
        let has_unknown_blank = strays >= ROW && characters.all(|stray| Some(stray) == first_stray);
        // A border may have the numbers of the columns in it.
        let is_border = self.text.starts_with("+-") && self.text.ends_with("-+");
        if digits < MIN_DIGITS || is_border {
            false
        } else if is_long(length) {
            has_unknown_blank || CELLS_PER_STRAY * strays <= length
        } else {
            let is_sparse = is_sparse(self.text.matches(is_blank).count(), length);
            let is_date = self.text.starts_with("20") && self.text.contains('-') && length < BAND;
            strays == 0 && is_sparse && !is_date
        }
    }

    fn is_sudokuwiki(&self, line: &str, asked: Option<Format>) -> bool {
        let length = self.text.len();
        let has_right_length = length.abs_diff(sudokuwiki::LENGTH) <= LENGTH_TOLERANCE;
        if self.before(line).ends_with("bd=") || asked == Some(Format::Sudokuwiki) {
            return has_right_length || !self.is_nearly_cells();
        }
        let is_in_base = |base| self.text.chars().all(|character| character.is_digit(base));
        let is_hash = is_in_base(16);
        sudokuwiki::has_header(self.text) && is_long(length)
            || has_right_length && is_in_base(sudokuwiki::BASE_WITHOUT_HEADER) && !is_hash
    }

    /// Why it is no puzzle.
    fn fault(&self, line: &str) -> Cause {
        if let Some((offset, character)) = self.strays().next() {
            let place = line[..self.start + offset].chars().count() + 1;
            return ParseError::Unexpected { place, character }.into();
        }
        match self.cell_count().unwrap_or_default() {
            count if count > sukaku::LENGTH / 2 => Cause::Length {
                count,
                expected: sukaku::LENGTH,
                what: "a Sukaku line",
            },
            count => ParseError::CellCount(count).into(),
        }
    }
}

fn is_proper_puzzle(text: &str) -> bool {
    text.parse::<Position>()
        .is_ok_and(|position| matches!(position.solutions(), Solutions::One(_)))
}
