//! What a solver says about one position.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use krakoku_exocet::Exocet;
use krakoku_grid::{Candidate, Mistake, Pattern, Position, Stop};

use crate::{Difficulty, Judgement, Note, Step, Technique};

/// How the work on a position ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The path fills the grid.
    Solved,
    /// No technique in use applies where the path ends.
    Stuck,
    /// The path ends just before the step that was asked for.
    Stopped,
    /// The time limit was hit. The steps found by then are kept.
    Timeout,
    /// The position has no solution, so no step is sought.
    NoSolution,
    /// The position has several solutions. Every step holds for all of them.
    SeveralSolutions,
    /// A search of one position found steps.
    Found,
    /// A search of one position found none.
    NotFound,
    /// The caller's [`CancelToken`](krakoku_grid::CancelToken) stopped the work. The steps found by
    /// then are kept.
    Cancelled,
}

impl Status {
    /// The status of work whose budget ran out, if that is why it stopped.
    pub fn after(stop: Stop) -> Option<Self> {
        match stop {
            Stop::Enough => None,
            Stop::Cancelled => Some(Self::Cancelled),
            _ => Some(Self::Timeout),
        }
    }

    /// Its id in JSON, such as `no-solution`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Stuck => "stuck",
            Self::Stopped => "stopped",
            Self::Timeout => "timeout",
            Self::Cancelled => "interrupted",
            Self::NoSolution => "no-solution",
            Self::SeveralSolutions => "several-solutions",
            Self::Found => "found",
            Self::NotFound => "none",
        }
    }
}

impl Display for Status {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

/// The steps for a position, and how the search for them ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// The position that was asked about.
    pub position: Position,
    /// How the work ended.
    pub status: Status,
    /// A path, or steps that each apply to the position as it is.
    pub steps: Vec<Step>,
    /// Where the steps lead, if they are a path.
    pub end_position: Option<Position>,
    /// From a listing: the position's exocets, whether or not they eliminate
    /// anything. Each base and targets is there once, in its plainest form.
    pub exocets: Vec<Exocet>,
    /// How hard the puzzle is, if it was solved or rated.
    pub difficulty: Option<Difficulty>,
    /// From a hint: the player's moves that contradict the solution.
    pub mistakes: Vec<Mistake>,
    /// What else there is to say about the position or the question.
    pub notes: Vec<Note>,
}

impl Report {
    /// A report with no steps and no notes.
    pub fn new(position: &Position, status: Status) -> Self {
        Self {
            position: *position,
            status,
            steps: Vec::new(),
            end_position: None,
            exocets: Vec::new(),
            difficulty: None,
            mistakes: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// The first of its steps with the highest rating.
    pub fn hardest(&self) -> Option<&Step> {
        self.steps.iter().rev().max_by_key(|step| step.rating())
    }

    /// Whether the position has no solution only because the player's notes are incomplete.
    pub fn has_partial_notes(&self) -> bool {
        let is_partial = |note: &Note| matches!(note, Note::PartialNotes(_));
        self.notes.iter().any(is_partial)
    }

    /// Whether it says that a chain or a post holds, with all that it claims.
    pub fn is_confirmed(&self) -> bool {
        let confirms = |note: &Note| matches!(note, Note::ChainHolds | Note::PostHolds(_));
        self.notes.iter().any(confirms)
    }

    /// The sentences of a hint that keeps its step back.
    pub fn clues(&self) -> impl Iterator<Item = &str> {
        self.notes.iter().filter_map(|note| match note {
            Note::Clue(sentence) => Some(sentence.as_str()),
            _ => None,
        })
    }

    /// The digit that a hint heads for, and how many steps that takes, if it takes several.
    pub fn heads_for(&self) -> Option<(Candidate, usize)> {
        self.notes.iter().find_map(|note| match *note {
            Note::HeadsFor { digit, steps } => Some((digit, steps)),
            _ => None,
        })
    }

    /// Its verdict on a player's move, if it has one.
    pub fn judgement(&self) -> Option<&Judgement> {
        self.notes.iter().find_map(|note| match note {
            Note::Judged(_, judgement) => Some(judgement),
            _ => None,
        })
    }

    /// How many steps each technique has, in the default order.
    pub fn counts(&self) -> BTreeMap<Technique, usize> {
        let mut counts = BTreeMap::new();
        for step in &self.steps {
            *counts.entry(step.technique()).or_default() += 1;
        }
        counts
    }

    /// Cuts a path short, just before the first step for which `is_goal` holds. The report then
    /// has the status [`Stopped`](Status::Stopped), and no rating or notes.
    pub fn stop_before(&mut self, mut is_goal: impl FnMut(&Step) -> bool) {
        let goal = self.walk().enumerate().find(|(_, (_, step))| is_goal(step));
        let Some((index, (position, _))) = goal else {
            return;
        };
        self.steps.truncate(index);
        self.end_position = Some(position);
        self.difficulty = None;
        self.notes.clear();
        if self.status != Status::SeveralSolutions {
            self.status = Status::Stopped;
        }
    }

    /// Makes a path of its steps: it sets the `end_position` to where they lead.
    pub fn follow_steps(&mut self) {
        let mut end = self.position;
        for step in &self.steps {
            end.apply(step.deduction());
        }
        self.end_position = Some(end);
    }

    /// Each step with the position to which it applies.
    pub fn walk(&self) -> impl Iterator<Item = (Position, &Step)> {
        self.steps.iter().scan(self.position, |position, step| {
            let before = *position;
            if self.end_position.is_some() {
                position.apply(step.deduction());
            }
            Some((before, step))
        })
    }
}
