//! The loop over positions that most commands share.

use std::io;

use krakoku_explain::json::{Origin, Writer};
use krakoku_formats::Entry;

use crate::args::InputArgs;
use crate::batch::{self, Answer};
use crate::input::Sources;
use crate::outcome::{Outcome, Tally};

/// Writes nothing for an input that could not be read.
pub(super) fn no_record(_: &mut Answer<'_>, _: &Origin<'_>, _: &str) -> io::Result<()> {
    Ok(())
}

/// Writes the JSON record of an input that could not be read.
pub(super) fn json_record(
    out: &mut Answer<'_>,
    origin: &Origin<'_>,
    cause: &str,
) -> io::Result<()> {
    Writer::error(out, origin, cause)
}

/// Answers each position of the input in a `position` span, and reports each input that is none.
/// `error_record` writes what stands in the output for such an input.
pub(super) fn each_position(
    input: &InputArgs,
    error_record: impl Fn(&mut Answer<'_>, &Origin<'_>, &str) -> io::Result<()> + Send + Sync + 'static,
    answer: impl Fn(&Origin<'_>, &Entry, &mut Answer<'_>) -> io::Result<()> + Send + Sync + 'static,
) -> io::Result<Tally> {
    let sources = Sources::new(&input.inputs);
    let extent = sources.extent();
    let ignores_notes = input.ignore_notes;
    batch::run(
        sources.positions(input.read_options()),
        extent,
        input.share,
        move |mut item, out| {
            if ignores_notes && let Ok(entry) = &mut item.content {
                entry.position = entry.position.keeping(entry.position.filled());
            }
            let mut origin = Origin::new(&item.source, item.line);
            match &item.content {
                Ok(entry) => {
                    origin.label = &entry.label;
                    tracing::info_span!(parent: None, "position", line = item.line)
                        .in_scope(|| answer(&origin, entry, out))
                }
                Err(cause) => {
                    out.complain(&format!("{}: {cause}", item.place()));
                    out.tally().note(Outcome::BadInput);
                    error_record(out, &origin, cause)
                }
            }
        },
    )
}
