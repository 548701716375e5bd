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
use crate::cells::{self, CELLS};
use crate::cleanup::CleanLine;
use crate::error::{Cause, excerpt};
use crate::format::Format;
use crate::link::{self, Link};
use crate::pattern::pattern;
use crate::sudokuwiki;
use crate::tail;

pattern! {
    /// The number of a puzzle, such as `#12`, which opens no comment.
    NUMBERED = r"^#\d{1,9}[ \t:,;]"
}

/// A word that is meant as a puzzle, and the part of the line that belongs to it.
struct Puzzle {
    format: Format,
    position: Result<Position, Cause>,
    range: Range<usize>,
    /// The title that is packed into a link.
    title: String,
}

/// Reads the lines of one input, and remembers what earlier lines have shown about its fields.
pub(crate) struct LineReader {
    asked: Option<Format>,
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
            has_counts: false,
        }
    }

    /// The puzzle of a line that is one puzzle, a tab or a `#`, and a label.
    pub(crate) fn read_labelled(&mut self, line: &str) -> Option<Found> {
        let (head, tail) = tail::split(line)?;
        let (format, position) = read_bare(head).or_else(|| {
            let [found] = <[_; 1]>::try_from(self.read(&CleanLine::new(head))).ok()?;
            let is_one_word = !head.trim().contains([' ', ',', ';']);
            let is_alone =
                |found: &Found| found.label.is_empty() || is_one_word && head.contains('/');
            found
                .ok()
                .filter(is_alone)
                .map(|found| (found.format, found.position))
        })?;
        let label = tail::label(&position, tail)?;
        Some(Found {
            format,
            position,
            label,
        })
    }

    /// The line's puzzles and faults, in their order. There are none if the line is not even nearly a puzzle.
    pub(crate) fn read(&mut self, text: &CleanLine<'_>) -> Vec<Result<Found, Cause>> {
        let line = text.plain();
        if is_comment(line.trim_start()) {
            // A puzzle with `#` for its blanks has no spaces.
            let may_be_puzzle = !line.trim_start().starts_with("# ");
            let fault = word::with_separator_as_blank(line).filter(|_| may_be_puzzle);
            return fault.map(Err).into_iter().collect();
        }
        let links = link::find(line);
        let (mut puzzles, mut solutions) = self.read_words(line, &links);
        add_links(&mut puzzles, links, line);
        let canonical = take_canonical_form(&mut puzzles, line);
        if puzzles.iter().any(|puzzle| puzzle.position.is_ok()) {
            // Beside a good puzzle, a short run of cells is an id.
            puzzles.retain(|puzzle| puzzle.position.is_ok() || puzzle.is_long());
        } else if let Some(number) = spreadsheet::rounded(line) {
            return vec![Err(Cause::Rounded(excerpt(number)))];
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
            return other_fault(line).map(Err).into_iter().collect();
        }
        let used = puzzles.iter().map(|puzzle| puzzle.range.clone());
        let used = used.chain(solutions.iter().map(|word| word.outer.clone()));
        let used = used.chain(canonical);
        let mut label = label::without(text, used.collect());
        if puzzles.len() > 1 {
            // Each puzzle gets a copy, so a long label would take far more memory than its line.
            label = excerpt(&label);
        }
        let found = |puzzle: Puzzle| {
            Ok(Found {
                format: puzzle.format,
                position: puzzle.position?,
                label: if label.is_empty() {
                    puzzle.title
                } else {
                    label.clone()
                },
            })
        };
        puzzles.into_iter().map(found).collect()
    }

    /// The words that are meant as puzzles, and those that are full grids. The links are passed over.
    fn read_words<'a>(&mut self, line: &'a str, links: &[Link]) -> (Vec<Puzzle>, Vec<Word<'a>>) {
        let mut puzzles: Vec<Puzzle> = Vec::new();
        let mut solutions = Vec::new();
        let mut end = 0;
        for word in word::long_words(line) {
            let next_link = links.partition_point(|link| link.range.end <= word.outer.start);
            if links
                .get(next_link)
                .is_some_and(|link| link.range.start < word.outer.end)
            {
                continue;
            }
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
                    title: String::new(),
                },
                Kind::Cells => self.read_cells(line, &word),
                Kind::Packed(format, position) => {
                    let position = sudokuwiki::check_page(word.before(line)).and(position);
                    Puzzle {
                        format,
                        position,
                        range: word.with_link(line),
                        title: String::new(),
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
            let position = cells::parse_line(&line[range.clone()]);
            return Puzzle {
                format: Format::Hodoku,
                position,
                range,
                title: String::new(),
            };
        }
        let position = sudokuwiki::check_page(word.before(line))
            .and_then(|()| self.check_removals(&line[word.outer.end..]))
            .and_then(|()| cells::parse_line(word.text));
        Puzzle {
            format: Format::Line,
            position,
            range: word.with_link(line),
            title: String::new(),
        }
    }

    /// Refuses a field of removed candidates. It may be a part of the position or a step to be found in it.
    fn check_removals(&self, rest: &str) -> Result<(), Cause> {
        // The search is spared where the field has none of the characters that it needs.
        let field = word::start_of(rest.trim_start());
        if self.asked == Some(Format::Line) || !field.contains(['c', 'C', ' ']) {
            return Ok(());
        }
        tail::removals(rest).map_or(Ok(()), |removals| {
            Err(Cause::Removals(excerpt(removals.trim())))
        })
    }
}

