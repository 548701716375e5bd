//! The calls that make puzzles.

use krakoku_collect::{
    Criteria, Filter, Generator, Givens, Layout, Practice, read_counts, read_ratings,
};
use krakoku_formats::ReadOptions;
use krakoku_grid::{Budget, CancelToken, Deadline, Stoppable};
use krakoku_solver::{Options, Selection, Task};

use crate::error::Error;
use crate::keywords::Keywords;
use crate::logic::Logic;
use crate::puzzle::Puzzle;

const SYMMETRIES: &[(&str, Layout)] = &[
    ("none", Layout::Free),
    ("rotational", Layout::HalfTurn),
    ("quarter", Layout::QuarterTurn),
    ("mirror", Layout::Mirror),
    ("flip", Layout::Flip),
    ("diagonal", Layout::Diagonal),
    ("anti-diagonal", Layout::AntiDiagonal),
    ("dihedral", Layout::Dihedral),
];

/// The puzzles that `krakoku generate` makes with the same options.
#[derive(Clone, Debug)]
pub struct Series {
    generator: Generator,
    options: Options,
    seed: u64,
    token: CancelToken,
}

impl Series {
    /// Reads the options of `generate`. The caller must choose a `seed`, since WebAssembly has no
    /// source of chance.
    ///
    /// # Errors
    /// If an option is unknown or bad, or if plainly no puzzle can meet the options.
    pub fn new(mut keywords: Keywords) -> Result<Self, Error> {
        let logic = Logic::read(Task::Solve, &mut keywords)?;
        let mut criteria = Criteria::default();
        criteria.has = keywords.list("has")?;
        criteria.needs = keywords.list("needs")?;
        criteria.uses = keywords.list("uses")?;
        criteria.rating = keywords.parse_with("rating", read_ratings)?;
        criteria.effort = keywords.parse_with("effort", read_counts)?;
        criteria.nothing_harder = !logic.names_techniques;
        criteria.solvable = logic.is_narrowed;
        let layout = keywords.choice("symmetry", SYMMETRIES)?.unwrap_or_default();
        let givens = givens(&mut keywords)?;
        let seed = seed(&mut keywords)?;
        keywords.finish()?;

        let filter = Filter::new(&criteria, &logic.options);
        let generator = Generator::new(filter, layout, givens, seed);
        Ok(Self {
            generator: generator.map_err(Error::new)?,
            options: logic.options,
            seed,
            token: CancelToken::new(),
        })
    }

    /// The puzzle at this place, counted from 0.
    ///
    /// # Errors
    /// If none is found within the time limit, or the series is cancelled.
    pub fn nth(&self, place: u64) -> Result<Puzzle, Error> {
        let time_limit = self.options.time_limit;
        let deadline = time_limit.map_or(Deadline::NEVER, Deadline::after);
        let budget = Budget::from(deadline).cancelled_by(self.token.clone());
        match self.generator.nth_within(place, &budget) {
            Stoppable::Continue(position) => Ok(position.into()),
            Stoppable::Break(stop) => Err(Error::new(format!(
                "found no puzzle {} for seed {}: {stop}",
                place + 1,
                self.seed
            ))),
        }
    }

    /// Stops the searches that are running for this series or its clones, and all later ones.
    pub fn cancel(&self) {
        self.token.cancel();
    }
}

/// A position in which a technique is the next step. The options are a `seed`, and those that
/// choose techniques and limits.
///
/// # Errors
/// If the technique is unknown or not in use, or if no position is found within the time limit.
pub fn practice(technique: &str, mut keywords: Keywords) -> Result<Puzzle, Error> {
    let feature: Selection = technique.parse().map_err(Error::new)?;
    let options = Logic::read(Task::Solve, &mut keywords)?.options;
    let seed = seed(&mut keywords)?;
    keywords.finish()?;

    let practice = Practice::new(feature, &options);
    practice.check().map_err(Error::new)?;
    let position = practice.position(seed);
    let in_vain = |error| Error::new(format!("found no position for {technique}: {error}"));
    position.map(Puzzle::from).map_err(in_vain)
}

fn seed(keywords: &mut Keywords) -> Result<u64, Error> {
    let seed = keywords.parse("seed")?;
    seed.ok_or_else(|| Error::new("a seed is needed"))
}

fn givens(keywords: &mut Keywords) -> Result<Givens, Error> {
    let clues = keywords.parse_with("clues", read_counts)?;
    let read_pattern = |text: &str| ReadOptions::new().pattern(text.as_bytes());
    match (clues, keywords.parse_with("pattern", read_pattern)?) {
        (None, None) => Ok(Givens::Minimal),
        (Some(range), None) => Ok(Givens::Count(range)),
        (None, Some(cells)) => Ok(Givens::Pattern(cells)),
        (Some(_), Some(_)) => Err(Error::new("give either clues or a pattern")),
    }
}
