//! One module for each command.

mod check;
mod convert;
mod find;
mod generate;
mod hint;
mod rate;
mod reference;
mod scan;
mod solve;
mod steps;
mod techniques;
mod verify;
mod why;

use std::io;

use krakoku_formats::Entry;
use krakoku_solver::json::{Origin, Writer};

use crate::args::{Command, InputArgs};
use crate::batch::{self, Answer};
use crate::input::Sources;
use crate::outcome::{Outcome, Tally};

pub(crate) fn run(command: &Command) -> anyhow::Result<Outcome> {
    Ok(match command {
        Command::Solve(args) => solve::run(args)?,
        Command::Hint(args) => hint::run(args)?,
        Command::Rate(args) => rate::run(args)?,
        Command::Scan(args) => scan::run(args)?,
        Command::Generate(args) => generate::run(args)?,
        Command::Convert(args) => convert::run(args)?,
        Command::Find(args) => find::run(args)?,
        Command::Why(args) => why::run(args)?,
        Command::Check(args) => check::run(args)?,
        Command::Verify(args) => verify::run(args)?,
        Command::Techniques(args) => techniques::run(args)?,
        Command::Schema => reference::schema()?,
        Command::Completions { shell } => reference::completions(*shell)?,
        Command::Manual => reference::manual()?,
    })
}

fn no_record(_: &mut Answer<'_>, _: &Origin<'_>, _: &str) -> io::Result<()> {
    Ok(())
}

fn json_record(out: &mut Answer<'_>, origin: &Origin<'_>, cause: &str) -> io::Result<()> {
    Writer::error(out, origin, cause)
}

/// Answers each position of the input in a `position` span, and reports each input that is none.
/// `error_record` writes what stands in the output for such an input.
fn each_position(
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
