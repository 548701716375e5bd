//! Writes the rows of a CSV table, whose fields a spreadsheet takes as text.

use std::io::{self, Write};

use krakoku_render::plain;

use crate::args::ShareArgs;
use crate::batch::Answer;
use crate::outcome::{Outcome, Tally};

/// Room for most rows.
const USUAL_ROW_BYTES: usize = 256;

#[derive(Clone)]
pub(crate) struct Table {
    /// The names of the columns, unless the table goes on in a file that has them already.
    header: Option<String>,
}

impl Table {
    pub(crate) fn new<'a>(
        columns: impl IntoIterator<Item = &'a str>,
        wants_header: bool,
        share: ShareArgs,
    ) -> Self {
        let is_resumed = share.skip > 0;
        let header = Vec::from_iter(columns).join(",");
        Self {
            header: (wants_header && !is_resumed).then_some(header),
        }
    }

    pub(crate) fn write_row(
        &self,
        out: &mut Answer<'_>,
        fields: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> io::Result<()> {
        self.write_header_if_first(out)?;
        let mut row = csv::WriterBuilder::new()
            .buffer_capacity(USUAL_ROW_BYTES)
            .from_writer(Vec::new());
        row.write_record(fields.into_iter().map(|field| as_text(field.as_ref())))?;
        out.write_all(&row.into_inner().map_err(csv::IntoInnerError::into_error)?)
    }

    /// The header is part of the first answer. A run that is interrupted before that answer has
    /// written nothing, so it can be resumed with `--skip 0`.
    pub(crate) fn write_header_if_first(&self, out: &mut Answer<'_>) -> io::Result<()> {
        match &self.header {
            Some(header) if out.turn() == 0 => writeln!(out, "{header}"),
            _ => Ok(()),
        }
    }

    /// A table without rows, such as that of an empty shard, still names its columns.
    pub(crate) fn finish(&self, tally: &Tally) -> io::Result<()> {
        let is_empty = tally.answered == 0 && tally.worst != Outcome::Interrupted;
        match &self.header {
            Some(header) if is_empty => writeln!(io::stdout(), "{header}"),
            _ => Ok(()),
        }
    }
}

/// A field that no spreadsheet runs as a formula, even one that splits the row at semicolons.
fn as_text(field: &str) -> String {
    let guarded = |part: &str| {
        if part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@'])
        {
            format!("'{part}")
        } else {
            part.to_owned()
        }
    };
    plain(field)
        .to_string()
        .split(';')
        .map(guarded)
        .collect::<Vec<_>>()
        .join(";")
}
