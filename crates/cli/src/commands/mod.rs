//! One module for each command.

mod find;
mod hint;
mod printer;
mod rate;
mod solve;
mod techniques;
mod verify;

use std::io;

use krakoku_formats::Entry;
use krakoku_solver::json::{Origin, Writer};

use crate::args::{Command, InputArgs};
use crate::batch::{self, Answer};
use crate::input;
use crate::outcome::{Outcome, Tally};

pub(crate) fn run(command: &Command) -> anyhow::Result<Outcome> {
    Ok(match command {
        Command::Solve(args) => solve::run(args)?,
        Command::Hint(args) => hint::run(args)?,
        Command::Rate(args) => rate::run(args)?,
        Command::Find(args) => find::run(args)?,
        Command::Verify(args) => verify::run(args)?,
        Command::Techniques(args) => techniques::run(args)?,
    })
}

/// Answers each position of the input in a `position` span, and reports each input that is none.
fn each_position(
    input: &InputArgs,
    is_json: bool,
    answer: impl Fn(&Origin<'_>, &Entry, &mut Answer<'_>) -> io::Result<()> + Send + Sync + 'static,
) -> io::Result<Tally> {
    batch::run(input::positions(input.inputs.clone()), move |item, out| {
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
                if is_json { Writer::error(out, &origin, cause) } else { Ok(()) }
            }
        }
    })
}
