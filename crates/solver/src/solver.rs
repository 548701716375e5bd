//! A choice of techniques and limits, with the order in which its passes are tried.

use std::sync::Arc;

use krakoku_step::Technique;

use crate::Options;
use crate::schedule::schedule;
use crate::search::{Pass, Purpose};

/// A set of techniques and limits, ready to use on any number of positions and threads.
///
/// It answers the usual questions in one call. For the others, [`start`](Self::start) a
/// [`State`](crate::State).
///
/// ```
/// use krakoku_solver::{Family, Options, Solver, Status, Technique};
///
/// let basics = Solver::new(Options::with_techniques(Family::Basics.techniques()));
/// let position = Technique::KrakenFish.example();
/// assert_eq!(basics.solve(&position).status, Status::Stuck);
/// assert_eq!(Solver::default().solve(&position).status, Status::Solved);
/// ```
#[derive(Clone, Debug)]
pub struct Solver(Arc<Setup>);

#[derive(Debug)]
struct Setup {
    options: Options,
    next_step_passes: Vec<Pass>,
    listing_passes: Vec<Pass>,
    /// In the order of their lowest ratings.
    rating_passes: Vec<Pass>,
}

impl Setup {
    fn new(options: Options) -> Self {
        let mut rating_passes = schedule(&options, Purpose::Rating);
        rating_passes.sort_by_key(Pass::floor);
        Self {
            next_step_passes: schedule(&options, Purpose::NextStep),
            listing_passes: schedule(&options, Purpose::Listing),
            rating_passes,
            options,
        }
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(Options::default())
    }
}

impl Solver {
    /// A solver with these options.
    pub fn new(options: Options) -> Self {
        Self(Arc::new(Setup::new(options)))
    }

    /// Its options.
    pub fn options(&self) -> &Options {
        &self.0.options
    }

    /// The techniques that a path has tried by the time that it has tried all of these.
    pub fn techniques_tried_with(&self, techniques: &[Technique]) -> Vec<Technique> {
        let passes = self.next_step_passes();
        let is_wanted = |pass: &Pass| techniques.iter().any(|&it| pass.includes(it));
        let tried = passes
            .iter()
            .rposition(is_wanted)
            .map_or(0, |last| last + 1);
        passes[..tried].iter().flat_map(Pass::techniques).collect()
    }

    pub(crate) fn next_step_passes(&self) -> &[Pass] {
        &self.0.next_step_passes
    }

    pub(crate) fn listing_passes(&self) -> &[Pass] {
        &self.0.listing_passes
    }

    pub(crate) fn rating_passes(&self) -> &[Pass] {
        &self.0.rating_passes
    }
}
