//! What one search for a reasoning is after, and how it lists and compares steps.

use krakoku_grid::{Budget, Candidate, Cell, Pattern, Position, Query, Stop, Stoppable, Truth};
use krakoku_step::{Finding, FreeTechniques, Move, Step, Technique};

use super::cost::cost_of_all;
use crate::State;
use crate::finders::{StopRule, finder};
use crate::search::Pass;

/// The most steps that are taken from one pass beyond the basics. They come simplest first.
const MOST_STEPS_OF_A_PASS: usize = 32;

/// Where a reasoning ends.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Goal {
    AnyDigit,
    Move(Move),
}

impl Goal {
    pub(super) fn is_reached_by(self, step: &Step) -> bool {
        match self {
            Self::AnyDigit => !step.deduction().placements.is_empty(),
            Self::Move(made) => made.follows_from(step.deduction()),
        }
    }
}

/// A step, with the position and the pass in which it was found.
#[derive(Clone, Debug)]
pub(super) struct Found<'a> {
    pub(super) step: Step,
    pub(super) position: Position,
    /// The position's simplest step comes from no pass of the search's own.
    pub(super) pass: Option<&'a Pass>,
}

/// One digit may be a single in several ways, and one way is as good an outline as another.
impl PartialEq for Found<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.step.deduction().falsified() == other.step.deduction().falsified()
    }
}

/// Of two reasonings, the one with the lower rank is preferred.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub(super) cost: u32,
    /// From the player's last move to the first step, and to the last.
    distances: [usize; 2],
    is_roundabout: bool,
}

/// One search from one position.
pub(crate) struct Seeker<'a> {
    pub(super) start: &'a State,
    pub(super) budget: &'a Budget,
    pub(super) goal: Goal,
    near: Option<Cell>,
    /// The solver's passes: for singles, then for the other basics, then the rest in their order.
    passes: Vec<&'a Pass>,
}

impl<'a> Seeker<'a> {
    pub(crate) fn new(
        start: &'a State,
        budget: &'a Budget,
        goal: Goal,
        near: Option<Cell>,
    ) -> Self {
        let mut passes = Vec::from_iter(start.solver().next_step_passes());
        passes.sort_by_key(|pass| {
            let technique = pass.technique();
            (
                !is_single(technique),
                !technique.is_basic(),
                is_slow(technique),
            )
        });
        Self {
            start,
            budget,
            goal,
            near,
            passes,
        }
    }

    /// The passes for singles.
    pub(super) fn singles(&self) -> &[&'a Pass] {
        self.passes_while(is_single)
    }

    /// Those, and then the passes for the other basics.
    pub(super) fn basics(&self) -> &[&'a Pass] {
        self.passes_while(Technique::is_basic)
    }

    /// Those, and then all others that are quick enough to be run many times.
    pub(super) fn quick_passes(&self) -> &[&'a Pass] {
        self.passes_while(|technique| !is_slow(technique))
    }

    /// Those, and then the slow ones.
    pub(super) fn all_passes(&self) -> &[&'a Pass] {
        &self.passes
    }

    fn passes_while(&self, holds: fn(Technique) -> bool) -> &[&'a Pass] {
        &self.passes[..self.passes.partition_point(|pass| holds(pass.technique()))]
    }

    /// Whether singles are among the techniques in use.
    pub(crate) fn uses_singles(&self) -> bool {
        !self.singles().is_empty()
    }

    /// Every pattern of the basic passes, and the first few steps of each other pass. With a
    /// target, only steps that make it false.
    pub(super) fn steps(
        &self,
        state: &State,
        passes: &[&'a Pass],
        target: Option<Candidate>,
    ) -> Stoppable<Vec<Found<'a>>> {
        let searcher = state.searcher(self.budget);
        let mut query = Query::new().within(self.budget.clone());
        if let Some(target) = target {
            query = query.target(target);
        }
        let mut every_pattern = query.clone().every_pattern();
        let mut all = Vec::new();
        for &pass in passes {
            self.budget.check()?;
            let technique = pass.technique();
            let is_each_costly = matches!(finder(technique).stop_rule, StopRule::AtFirst);
            let (query, mut room) = if technique.is_basic() {
                (&mut every_pattern, usize::MAX)
            } else if target.is_some() || is_each_costly {
                (&mut query, 1)
            } else {
                (&mut query, MOST_STEPS_OF_A_PASS)
            };
            let outcome = searcher.run(pass, query, &mut |step| {
                all.push(Found {
                    step,
                    position: *state.position(),
                    pass: Some(pass),
                });
                room -= 1;
                match room {
                    0 => Stoppable::Break(Stop::Enough),
                    _ => Stoppable::Continue(()),
                }
            });
            if outcome != Stoppable::Break(Stop::Enough) {
                outcome?;
            }
        }
        Stoppable::Continue(all)
    }

