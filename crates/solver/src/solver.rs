//! Runs the techniques on one position, or along a path.

use std::ops::ControlFlow;

use krakoku_exocet::Exocet;
use krakoku_grid::{Flow, Pattern, Position, Query, Stop};

use crate::ladder::{Aim, Rung, ladder};
use crate::rate::Rater;
use crate::survey::{Memory, Survey};
use crate::trim::trim;
use crate::{Mistake, Options, Report, Status, Step};

/// A set of techniques and limits, ready to use on any number of positions and threads.
#[derive(Clone, Debug)]
pub struct Solver {
    options: Options,
    for_first: Vec<Rung>,
    for_all: Vec<Rung>,
    for_rating: Vec<Rung>,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(Options::default())
    }
}

impl Solver {
    /// A solver with these options.
    pub fn new(options: Options) -> Self {
        let (for_first, for_all) = (ladder(&options, Aim::First), ladder(&options, Aim::All));
        let mut for_rating = ladder(&options, Aim::Rating);
        for_rating.sort_by_key(Rung::floor);
        Self {
            options,
            for_first,
            for_all,
            for_rating,
        }
    }

    /// Its options.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The whole path, simplest step first, less the hard steps that the rest of it never used.
    pub fn solve(&self, position: &Position) -> Report {
        self.solve_until(position, |_| false)
    }

    /// The path up to the first step for which `is_goal` holds, which is left out.
    pub fn solve_until(
        &self,
        position: &Position,
        mut is_goal: impl FnMut(&Step) -> bool,
    ) -> Report {
        let memory = self.memory(position);
        let path = self.path(position, memory.clone(), &mut is_goal, &|_| false);
        let difficulty = (path.status == Status::Solved)
            .then(|| self.rated(position, memory).difficulty)
            .flatten();
        Report {
            steps: trim(path.steps),
            difficulty,
            ..path
        }
    }

    /// The simplest next step, or the player's mistakes if the position has no solution.
    pub fn hint(&self, position: &Position) -> Report {
        let mut memory = self.memory(position);
        if !memory.is_solvable(position) {
            return Report {
                mistakes: Mistake::all_in(position),
                ..Report::new(position, Status::NoSolution)
            };
        }
        let (step, flow) = self.next_step(position, &mut memory, &|_| false);
        let status = if step.is_some() {
            Status::Found
        } else {
            Status::NotFound
        };
        Report {
            steps: Vec::from_iter(step),
            ..Report::new(position, qualified(status, flow, memory.flaw(position)))
        }
    }

    /// All that the techniques conclude in the position as it is, each conclusion by its simplest pattern.
    pub fn find(&self, position: &Position) -> Report {
        let mut steps = Vec::new();
        let report = self.find_each(position, Query::new(), |step| {
            steps.push(step);
            ControlFlow::Continue(())
        });
        Report { steps, ..report }
    }

    /// As [`find`](Self::find), for what the query asks. Each step goes to `found`, which can stop the
    /// search, and not into the report. The options' time limit replaces the query's.
    pub fn find_each(
        &self,
        position: &Position,
        query: Query,
        mut found: impl FnMut(Step) -> ControlFlow<()>,
    ) -> Report {
        self.search(position, &self.memory(position), query, &mut found)
    }

    /// The hardest step that the puzzle needs, with no path. Equivalent puzzles get the same.
    pub fn rate(&self, position: &Position) -> Report {
        self.rated(position, self.memory(position))
    }

    fn memory(&self, position: &Position) -> Memory {
        Memory::new(position, self.options.deadline())
    }

    /// The untrimmed path that takes no step which `is_barred`.
    pub(crate) fn path(
        &self,
        position: &Position,
        mut memory: Memory,
        is_goal: &mut dyn FnMut(&Step) -> bool,
        is_barred: &dyn Fn(&Step) -> bool,
    ) -> Report {
        let (mut end, mut steps) = (*position, Vec::with_capacity(96));
        let status = loop {
            if !memory.is_solvable(position) {
                break Status::NoSolution;
            } else if end.is_solved() {
                break Status::Solved;
            }
            match self.next_step(&end, &mut memory, is_barred) {
                (Some(step), flow) if is_goal(&step) => {
                    break qualified(Status::Stopped, flow, memory.flaw(position));
                }
                (Some(step), _) => {
                    end.apply(step.deduction());
                    steps.push(step);
                }
                (None, flow) => break qualified(Status::Stuck, flow, memory.flaw(position)),
            }
        };
        Report {
            steps,
            end_position: Some(end),
            ..Report::new(position, status)
        }
    }

    /// The simplest step that is not barred, if there is one, and how the search for it ended.
    fn next_step(
        &self,
        position: &Position,
        memory: &mut Memory,
        is_barred: &dyn Fn(&Step) -> bool,
    ) -> (Option<Step>, Flow) {
        let (survey, mut first) = (Survey::new(position, &self.options, memory), None);
        let flow = self.for_first.iter().try_for_each(|rung| {
            memory.deadline.check()?;
            // A fresh query, so that other techniques may still reach what a barred step concluded.
            rung.climb(
                &survey,
                &mut Query::new().until(memory.deadline),
                &mut |step| {
                    first = Some(step).filter(|step| !is_barred(step));
                    if first.is_some() {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    }
                },
            )
        });
        let lesson = survey.into_lesson();
        memory.learn(lesson);
        (first, flow)
    }

    pub(crate) fn search(
        &self,
        position: &Position,
        memory: &Memory,
        query: Query,
        found: &mut dyn FnMut(Step) -> ControlFlow<()>,
    ) -> Report {
        if !memory.is_solvable(position) {
            return Report::new(position, Status::NoSolution);
        }
        let (survey, mut query) = (
            Survey::new(position, &self.options, memory),
            query.until(memory.deadline),
        );
        let mut status = Status::NotFound;
        // Richer links give all the patterns of plainer ones again, and nothing would weed those out.
        let every_pattern = query.wants_every_pattern();
        let is_repeated =
            |rung: &Rung| every_pattern && self.for_all.iter().any(|other| rung.is_part_of(other));
        let flow = self
            .for_all
            .iter()
            .filter(|rung| !is_repeated(rung))
            .try_for_each(|rung| {
                memory.deadline.check()?;
                rung.climb(&survey, &mut query, &mut |step| {
                    status = Status::Found;
                    found(step)
                })
            });
        let exocets = notable(survey.into_lesson().exocets.unwrap_or_default());
        Report {
            exocets,
            ..Report::new(position, qualified(status, flow, memory.flaw(position)))
        }
    }

    pub(crate) fn rated(&self, position: &Position, memory: Memory) -> Report {
        match Rater::new(position, &self.for_rating, &self.options, memory).rate() {
            Ok(difficulty) => Report {
                difficulty: Some(difficulty),
                ..Report::new(position, Status::Solved)
            },
            Err(status) => Report::new(position, status),
        }
    }
}

/// Two base digits are enough for the rules, but collectors do not count such a pattern.
pub(crate) fn notable(mut exocets: Vec<Exocet>) -> Vec<Exocet> {
    exocets.retain(|exocet| exocet.digits().len() > 2);
    exocets
}

/// The status, unless the time ran out or the puzzle has several solutions.
fn qualified(status: Status, flow: Flow, flaw: Option<Status>) -> Status {
    if flow == Flow::Break(Stop::TimedOut) {
        Status::Timeout
    } else {
        flaw.unwrap_or(status)
    }
}
