//! The data from which the scripts in `web/` draw steps, in the walkthrough page and the workbench.
//!
//! A step has only what it adds to the board. The names of the fields are those that the scripts
//! read, and `web/data.js` has their types.

use krakoku_explain::Evidence;
use krakoku_explain::evidence::{contradiction, contradiction_diagram, supposition};
use krakoku_grid::{Cell, Element, Pattern, Position};
use krakoku_solver::{Case, Family, Report, Step};
use serde::Serialize;

use crate::drawing::{self, Drawing, Key, Shapes};
use crate::listing::{Listing, is_path};
use crate::plain::plain;

/// What every board has.
#[derive(Debug, Serialize)]
pub struct EmptyBoard {
    lines: Shapes,
    legend: [Key; 3],
}

impl Default for EmptyBoard {
    fn default() -> Self {
        Self {
            lines: drawing::grid_lines(),
            legend: drawing::digit_keys(),
        }
    }
}

/// The steps of one report, or of one case.
#[derive(Debug, Serialize)]
pub struct Walk {
    pub(crate) title: String,
    ending: String,
    /// The positions that the frames show. Neighbouring frames share one if they can.
    boards: Vec<Board>,
    /// The steps, and then the position where a path ends. There is at least one.
    frames: Vec<Frame>,
    /// In a case, what the last frame shows: the cell or the house that has no candidate left.
    #[serde(skip_serializing_if = "Option::is_none")]
    contradiction: Option<Drawing>,
}

impl Walk {
    /// `number` counts the page's puzzles from 1, and stands in for a blank title.
    pub fn new(number: usize, title: &str, report: &Report, listing: &Listing) -> Self {
        let title = if title.trim().is_empty() {
            format!("Puzzle {number}")
        } else {
            plain(title).to_string()
        };
        let mut walk = Self::without_frames(title, listing.ending(report).to_string());
        for (position, step) in report.walk() {
            walk.add_step(&position, step, listing);
        }
        if let Some(end) = report.end_position.as_ref().filter(|_| is_path(report)) {
            walk.add_last_frame(end);
        } else if report.clues().next().is_some() {
            walk.add_frame(&report.position, String::from("Hint"), None);
        } else if report.steps.is_empty() {
            walk.add_last_frame(&report.position);
        }
        walk
    }

    /// The steps of a case, whose split is made in this position, and then its contradiction.
    fn of_case(split: &Position, case: &Case, listing: &Listing) -> Self {
        let mut walk = Self::without_frames(supposition(case), String::new());
        let mut position = split.assuming(case.assumed);
        for step in &case.steps {
            walk.add_step(&position, step, listing);
            position.apply(step.deduction());
        }
        walk.add_frame(&position, format!("But {}", contradiction(case)), None);
        walk.contradiction = Some(Drawing::new(&position, &contradiction_diagram(case)));
        walk
    }

    fn without_frames(title: String, ending: String) -> Self {
        Self {
            title,
            ending,
            boards: Vec::new(),
            frames: Vec::new(),
            contradiction: None,
        }
    }

    fn add_step(&mut self, position: &Position, step: &Step, listing: &Listing) {
        let data = StepData::new(position, step, listing);
        self.add_frame(position, step.name(), Some(data));
    }

    fn add_frame(&mut self, position: &Position, name: String, step: Option<StepData>) {
        let last_position = self.boards.last().map(|board| &board.position);
        if last_position != Some(position) {
            self.boards.push(Board::new(position));
        }
        let board = self.boards.len() - 1;
        self.frames.push(Frame { board, name, step });
    }

    fn add_last_frame(&mut self, position: &Position) {
        let name = if position.is_solved() {
            "Solved"
        } else {
            "No further step"
        };
        self.add_frame(position, name.to_owned(), None);
    }
}

#[derive(Debug, Serialize)]
struct Board {
    #[serde(skip)]
    position: Position,
    /// The cells, between spaces: `g5` is given, `s5` is solved, and `125` are candidates.
    cells: String,
    /// The position as it is copied.
    line: String,
}

impl Board {
    fn new(position: &Position) -> Self {
        let write_cell = |cell| match position.value(cell) {
            Some(digit) if position.givens().contains(cell) => format!("g{digit}"),
            Some(digit) => format!("s{digit}"),
            None => position.digits(cell).to_string(),
        };
        let cells: Vec<String> = Cell::all().map(write_cell).collect();
        Self {
            position: *position,
            cells: cells.join(" "),
            line: position.to_string(),
        }
    }
}

/// What the page shows at one time.
#[derive(Debug, Serialize)]
struct Frame {
    /// An index into the walk's boards.
    board: usize,
    name: String,
    step: Option<StepData>,
}

#[derive(Debug, Serialize)]
struct StepData {
    conclusions: String,
    rating: f64,
    /// Whether it is beyond the basics.
    hard: bool,
    notation: String,
    /// For each line: its label, the index of its layer, its text, and its spotlight.
    details: Vec<(String, usize, String, Shapes)>,
    words: String,
    drawing: Drawing,
    /// In a split, one for each line of the `details`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cases: Vec<Walk>,
}

impl StepData {
    fn new(position: &Position, step: &Step, listing: &Listing) -> Self {
        let evidence = Evidence::of(step);
        let diagram = evidence.diagram(position);
        let texts = evidence.details(listing.notation()).lines;
        let mut details = Vec::new();
        for (line, text) in diagram.lines.iter().zip(texts) {
            let spotlight = drawing::spotlight(line);
            details.push((line.label.clone(), line.graph, text, spotlight));
        }
        let words = if !listing.brief {
            evidence.explanation()
        } else if step.deduction().assumes_unique() {
            String::from("Assumes one solution.")
        } else {
            String::new()
        };
        let walk_of_case = |case| Walk::of_case(position, case, listing);
        Self {
            conclusions: step.deduction().to_string(),
            rating: step.rating().get(),
            hard: step.technique().family() != Some(Family::Basics),
            notation: evidence.headline(listing.notation()),
            details,
            words,
            drawing: Drawing::new(position, &diagram),
            cases: step.cases().iter().map(walk_of_case).collect(),
        }
    }
}
