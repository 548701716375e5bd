//! A choice of techniques and limits, and the one-call ways to use it.

use std::ops::ControlFlow;
use std::sync::Arc;

use krakoku_grid::{Position, Query};

use crate::search::{Purpose, Search, schedule};
use crate::{Options, Report, State, Step, Technique};

/// A set of techniques and limits, ready to use on any number of positions and threads.
///
/// Each method here is short for [`start`](Self::start) and one method of [`State`].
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
    next_step_searches: Vec<Search>,
    listing_searches: Vec<Search>,
    /// In the order of their lowest ratings.
    rating_searches: Vec<Search>,
    takes_shortcuts: bool,
}

impl Setup {
    fn new(options: Options) -> Self {
        let mut rating_searches = schedule(&options, Purpose::Rating);
        rating_searches.sort_by_key(Search::floor);
        Self {
            next_step_searches: schedule(&options, Purpose::NextStep),
            listing_searches: schedule(&options, Purpose::Listing),
            rating_searches,
            options,
            takes_shortcuts: true,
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

    /// The slow twin of [`new`](Self::new). It runs every search, whatever the screens say.
    #[cfg(test)]
    pub(crate) fn without_shortcuts(options: Options) -> Self {
        Self(Arc::new(Setup {
            takes_shortcuts: false,
            ..Setup::new(options)
        }))
    }

    /// Its options.
    pub fn options(&self) -> &Options {
        &self.0.options
    }

    /// The state from which to solve this position step by step, to branch, or to be able to cancel.
    pub fn start(&self, position: &Position) -> State {
        State::new(self, position)
    }

    /// The whole path and the puzzle's rating. See [`State::solve`].
    pub fn solve(&self, position: &Position) -> Report {
        self.start(position).solve()
    }

    /// The path up to the first step for which `is_goal` holds, which is left out.
    pub fn solve_until(&self, position: &Position, is_goal: impl FnMut(&Step) -> bool) -> Report {
        self.start(position).solve_until(is_goal)
    }

    /// The whole path without the rating, in about half the time.
    pub fn path(&self, position: &Position) -> Report {
        self.start(position).path()
    }

    /// The simplest next step, or the player's mistakes if the position has no solution.
    pub fn hint(&self, position: &Position) -> Report {
        self.start(position).hint()
    }

    /// All that the techniques conclude in the position as it is, each conclusion by its simplest
    /// pattern.
    pub fn find(&self, position: &Position) -> Report {
        self.start(position).find()
    }

    /// As [`find`](Self::find), for what the query asks. See [`State::find_each`].
    pub fn find_each(
        &self,
        position: &Position,
        query: Query,
        found: impl FnMut(Step) -> ControlFlow<()>,
    ) -> Report {
        self.start(position).find_each(query, found)
    }

    /// The hardest step that the puzzle needs, with no path. Equivalent puzzles get the same.
    pub fn rate(&self, position: &Position) -> Report {
        self.start(position).rate()
    }

    /// The techniques that a path has tried by the time that it has tried all of these.
    pub fn techniques_tried_with(&self, techniques: &[Technique]) -> Vec<Technique> {
        let searches = self.next_step_searches();
        let is_wanted = |search: &Search| techniques.iter().any(|&it| search.includes(it));
        let tried = searches
            .iter()
            .rposition(is_wanted)
            .map_or(0, |last| last + 1);
        searches[..tried]
            .iter()
            .flat_map(Search::techniques)
            .collect()
    }

    pub(crate) fn next_step_searches(&self) -> &[Search] {
        &self.0.next_step_searches
    }

    pub(crate) fn listing_searches(&self) -> &[Search] {
        &self.0.listing_searches
    }

    pub(crate) fn rating_searches(&self) -> &[Search] {
        &self.0.rating_searches
    }

    pub(crate) fn takes_shortcuts(&self) -> bool {
        self.0.takes_shortcuts
    }
}
