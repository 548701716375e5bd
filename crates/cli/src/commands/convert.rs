//! `krakoku convert`.

use std::io::{self, Write};

use krakoku_render::plain;

use super::positions::{each_position, no_record};
use crate::args::ConvertArgs;
use crate::outcome::Outcome;

/// The reader takes these for separators or a comment sign when they start a label, unless `# ` comes first.
const DROPPED_AT_START: [char; 5] = ['#', ',', ';', '|', ':'];

pub(super) fn run(args: &ConvertArgs) -> io::Result<Outcome> {
    let target = args.to;
    let keeps_labels = args.labels;
    let gap = if target.is_one_line() { "" } else { "\n" };
    let tally = each_position(&args.input, no_record, move |_, entry, out| {
        let position = krakoku_formats::write(&entry.position, target);
        let label = entry.label.trim();
        if !keeps_labels || label.is_empty() {
            writeln!(out, "{position}{gap}")
        } else if target.is_one_line() {
            let comment_sign = if label.starts_with(DROPPED_AT_START) {
                "# "
            } else {
                ""
            };
            writeln!(out, "{position}\t{comment_sign}{}", plain(label))
        } else {
            writeln!(out, "# {}\n{position}{gap}", plain(label))
        }
    })?;
    Ok(tally.worst)
}
