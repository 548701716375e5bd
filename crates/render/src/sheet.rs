//! Puzzles to print, as one HTML file with page breaks.

use askama::Template;
use krakoku_grid::{Position, Solutions};
use krakoku_solver::Difficulty;

use crate::drawing::{self, Shape, Shapes};
use crate::plain::plain;

const SOLUTIONS_ON_A_PAGE: usize = 12;

/// The solutions follow after so many puzzles, so that no more need be held. It is a whole number
/// of pages, however many puzzles a page has.
const PUZZLES_IN_A_PART: usize = 100 * SOLUTIONS_ON_A_PAGE;

/// How many puzzles a page of a [`Sheet`] has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

/// Numbered puzzles, and after them their solutions. Its pages fit both A4 and Letter paper. It
/// gives its HTML piece by piece.
///
/// ```
/// use krakoku_render::Sheet;
/// use krakoku_render::solver::{Solver, Technique};
///
/// let puzzle = Technique::KrakenFish.example();
/// let mut sheet = Sheet::default();
/// let mut html = sheet.add(&puzzle, "Monday", Solver::default().rate(&puzzle).difficulty);
/// html += &sheet.finish();
/// assert!(html.contains("Monday"));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    /// It heads every page, and is only ever text.
    pub title: String,
    /// How many puzzles a page has.
    pub per_page: PerPage,
    /// Whether the solutions are left out.
    pub omits_solutions: bool,
    /// The puzzles that have not been written yet.
    puzzles: Vec<Puzzle>,
    puzzles_written: usize,
    pages_written: usize,
}

#[derive(Clone, Debug)]
struct Puzzle {
    position: Position,
    label: String,
    difficulty: Option<Difficulty>,
}

impl Sheet {
    /// Adds a puzzle, and returns the HTML that is ready by now, which is mostly none.
    ///
    /// A puzzle's rating stands above it. The name of its hardest step would be a hint, so that
    /// stands above its solution. A puzzle that has no solution, or several, gets none.
    #[must_use]
    pub fn add(
        &mut self,
        position: &Position,
        label: &str,
        difficulty: Option<Difficulty>,
    ) -> String {
        let is_full = self.puzzles.len() == PUZZLES_IN_A_PART;
        let ready = is_full.then(|| self.write_part(false));
        self.puzzles.push(Puzzle {
            position: *position,
            label: plain(label.trim()).to_string(),
            difficulty,
        });
        ready.unwrap_or_default()
    }

    /// The rest of the document. A sheet without puzzles has no document at all.
    #[must_use]
    pub fn finish(&mut self) -> String {
        if self.puzzles.is_empty() {
            return String::new();
        }
        self.write_part(true)
    }

    fn write_part(&mut self, is_last: bool) -> String {
        let part = std::mem::take(&mut self.puzzles);
        let title = plain(&self.title).to_string();
        let numbered = || (self.puzzles_written + 1..).zip(&part);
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
        let document = Part {
            title: if title.is_empty() { "Sudoku" } else { &title },
            grid_lines: drawing::grid_lines(),
            pages_before: self.pages_written,
            pages,
            is_last,
        };
        self.puzzles_written += part.len();
        self.pages_written += document.pages.len();
        document.to_string()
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
struct Part<'a> {
    title: &'a str,
    grid_lines: Shapes,
    pages_before: usize,
    pages: Vec<Page<'a>>,
    is_last: bool,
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
