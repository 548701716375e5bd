//! Runs the techniques on one position, or along a path.

use std::ops::ControlFlow;

use krakoku_grid::{Flow, Pattern, Position, Query, Solutions, Stop};

use crate::ladder::{Aim, Rung, ladder};
use crate::survey::{Memory, Survey};
use crate::{Options, Report, Status, Step};

/// A set of techniques and limits, ready to use on any number of positions and threads.
#[derive(Clone, Debug)]
pub struct Solver {
    options: Options,
    for_first: Vec<Rung>,
    for_all: Vec<Rung>,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(Options::default())
    }
}

impl Solver {
    /// A solver with these options.
    pub fn new(options: Options) -> Self {
        Self { for_first: ladder(&options, Aim::First), for_all: ladder(&options, Aim::All), options }
    }

    /// Its options.
    pub fn options(&self) -> &Options {
        &self.options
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
        let memory = Memory::new(position, &self.options);
        if memory.solutions == Solutions::None {
            return Report::new(position, Status::NoSolution);
        }
        let (survey, mut query) =
            (Survey::new(position, &self.options, &memory), query.until(memory.deadline));
        let mut status = Status::NotFound;
        let flow = self.for_all.iter().try_for_each(|rung| {
            memory.deadline.check()?;
            rung.climb(&survey, &mut query, &mut |step| {
                status = Status::Found;
                found(step)
            })
        });
        let mut exocets = survey.into_lesson().exocets.unwrap_or_default();
        // Two digits are enough for the rules, but collectors do not count such a pattern.
        exocets.retain(|exocet| exocet.digits().len() > 2);
        Report { exocets, ..Report::new(position, qualified(status, flow, &memory)) }
    }

    /// The whole path, simplest step first.
    pub fn solve(&self, position: &Position) -> Report {
        self.solve_until(position, |_| false)
    }

    /// The path up to the first step for which `is_goal` holds, which is left out.
    pub fn solve_until(&self, position: &Position, mut is_goal: impl FnMut(&Step) -> bool) -> Report {
        let mut memory = Memory::new(position, &self.options);
        let (mut end, mut steps) = (*position, Vec::new());
        let status = loop {
            if memory.solutions == Solutions::None {
                break Status::NoSolution;
            } else if end.is_solved() {
                break Status::Solved;
            }
            match self.next_step(&end, &mut memory) {
                Flow::Continue(Some(step)) if is_goal(&step) => {
                    break qualified(Status::Stopped, Flow::Continue(()), &memory);
                }
                Flow::Continue(Some(step)) => {
                    end.apply(step.deduction());
                    steps.push(step);
                }
                flow => break qualified(Status::Stuck, flow, &memory),
            }
        };
        Report { steps, end_position: Some(end), ..Report::new(position, status) }
    }

    /// The simplest step, if there is one.
    fn next_step(&self, position: &Position, memory: &mut Memory) -> Flow<Option<Step>> {
        let (survey, mut query) =
            (Survey::new(position, &self.options, memory), Query::new().until(memory.deadline));
        let mut first = None;
        let flow = self.for_first.iter().try_for_each(|rung| {
            memory.deadline.check()?;
            rung.climb(&survey, &mut query, &mut |step| {
                first = Some(step);
                ControlFlow::Break(())
            })
        });
        let lesson = survey.into_lesson();
        memory.learn(lesson);
        if flow == Flow::Break(Stop::TimedOut) { Flow::Break(Stop::TimedOut) } else { Flow::Continue(first) }
    }
}

/// The status, unless the time ran out or the puzzle has several solutions.
fn qualified<T>(status: Status, flow: Flow<T>, memory: &Memory) -> Status {
    match (flow, memory.solutions) {
        (Flow::Break(Stop::TimedOut), _) => Status::Timeout,
        (_, Solutions::Several(_)) => Status::SeveralSolutions,
        _ => status,
    }
}