    /// The best step of these passes that reaches a goal at once.
    pub(super) fn step_to(
        &self,
        goal: Goal,
        state: &State,
        passes: &[&'a Pass],
    ) -> Stoppable<Option<Found<'a>>> {
        let target = match goal {
            Goal::Move(Move::Eliminate(victim)) => Some(victim),
            _ => None,
        };
        let mut steps = self.steps(state, passes, target)?;
        steps.retain(|found| goal.is_reached_by(&found.step));
        let rank = |found: &Found<'a>| self.rank(std::slice::from_ref(found));
        Stoppable::Continue(steps.into_iter().min_by_key(rank))
    }

    /// The single that a person sees first, if there is one that reaches the goal.
    pub(crate) fn plainest_single(&self) -> Stoppable<Option<Step>> {
        let single = self.step_to(self.goal, self.start, self.singles())?;
        Stoppable::Continue(single.map(|found| found.step))
    }

    /// Among the steps with the technique and the rating of the simplest, the nearest one.
    pub(crate) fn nearest_equal(&self, simplest: Step) -> Stoppable<Step> {
        if self.near.is_none() || is_slow(simplest.technique()) {
            return Stoppable::Continue(simplest);
        }
        let mut first_steps = Vec::new();
        for pass in self.start.solver().next_step_passes() {
            first_steps = self.steps(self.start, &[pass], None)?;
            if !first_steps.is_empty() {
                break;
            }
        }
        let kind = |step: &Step| (step.technique(), step.rating());
        let steps = first_steps.into_iter().map(|found| found.step);
        let equals = steps.filter(|step| kind(step) == kind(&simplest));
        match equals.min_by_key(|step| self.distance(step)) {
            Some(nearest) => nearest.with_smaller_proof(self.start.position(), self.budget),
            None => Stoppable::Continue(simplest),
        }
    }

    /// There must be at least one step.
    pub(super) fn rank(&self, steps: &[Found<'_>]) -> Rank {
        let (first, last) = (&steps[0].step, &steps[steps.len() - 1].step);
        Rank {
            cost: cost_of_all(steps.iter().map(|found| &found.step)),
            distances: [first, last].map(|step| self.distance(step)),
            is_roundabout: is_roundabout(last),
        }
    }

    /// The square of the distance from the player's last move to the step's nearest conclusion.
    fn distance(&self, step: &Step) -> usize {
        let Some(near) = self.near else {
            return 0;
        };
        let squared_distance = |cell: Cell| {
            let down = cell.row().place().abs_diff(near.row().place());
            let across = cell.column().place().abs_diff(near.column().place());
            down * down + across * across
        };
        let conclusions = step.deduction().eliminations | step.deduction().placements;
        let distances = conclusions.cells().iter().map(squared_distance);
        distances.min().unwrap_or(0)
    }
}

pub(super) fn is_single(technique: Technique) -> bool {
    FreeTechniques::Singles.includes(technique)
}

/// Whether one search for the technique can take a second or more.
pub(super) fn is_slow(technique: Technique) -> bool {
    technique >= Technique::Cases
}

/// Whether the step fills the last cell of a house, but argues from its cell or another house.
fn is_roundabout(step: &Step) -> bool {
    let Finding::Single(single) = step.finding() else {
        return false;
    };
    let truth_of = |house| Truth::house(single.candidate().digit(), house);
    single
        .full_house()
        .is_some_and(|house| truth_of(house) != single.truth())
}
