//! Chooses the rows that make each grid.
//!
//! A row that may be something else counts only where a grid needs it. Otherwise a heading or a line of
//! numbers may stand between grids, and a spacer between bands too. If two choices are equally good and
//! give different grids, neither is taken.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::row::{Doubt, Row};
use crate::cells::{BAND, ROW};
use crate::error::Cause;

/// The rows in a band.
const BAND_ROWS: usize = 3;

/// A row, and how it stands among the others.
#[derive(Clone, Copy)]
pub(super) struct Placed<'a> {
    pub(super) row: &'a Row,
    /// The row's place in its block.
    pub(super) index: usize,
    /// How many gaps and rules come between the row before and this one.
    pub(super) gap: usize,
    pub(super) doubt: Doubt,
}

/// The indices of a grid's nine rows, or the first row of what is no grid and why.
pub(super) type Outcome = Result<Vec<usize>, (usize, Cause)>;

/// Divides all the rows into grids and faults.
pub(super) fn divide(rows: &[Placed<'_>]) -> Vec<Outcome> {
    let rows = settle_doubts(rows);
    let fault = match choose(&rows) {
        Choice::Grids(grids) => return grids.into_iter().map(Ok).collect(),
        Choice::Ambiguous => Cause::EmptyEdges("rows"),
        Choice::Impossible => wrong_count(&rows),
    };
    let groups = split_at_widest_gaps(&rows);
    if groups.len() > 1 {
        return groups.into_iter().flat_map(divide).collect();
    }
    let first = rows
        .iter()
        .find(|placed| placed.doubt == Doubt::None)
        .unwrap_or(&rows[0]);
    vec![Err((first.index, fault))]
}

/// Whether the rows are one whole grid or more, with nothing left over.
pub(super) fn is_whole(rows: &[Placed<'_>]) -> bool {
    rows.len() >= ROW
        && matches!(choose(&settle_doubts(rows)), Choice::Grids(grids) if !grids.is_empty())
}

/// Settles the doubts that the neighbouring rows can settle.
fn settle_doubts<'a>(rows: &[Placed<'a>]) -> Vec<Placed<'a>> {
    let others = rows.iter().filter(|placed| placed.doubt != Doubt::Spacer);
    let mut blanks: Vec<&str> = others.filter_map(|placed| placed.row.blank()).collect();
    blanks.sort_unstable();
    blanks.dedup();

    // A spacer is no row where the others have another blank.
    let mut settled: Vec<Placed<'_>> = Vec::new();
    let mut gap = 0;
    for placed in rows {
        gap += placed.gap;
        let has_other_blank = placed
            .row
            .blank()
            .is_some_and(|blank| !blanks.contains(&blank));
        if placed.doubt == Doubt::Spacer && has_other_blank && !blanks.is_empty() {
            gap += 1;
        } else {
            settled.push(Placed { gap, ..*placed });
            gap = 0;
        }
    }

    // Many lines of numbers that are alike are a grid that cannot be read.
    let are_alike = |a: &Placed<'_>, b: &Placed<'_>| {
        let is_odd = |placed: &Placed<'_>| matches!(placed.doubt, Doubt::Numbers | Doubt::None);
        is_odd(a) && is_odd(b) && a.row.fields.len() == b.row.fields.len()
    };
    for run in settled.chunk_by_mut(are_alike) {
        let numbers = run.iter().filter(|placed| placed.doubt == Doubt::Numbers);
        let fields: usize = numbers.clone().map(|placed| placed.row.fields.len()).sum();
        if fields >= BAND && numbers.clone().any(|placed| placed.row.has_digit()) {
            run.iter_mut().for_each(|placed| placed.doubt = Doubt::None);
        }
    }
    settled
}

enum Choice {
    Grids(Vec<Vec<usize>>),
    Ambiguous,
    Impossible,
}

/// One way to keep some of the rows so far.
#[derive(Clone, Default)]
struct Reading {
    /// Places in the slice of rows.
    kept: Vec<usize>,
    /// The doubtful rows that it keeps, and the gaps that it has inside a band.
    cost: usize,
    /// Whether another reading has the same cost and other rows.
    has_rival: bool,
}

/// How far a reading has come in its last, unfinished grid.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Progress {
    count: usize,
    /// Whether it has dropped a spacer above the second band, and above the third.
    has_spacer: [bool; 2],
}

impl Progress {
    fn is_between_bands(self) -> bool {
        self.count.is_multiple_of(BAND_ROWS)
    }

    fn after_dropping(mut self, doubt: Doubt) -> Option<Self> {
        match doubt {
            Doubt::None => return None,
            _ if self.count == 0 => {}
            Doubt::Spacer if self.is_between_bands() => {
                self.has_spacer[self.count / BAND_ROWS - 1] = true;
            }
            _ => return None,
        }
        Some(self)
    }

    /// A grid has spacers between all its bands or between none.
    fn after_keeping(self) -> Option<Self> {
        if self.count + 1 < ROW {
            return Some(Self {
                count: self.count + 1,
                ..self
            });
        }
        (self.has_spacer[0] == self.has_spacer[1]).then(Self::default)
    }
}

