//! What a line holds besides its puzzles and solutions.

use std::ops::Range;

use crate::cleanup::CleanLine;
use crate::fields;

/// The line as it was written, without the `used` parts of its plain spelling. What is left is joined by
/// the line's own delimiter.
pub(super) fn without(text: &CleanLine<'_>, mut used: Vec<Range<usize>>) -> String {
    let line = text.plain();
    let delimiter = used
        .first()
        .and_then(|puzzle| delimiter_beside(line, puzzle));
    used.sort_by_key(|range| range.start);
    let mut rest = Vec::new();
    let mut end = 0;
    for range in used {
        rest.push(end..range.start.max(end));
        end = range.end.max(end);
    }
    rest.push(end..line.len());

    let mut fields = Vec::new();
    for (range, mut part) in rest.iter().zip(text.written_parts(&rest)) {
        // Quotes and brackets that enclose a puzzle belong to it.
        if range.start > 0 {
            part = part.trim_start_matches(['"', '\'', '`', ')', ']', '>']);
        }
        if range.end < line.len() {
            part = part.trim_end_matches(['"', '\'', '`', '(', '[', '<', '=']);
        }
        let part = part.trim_matches(|c: char| c.is_whitespace() || ",;|:".contains(c));
        let part = part.strip_prefix('#').unwrap_or(part).trim_start();
        match delimiter {
            // A list's bullet and a sentence's last mark are no label.
            _ if matches!(part, "" | "-" | "*" | "." | "**") => {}
            Some(delimiter) if part.contains('"') && delimiter != b'\t' => {
                fields.extend(fields::split(part, delimiter));
            }
            _ => fields.push(part.to_owned()),
        }
    }
    fields.join(&char::from(delimiter.unwrap_or(b' ')).to_string())
}

fn delimiter_beside(line: &str, puzzle: &Range<usize>) -> Option<u8> {
    let after = line[puzzle.end..].trim_start_matches('"').bytes().next();
    let before = line[..puzzle.start]
        .trim_end_matches('"')
        .bytes()
        .next_back();
    after.or(before).filter(|byte| b",;\t".contains(byte))
}
