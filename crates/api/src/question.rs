//! The commands that ask something about one position.

use std::ops::{ControlFlow, RangeInclusive};

use krakoku_collect::Measure;
use krakoku_explain::WrittenChain;
use krakoku_grid::{CancelToken, Candidate, Digit, DigitSet, Query};
use krakoku_render::Listing;
use krakoku_solver::{
    FreeTechniques, Note, Report, Selection, ShortOptions, Solver, State, Status, Step, Task,
    read_candidate,
};

use crate::answer::Answer;
use crate::error::Error;
use crate::keywords::Keywords;
use crate::logic::Logic;
use crate::puzzle::Puzzle;

const EFFORTS: RangeInclusive<usize> = 1..=1000;
const FREE_STEPS: &[(&str, FreeTechniques)] = &[
    ("basics", FreeTechniques::Basics),
    ("singles", FreeTechniques::Singles),
];
const IS_SHORT: &[(&str, bool)] = &[("simplest", false), ("short", true)];
const IS_LONG_NOTATION: &[(&str, bool)] = &[("eureka", false), ("long", true)];

/// A command with its options, ready to answer for any number of puzzles on any thread.
#[derive(Clone, Debug)]
pub struct Question {
    command: Command,
    solver: Solver,
    listing: Listing,
    ignores_notes: bool,
    token: CancelToken,
}

#[derive(Clone, Debug)]
enum Command {
    Solve(Solve),
    Hint,
    Find(Find),
    Why(Candidate),
    Check(WrittenChain),
    Rate(Vec<Measure>),
}

impl Question {
    /// The question of `solve`, `hint`, `find`, `why`, `check` or `rate`. `why` needs the keyword
    /// `candidate`, and `check` needs `chain`.
    ///
    /// # Errors
    /// If the command or an option is unknown, or an option has a bad value.
    pub fn new(command: &str, mut keywords: Keywords) -> Result<Self, Error> {
        let command = Command::read(command, &mut keywords)?;
        let task = match command {
            Command::Find(_) => Task::Find,
            _ => Task::Solve,
        };
        let solver = Solver::new(Logic::read(task, &mut keywords)?.options);
        let mut listing = Listing::default();
        listing.long_notation = keywords.choice("notation", IS_LONG_NOTATION)? == Some(true);
        let ignores_notes = keywords.flag("ignore_notes")?;
        keywords.finish()?;
        Ok(Self {
            command,
            solver,
            listing,
            ignores_notes,
            token: CancelToken::new(),
        })
    }

    /// Stops the searches that are running for this question or its clones, and all later ones.
    pub fn cancel(&self) {
        self.token.cancel();
    }

    /// Answers the question for a puzzle.
    pub fn answer(&self, puzzle: Puzzle) -> Answer {
        self.answer_with_progress(puzzle, &mut |_| {})
    }

    /// As [`answer`](Self::answer). The simplest path and a plain listing show `progress` each step
    /// as it is found.
    pub fn answer_with_progress(
        &self,
        mut puzzle: Puzzle,
        progress: &mut dyn FnMut(&Step),
    ) -> Answer {
        if self.ignores_notes {
            puzzle.position = puzzle.position.keeping(puzzle.position.filled());
        }
        let state = self.solver.start(&puzzle.position);
        let state = state.cancelled_by(self.token.clone());
        let mut measures = None;
        let report = match &self.command {
            Command::Solve(solve) => solve.run(&state, progress),
            Command::Hint => state.hint(),
            Command::Find(find) => find.run(&state, progress),
            Command::Why(candidate) => state.why(*candidate),
            Command::Check(chain) => krakoku_explain::check(&state, chain),
            Command::Rate(columns) => {
                let (report, values) = krakoku_collect::rate_and_measure(&state, columns);
                measures = Some(values);
                report
            }
        };
        Answer {
            puzzle,
            report,
            listing: self.listing,
            measures,
        }
    }

    /// The chain that it asks about, if its command is `check`.
    pub fn chain(&self) -> Option<&WrittenChain> {
        match &self.command {
            Command::Check(chain) => Some(chain),
            _ => None,
        }
    }
}

