//! Reads the rows of a table, one puzzle from each.

use std::mem;

use super::{Entries, read_field, unlabelled};
use crate::cleanup::CleanLine;
use crate::entry::Entry;
use crate::error::Cause;
use crate::fields;
use crate::format::Format;
use crate::line::{self, Found};
use crate::table::Table;
use crate::tail;
use crate::text::Line;

/// The most lines over which the quoted fields of a table's row may run. Two framed grids fit in them.
const MAX_LINES_IN_ROW: usize = 32;

impl Entries<'_> {
    /// Reads a line as a row of a table, and says whether it is one.
    pub(super) fn take_row(&mut self, line: &Line) -> bool {
        let table = self.table.take();
        let is_row = table
            .as_ref()
            .is_some_and(|table| self.take_row_of(table, line));
        self.table = table;
        is_row || Table::of_own_row(line.text()).is_some_and(|table| self.take_row_of(&table, line))
    }

    fn take_row_of(&mut self, table: &Table, first: &Line) -> bool {
        let further = self.further_lines_of_row(table, first);
        let mut line = first.clone();
        line.written
            .extend(further.iter().map(|line| line.written.as_str()));
        let row = fields::split(line.text(), table.delimiter);
        let found = self.read_row(table, &row);
        if found.is_empty() {
            self.put_back(further);
            return false;
        }
        self.grid_reader.finish(&mut self.ready);
        let is_whole_row = found.len() == 1;
        self.push_all(line, found);
        if is_whole_row && let Some(Ok(entry)) = self.ready.back_mut() {
            entry.header.clone_from(&table.header);
        }
        true
    }

    /// The lines that complete a row with line ends in its quoted fields. A stray quote takes none.
    fn further_lines_of_row(&mut self, table: &Table, first: &Line) -> Vec<Line> {
        let is_open = |text: &str| text.matches('"').count() % 2 == 1;
        let mut further = Vec::new();
        if !is_open(&first.written) {
            return further;
        }
        let mut text = first.written.clone();
        while is_open(&text) && further.len() < MAX_LINES_IN_ROW {
            // A fault is left for its turn.
            if self.lines.look_ahead(1).next().is_none() {
                break;
            }
            if let Some(Ok(line)) = self.lines.next_line() {
                text += &line.written;
                further.push(line);
            }
        }
        let is_row =
            |line: &Line| fields::split(line.text(), table.delimiter).len() == table.width();
        let hides_row = table.width() > 1 && is_row(first) && further.iter().any(is_row);
        let width = fields::split(&text, table.delimiter).len();
        if is_open(&text) || hides_row || width != table.width() {
            self.put_back(mem::take(&mut further));
        }
        further
    }

    fn put_back(&mut self, lines: Vec<Line>) {
        for line in lines.into_iter().rev() {
            self.lines.put_back(line);
        }
    }

    /// The puzzle or the fault of a row. There is neither if the fields are no row of this table.
    fn read_row(&mut self, table: &Table, row: &[String]) -> Vec<Result<Found, Cause>> {
        if !table.fits(row) {
            return Vec::new();
        }
        let mut fields = table
            .puzzle_fields(row)
            .map(|field| self.read_puzzle_field(field));
        let Some(mut found) = fields.find(|found| !found.is_empty()) else {
            return table.fault(row).map(Err).into_iter().collect();
        };
        if let Err(cause) = table.check_variant(row) {
            return vec![Err(cause)];
        }
        if let Some(label) = table.label(row) {
            for found in found.iter_mut().flatten() {
                // Data sets for machine learning call the solution a label.
                if !tail::is_solution(&label, &found.position) {
                    found.label.clone_from(&label);
                }
            }
        }
        found
    }

    fn read_puzzle_field(&mut self, field: &str) -> Vec<Result<Found, Cause>> {
        if let Some((format, position)) = line::read_bare(field) {
            return vec![Ok(unlabelled(format, position))];
        }
        if field.contains(['\n', '\r']) {
            let as_found = |entry: Entry| unlabelled(Format::Grid, entry.position);
            return Vec::from_iter(read_field(field).map(|entry| entry.map(as_found)));
        }
        match self.line_reader.read_labelled(field) {
            Some(found) => vec![Ok(found)],
            None => self.line_reader.read(&CleanLine::new(field)),
        }
    }
}
