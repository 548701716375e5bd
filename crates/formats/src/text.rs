//! Undoes what forums, terminals and word processors do to a line.

use std::borrow::Cow;
use std::ops::Range;

const TAGS: [&str; 13] =
    ["code", "pre", "tt", "quote", "b", "i", "u", "br", "p", "color", "size", "font", "url"];

/// A line without markup, in two spellings that match character for character.
pub(crate) struct Text<'a> {
    written: Cow<'a, str>,
    /// With ASCII for wide digits, odd spaces and box drawing, unless the line is ASCII already.
    plain: Option<String>,
}

impl<'a> Text<'a> {
    pub(crate) fn new(line: &'a str) -> Self {
        let line = line.trim_start_matches("> ");
        let is_clean =
            line.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t') && !b"[<&".contains(&byte));
        let written = if is_clean { Cow::Borrowed(line) } else { Cow::Owned(without_markup(line)) };
        let plain = (!written.is_ascii()).then(|| written.chars().map(plain).collect());
        Self { written, plain }
    }

    pub(crate) fn plain(&self) -> &str {
        self.plain.as_deref().unwrap_or(&self.written)
    }

    /// How a part of the plain spelling was written.
    pub(crate) fn written(&self, range: Range<usize>) -> &str {
        let Some(plain) = &self.plain else { return &self.written[range] };
        let [start, end] = [range.start, range.end].map(|offset| {
            let count = plain[..offset].chars().count();
            self.written.char_indices().nth(count).map_or(self.written.len(), |(offset, _)| offset)
        });
        &self.written[start..end]
    }

    /// The whole line as written, trimmed.
    pub(crate) fn title(&self) -> &str {
        self.written.trim()
    }
}

fn without_markup(mut rest: &str) -> String {
    let mut text = String::with_capacity(rest.len());
    while let Some(character) = rest.chars().next() {
        let mut length = character.len_utf8();
        match character {
            '[' | '<' if let Some(tag) = tag_length(rest) => length = tag,
            '\x1B' if let Some(code) = colour_length(rest) => length = code,
            '&' if rest.starts_with("&nbsp;") => {
                text.push(' ');
                length = 6;
            }
            '…' => text.push_str("..."),
            '\0' | '\x0C' | '\x1A' | '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}'
            | '\u{FEFF}' => {}
            _ => text.push(character),
        }
        rest = &rest[length..];
    }
    text
}

/// The length of the BBCode or HTML tag that opens the text.
fn tag_length(text: &str) -> Option<usize> {
    let close = if text.starts_with('[') { b']' } else { b'>' };
    let end = text.bytes().take(60).position(|byte| byte == close)?;
    let name = text[1..end].trim_matches('/').split(['=', ' ', ':']).next()?;
    TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name)).then_some(end + 1)
}

/// The length of the terminal colour code that opens the text.
fn colour_length(text: &str) -> Option<usize> {
    let rest = text.strip_prefix("\x1B[")?.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
    rest.starts_with(['m', 'K']).then(|| text.len() - rest.len() + 1)
}

fn plain(character: char) -> char {
    match character {
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => ' ',
        '\u{FF01}'..='\u{FF5E}' => char::from((u32::from(character) - 0xFEE0) as u8),
        '·' | '•' | '∙' | '⋅' | '・' | '□' => '.',
        '‐'..='―' | '−' => '-',
        '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' => '-',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        '\u{2500}'..='\u{257F}' => '+',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        _ => character,
    }
}
