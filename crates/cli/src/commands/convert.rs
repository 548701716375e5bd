//! `krakoku convert`.

use std::io::{self, Write};

use krakoku_formats::Target;
use krakoku_grid::Position;
use krakoku_render::plain;

use super::positions::{each_position, no_record};
use crate::args::ConvertArgs;
use crate::outcome::Outcome;

/// The reader takes these for separators or a comment sign when they start a label, unless `# ` comes first.
const DROPPED_AT_START: [char; 5] = ['#', ',', ';', '|', ':'];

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
        let label = if keeps_labels { entry.label.trim() } else { "" };
        out.write_all(labelled(&entry.position, label, target).as_bytes())
    })?;
    Ok(tally.worst)
}

/// The position's lines. Its label follows a tab on a line, and stands above a grid.
fn labelled(position: &Position, label: &str, target: Target) -> String {
    let position = krakoku_formats::write(position, target);
    let label = plain(label).to_string();
    match (target.is_one_line(), label.is_empty()) {
        (true, true) => format!("{position}\n"),
        (true, false) if label.starts_with(DROPPED_AT_START) => format!("{position}\t# {label}\n"),
        (true, false) => format!("{position}\t{label}\n"),
        (false, true) => format!("{position}\n\n"),
        (false, false) => format!("# {label}\n{position}\n\n"),
    }
}
