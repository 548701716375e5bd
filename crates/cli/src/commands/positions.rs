//! The loop over positions that most commands share.

use std::io;

use krakoku_formats::Entry;
use krakoku_record::{Failure, Origin, write_line};

use crate::args::InputArgs;
use crate::batch::{self, Answer};
use crate::input::Sources;
use crate::outcome::{Outcome, Tally};

/// Writes nothing for an input that could not be read.
pub(super) fn no_record(_: &mut Answer<'_>, _: &Origin, _: &str) -> io::Result<()> {
    Ok(())
}

/// Writes the JSON record of an input that could not be read.
pub(super) fn json_record(out: &mut Answer<'_>, origin: &Origin, cause: &str) -> io::Result<()> {
    write_line(out, &Failure::new(origin.clone(), cause.to_owned()))
}

/// Answers each position of the input in a `position` span, and reports each input that is none.
/// `error_record` writes what stands in the output for such an input.
pub(super) fn each_position(
    input: &InputArgs,
    error_record: impl Fn(&mut Answer<'_>, &Origin, &str) -> io::Result<()> + Send + Sync + 'static,
    answer: impl Fn(&Origin, &Entry, &mut Answer<'_>) -> io::Result<()> + Send + Sync + 'static,
) -> io::Result<Tally> {
    let sources = Sources::new(&input.inputs);
    let extent = sources.extent();
    let reading = input.reading;
    batch::run(
        sources.positions(input.read_options()),
        extent,
        input.share,
        move |mut item, out| {
            let mut origin = Origin {
                source: item.source.to_string(),
                line: item.line,
                label: String::new(),
            };
            match &mut item.content {
                Ok(entry) => {
                    entry.position = reading.position(entry.position);
                    origin.label = std::mem::take(&mut entry.label);
                    tracing::info_span!(parent: None, "position", line = item.line)
                        .in_scope(|| answer(&origin, entry, out))
                }
                Err(cause) => {
                    let cause = std::mem::take(cause);
                    out.complain(&format!("{}: {cause}", item.place()));
                    out.tally().note(Outcome::BadInput);
                    error_record(out, &origin, &cause)
                }
            }
        },
    )
}
