//! `book`: sections of new puzzles, in which no solution occurs twice.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use krakoku_collect::{Criteria, Measure, Measured, TimedOut, measure, ratings_of};
use krakoku_grid::{CancelToken, Position, Solutions};
use krakoku_solver::{Rating, Report, Solver, Status, Step, Task, Technique};

use crate::answer::is_cut_short;
use crate::batch::{Batch, Destination, Supply};
use crate::error::Error;
use crate::options::{Book, Section, Subject};
use crate::series::Series;

/// How often the caller hears how many puzzles are ready.
const REPORT_INTERVAL: Duration = Duration::from_millis(100);

/// A book whose puzzles have yet to be made. They depend only on its options and its seed.
#[derive(Debug)]
pub struct BookPlan {
    sections: Vec<Arc<SectionPlan>>,
}

#[derive(Debug)]
struct SectionPlan {
    request: Section,
    count: usize,
    series: Series,
    /// It has the techniques and limits in use.
    solver: Solver,
    /// It gives the hints. It has no technique beyond the section's grade, and takes hidden singles
    /// before naked ones, as a reader without notes does.
    reader: Solver,
}

/// A puzzle, with all that the book needs to know of it.
struct Made {
    path: Report,
    /// Easier puzzles have lower ranks: by rating, then by effort, then by scanning.
    rank: (Rating, u32, u32),
    /// The minlex form of its solution, which all rearrangements of that grid share.
    grid: String,
}

impl BookPlan {
    /// `seed` is that of the options if they have one. Otherwise the caller chooses it.
    ///
    /// # Errors
    /// If plainly no puzzle can be made for some section.
    pub fn new(book: &Book, seed: u64) -> Result<Self, Error> {
        let plan = |section: &Section| match SectionPlan::new(section, book, seed) {
            Ok(plan) => Ok(Arc::new(plan)),
            Err(error) => Err(in_section(section, &error)),
        };
        let sections = book.sections.iter().map(plan).collect::<Result<_, _>>()?;
        Ok(Self { sections })
    }

    /// How many puzzles the book has.
    pub fn puzzle_count(&self) -> usize {
        self.sections.iter().map(|section| section.count).sum()
    }

    /// Makes the puzzles on the current rayon pool. Now and then `report` gets the number so far.
    ///
    /// A section takes the first puzzles of its series, but passes over any whose solution is
    /// already in the book, in whatever arrangement.
    ///
    /// # Errors
    /// If the time limit is hit for a puzzle.
    pub fn make(&self, report: impl Fn(usize)) -> Result<Vec<krakoku_render::Section>, Error> {
        let mut grids = HashSet::new();
        let mut sections = Vec::new();
        for plan in &self.sections {
            let mut puzzles = Vec::new();
            let mut places = 0..0;
            while puzzles.len() < plan.count {
                places = places.end..places.end + (plan.count - puzzles.len()) as u64;
                let made = plan.make_all(places.clone(), |ready| report(grids.len() + ready));
                let made = made.map_err(|error| in_section(&plan.request, &error))?;
                puzzles.extend(made.into_iter().filter(|it| grids.insert(it.grid.clone())));
            }
            puzzles.sort_by_key(|puzzle| puzzle.rank);
            sections.push(plan.section(puzzles.into_iter().map(|it| it.path).collect()));
        }
        Ok(sections)
    }
}

fn in_section(section: &Section, error: &Error) -> Error {
    Error::new(format!("section {}: {error}", section.name))
}

impl SectionPlan {
    fn new(request: &Section, book: &Book, seed: u64) -> Result<Self, Error> {
        let mut options = book.logic.options(Task::Solve);
        let mut criteria = Criteria {
            solvable: book.logic.is_narrowed(),
            ..Criteria::default()
        };
        match &request.subject {
            Subject::Grade(grade) => criteria.rating = Some(ratings_of(*grade)),
            Subject::Technique(selection) => criteria.teaches = Some(selection.clone()),
        }
        let layout = book.layout_for(&request.subject);
        let givens = book.givens_for(&request.subject);
        let series = Series::of(&criteria, &options, layout, givens, seed)?;

        if let Some(selection) = &criteria.teaches {
            options.make_way_for(selection);
        }
        let solver = Solver::new(options.clone());
        let techniques = &mut options.techniques;
        techniques.retain(|it| request.subject.allows(it.lowest_rating(None)));
        techniques.sort_by_key(|&it| it != Technique::HiddenSingle);
        Ok(Self {
            request: request.clone(),
            count: request.count.unwrap_or(book.per_section).into(),
            series,
            solver,
            reader: Solver::new(options),
        })
    }