impl Command {
    fn read(name: &str, keywords: &mut Keywords) -> Result<Self, Error> {
        let missing = |option| Error::new(format!("{name} needs a {option}"));
        Ok(match name {
            "solve" => Self::Solve(Solve::read(keywords)?),
            "hint" => Self::Hint,
            "find" => Self::Find(Find::read(keywords)?),
            "why" => {
                let text: Option<String> = keywords.take("candidate")?;
                let text = text.ok_or_else(|| missing("candidate"))?;
                Self::Why(read_candidate(&text).map_err(Error::new)?)
            }
            "check" => {
                let text: Option<String> = keywords.take("chain")?;
                let chain = text.ok_or_else(|| missing("chain"))?.parse();
                let unreadable = |error| Error::new(format!("the chain cannot be read: {error}"));
                Self::Check(chain.map_err(unreadable)?)
            }
            "rate" => Self::Rate(keywords.list("columns")?),
            _ => return Err(Error::new(format!("unknown command {name:?}"))),
        })
    }
}

#[derive(Clone, Debug)]
struct Solve {
    short: Option<ShortOptions>,
    until: Option<Selection>,
    wants_rating: bool,
}

impl Solve {
    fn read(keywords: &mut Keywords) -> Result<Self, Error> {
        let is_short = keywords.choice("path", IS_SHORT)? == Some(true);
        let effort = keywords.number("effort", EFFORTS)?;
        let free = keywords.choice("free", FREE_STEPS)?;
        if !is_short && (effort.is_some() || free.is_some()) {
            return Err(Error::new("effort and free need the path \"short\""));
        }
        let mut short = ShortOptions::default();
        short.beam_width = effort.unwrap_or(short.beam_width);
        short.free = free.unwrap_or(short.free);
        Ok(Self {
            short: is_short.then_some(short),
            until: keywords.parse("until")?,
            wants_rating: !keywords.flag("no_rating")?,
        })
    }

    fn run(&self, start: &State, progress: &mut dyn FnMut(&Step)) -> Report {
        let is_goal = |step: &Step| self.until.as_ref().is_some_and(|it| it.is_in(step));
        let watch = |step: &Step| {
            progress(step);
            is_goal(step)
        };
        let mut report = match &self.short {
            None if self.wants_rating => start.solve_until(watch),
            None => start.path_until(watch),
            Some(options) if self.wants_rating => start.solve_short(options),
            Some(options) => start.short_path(options),
        };
        if self.short.is_some() {
            report.stop_before(is_goal);
        }
        report
    }
}

#[derive(Clone, Debug)]
struct Find {
    digit: Option<Digit>,
    target: Option<Candidate>,
    finishing: Option<FreeTechniques>,
    /// Whether each step with an effect of its own is listed, and not each conclusion once.
    is_distinct: bool,
    wants_only_first: bool,
}

impl Find {
    fn read(keywords: &mut Keywords) -> Result<Self, Error> {
        Ok(Self {
            digit: keywords.parse("digit")?,
            target: keywords.parse_with("target", read_candidate)?,
            finishing: keywords.choice("finishing", FREE_STEPS)?,
            is_distinct: keywords.flag("distinct")?,
            wants_only_first: keywords.flag("first")?,
        })
    }

    fn run(&self, state: &State, progress: &mut dyn FnMut(&Step)) -> Report {
        let digits = self.digit.map_or(DigitSet::full(), DigitSet::of);
        let mut query = Query::new().digits(digits);
        if let Some(target) = self.target {
            query = query.target(target);
        }
        let mut report = match self.finishing {
            Some(free) => state.finishing_steps(query, free),
            None if self.is_distinct => state.distinct_steps(query),
            None => self.list(state, query, progress),
        };
        if self.wants_only_first {
            report.steps.truncate(1);
        }
        report.exocets.retain(|it| it.digits().intersects(digits));
        if let Some(target) = self.target
            && report.status == Status::NotFound
            && self.finishing.is_none()
        {
            let note = state.why_not_removable(target);
            report.notes.push(note.unwrap_or(Note::OutOfReach(target)));
        }
        report
    }

    fn list(&self, state: &State, query: Query, progress: &mut dyn FnMut(&Step)) -> Report {
        let mut steps = Vec::new();
        let mut report = state.find_each(query, |step| {
            progress(&step);
            steps.push(step);
            if self.wants_only_first {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        report.steps = steps;
        report
    }
}
