//! `krakoku convert`.

use std::io::{self, Write};

use krakoku_formats::{Target, with_label, write};
use krakoku_render::plain;

use super::positions::{each_position, no_record};
use crate::args::ConvertArgs;
use crate::outcome::Outcome;

pub(super) fn run(args: &ConvertArgs) -> io::Result<Outcome> {
    let asked = args.to;
    let target = asked.unwrap_or(Target::Line);
    let keeps_labels = args.labels || (target.has_room_for_label() && !args.no_labels);
    let tally = each_position(&args.input, no_record, move |origin, entry, out| {
        if let Some(Err(loss)) = asked.map(|target| target.check(&entry.position)) {
            out.complain(&format!(
                "{}:{}: {loss}, and --ignore-notes drops them",
                origin.source, origin.line
            ));
            out.tally().note(Outcome::BadInput);
            return Ok(());
        }
        let written = write(&entry.position, target);
        let label = plain(if keeps_labels { &origin.label } else { "" });
        out.write_all(with_label(&written, &label.to_string()).as_bytes())
    })?;
    Ok(tally.worst)
}
