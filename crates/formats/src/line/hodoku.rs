//! Finds the extent of HoDoKu's library line, `:0000:x:GRID:DELETED:::`, and of its short form,
//! `GRID:DELETED`.

use std::ops::Range;

use krakoku_grid::{Candidate, CellSet, Position, Solutions};

use crate::cells;
use crate::error::Cause;
use crate::format::Format;

/// A deleted candidate is its digit, row and column.
const TRIPLE: usize = 3;
/// A longer word is a field of its own, such as a solution, and no mistyped triple.
const MAX_MISTYPED: usize = 20;
/// The colons of the long form that come after its grid.
const COLONS_AFTER_GRID: usize = 4;
/// The characters that end a field which holds a library line.
const FIELD_ENDS: [char; 6] = ['\t', ',', ';', '#', '"', '`'];

/// Tells `GRID:COUNT`, which has a number of solutions, from a short form with one deleted candidate.
pub(super) struct Counts<'a> {
    pub(super) asked: Option<Format>,
    /// Whether an earlier line had a number that could only be a count.
    pub(super) have_been_seen: &'a mut bool,
}

/// Where the library line stands whose grid is at `grid`.
pub(super) fn library_line(
    line: &str,
    grid: Range<usize>,
    counts: Counts<'_>,
) -> Option<Range<usize>> {
    if !line[grid.end..].starts_with(':') && !line[..grid.start].ends_with(':') {
        return None;
    }
    let after = line[grid.end..].split(FIELD_ENDS).next()?;
    let before = line[..grid.start]
        .rsplit(|c| c == ' ' || FIELD_ENDS.contains(&c))
        .next()?;
    if before.len() > 1 && before.starts_with(':') && before.ends_with(':') {
        // After the last colon comes one word, and then a comment.
        let last_colon = after
            .match_indices(':')
            .nth(COLONS_AFTER_GRID - 1)
            .map(|(offset, _)| offset);
        let length =
            last_colon.and_then(|colon| after[colon..].find(' ').map(|space| colon + space));
        return Some(grid.start - before.len()..grid.end + length.unwrap_or(after.len()));
    }
    let deleted = deleted_list(after.strip_prefix(':')?);
    if counts.reads_as_count(&line[grid.clone()], deleted.trim()) {
        return None;
    }
    Some(grid.start..grid.end + ":".len() + deleted.len())
}

/// The numbers at the start of a field. A mistyped triple is among them, so that it is reported.
fn deleted_list(text: &str) -> &str {
    let field = text.split(':').next().unwrap_or_default();
    let is_listed = |word: &&str| {
        word.len() < MAX_MISTYPED && word.starts_with(|c: char| c.is_ascii_digit() || c == ' ')
    };
    &field[..field
        .split_inclusive(' ')
        .take_while(is_listed)
        .map(str::len)
        .sum()]
}

/// What is wrong with a line that starts like a library line.
pub(super) fn fault(line: &str) -> Option<Cause> {
    let is_library_line = matches!(line.trim().as_bytes(), [b':', b'0'..=b'9', b'0'..=b'9', ..]);
    is_library_line
        .then(|| line.parse::<Position>().err())
        .flatten()
        .map(Cause::Line)
}

impl Counts<'_> {
    fn reads_as_count(self, grid: &str, number: &str) -> bool {
        let Ok(count) = number.parse::<u64>() else {
            return false;
        };
        match self.asked {
            Some(Format::Hodoku) => return false,
            Some(Format::Line) => return true,
            _ => {}
        }
        if number.len() != TRIPLE || number.parse::<Candidate>().is_err() {
            *self.have_been_seen = true;
        }
        let Ok(puzzle) = cells::parse_line(grid) else {
            return *self.have_been_seen;
        };
        *self.have_been_seen
            || !number
                .parse()
                .is_ok_and(|candidate| may_be_deleted(candidate, puzzle))
            || count_solutions(&puzzle, count + 1) == count
    }
}

/// Whether a solver may have deleted the candidate: the puzzle has it, and keeps a solution without it.
fn may_be_deleted(candidate: Candidate, mut puzzle: Position) -> bool {
    let is_live = puzzle.live().contains(candidate);
    puzzle.eliminate(candidate);
    is_live && !matches!(puzzle.solutions(), Solutions::None)
}

/// The number of solutions, or `limit` if there are more.
fn count_solutions(position: &Position, limit: u64) -> u64 {
    match position.solutions() {
        Solutions::None => return 0,
        Solutions::One(_) => return 1,
        _ => {}
    }
    let open = (!position.filled())
        .iter()
        .min_by_key(|&cell| position.digits(cell).len());
    let mut count = 0;
    for candidate in open
        .map(|cell| position.marks_in(CellSet::of(cell)))
        .unwrap_or_default()
    {
        if count < limit {
            let mut next = *position;
            next.place(candidate);
            count += count_solutions(&next, limit - count);
        }
    }
    count
}
