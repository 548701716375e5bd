//! Finds the puzzles in a line that holds whole ones, among whatever else the line holds.
//!
//! Each long [word](word) is a puzzle, a solution, a damaged puzzle or a part of the label. A line with no
//! such word may still be one puzzle with [separators](separated) between its cells.

mod found;
mod hodoku;
mod label;
mod separated;
mod spreadsheet;
mod word;

use std::ops::Range;

use krakoku_grid::Position;

pub(crate) use self::found::Found;
use self::word::{Kind, Word};
use crate::cells::CELLS;
use crate::cleanup::CleanLine;
use crate::error::{Cause, excerpt};
use crate::format::Format;
use crate::pattern::pattern;
use crate::sudokuwiki;

pattern! {
    /// The number of a puzzle, such as `#12`, which opens no comment.
    NUMBERED = r"^#\d{1,9}[ \t:,;]"
}
pattern! {
    /// The field after a puzzle, if it removes candidates: `r1c2-=1`, `r1c2<>1`, `-1r1c2` or `112 359`.
    REMOVALS = r#"(?xi) ^[\s|,;:"]* (
        r\d+c\d+ \s? (?: -= | <> | != | - ) \s? \d+ | -\d+ \s? r\d+c\d+ | [1-9]{3} (?: \x20[1-9]{3} )+ (?: ["|,;\t] | \s*$ )
    )"#
}

/// A word that is meant as a puzzle, and the part of the line that belongs to it.
struct Puzzle {
    format: Format,
    position: Result<Position, Cause>,
    range: Range<usize>,
}

/// Reads the lines of one input, and remembers what earlier lines have shown about its fields.
pub(crate) struct LineReader {
    asked: Option<Format>,
    /// Whether a heading has announced a column of solutions.
    has_solution_column: bool,
    /// Whether a puzzle had a number after a colon that could be no candidate.
    has_counts: bool,
}

/// The fast path: a line that is 81 cells or a library line, and nothing more.
pub(crate) fn read_bare(line: &str) -> Option<(Format, Position)> {
    let has_digit = || line.bytes().any(|byte| byte.is_ascii_digit());
    let format = if line.len() == CELLS && has_digit() && !spreadsheet::is_truncated(line) {
        Format::Line
    } else if line.starts_with(':') && line.ends_with(":::") {
        Format::Hodoku
    } else {
        return None;
    };
    Some((format, line.parse().ok()?))
}

impl LineReader {
    pub(crate) fn new(asked: Option<Format>) -> Self {
        Self {
            asked,
            has_solution_column: false,
            has_counts: false,
        }
    }

    /// The line's puzzles and faults, in their order. There are none if the line is not even nearly a puzzle.
    pub(crate) fn read(&mut self, text: &CleanLine<'_>) -> Vec<Result<Found, Cause>> {
        let line = text.plain();
        if is_comment(line.trim_start()) {
            return word::with_separator_as_blank(line)
                .map(Err)
                .into_iter()
                .collect();
        }
        let (mut puzzles, mut solutions) = self.read_words(line);
        if puzzles.iter().any(|puzzle| puzzle.position.is_ok()) {
            // Beside a good puzzle, a short run of cells is an id.
            puzzles.retain(|puzzle| puzzle.position.is_ok() || puzzle.is_long());
        } else if let Some(number) = spreadsheet::rounded(line) {
            return vec![Err(Cause::Rounded(excerpt(number)))];
        } else if puzzles.is_empty() && self.has_solution_column && solutions.len() == 1 {
            return vec![Err(Cause::OnlySolution)];
        } else if puzzles.is_empty() && !solutions.is_empty() {
            // Full grids with no puzzle beside them are positions. One that is written twice counts once.
            solutions.dedup_by_key(|solution| solution.text);
            puzzles = solutions
                .drain(..)
                .map(|word| self.read_cells(line, &word))
                .collect();
        } else if !puzzles.iter().any(Puzzle::is_long)
            && let Some(found) = separated::read(text)
        {
            return found;
        } else {
            // The pieces of one broken puzzle make one error.
            puzzles.truncate(1);
        }
        if puzzles.is_empty() {
            self.has_solution_column |= announces_solutions(line);
            return other_fault(line).map(Err).into_iter().collect();
        }
        let used = puzzles.iter().map(|puzzle| puzzle.range.clone());
        let used = used.chain(solutions.iter().map(|word| word.outer.clone()));
        let mut label = label::without(text, used.collect());
        if puzzles.len() > 1 {
            // Each puzzle gets a copy, so a long label would take far more memory than its line.
            label = excerpt(&label);
        }
        let found = |puzzle: Puzzle| {
            Ok(Found {
                format: puzzle.format,
                position: puzzle.position?,
                label: label.clone(),
            })
        };
        puzzles.into_iter().map(found).collect()
    }

    /// The words that are meant as puzzles, and those that are full grids.
    fn read_words<'a>(&mut self, line: &'a str) -> (Vec<Puzzle>, Vec<Word<'a>>) {
        let mut puzzles: Vec<Puzzle> = Vec::new();
        let mut solutions = Vec::new();
        let mut end = 0;
        for word in word::long_words(line) {
            let Some(between) = line.get(end..word.outer.start) else {
                continue;
            };
            if !puzzles.is_empty() && between.contains(" #") {
                break;
            }
            end = word.outer.end;
            let puzzle = match word.kind(line, self.asked) {
                Kind::Other => continue,
                Kind::Solution => {
                    solutions.push(word);
                    continue;
                }
                // A solution is not read, so damage to it does no harm.
                Kind::Damaged(_) if !puzzles.is_empty() && word.may_be_solution() => continue,
                Kind::Damaged(cause) => Puzzle {
                    format: Format::Line,
                    position: Err(cause),
                    range: word.outer,
                },
                Kind::Cells => self.read_cells(line, &word),
                Kind::Packed(format, position) => {
                    let position = sudokuwiki::check_page(word.before(line)).and(position);
                    Puzzle {
                        format,
                        position,
                        range: word.with_link(line),
                    }
                }
            };
            end = puzzle.range.end;
            if !puzzles
                .last()
                .is_some_and(|last| puzzle.respells(last, line))
            {
                puzzles.push(puzzle);
            }
        }
        (puzzles, solutions)
    }

    /// Reads a word of 81 cells, with the library line or the link that it is a part of.
    fn read_cells(&mut self, line: &str, word: &Word<'_>) -> Puzzle {
        let counts = hodoku::Counts {
            asked: self.asked,
            have_been_seen: &mut self.has_counts,
        };
        if let Some(range) = hodoku::library_line(line, word.range(), counts) {
            let position = line[range.clone()].parse().map_err(Cause::Line);
            return Puzzle {
                format: Format::Hodoku,
                position,
                range,
            };
        }
        let position = sudokuwiki::check_page(word.before(line))
            .and_then(|()| self.check_removals(&line[word.outer.end..]))
            .and_then(|()| Ok(word.text.parse()?));
        Puzzle {
            format: Format::Line,
            position,
            range: word.with_link(line),
        }
    }

    /// Refuses a field of removed candidates. It may be a part of the position or a step to be found in it.
    fn check_removals(&self, rest: &str) -> Result<(), Cause> {
        // The search is spared where the field has none of the characters that it needs.
        let field = word::start_of(rest.trim_start());
        if self.asked == Some(Format::Line) || !field.contains(['c', 'C', ' ']) {
            return Ok(());
        }
        REMOVALS.captures(rest).map_or(Ok(()), |removals| {
            Err(Cause::Removals(excerpt(removals[1].trim())))
        })
    }
}

