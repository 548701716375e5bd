//! Puzzles to print, as one HTML file with page breaks.

use krakoku_grid::Position;
use krakoku_solver::Difficulty;

use crate::paper::{self, Page, PerPage, Puzzle, SOLUTIONS_ON_A_PAGE};
use crate::plain::plain;

/// The solutions follow after so many puzzles, so that no more need be held. It is a whole number
/// of pages, however many puzzles a page has.
const PUZZLES_IN_A_PART: usize = 100 * SOLUTIONS_ON_A_PAGE;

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
        let ready = is_full.then(|| self.write_part());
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
        self.write_part() + paper::END
    }

    fn write_part(&mut self) -> String {
        let part = std::mem::take(&mut self.puzzles);
        let title = plain(&self.title).to_string();
        let numbered = || (self.puzzles_written + 1..).zip(&part);
        let puzzles = Vec::from_iter(numbered().map(|(number, it)| it.grid(number)));
        let with_solutions = numbered().filter(|_| !self.omits_solutions);
        let solutions =
            Vec::from_iter(with_solutions.filter_map(|(number, it)| it.solution(number)));

        let before = self.pages_written;
        let mut pages = Page::all(before, &title, "", &puzzles, self.per_page.get());
        let heading = match title.as_str() {
            "" => String::from("Solutions"),
            _ => format!("{title}: solutions"),
        };
        let before_solutions = before + pages.len();
        pages.extend(Page::all(
            before_solutions,
            &heading,
            "",
            &solutions,
            SOLUTIONS_ON_A_PAGE,
        ));
        self.puzzles_written += part.len();
        self.pages_written += pages.len();

        let mut html = match before {
            0 => paper::start(if title.is_empty() { "Sudoku" } else { &title }, ""),
            _ => String::new(),
        };
        html.extend(pages.iter().map(Page::to_string));
        html
    }
}
