//! Keeps users' text from acting on a terminal, or breaking a figure.

use std::fmt::{self, Display, Write};

use krakoku_solver::json::is_layout_control;

/// The text with its control characters, and those that reorder a line or that XML forbids, as escapes.
///
/// ```
/// assert_eq!(krakoku_render::plain("a\u{1b}[2Jb").to_string(), r"a\u{1b}[2Jb");
/// ```
pub fn plain(text: &str) -> impl Display {
    fmt::from_fn(move |f| {
        text.chars().try_for_each(|character| match character {
            '\t' => f.write_char(' '),
            '\u{fffe}' | '\u{ffff}' => character.escape_unicode().fmt(f),
            _ if character.is_control() || is_layout_control(character) => {
                character.escape_unicode().fmt(f)
            }
            _ => f.write_char(character),
        })
    })
}
