//! Writes the rows of a CSV table, whose fields a spreadsheet takes as text.

use std::io::{self, Write};
use std::sync::Arc;

use krakoku_render::plain;

use crate::args::ShareArgs;
use crate::batch::{Answer, Heading};
use crate::message::print;
use crate::outcome::Tally;

/// Room for most rows.
const USUAL_ROW_BYTES: usize = 256;

#[derive(Clone)]
pub(crate) struct Table {
    /// The names of the columns. It is empty if the table goes on in a file that has them already.
    header: Arc<str>,
    heading: Heading,
}

impl Table {
    pub(crate) fn new<'a>(
        columns: impl IntoIterator<Item = &'a str>,
        wants_header: bool,
        share: ShareArgs,
    ) -> Self {
        let is_resumed = share.skip.puzzles > 0;
        let header =
            (wants_header && !is_resumed).then(|| Vec::from_iter(columns).join(",") + "\n");
        Self {
            header: header.unwrap_or_default().into(),
            heading: Heading::default(),
        }
    }

    pub(crate) fn write_row(
        &self,
        out: &mut Answer<'_>,
        fields: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> io::Result<()> {
        self.heading.write(out, &self.header);
        let mut row = csv::WriterBuilder::new()
            .buffer_capacity(USUAL_ROW_BYTES)
            .from_writer(Vec::new());
        row.write_record(fields.into_iter().map(|field| as_text(field.as_ref())))?;
        out.write_all(&row.into_inner().map_err(csv::IntoInnerError::into_error)?)
    }

    /// A table without rows, such as that of an empty shard, still names its columns.
    pub(crate) fn finish(&self, tally: &Tally) -> io::Result<()> {
        let is_left_to_resumed_run = tally.is_interrupted && tally.answered == 0;
        if self.heading.has_been_written() || is_left_to_resumed_run {
            return Ok(());
        }
        print(&*self.header)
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
