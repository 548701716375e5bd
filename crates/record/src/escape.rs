//! Keeps users' text from acting on the terminal or editor that shows a record.
//!
//! JSON requires escapes only for the controls below U+0020. The others are escaped here in the
//! same way, which leaves the value that a parser reads unchanged.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Serializer;
use serde_json::ser::Formatter;

/// Writes a value as compact JSON, with every control character in its strings escaped.
pub(crate) fn write_escaped(out: impl Write, value: &(impl Serialize + ?Sized)) -> io::Result<()> {
    let mut serializer = Serializer::with_formatter(out, EscapeControls);
    Ok(value.serialize(&mut serializer)?)
}

/// Whether the character changes the direction of text, or separates lines or paragraphs.
pub fn is_layout_control(character: char) -> bool {
    let is_direction_mark = matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}');
    let is_embedding_or_override = matches!(character, '\u{202a}'..='\u{202e}');
    let is_isolate = matches!(character, '\u{2066}'..='\u{2069}');
    let is_separator = matches!(character, '\u{2028}' | '\u{2029}');
    is_direction_mark || is_embedding_or_override || is_isolate || is_separator
}

struct EscapeControls;

impl Formatter for EscapeControls {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        fragment: &str,
    ) -> io::Result<()> {
        let is_printable_ascii = |byte: &u8| (b' '..=b'~').contains(byte);
        // Without an early exit, this test is vectorised.
        if fragment
            .as_bytes()
            .iter()
            .fold(true, |all, it| all & is_printable_ascii(it))
        {
            return out.write_all(fragment.as_bytes());
        }
        let mut rest = fragment;
        while let Some((start, control)) = rest
            .char_indices()
            .find(|&(_, character)| needs_escape(character))
        {
            let (before, from_control) = rest.split_at(start);
            // All of these characters lie below U+10000, so none needs a surrogate pair.
            write!(out, "{before}\\u{:04x}", u32::from(control))?;
            rest = &from_control[control.len_utf8()..];
        }
        out.write_all(rest.as_bytes())
    }
}

fn needs_escape(character: char) -> bool {
    character.is_control() || is_layout_control(character)
}
