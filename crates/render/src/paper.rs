//! The parts of a document to print, which sheets and books share. Its pages fit A4 and Letter.

use askama::Template;
use krakoku_grid::{Position, Solutions};
use krakoku_solver::Difficulty;

use crate::drawing::Shape;
use crate::drawing::{self, Shapes};

pub(crate) const SOLUTIONS_ON_A_PAGE: usize = 12;

/// What follows the last page.
pub(crate) const END: &str = "</body>\n</html>\n";

/// How many puzzles a page of a [`Sheet`](crate::Sheet) or a [`Book`](crate::Book) has.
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

/// All that comes before the first page. `more_style` is CSS beyond that of the grids' pages.
pub(crate) fn start(title: &str, more_style: &'static str) -> String {
    let start = Start {
        title,
        more_style,
        grid_lines: drawing::grid_lines(),
    };
    start.to_string()
}

#[derive(Template)]
#[template(path = "paper-start.html")]
struct Start<'a> {
    title: &'a str,
    more_style: &'static str,
    grid_lines: Shapes,
}

/// A puzzle to print.
#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    pub(crate) position: Position,
    pub(crate) label: String,
    pub(crate) difficulty: Option<Difficulty>,
}

impl Puzzle {
    pub(crate) fn grid(&self, number: usize) -> Grid<'_> {
        let rating = self.difficulty.as_ref().map(|it| it.rating);
        Grid {
            number,
            label: &self.label,
            remark: rating.map(|it| format!("Rating {it}")).unwrap_or_default(),
            position: self.position,
        }
    }

    pub(crate) fn solution(&self, number: usize) -> Option<Grid<'_>> {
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

/// A page of grids. It prints as its HTML.
#[derive(Template)]
#[template(path = "paper-page.html")]
pub(crate) struct Page<'a> {
    number: usize,
    heading: &'a str,
    /// It stands in small print beside the heading.
    note: &'a str,
    /// How many grids it has room for.
    room: usize,
    grids: &'a [Grid<'a>],
}

impl<'a> Page<'a> {
    /// The pages that these grids fill, numbered on from `pages_before`.
    pub(crate) fn all(
        pages_before: usize,
        heading: &'a str,
        note: &'a str,
        grids: &'a [Grid<'a>],
        room: usize,
    ) -> Vec<Self> {
        let page = |(number, grids)| Self {
            number,
            heading,
            note,
            room,
            grids,
        };
        (pages_before + 1..)
            .zip(grids.chunks(room))
            .map(page)
            .collect()
    }
}

pub(crate) struct Grid<'a> {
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
