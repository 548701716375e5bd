//! A walk through reports, as one HTML file.
//!
//! The markup has one empty board. Its script, `web/page.js`, fills it from the data here, in which a step
//! has only what it adds to the board.

use askama::Template;
use krakoku_grid::{Cell, Element, Pattern, Position};
use krakoku_solver::{Family, Report, Step};
use serde::Serialize;

use crate::drawing::{self, Drawing, Key, Shape, Shapes};
use crate::scene::Scene;
use crate::{Listing, explain, plain};

#[derive(Template)]
#[template(path = "page.html")]
struct Page {
    title: String,
    rules: Shapes,
    digit_keys: [Key; 3],
    walks: Vec<Walk>,
}

#[derive(Serialize)]
struct Walk {
    title: String,
    ending: String,
    boards: Vec<Board>,
    /// The steps, and then the position where a path ends. There is at least one.
    frames: Vec<Frame>,
}

#[derive(Serialize)]
struct Board {
    /// The cells, between spaces: `g5` is given, `s5` is solved, and `125` are candidates.
    cells: String,
    /// The position as it is copied.
    line: String,
}

#[derive(Serialize)]
struct Frame {
    /// Its place among the boards.
    board: usize,
    name: String,
    step: Option<Shown>,
}

#[derive(Serialize)]
struct Shown {
    conclusions: String,
    rating: f64,
    hard: bool,
    notation: String,
    /// Each line's label, layer, text and spotlight.
    details: Vec<(String, usize, String, Shapes)>,
    words: String,
    drawing: Drawing,
}

/// A page that steps through each titled report: along its path, or through the steps that were found.
///
/// It is one file, and works offline. The titles are only ever text.
pub fn html(walks: &[(String, Report)], listing: &Listing) -> String {
    let walks: Vec<Walk> = (1..)
        .zip(walks)
        .map(|(number, (title, report))| Walk::new(number, title, report, listing))
        .collect();
    let title = match &walks[..] {
        [walk] => walk.title.clone(),
        _ => format!("{} puzzles", walks.len()),
    };
    Page {
        title,
        rules: drawing::rules(),
        digit_keys: drawing::digit_keys(),
        walks,
    }
    .to_string()
        + "\n"
}

impl Walk {
    fn new(number: usize, title: &str, report: &Report, listing: &Listing) -> Self {
        let mut positions: Vec<Position> = Vec::new();
        let mut frame = |position: Position, name: String, step| {
            if positions.last() != Some(&position) {
                positions.push(position);
            }
            Frame {
                board: positions.len() - 1,
                name,
                step,
            }
        };
        let mut frames: Vec<Frame> = Vec::new();
        for (position, step) in report.walk() {
            frames.push(frame(
                position,
                step.name(),
                Some(Shown::new(&position, step, listing)),
            ));
        }
        if let Some(end) = report
            .end_position
            .or(frames.is_empty().then_some(report.position))
        {
            let name = if end.is_solved() {
                "Solved"
            } else {
                "No further step"
            };
            frames.push(frame(end, name.to_owned(), None));
        }
        Self {
            title: if title.trim().is_empty() {
                format!("Puzzle {number}")
            } else {
                plain(title).to_string()
            },
            ending: listing.ending(report).to_string(),
            boards: positions.iter().map(Board::new).collect(),
            frames,
        }
    }
}

impl Board {
    fn new(position: &Position) -> Self {
        let cell = |cell| match position.value(cell) {
            Some(digit) if position.givens().contains(cell) => format!("g{digit}"),
            Some(digit) => format!("s{digit}"),
            None => position.digits(cell).to_string(),
        };
        Self {
            cells: Cell::all().map(cell).collect::<Vec<_>>().join(" "),
            line: position.to_string(),
        }
    }
}

impl Shown {
    fn new(position: &Position, step: &Step, listing: &Listing) -> Self {
        let scene = Scene::new(position, Some(step));
        let drawing = Drawing::new(position, &scene);
        let details = scene.lines.iter().zip(listing.details(step));
        let details = details.map(|(line, text)| {
            (
                line.label.clone(),
                line.strand,
                text,
                drawing::spotlight(line),
            )
        });
        let words = match (listing.brief, step.deduction().assumes_unique()) {
            (false, _) => explain(step),
            (true, true) => String::from("Assumes one solution."),
            (true, false) => String::new(),
        };
        Self {
            conclusions: step.deduction().to_string(),
            rating: step.rating().get(),
            hard: step.technique().family() != Some(Family::Basics),
            notation: listing.headline(step),
            details: details.collect(),
            words,
            drawing,
        }
    }
}
