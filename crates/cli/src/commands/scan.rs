//! `krakoku scan`.

use std::io::{self, IsTerminal, Write};

use krakoku_render::plain;

use super::positions::{each_position, no_record};
use crate::args::ScanArgs;
use crate::batch::Heading;
use crate::message::print;
use crate::outcome::Outcome;

pub(super) fn run(args: &ScanArgs) -> anyhow::Result<Outcome> {
    let filter = args.request.filter()?;
    let only_counts = args.count;
    let wants_failures = args.invert_match;
    let is_resumed = args.input.share.skip.puzzles > 0;
    let is_on_terminal = io::stdout().is_terminal();
    let heading = Heading::default();
    let tally = each_position(&args.input, no_record, move |origin, entry, out| {
        if let Some(header) = entry.header.as_ref().filter(|_| !only_counts) {
            let header = lines(header, is_on_terminal).into();
            if is_resumed && out.turn() == 0 {
                heading.assume_written(out, header);
            } else {
                heading.write(out, &header);
            }
        }
        match filter.passes(&entry.position) {
            Ok(passes) if passes == wants_failures => {}
            Ok(_) if only_counts => out.tally().hits += 1,
            Ok(_) => {
                out.tally().hits += 1;
                let text = String::from_utf8_lossy(&entry.text);
                out.write_all(lines(&text, is_on_terminal).as_bytes())?;
            }
            Err(timed_out) => {
                out.complain(&format!("{}:{}: {timed_out}", origin.source, origin.line));
                out.tally().note(Outcome::TimedOut);
            }
        }
        Ok(())
    })?;
    if only_counts {
        print(format!("{}\n", tally.hits))?;
    }
    Ok(tally.search_outcome())
}

/// The text as whole lines. For a terminal its control characters are escaped, all but the tabs and
/// the line ends.
fn lines(text: &str, is_on_terminal: bool) -> String {
    if is_on_terminal {
        let harmless = |field| plain(field).to_string();
        let line = |line| Vec::from_iter(str::split(line, '\t').map(harmless)).join("\t") + "\n";
        text.lines().map(line).collect()
    } else if text.ends_with('\n') {
        text.to_owned()
    } else {
        format!("{text}\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_escape_sequence_reaches_a_file_and_never_a_terminal() {
        let text = "puzzle\t\u{1b}[2J\r\n";
        assert_eq!(lines(text, false), text);
        assert_eq!(lines(text, true), "puzzle\t\\u{1b}[2J\n");
    }
}
