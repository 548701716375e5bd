//! `generate`: the puzzles that a seed gives.

use krakoku_collect::{Criteria, Filter, Generator, Givens, Layout, Practice, TimedOut};
use krakoku_grid::{CancelToken, Position, Stop, Stoppable};
use krakoku_solver::{Options, Task};

use crate::error::Error;
use crate::fingerprint::fingerprint;
use crate::options::Generate;

/// An endless series of new puzzles. Any of them can be made on any thread.
#[derive(Clone, Debug)]
pub struct Series {
    generator: Generator,
    /// With `--before`, this finds the position in each puzzle.
    practice: Option<Practice>,
    seed: u64,
}

impl Series {
    /// `seed` is that of the options if they have one. Otherwise the caller chooses it, since
    /// WebAssembly has no source of chance.
    ///
    /// # Errors
    /// If plainly no puzzle can meet the options.
    pub fn new(request: &Generate, seed: u64) -> Result<Self, Error> {
        let options = request.logic.options(Task::Solve);
        let mut criteria = request.filters.criteria(&request.logic)?;
        criteria.solvable = request.logic.is_narrowed();
        let practice = match &criteria.uses[..] {
            _ if !request.before => None,
            [selection] => Some(Practice::new(selection.clone(), &options)),
            _ => {
                return Err(Error::new(
                    "--before needs exactly one --uses, to name the technique to stop at",
                ));
            }
        };
        let puzzles = Self::of(
            &criteria,
            &options,
            request.layout(),
            request.givens(),
            seed,
        )?;
        Ok(Self {
            practice,
            ..puzzles
        })
    }

    /// The series of the puzzles that meet these criteria.
    pub(crate) fn of(
        criteria: &Criteria,
        options: &Options,
        layout: Layout,
        givens: Givens,
        seed: u64,
    ) -> Result<Self, Error> {
        let own_seed = seed ^ fingerprint(criteria, options, layout, &givens);
        let generator = Generator::new(Filter::new(criteria, options), layout, givens, own_seed);
        Ok(Self {
            generator: generator.map_err(Error::new)?,
            practice: None,
            seed,
        })
    }

    /// The puzzle at this place, counted from 0.
    ///
    /// # Errors
    /// If none is found before the time limit is hit or the token is cancelled.
    pub fn nth(&self, place: u64, token: &CancelToken) -> Result<Position, Error> {
        let in_vain = |cause: String| {
            let (number, seed) = (place + 1, self.seed);
            Error::new(format!(
                "found no puzzle {number} for --seed {seed}: {cause}"
            ))
        };
        let budget = self.generator.budget().cancelled_by(token.clone());
        let puzzle = match self.generator.nth_within(place, &budget) {
            Stoppable::Continue(puzzle) => puzzle,
            Stoppable::Break(stop @ Stop::Cancelled) => return Err(in_vain(stop.to_string())),
            Stoppable::Break(_) => return Err(in_vain(TimedOut.to_string())),
        };
        let Some(practice) = &self.practice else {
            return Ok(puzzle);
        };
        let position = practice
            .position_in(&puzzle)
            .map_err(|it| in_vain(it.to_string()))?;
        Ok(position.expect("the puzzle passed the filter, which found this position"))
    }
}