    /// The puzzles at these places of its series. One search in vain ends the others.
    fn make_all(
        self: &Arc<Self>,
        places: Range<u64>,
        report: impl Fn(usize),
    ) -> Result<Vec<Made>, Error> {
        let token = CancelToken::new();
        let (plan, shared_token) = (Arc::clone(self), token.clone());
        let batch = Batch::start(
            places,
            Supply::OnDemand,
            Pile(Vec::new()),
            move |place, answer, _| {
                *answer = Some(plan.make_one(place, &shared_token));
            },
        );
        let made = batch.watch(REPORT_INTERVAL, |pile, progress| {
            report(progress.ready as usize);
            (progress.is_finished || pile.is_closed()).then(|| std::mem::take(&mut pile.0))
        });
        token.cancel();
        made.into_iter().collect()
    }

    fn make_one(&self, place: u64, token: &CancelToken) -> Result<Made, Error> {
        let _span = tracing::info_span!(parent: None, "puzzle").entered();
        let puzzle = self.series.nth(place, token)?;
        let start = self.solver.start(&puzzle);
        let timed_out = || Error::new(format!("{puzzle} could not be rated: {TimedOut}"));
        let figure = |which| match measure(&start, which) {
            Measured::Number(number) => Ok(number),
            Measured::TimedOut => Err(timed_out()),
            _ => Ok(0),
        };
        let difficulty = start.rate().difficulty.ok_or_else(timed_out)?;
        let rank = (
            difficulty.rating,
            figure(Measure::Effort)?,
            figure(Measure::Scanning)?,
        );
        let mut path = self.path_for_hints(&puzzle);
        if is_cut_short(&path) {
            return Err(timed_out());
        }
        path.difficulty = Some(difficulty);
        Ok(Made {
            path,
            rank,
            grid: solved(&puzzle).minlex_line(),
        })
    }

    /// A path with no step beyond the section's grade. Where the order of steps matters, as it does
    /// for uniqueness, that path may get stuck, and the usual one is taken.
    fn path_for_hints(&self, puzzle: &Position) -> Report {
        let start = self.reader.start(puzzle);
        let is_allowed = |step: &Step| self.request.subject.allows(step.rating());
        let path = start.untrimmed_path(&start.budget(), &mut |_| false, &is_allowed);
        match path.status {
            Status::Stuck => self.solver.start(puzzle).path(),
            _ => path,
        }
    }

    fn section(&self, paths: Vec<Report>) -> krakoku_render::Section {
        let (heading, description) = match &self.request.subject {
            Subject::Grade(grade) => (grade.to_string(), grade.techniques()),
            Subject::Technique(_) => (
                spelled_as_steps(&self.request.name, &paths),
                "Each puzzle needs this, and nothing harder",
            ),
        };
        krakoku_render::Section {
            heading,
            description: description.to_owned(),
            paths,
        }
    }
}

fn solved(puzzle: &Position) -> Position {
    match puzzle.solutions() {
        Solutions::One(solution) => puzzle.assuming(solution.candidates()),
        _ => unreachable!("a new puzzle has one solution"),
    }
}

/// A heading for a technique that was typed as an id, such as `XY-Wing` for `xy-wing`. It is the
/// part of the hardest steps' names that matches, or else the name that they all have.
fn spelled_as_steps(typed: &str, paths: &[Report]) -> String {
    let words = |text: &str| text.to_ascii_lowercase().replace(['-', '_'], " ");
    let difficulties = paths.iter().filter_map(|path| path.difficulty.as_ref());
    let names = Vec::from_iter(difficulties.map(|difficulty| difficulty.name.as_str()));
    let matching_part = names.iter().find_map(|name| {
        let start = format!(" {} ", words(name)).find(&format!(" {} ", words(typed)))?;
        name.get(start..start + typed.len())
    });
    let shared_name = names
        .first()
        .filter(|first| names.iter().all(|it| it == *first));
    match matching_part.or(shared_name.copied()) {
        Some(heading) => heading.to_owned(),
        None => {
            let mut heading = words(typed);
            if let Some(initial) = heading.get_mut(..1) {
                initial.make_ascii_uppercase();
            }
            heading
        }
    }
}

/// Takes puzzles in their order, up to the first that could not be made.
struct Pile(Vec<Result<Made, Error>>);

impl Destination for Pile {
    type Answer = Option<Result<Made, Error>>;

    /// All are kept in the end, so those that wait cost nothing more.
    fn size(_: &Self::Answer) -> usize {
        0
    }

    fn deliver(&mut self, answer: &mut Self::Answer) {
        self.0.extend(answer.take());
    }

    fn is_closed(&self) -> bool {
        self.0.iter().any(Result::is_err)
    }
}
