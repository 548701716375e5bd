//! A request that is ready to be answered.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use clap::{ArgMatches, FromArgMatches};
use krakoku_explain::Post;
use krakoku_grid::{CancelToken, Position};
use krakoku_record::{Head, Origin};
use krakoku_render::Listing;
use krakoku_solver::{Report, Solver, State, Step, Task};

use crate::answer::Answer;
use crate::error::Error;
use crate::options::{Find, Request};
use crate::words::{positional, requests, words};

/// A command with its options, which answers for any number of positions on any thread.
#[derive(Clone, Debug)]
pub struct Question {
    request: Request,
    /// The request as its records state it.
    words: Arc<[String]>,
    /// The chain or post that `check` asks about.
    chain: Option<Post>,
    solver: Solver,
    listing: Listing,
    token: CancelToken,
}

impl Question {
    /// The question of a request, whose records will not state it.
    ///
    /// # Errors
    /// If the options do not go together, or a chain cannot be read.
    pub fn new(request: Request) -> Result<Self, Error> {
        let mut chain = None;
        let (logic, listing) = match &request {
            Request::Solve(solve) => {
                solve.check()?;
                (&solve.steps.logic, solve.steps.listing())
            }
            Request::Hint(hint) => (&hint.steps.logic, hint.steps.listing()),
            Request::Find(find) => (&find.steps.logic, find.steps.listing()),
            Request::Why(why) => (&why.steps.logic, why.steps.listing()),
            Request::Check(check) => {
                let unreadable = |error| Error::new(format!("the chain cannot be read: {error}"));
                chain = Some(check.chain.parse().map_err(unreadable)?);
                (&check.steps.logic, check.steps.listing())
            }
            Request::Rate(rate) => (&rate.logic, Listing::default()),
        };
        let task = match request {
            Request::Find(_) => Task::Find,
            _ => Task::Solve,
        };
        let mut options = logic.options(task);
        if let Request::Solve(solve) = &request
            && let Some(goal) = &solve.until
        {
            options.make_way_for(goal);
        }
        Ok(Self {
            solver: Solver::new(options),
            request,
            words: Arc::default(),
            chain,
            listing,
            token: CancelToken::new(),
        })
    }

    /// The question of a command line such as `solve --path=short`, which names no input.
    ///
    /// # Errors
    /// As for [`new`](Self::new), and if the words are no such command line.
    pub fn from_words(words: &[impl AsRef<str>]) -> Result<Self, Error> {
        let matches = requests().try_get_matches_from(words.iter().map(AsRef::as_ref))?;
        Self::from_matches(&matches)
    }

    /// The question of a parsed command line. Its subcommand has the options of the [`Request`] of
    /// that name, and may have more.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn from_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let question = Self::new(Request::from_arg_matches(matches)?)?;
        Ok(Self {
            words: words(matches).into(),
            ..question
        })
    }

    /// As [`from_matches`](Self::from_matches) for `check`, with this text in place of the chain
    /// that the command line has.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn from_matches_and_post(matches: &ArgMatches, post: String) -> Result<Self, Error> {
        let mut request = Request::from_arg_matches(matches)?;
        let mut words = words(matches);
        if let Request::Check(check) = &mut request {
            // The chain is the last word, and may have a `--` before it.
            words.pop();
            words.pop_if(|word| word == "--");
            words.extend(positional(post.clone()));
            check.chain = post;
        }
        Ok(Self {
            words: words.into(),
            ..Self::new(request)?
        })
    }

    /// The same question, whose searches stop once the token is cancelled.
    #[must_use]
    pub fn cancelled_by(self, token: CancelToken) -> Self {
        Self { token, ..self }
    }

    /// The same question about a short path, with `--alternative` set to this number.
    ///
    /// # Errors
    /// If its words do not ask for a short path, or have an alternative already.
    pub fn with_alternative(&self, number: usize) -> Result<Self, Error> {
        let words = [&self.words[..], &[format!("--alternative={number}")]].concat();
        Ok(Self {
            solver: self.solver.clone(),
            token: self.token.clone(),
            ..Self::from_words(&words)?
        })
    }

    pub(crate) fn with_time_limit(self, limit: Duration) -> Self {
        let mut options = self.solver.options().clone();
        options.time_limit = Some(limit);
        Self {
            solver: Solver::new(options),
            ..self
        }
    }

    /// What it asks.
    pub fn request(&self) -> &Request {
        &self.request
    }

    /// The chain or post that it asks about, if its command is `check`.
    pub fn chain(&self) -> Option<&Post> {
        self.chain.as_ref()
    }

    /// How its steps are written.
    pub fn listing(&self) -> Listing {
        self.listing
    }

    /// The fields with which the record of its answer begins.
    pub fn head(&self, origin: Origin, position: Position) -> Head {
        krakoku_explain::record::head(origin, self.words.to_vec(), position)
    }

    /// Answers it for a position.
    pub fn answer(&self, position: &Position) -> Answer {
        self.answer_with_progress(position, &mut |_| {})
    }

    /// As [`answer`](Self::answer). The simplest path and a listing show `progress` each step as it
    /// is found.
    pub fn answer_with_progress(
        &self,
        position: &Position,
        progress: &mut dyn FnMut(&Step),
    ) -> Answer {
        let state = self.start(position);
        let mut measures = None;
        let report = match &self.request {
            Request::Solve(solve) => solve.run(&state, progress),
            Request::Hint(hint) => hint.run(&state),
            Request::Find(find) => list(find, &state, progress),
            Request::Why(why) => why.run(&state),
            Request::Check(_) => {
                krakoku_explain::check(&state, self.chain().expect("`new` has read it"))
            }
            Request::Rate(rate) => {
                let (report, values) = rate.run(&state);
                measures = Some(values);
                report
            }
        };
        Answer {
            report,
            listing: self.listing,
            measures,
            request: Arc::clone(&self.words),
        }
    }

    /// Answers a `find` without holding its steps: each goes to `sink`, until that breaks.
    ///
    /// # Panics
    /// If its command is not `find`.
    pub fn find_each(
        &self,
        position: &Position,
        sink: &mut dyn FnMut(Step) -> ControlFlow<()>,
    ) -> Report {
        let Request::Find(find) = &self.request else {
            panic!("only `find` lists steps one by one");
        };
        find.run(&self.start(position), sink)
    }

    fn start(&self, position: &Position) -> State {
        self.solver.start(position).cancelled_by(self.token.clone())
    }
}

fn list(find: &Find, state: &State, progress: &mut dyn FnMut(&Step)) -> Report {
    let mut steps = Vec::new();
    let report = find.run(state, &mut |step| {
        progress(&step);
        steps.push(step);
        ControlFlow::Continue(())
    });
    Report { steps, ..report }
}