impl Puzzle {
    fn is_long(&self) -> bool {
        word::is_long(self.range.len())
    }

    /// Whether it is the same position in another spelling, such as a link beside the puzzle.
    fn respells(&self, other: &Self, line: &str) -> bool {
        let (Ok(position), Ok(other_position)) = (&self.position, &other.position) else {
            return false;
        };
        position.marks() == other_position.marks()
            && line[self.range.clone()] != line[other.range.clone()]
    }
}

/// What is wrong with a line that has no word like a puzzle, if it is meant as one all the same.
fn other_fault(line: &str) -> Option<Cause> {
    if line.contains("sudoku.coach/") && line.contains("/s/") {
        return Some(Cause::ShortLink);
    }
    hodoku::fault(line).or_else(|| word::with_separator_as_blank(line))
}

fn is_comment(line: &str) -> bool {
    line.starts_with("//") || line.starts_with('#') && !NUMBERED.is_match(line)
}

/// Whether the line is the heading of a table with a column of puzzles and one of solutions.
fn announces_solutions(line: &str) -> bool {
    let has = |names: &[&str]| {
        let mut fields = line
            .split([',', ';', '\t'])
            .map(|field| field.trim_matches([' ', '"']));
        fields.any(|field| names.iter().any(|name| name.eq_ignore_ascii_case(field)))
    };
    has(&["solution", "solutions", "answer"]) && has(&["puzzle", "puzzles", "quizzes", "question"])
}
