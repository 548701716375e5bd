//! Puzzles to print, as one HTML file with page breaks.

use askama::Template;
use krakoku_grid::{Position, Solutions};
use krakoku_solver::Difficulty;

use crate::drawing::{self, Shape, Shapes};
use crate::plain::plain;

const SOLUTIONS_ON_A_PAGE: usize = 12;

/// How many puzzles a page of a [`Sheet`] has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PerPage {
    /// One, as wide as the page.
    One,
    /// Two, one above the other.
    Two,
    /// Two rows of two.
    #[default]
    Four,
    /// Three rows of two.
    Six,
}

impl PerPage {
    /// Every choice.
    pub const ALL: &[Self] = &[Self::One, Self::Two, Self::Four, Self::Six];

    /// The number of puzzles.
    pub fn get(self) -> usize {
        match self {
            Self::One => 1,
            Self::Two => 2,
            Self::Four => 4,
            Self::Six => 6,
        }
    }
}

/// Numbered puzzles, and after them their solutions. Its pages fit both A4 and Letter paper.
///
/// ```
/// use krakoku_render::Sheet;
/// use krakoku_render::solver::{Solver, Technique};
///
/// let puzzle = Technique::KrakenFish.example();
/// let mut sheet = Sheet::default();
/// sheet.add(&puzzle, "Monday", Solver::default().rate(&puzzle).difficulty);
/// assert!(sheet.html().contains("Monday"));
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Sheet {
    /// It heads every page, and is only ever text.
    pub title: String,
    /// How many puzzles a page has.
    pub per_page: PerPage,
    /// Whether the solutions are left out.
    pub omits_solutions: bool,
    puzzles: Vec<Puzzle>,
}

#[derive(Clone, Debug)]
struct Puzzle {
    position: Position,
    label: String,
    difficulty: Option<Difficulty>,
}

impl Sheet {
    /// Adds a puzzle. Its rating stands above it. The name of its hardest step would be a hint, so
    /// that stands above its solution.
    pub fn add(&mut self, position: &Position, label: &str, difficulty: Option<Difficulty>) {
        self.puzzles.push(Puzzle {
            position: *position,
            label: plain(label.trim()).to_string(),
            difficulty,
        });
    }

    /// The whole document. A puzzle that has no solution, or several, gets none.
    pub fn html(&self) -> String {
        let title = plain(&self.title).to_string();
        let numbered = || (1..).zip(&self.puzzles);
        let puzzles = Vec::from_iter(numbered().map(|(number, it)| it.grid(number)));
        let with_solutions = numbered().filter(|_| !self.omits_solutions);
        let solutions =
            Vec::from_iter(with_solutions.filter_map(|(number, it)| it.solution(number)));

        let mut pages = Page::all(&title, &puzzles, self.per_page.get());
        let heading = match title.as_str() {
            "" => String::from("Solutions"),
            _ => format!("{title}: solutions"),
        };
        pages.extend(Page::all(&heading, &solutions, SOLUTIONS_ON_A_PAGE));
        let document = Document {
            title: if title.is_empty() { "Sudoku" } else { &title },
            grid_lines: drawing::grid_lines(),
            pages,
        };
        document.to_string() + "\n"
    }
}

impl Puzzle {
    fn grid(&self, number: usize) -> Grid<'_> {
        let rating = self.difficulty.as_ref().map(|it| it.rating);
        Grid {
            number,
            label: &self.label,
            remark: rating.map(|it| format!("Rating {it}")).unwrap_or_default(),
            position: self.position,
        }
    }

    fn solution(&self, number: usize) -> Option<Grid<'_>> {
        let Solutions::One(solution) = self.position.solutions() else {
            return None;
        };
        let mut position = self.position;
        for digit in solution.candidates() {
            position.place(digit);
        }
        Some(Grid {
            number,
            label: self.difficulty.as_ref().map_or("", |it| &it.name),
            remark: String::new(),
            position,
        })
    }
}

#[derive(Template)]
#[template(path = "sheet.html")]
struct Document<'a> {
    title: &'a str,
    grid_lines: Shapes,
    pages: Vec<Page<'a>>,
}

struct Page<'a> {
    heading: &'a str,
    /// How many grids it has room for.
    room: usize,
    grids: &'a [Grid<'a>],
}

impl<'a> Page<'a> {
    fn all(heading: &'a str, grids: &'a [Grid<'a>], room: usize) -> Vec<Self> {
        let page = |grids| Self {
            heading,
            room,
            grids,
        };
        grids.chunks(room).map(page).collect()
    }
}

struct Grid<'a> {
    number: usize,
    label: &'a str,
    remark: String,
    position: Position,
}

impl Grid<'_> {
    /// The candidates are printed only if some have been removed, since the puzzle then needs them.
    fn digits(&self) -> Shapes {
        let mut digits = drawing::digits(&self.position);
        if self.position.removed().is_empty() {
            digits.remove_texts("candidate");
        }
        digits
    }
}
