//! Undoes what forums, Markdown, terminals and word processors do to a line.

use std::borrow::Cow;
use std::ops::Range;

use regex_lite::Captures;

use crate::pattern::pattern;

pattern! {
    /// A tag of BBCode or HTML, or a character that Markdown has escaped. An attribute has an equals sign,
    /// so `a<b and c>d` has no tag.
    MARKUP = r"(?xi)
        \[url= (?<address> [^\]]{1,60} ) \]
        | [\[<] /?
            (?: code|pre|tt|quote|spoiler|b|i|u|br|p|color|size|font|url|strong|em|span|div|table|tbody|tr|td )
            (?: (?: [=:] | \x20+ [\w-]+ = ) [^\]>]{0,60} )? \x20? /? [\]>]
        | \\ [_*.|\[\]-]"
}

/// The marks with which Reddit opens and closes a spoiler.
const SPOILER_MARKS: [&str; 2] = [">!", "!<"];
/// The distance from a full-width character to its ASCII twin.
const FULL_WIDTH_OFFSET: u32 = 0xFEE0;

/// A line without markup, in two spellings that match character for character. Puzzles are read from the
/// plain spelling, and labels from the written one.
pub(crate) struct CleanLine<'a> {
    written: Cow<'a, str>,
    /// The line with ASCII for wide digits, odd spaces and box drawing, unless it is ASCII already.
    plain: Option<String>,
}

impl<'a> CleanLine<'a> {
    pub(crate) fn new(line: &'a str) -> Self {
        let line = without_quote_marks(line);
        let is_ordinary = |byte| matches!(byte, b' '..=b'~' | b'\t') && !b"[<>&\\".contains(&byte);
        let written = if line.bytes().all(is_ordinary) {
            Cow::Borrowed(line)
        } else {
            Cow::Owned(without_markup(line))
        };
        let plain = (!written.is_ascii()).then(|| written.chars().map(ascii_twin).collect());
        Self { written, plain }
    }

    pub(crate) fn plain(&self) -> &str {
        self.plain.as_deref().unwrap_or(&self.written)
    }

    pub(crate) fn written(&self) -> &str {
        &self.written
    }

    /// How these parts of the plain spelling were written. They must be in order, and must not overlap.
    pub(crate) fn written_parts(&self, ranges: &[Range<usize>]) -> Vec<&str> {
        let Some(plain) = &self.plain else {
            return ranges
                .iter()
                .map(|range| &self.written[range.clone()])
                .collect();
        };
        let mut offsets = plain
            .char_indices()
            .zip(self.written.char_indices())
            .peekable();
        let mut written_offset = |wanted: usize| {
            while offsets
                .next_if(|((offset, _), _)| *offset < wanted)
                .is_some()
            {}
            offsets
                .peek()
                .map_or(self.written.len(), |(_, (offset, _))| *offset)
        };
        ranges
            .iter()
            .map(|range| &self.written[written_offset(range.start)..written_offset(range.end)])
            .collect()
    }
}

/// The text without white space or invisible characters at its ends.
pub(crate) fn trim_invisible(text: &str) -> &str {
    text.trim_matches(|character: char| character.is_whitespace() || is_invisible(character))
}

/// What stands between Markdown's marks of emphasis, and the mark, if the text has them at both ends.
pub(crate) fn emphasised(text: &str) -> Option<(&str, char)> {
    let mark = text
        .chars()
        .next()
        .filter(|mark| matches!(mark, '*' | '_' | '~'))?;
    ["***", "**", "*"].iter().find_map(|marks| {
        let marks = marks.replace('*', &mark.to_string());
        Some((text.strip_prefix(&marks)?.strip_suffix(&marks)?, mark))
    })
}

/// The line without the `>` of each level of quoting, which also removes Python's prompt. A spoiler
/// is no quotation.
pub(crate) fn without_quote_marks(mut line: &str) -> &str {
    while let Some(rest) = line.trim_start_matches(' ').strip_prefix('>')
        && !rest.starts_with('!')
    {
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    line
}

fn without_markup(line: &str) -> String {
    let line = line.trim_matches('\0');
    let line: Cow<'_, str> = if line.contains('\x1B') {
        anstream::adapter::strip_str(line).to_string().into()
    } else {
        line.into()
    };
    let line = MARKUP.replace_all(&line, |markup: &Captures<'_>| {
        match (&markup[0], markup.name("address")) {
            (_, Some(address)) => format!("{} ", address.as_str()),
            ("</td>", _) => "\t".to_owned(),
            (other, _) => other.strip_prefix('\\').unwrap_or_default().to_owned(),
        }
    });
    let mut line = html_escape::decode_html_entities(&line).into_owned();
    for mark in SPOILER_MARKS {
        line = line.replace(mark, "");
    }
    line.replace('…', "...").replace(is_invisible, "")
}

/// Form feed, DOS's end of file, the soft hyphen, and the characters of no width.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\x0C' | '\x1A' | '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FEFF}'
    )
}

fn ascii_twin(character: char) -> char {
    match character {
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => ' ',
        '！'..='～' => char::from((u32::from(character) - FULL_WIDTH_OFFSET) as u8),
        '·' | '•' | '∙' | '⋅' | '・' | '□' => '.',
        '。' => ' ',
        '‐'..='―' | '−' => '-',
        '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' => '-',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        // The other box-drawing characters are corners and crossings.
        '\u{2500}'..='\u{257F}' => '+',
        '‘' | '’' => '\'',
        '“' | '”' | '„' | '«' | '»' => '"',
        _ => character,
    }
}
