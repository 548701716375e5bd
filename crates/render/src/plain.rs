//! Keeps users' text from acting on a terminal, or breaking a figure.

use std::fmt::{self, Display, Write};

use krakoku_record::is_layout_control;

/// The text with escapes in place of control characters, of those that reorder a line, and of those
/// that XML forbids. A tab becomes a space.
///
/// ```
/// assert_eq!(krakoku_render::plain("a\u{1b}[2Jb").to_string(), r"a\u{1b}[2Jb");
/// ```
pub fn plain(text: &str) -> impl Display {
    fmt::from_fn(move |f| {
        text.chars().try_for_each(|character| match character {
            '\t' => f.write_char(' '),
            _ if needs_escape(character) => character.escape_unicode().fmt(f),
            _ => f.write_char(character),
        })
    })
}

fn needs_escape(character: char) -> bool {
    let is_forbidden_in_xml = matches!(character, '\u{fffe}' | '\u{ffff}');
    character.is_control() || is_layout_control(character) || is_forbidden_in_xml
}
