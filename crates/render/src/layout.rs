//! Lays out a figure's text and legend, from the top downwards.
//!
//! SVG wraps no text, and the font is the viewer's, so every width here is a generous guess.
//! Coordinates run from the board's left edge and the figure's top.

use textwrap::{Options, WordSplitter};

use crate::drawing::Key;

/// The label of a list's item ends here, and its text starts a little further on.
const LABEL_RIGHT: usize = 20;
const ITEM_INDENT: usize = 30;

/// The width of a key without its meaning: the sample, and the gaps on both sides of the text.
const KEY_BASE_WIDTH: usize = 52;
/// The width of a letter of a key's meaning.
const KEY_LETTER_WIDTH: f64 = 7.2;
/// From a key's left edge, and from the top of its row, to the centre of its sample.
const SAMPLE_RIGHT: usize = 16;
const SAMPLE_DOWN: usize = 24;
/// A key's width ends in a gap, so the last key of a row may run over by this much.
const KEY_OVERHANG: usize = 12;
const KEY_ROW_HEIGHT: usize = 30;
const BELOW_LEGEND: usize = 20;

/// A kind of text. `web/board.css` gives the class the same size.
#[derive(Clone, Copy)]
pub(super) struct Font {
    class: &'static str,
    size: usize,
    /// The width of a letter, as a percentage of the size.
    letter_percent: usize,
}

impl Font {
    pub(super) const CAPTION: Self = Self::wide("caption", 15);
    pub(super) const HEADING: Self = Self::wide("heading", 19);
    pub(super) const NOTATION: Self = Self::wide("notation", 14);
    pub(super) const PROSE: Self = Self {
        class: "prose",
        size: 14,
        letter_percent: 53,
    };

    /// A font that may be bold or monospaced, or whose text may be mostly digits.
    const fn wide(class: &'static str, size: usize) -> Self {
        Self {
            class,
            size,
            letter_percent: 61,
        }
    }

    fn letters_in(self, width: usize) -> usize {
        width * 100 / (self.size * self.letter_percent)
    }

    fn line_height(self) -> usize {
        self.size * 3 / 2
    }

    /// From the top of a line to its middle, which is what places a text.
    fn middle(self) -> usize {
        self.line_height() / 2
    }
}

pub(super) struct TextLine {
    pub(super) class: String,
    pub(super) x: usize,
    pub(super) y: usize,
    pub(super) text: String,
}

/// A key of the legend, and the centre of its sample.
pub(super) struct PlacedKey {
    pub(super) key: Key,
    pub(super) x: usize,
    pub(super) y: usize,
}

/// What has been placed so far.
pub(super) struct Layout {
    width: usize,
    /// Where the next thing goes.
    pub(super) height: usize,
    pub(super) lines: Vec<TextLine>,
    pub(super) keys: Vec<PlacedKey>,
}

impl Layout {
    pub(super) fn new(width: usize) -> Self {
        Self {
            width,
            height: 0,
            lines: Vec::new(),
            keys: Vec::new(),
        }
    }

    pub(super) fn skip(&mut self, height: usize) {
        self.height += height;
    }

    pub(super) fn paragraph(&mut self, font: Font, text: &str) {
        self.wrap(font, 0, text);
    }

    /// An indented paragraph with a label, which may take the colour of a chain.
    pub(super) fn list_item(&mut self, label: &str, color: Option<usize>, font: Font, text: &str) {
        let class = match color {
            Some(color) => format!("bullet c{color}"),
            None => String::from("bullet"),
        };
        self.lines.push(TextLine {
            class,
            x: LABEL_RIGHT,
            y: self.height + font.middle(),
            text: label.to_owned(),
        });
        self.wrap(font, ITEM_INDENT, text);
    }

    /// Sets the keys side by side, in as many rows as they need.
    pub(super) fn legend(&mut self, keys: Vec<Key>) {
        let mut left = 0;
        for key in keys {
            let text_width = (key.meaning.len() as f64 * KEY_LETTER_WIDTH) as usize;
            let width = KEY_BASE_WIDTH + text_width;
            if left + width > self.width + KEY_OVERHANG {
                left = 0;
                self.skip(KEY_ROW_HEIGHT);
            }
            self.keys.push(PlacedKey {
                key,
                x: left + SAMPLE_RIGHT,
                y: self.height + SAMPLE_DOWN,
            });
            left += width;
        }
        self.skip(KEY_ROW_HEIGHT + BELOW_LEGEND);
    }

    fn wrap(&mut self, font: Font, indent: usize, text: &str) {
        // An empty text would wrap to one empty line, and leave a gap.
        if text.trim().is_empty() {
            return;
        }
        let columns = font.letters_in(self.width - indent);
        // A hyphen is part of a name such as X-Wing, or of a chain, so no line breaks at one.
        let options = Options::new(columns).word_splitter(WordSplitter::NoHyphenation);
        for line in textwrap::wrap(text, options) {
            self.lines.push(TextLine {
                class: font.class.to_owned(),
                x: indent,
                y: self.height + font.middle(),
                text: line.into_owned(),
            });
            self.skip(font.line_height());
        }
    }
}
