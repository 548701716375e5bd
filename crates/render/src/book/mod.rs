//! A book of puzzles to print, as one HTML file with page breaks.

mod hints;

use askama::Template;
use krakoku_solver::Report;

use self::hints::{Hint, hints};
use crate::paper::{self, Grid, Page, PerPage, Puzzle, SOLUTIONS_ON_A_PAGE};
use crate::plain::plain;

/// The title's page is the first, and the contents begin on the next.
const FIRST_PAGE_OF_CONTENTS: usize = 2;

/// These two are as many as fit on a page with the sizes of `book.css`.
const ENTRIES_ON_A_PAGE: usize = 14;
const HINTS_ON_A_PAGE: usize = 37;

/// A title's page, the contents, sections of numbered puzzles, their hints and their solutions. Its
/// pages fit both A4 and Letter paper.
///
/// ```
/// use krakoku_render::solver::{Solver, Technique};
/// use krakoku_render::{Book, Section};
///
/// let section = Section {
///     heading: "Krakens".into(),
///     description: "Fish with chains".into(),
///     paths: vec![Solver::default().solve(&Technique::KrakenFish.example())],
/// };
/// let book = Book { title: "For Monday".into(), sections: vec![section], ..Book::default() };
/// assert!(book.html().contains("For Monday"));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Book {
    /// It is only ever text.
    pub title: String,
    /// A line at the foot of the title's page, which says how the book was made.
    pub imprint: String,
    /// How many puzzles a page has.
    pub per_page: PerPage,
    /// Whether the hints are left out.
    pub omits_hints: bool,
    /// Whether the solutions are left out.
    pub omits_solutions: bool,
    /// Each begins on a new page.
    pub sections: Vec<Section>,
}

/// The puzzles of a [`Book`] that share a heading.
#[derive(Clone, Debug)]
pub struct Section {
    /// It heads each of its pages.
    pub heading: String,
    /// What its puzzles need, in a line.
    pub description: String,
    /// Each puzzle's path, with its difficulty. The hints come from the path.
    pub paths: Vec<Report>,
}

/// A line of the contents.
struct Entry<'a> {
    heading: &'a str,
    description: &'a str,
    /// Such as `Puzzles 21–40`.
    puzzles: String,
    page: usize,
}

struct HintsPage {
    number: usize,
    /// Each puzzle's number, with its hints.
    puzzles: Vec<(usize, Vec<Hint>)>,
}

#[derive(Template)]
#[template(path = "book.html")]
struct Pages<'a> {
    title: &'a str,
    imprint: &'a str,
    puzzle_count: usize,
    contents: Vec<(usize, &'a [Entry<'a>])>,
    puzzles: Vec<Page<'a>>,
    hints: Vec<HintsPage>,
    solutions: Vec<Page<'a>>,
}

impl Book {
    /// The whole document.
    pub fn html(&self) -> String {
        let puzzles = Vec::from_iter(self.paths().map(|path| Puzzle {
            position: path.position,
            label: String::new(),
            difficulty: path.difficulty.clone(),
        }));
        let numbered = || (1..).zip(&puzzles);
        let grids = Vec::from_iter(numbered().map(|(number, it)| it.grid(number)));
        let with_solutions = numbered().filter(|_| !self.omits_solutions);
        let solved = Vec::from_iter(with_solutions.filter_map(|(number, it)| it.solution(number)));

        let front_pages = self.pages_before_puzzles();
        let (puzzle_pages, mut entries) = self.lay_out_sections(front_pages, &grids);
        let before_hints = front_pages + puzzle_pages.len();
        let hints = self.lay_out_hints(before_hints);
        let before_solutions = before_hints + hints.len();
        let solutions = Page::all(
            before_solutions,
            "Solutions",
            "",
            &solved,
            SOLUTIONS_ON_A_PAGE,
        );
        if !self.omits_hints {
            entries.push(Entry::at_the_back("Hints", before_hints + 1));
        }
        if !self.omits_solutions {
            entries.push(Entry::at_the_back("Solutions", before_solutions + 1));
        }

        let title = plain(&self.title).to_string();
        let pages = Pages {
            title: &title,
            imprint: &self.imprint,
            puzzle_count: puzzles.len(),
            contents: (FIRST_PAGE_OF_CONTENTS..)
                .zip(entries.chunks(ENTRIES_ON_A_PAGE))
                .collect(),
            puzzles: puzzle_pages,
            hints,
            solutions,
        };
        let start = paper::start(&title, include_str!("../../web/book.css"));
        format!("{start}{pages}{}", paper::END)
    }

    fn paths(&self) -> impl Iterator<Item = &Report> {
        self.sections.iter().flat_map(|section| &section.paths)
    }

    /// The title's page and those of the contents.
    fn pages_before_puzzles(&self) -> usize {
        let at_the_back = usize::from(!self.omits_hints) + usize::from(!self.omits_solutions);
        1 + (self.sections.len() + at_the_back).div_ceil(ENTRIES_ON_A_PAGE)
    }

    /// The pages of puzzles, and each section's entry in the contents.
    fn lay_out_sections<'a>(
        &'a self,
        front_pages: usize,
        grids: &'a [Grid<'a>],
    ) -> (Vec<Page<'a>>, Vec<Entry<'a>>) {
        let (mut pages, mut entries) = (Vec::new(), Vec::new());
        let mut puzzles_before = 0;
        for Section {
            heading,
            description,
            paths,
        } in &self.sections
        {
            let pages_before = front_pages + pages.len();
            let (first, last) = (puzzles_before + 1, puzzles_before + paths.len());
            let own = &grids[puzzles_before..last];
            pages.extend(Page::all(
                pages_before,
                heading,
                description,
                own,
                self.per_page.get(),
            ));
            entries.push(Entry {
                heading,
                description,
                puzzles: match paths.len() {
                    0 => String::new(),
                    1 => format!("Puzzle {first}"),
                    _ => format!("Puzzles {first}–{last}"),
                },
                page: pages_before + 1,
            });
            puzzles_before = last;
        }
        (pages, entries)
    }

    /// A puzzle's hints are never split between pages.
    fn lay_out_hints(&self, pages_before: usize) -> Vec<HintsPage> {
        let mut pages: Vec<HintsPage> = Vec::new();
        let with_hints = (1..).zip(self.paths()).filter(|_| !self.omits_hints);
        for (number, path) in with_hints {
            let hints = hints(path);
            match pages.last_mut() {
                Some(page) if page.lines() + hints.len() <= HINTS_ON_A_PAGE => {
                    page.puzzles.push((number, hints));
                }
                _ => pages.push(HintsPage {
                    number: pages_before + pages.len() + 1,
                    puzzles: vec![(number, hints)],
                }),
            }
        }
        pages
    }
}

impl Entry<'static> {
    fn at_the_back(heading: &'static str, page: usize) -> Self {
        Self {
            heading,
            description: "",
            puzzles: String::new(),
            page,
        }
    }
}

impl HintsPage {
    fn lines(&self) -> usize {
        self.puzzles.iter().map(|(_, hints)| hints.len()).sum()
    }
}
