//! Gathers rows, and decides which of them make a grid.

use std::mem;

use crate::cells::{Cells, Content};
use crate::error::{Cause, MAX_LINE, ReadError};
use crate::row::Row;
use crate::source::Line;

/// The rows of a grid that is being read.
#[derive(Default)]
pub(crate) struct Block {
    rows: Vec<Kept>,
    /// The rules and gaps since the last row.
    between: Option<Line>,
    has_gap: bool,
}

struct Kept {
    row: Row,
    number: u64,
    /// Its text, from the rules before it on.
    source: Line,
    is_after_gap: bool,
}

/// Nine good rows.
pub(crate) struct Grid {
    pub(crate) cells: Cells,
    pub(crate) source: Line,
    pub(crate) is_compact: bool,
}

impl Block {
    pub(crate) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// How many rows it has that can be nothing else.
    pub(crate) fn sure_count(&self) -> usize {
        self.sure().count()
    }

    /// Whether it has nine rows, counting those that may be rules if they are needed.
    pub(crate) fn is_complete(&self) -> bool {
        self.sure_count() == 9 || self.chosen().is_some()
    }

    /// Whether it has so many rows that no further one could make it a grid.
    pub(crate) fn is_overfull(&self) -> bool {
        self.rows.len() > 24
    }

    /// Whether all it has is one line that is more likely a title, such as a date or the columns' numbers.
    pub(crate) fn is_title(&self) -> bool {
        matches!(&self.rows[..], [kept] if kept.may_be_title())
    }

    pub(crate) fn push(&mut self, row: Row, line: Line) {
        let number = line.number;
        let mut source = self.between.take().unwrap_or(Line { number, bytes: Vec::new() });
        source.bytes.extend(line.bytes);
        self.rows.push(Kept { row, number, source, is_after_gap: mem::take(&mut self.has_gap) });
    }

    /// Notes a line that is no row.
    pub(crate) fn pass(&mut self, line: Line, is_gap: bool) {
        // Two rules in a row are the bottom of one grid and the top of another.
        self.has_gap |= is_gap || self.between.is_some();
        match &mut self.between {
            _ if is_gap && self.rows.is_empty() => self.between = None,
            Some(between) if between.bytes.len() < MAX_LINE => between.bytes.extend(line.bytes),
            Some(_) => {}
            None => self.between = Some(line),
        }
    }

    /// Makes room for a tenth row, and returns what came before the grid that this row belongs to.
    pub(crate) fn split_before(&mut self, next: &Row) -> Self {
        let is_open = |row: &Row| row.cells.iter().flatten().any(|cell| cell.single().is_none());
        let first = &self.rows[0];
        let is_heading = first.row.cells.is_err() || !next.is_counting() && self.sure().any(is_open);
        let gap = self.rows.iter().rposition(|kept| kept.is_after_gap).filter(|&gap| gap > 0);
        let count = match gap {
            _ if self.has_gap => self.rows.len(),
            _ if first.may_be_title() && is_heading => 1,
            Some(gap) => gap,
            None => self.rows.len(),
        };
        Self { rows: self.rows.drain(..count).collect(), ..Self::default() }
    }

    /// The grid or its fault; `None` if the lines were no grid at all. Among one-line puzzles, a stray run of
    /// cells is one of those cut short.
    pub(crate) fn finish(self, is_among_lines: bool) -> Option<Result<Grid, ReadError>> {
        let first = self.rows.iter().find(|kept| !kept.row.is_doubtful)?;
        let count = self.sure_count();
        if count < 3 && self.sure().all(|row| row.cells.is_err() || row.is_counting() && count == 1) {
            let text = first.source.text();
            let text = text.trim();
            let is_date = text.len() == 10 && text.matches(['-', '.']).count() == 2;
            let is_cut = is_among_lines && !is_date && text.chars().all(crate::cells::is_cell);
            let cause = Cause::Line(krakoku_grid::ParseError::CellCount(text.len()));
            return is_cut.then(|| Err(cause.at(first.number)));
        }
        let chosen = self.chosen();
        let rows =
            chosen.clone().unwrap_or_else(|| self.rows.iter().filter(|kept| !kept.row.is_doubtful).collect());
        let mut cells = Vec::with_capacity(81);
        for (kept, index) in rows.iter().zip(1..) {
            match kept.row.cells.clone() {
                Ok(row) => cells.extend(row),
                Err(cause) if kept.number == index as u64 => return Some(Err(cause.at(kept.number))),
                Err(cause) => return Some(Err(Cause::InRow(index, Box::new(cause)).at(kept.number))),
            }
        }
        let (Some(_), Ok(cells)) = (chosen, <[Content; 81]>::try_from(cells)) else {
            let count = if self.may_use_doubtful() { self.rows.len() } else { count };
            return Some(Err(Cause::RowCount(count).at(first.number)));
        };
        let is_compact = first.row.is_compact;
        let number = self.rows[0].source.number;
        let lines =
            self.rows.into_iter().map(|kept| kept.source).chain(self.between.filter(|_| !self.has_gap));
        let source = Line { number, bytes: lines.flat_map(|line| line.bytes).collect() };
        Some(Ok(Grid { cells, source, is_compact }))
    }

    fn sure(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().map(|kept| &kept.row).filter(|row| !row.is_doubtful)
    }

    /// Whether the doubtful rows have the same blank as the others.
    fn may_use_doubtful(&self) -> bool {
        let mut blanks = self.rows.iter().filter_map(|kept| kept.row.blank);
        blanks.next().is_none_or(|first| blanks.all(|blank| blank == first))
    }

    /// The nine rows, if there is one way to choose them.
    fn chosen(&self) -> Option<Vec<&Kept>> {
        let is_sure = |kept: &Kept| !kept.row.is_doubtful;
        let all = &self.rows[..];
        let inner = &all[all.iter().position(is_sure)?..=all.iter().rposition(is_sure)?];
        let sure: Vec<&Kept> = inner.iter().filter(|kept| is_sure(kept)).collect();
        if !self.may_use_doubtful() {
            return (sure.len() == 9).then_some(sure);
        }
        if sure.len() == 9 {
            // What was left out must have stood between the bands.
            let is_in_bands = inner.split(|kept| !is_sure(kept)).all(|run| run.len() % 3 == 0);
            return is_in_bands.then_some(sure);
        }
        [(all, &[0, 4, 8, 12][..]), (all, &[3, 7]), (all, &[]), (inner, &[])].into_iter().find_map(
            |(rows, rules)| {
                let fits = rows.len() == 9 + rules.len() && rules.iter().all(|&rule| !is_sure(&rows[rule]));
                fits.then(|| {
                    (0..rows.len()).filter(|index| !rules.contains(index)).map(|index| &rows[index]).collect()
                })
            },
        )
    }

    /// Whether the rows from the first sure one to the last are nine, with no room for rules among them.
    pub(crate) fn ends_with_ninth_row(&self) -> bool {
        let rows: Vec<bool> =
            self.rows.iter().map(|kept| kept.row.is_doubtful).skip_while(|&is| is).collect();
        self.sure_count() == 9
            || rows.len() == 9 && !rows[8] && !(rows[3] && rows[7]) && self.may_use_doubtful()
    }
}

impl Kept {
    fn may_be_title(&self) -> bool {
        self.source.number == self.number && (self.row.cells.is_err() || self.row.is_counting())
    }
}
