//! `krakoku convert`.

use std::io::{self, Write};

use super::each_position;
use crate::args::ConvertArgs;
use crate::outcome::Outcome;

pub(super) fn run(args: &ConvertArgs) -> io::Result<Outcome> {
    let target = args.to;
    let gap = if target.is_one_line() { "" } else { "\n" };
    let tally = each_position(&args.input, super::no_record, move |_, entry, out| {
        writeln!(out, "{}{gap}", krakoku_formats::write(&entry.position, target))
    })?;
    Ok(tally.worst)
}
