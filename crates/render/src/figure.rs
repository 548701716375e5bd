//! One step as a standalone SVG figure: a heading, the board, a legend and the reasoning.

use askama::Template;
use krakoku_grid::{Pattern, Position};
use krakoku_solver::{Finding, Step};
use textwrap::{Options, WordSplitter};

use crate::drawing::{self, Drawing, Key, Shape, Shapes};
use crate::scene::Scene;
use crate::{Listing, explain, plain};

/// The board's side, and that with its margins.
const BOARD: usize = 648;
const WIDTH: usize = 708;

#[derive(Template)]
#[template(path = "figure.svg")]
struct Figure {
    title: String,
    description: String,
    height: usize,
    board_top: usize,
    rules: Shapes,
    digits: Shapes,
    drawing: Drawing,
    keys: Vec<(usize, usize, Key)>,
    lines: Vec<Line>,
}

/// A line of text, placed from the board's left edge and the figure's top.
struct Line {
    class: &'static str,
    x: usize,
    y: usize,
    text: String,
}

/// The position as an SVG document, with the step drawn on it and explained below.
///
/// The figure needs no other file, has its own background, and follows the viewer's light or dark theme. The
/// title may be empty, and is only ever text.
pub fn svg(position: &Position, step: Option<&Step>, title: &str) -> String {
    let (scene, title, listing) = (
        Scene::new(position, step),
        plain(title).to_string(),
        Listing::default(),
    );
    let mut drawing = Drawing::new(position, &scene);
    let heading = step
        .map(|step| format!("{} ⇒ {}", step.name(), step.deduction()))
        .unwrap_or_default();

    let mut flow = Flow {
        y: 14,
        lines: Vec::new(),
    };
    flow.write("caption", 15, 0, &title);
    flow.write("heading", 19, 0, &heading);
    let board_top = flow.y + 30;
    flow.y = board_top + BOARD + 14;
    let keys = flow.arrange(
        std::mem::take(&mut drawing.legend)
            .into_iter()
            .chain(drawing::digit_keys()),
    );
    if let Some(step) = step {
        flow.write("notation", 14, 0, &listing.headline(step));
        for (text, line) in listing.details(step).iter().zip(&scene.lines) {
            let class = COLORED[drawing.layers[line.strand].color];
            let is_net = matches!(step.finding(), Finding::Net(_));
            let (class, body) = if is_net {
                ("bullet", "prose")
            } else {
                (class, "notation")
            };
            flow.lines.push(Line {
                class,
                x: 20,
                y: flow.y + 10,
                text: line.label.clone(),
            });
            flow.write(body, 14, 30, text);
        }
        flow.y += 6;
        flow.write("prose", 14, 0, &explain(step));
    }

    let names: Vec<&str> = [title.as_str(), &heading]
        .into_iter()
        .filter(|name| !name.is_empty())
        .collect();
    let reason = step
        .map(|step| format!("{step}. {} ", explain(step)))
        .unwrap_or_default();
    let figure = Figure {
        title: if names.is_empty() {
            String::from("A Sudoku position")
        } else {
            names.join(": ")
        },
        description: format!("{reason}The position is {position}"),
        height: flow.y + 16,
        board_top,
        rules: drawing::rules(),
        digits: drawing::digits(position),
        drawing,
        keys,
        lines: flow.lines,
    };
    figure.to_string() + "\n"
}

const COLORED: [&str; 6] = [
    "bullet c0",
    "bullet c1",
    "bullet c2",
    "bullet c3",
    "bullet c4",
    "bullet c5",
];

/// Lays text out downwards. SVG wraps nothing, and the font is the viewer's, so widths are generous guesses.
struct Flow {
    y: usize,
    lines: Vec<Line>,
}

impl Flow {
    fn write(&mut self, class: &'static str, size: usize, indent: usize, text: &str) {
        // An empty text would wrap to one empty line, and leave a gap.
        if text.trim().is_empty() {
            return;
        }
        let percent = if class == "prose" { 53 } else { 61 };
        let columns = (BOARD - indent) * 100 / (size * percent);
        // A hyphen is part of a name such as X-Wing, or of a chain's notation, so no line breaks at one.
        let options = Options::new(columns).word_splitter(WordSplitter::NoHyphenation);
        for line in textwrap::wrap(text, options) {
            let text = line.into_owned();
            self.lines.push(Line {
                class,
                x: indent,
                y: self.y + size * 3 / 4,
                text,
            });
            self.y += size * 3 / 2;
        }
    }

    /// Sets the keys side by side. Returns each with the centre of its sample.
    fn arrange(&mut self, keys: impl Iterator<Item = Key>) -> Vec<(usize, usize, Key)> {
        let mut x = 0;
        let place = |key: Key| {
            let width = 52 + key.1.len() * 13 / 2;
            if x + width > BOARD + 12 {
                (x, self.y) = (0, self.y + 30);
            }
            x += width;
            (x - width + 16, self.y + 24, key)
        };
        let placed = keys.map(place).collect();
        self.y += 50;
        placed
    }
}