impl Puzzle {
    fn is_long(&self) -> bool {
        self.format != Format::Line || word::is_long(self.range.len())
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

/// Puts the puzzles of the links among those of the words, in the order of the line.
fn add_links(puzzles: &mut Vec<Puzzle>, links: Vec<Link>, line: &str) {
    let Some(first_link) = links.first() else {
        return;
    };
    let first_end = puzzles
        .first()
        .map_or(usize::MAX, |puzzle| puzzle.range.end);
    let first_end = first_end.min(first_link.range.end);
    let comment = line[first_end..]
        .find(" #")
        .map_or(line.len(), |offset| first_end + offset);
    let has_puzzle = puzzles.iter().any(|puzzle| puzzle.position.is_ok());
    for Link {
        range,
        format,
        puzzle,
    } in links
    {
        // Beside a puzzle that is written out, a short link only says where it is from.
        let is_source = has_puzzle && matches!(puzzle, Err(Cause::ShortLink));
        if range.start > comment || is_source {
            continue;
        }
        let (position, title) = match puzzle {
            Ok(titled) => (Ok(titled.position), titled.title),
            Err(cause) => (Err(cause), String::new()),
        };
        puzzles.push(Puzzle {
            format,
            position,
            range,
            title,
        });
    }
    puzzles.sort_by_key(|puzzle| puzzle.range.start);
    // A link is often written twice, as its address and as its text.
    puzzles.dedup_by(|later, earlier| {
        let is_same = later.position.is_ok() && later.position == earlier.position;
        if is_same {
            earlier.range.end = later.range.end;
        }
        is_same
    });
}

/// Takes out a later field that is the canonical form of the first puzzle, and returns where it stands.
fn take_canonical_form(puzzles: &mut Vec<Puzzle>, line: &str) -> Option<Range<usize>> {
    let [first, second] = &puzzles[..] else {
        return None;
    };
    let (first, later) = (
        first.position.as_ref().ok()?,
        second.position.as_ref().ok()?,
    );
    let is_field = line[..second.range.start]
        .trim_end_matches('"')
        .ends_with([',', ';', '\t']);
    let is_list = line.trim_start().starts_with('[');
    if !is_field || is_list || first.minlex().marks() != later.marks() {
        return None;
    }
    puzzles.pop().map(|puzzle| puzzle.range)
}

/// What is wrong with a line that has no word like a puzzle, if it is meant as one all the same.
fn other_fault(line: &str) -> Option<Cause> {
    link::fault(line)
        .or_else(|| hodoku::fault(line))
        .or_else(|| word::with_separator_as_blank(line))
}

fn is_comment(line: &str) -> bool {
    line.starts_with("//") || line.starts_with('#') && !NUMBERED.is_match(line)
}