fn choose(rows: &[Placed<'_>]) -> Choice {
    let mut best = BTreeMap::from([(Progress::default(), Reading::default())]);
    for (place, placed) in rows.iter().enumerate() {
        let mut next = BTreeMap::new();
        for (progress, mut reading) in best {
            if let Some(progress) = progress.after_dropping(placed.doubt) {
                keep_better(next.entry(progress), reading.clone(), rows);
            }
            reading.kept.push(place);
            reading.cost += usize::from(placed.doubt != Doubt::None);
            reading.cost += usize::from(placed.gap > 0 && !progress.is_between_bands());
            if let Some(progress) = progress.after_keeping() {
                keep_better(next.entry(progress), reading, rows);
            }
        }
        best = next;
    }
    match best.remove(&Progress::default()) {
        Some(reading) if reading.has_rival => Choice::Ambiguous,
        Some(reading) if has_likely_gaps(&reading.kept, rows) => {
            let indices = |grid: &[usize]| grid.iter().map(|&place| rows[place].index).collect();
            Choice::Grids(reading.kept.chunks(ROW).map(indices).collect())
        }
        _ => Choice::Impossible,
    }
}

fn keep_better(entry: Entry<'_, Progress, Reading>, reading: Reading, rows: &[Placed<'_>]) {
    let best = match entry {
        Entry::Vacant(entry) => {
            entry.insert(reading);
            return;
        }
        Entry::Occupied(entry) => entry.into_mut(),
    };
    if reading.cost < best.cost {
        *best = reading;
    } else if reading.cost == best.cost {
        // All spacers give the same empty row.
        let row = |&place: &usize| Some(place).filter(|&place| rows[place].doubt != Doubt::Spacer);
        best.has_rival |=
            reading.has_rival || !best.kept.iter().map(row).eq(reading.kept.iter().map(row));
    }
}

/// Whether the gaps agree with this choice of rows. It keeps a grid that lacks a row from taking one from its
/// neighbour.
fn has_likely_gaps(kept: &[usize], rows: &[Placed<'_>]) -> bool {
    // A row that was dropped widens the gap that it stands in.
    let gap_before = |index: usize| {
        if index == 0 || index == kept.len() {
            return usize::MAX;
        }
        let between = &rows[kept[index - 1] + 1..=kept[index]];
        between.iter().map(|placed| placed.gap + 1).sum::<usize>() - 1
    };
    let has_no_doubt = kept
        .iter()
        .all(|&place| rows[place].doubt != Doubt::Heading);
    let is_alone = kept.len() == ROW && has_no_doubt;
    (0..kept.len()).step_by(ROW).all(|first| {
        let around = gap_before(first).min(gap_before(first + ROW));
        let is_set_apart = (1..ROW).all(|row| gap_before(first + row) <= around);
        // Gaps stand between all the rows of a band or none, but one grid alone may have a stray gap.
        let inside_bands = (1..ROW).filter(|row| row % BAND_ROWS != 0);
        let mut has_gap = inside_bands.map(|row| gap_before(first + row) > 0);
        let is_regular = has_gap
            .next()
            .is_some_and(|first| has_gap.all(|other| other == first));
        is_set_apart && (is_regular || is_alone)
    })
}

/// Splits the rows at their widest gaps, and joins the pieces again as far as they fit in a grid.
fn split_at_widest_gaps<'r, 'a>(rows: &'r [Placed<'a>]) -> Vec<&'r [Placed<'a>]> {
    let widest = rows
        .iter()
        .skip(1)
        .map(|placed| placed.gap)
        .max()
        .unwrap_or(0);
    let pieces: Vec<&[Placed<'_>]> = rows.chunk_by(|_, next| next.gap < widest).collect();
    // Among single rows or single bands, there is no telling which grid is the short one.
    let size = row_count(pieces[0]);
    let are_alike = pieces.iter().all(|piece| row_count(piece) == size);
    if widest == 0 || are_alike && matches!(size, 1 | BAND_ROWS) {
        return vec![rows];
    }
    let mut groups = Vec::new();
    let mut start = 0;
    let mut end = 0;
    for piece in pieces {
        if end > start && row_count(&rows[start..end + piece.len()]) > ROW {
            groups.push(&rows[start..end]);
            start = end;
        }
        end += piece.len();
    }
    groups.push(&rows[start..]);
    groups
}

fn row_count(rows: &[Placed<'_>]) -> usize {
    rows.iter()
        .filter(|placed| matches!(placed.doubt, Doubt::None | Doubt::Spacer))
        .count()
}

fn wrong_count(rows: &[Placed<'_>]) -> Cause {
    match rows {
        // One run of cells is a puzzle on one line that was cut short.
        [only] if only.row.fields.len() != ROW => {
            krakoku_grid::ParseError::CellCount(only.row.fields.len()).into()
        }
        // Nine rows are no grid only if a line that is none stands among them.
        _ if row_count(rows) == ROW => Cause::RowCount(rows.len()),
        _ => Cause::RowCount(row_count(rows)),
    }
}
