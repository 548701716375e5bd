//! Takes steps one at a time, each found afresh in the position that those before it leave.

use std::cmp::Reverse;

use krakoku_grid::{CandidateSet, Pattern, Stoppable};
use krakoku_step::{Move, Step};

use super::cost::{cost, cost_of_rating};
use super::lookahead::Outline;
use super::seeker::{Found, Goal, Seeker, is_single, is_slow};
use crate::State;
use crate::search::Pass;
use crate::trim::footprint;

/// The outline as steps that follow each other, without each step that the rest can do without.
///
/// A footprint is generous: a pointing pair, for one, would hold with a third candidate in its line.
/// So only a trial tells whether a step is needed.
pub(super) fn retake_and_prune<'a>(
    seeker: &Seeker<'a>,
    outline: &[Found<'a>],
) -> Stoppable<Option<Vec<Found<'a>>>> {
    let Some(mut steps) = retake(seeker, outline)? else {
        return Stoppable::Continue(None);
    };
    loop {
        let cost_before = seeker.rank(&steps).cost;
        for spared in (0..steps.len() - 1).rev() {
            // An earlier trial may have left out several.
            if spared + 1 < steps.len() {
                let fewer = [&steps[..spared], &steps[spared + 1..]].concat();
                let cost = seeker.rank(&steps).cost;
                let cheaper = retake(seeker, &fewer)?.filter(|it| seeker.rank(it).cost < cost);
                steps = cheaper.unwrap_or(steps);
            }
        }
        if seeker.rank(&steps).cost == cost_before {
            return Stoppable::Continue(Some(steps));
        }
    }
}

/// The ways to a move that remove each obstacle by one step, of any technique that may cost less
/// than `cost_to_beat`. The look-ahead would miss one X-Wing where ten singles also get there.
pub(super) fn direct_outlines<'a>(
    seeker: &Seeker<'a>,
    simplest: &Step,
    cost_to_beat: Option<u32>,
) -> Stoppable<Vec<Outline<'a>>> {
    let obstacles = match seeker.goal {
        Goal::AnyDigit => Vec::new(),
        Goal::Move(Move::Eliminate(victim)) => vec![CandidateSet::of(victim)],
        Goal::Move(Move::Place(digit)) => {
            Vec::from(digit.truths().map(|it| it.candidates().without(digit)))
        }
    };
    let mut passes = if is_slow(simplest.technique()) {
        seeker.all_passes().to_vec()
    } else {
        seeker.quick_passes().to_vec()
    };
    passes.retain(|pass| cost_to_beat.is_none_or(|it| cost_of_rating(pass.floor()) < it));

    let mut outlines = Vec::new();
    for victims in obstacles {
        let mut trail = Trail::new(seeker);
        if trail.eliminate(victims, &passes)? && trail.end_with_single()? {
            outlines.push(trail.steps);
        }
    }
    Stoppable::Continue(outlines)
}

/// It is `None` if some step of the outline, or one like it, is not there when its turn comes.
fn retake<'a>(seeker: &Seeker<'a>, outline: &[Found<'a>]) -> Stoppable<Option<Vec<Found<'a>>>> {
    let mut trail = Trail::new(seeker);
    for (index, found) in outline.iter().enumerate() {
        if trail.end_with_single()? || !trail.take_again(found, &outline[index + 1..])? {
            break;
        }
    }
    Stoppable::Continue(trail.has_ended().then_some(trail.steps))
}

/// The steps taken so far, and where they lead. Each method returns whether it has succeeded.
struct Trail<'s, 'a> {
    seeker: &'s Seeker<'a>,
    state: State,
    steps: Vec<Found<'a>>,
}

impl<'s, 'a> Trail<'s, 'a> {
    fn new(seeker: &'s Seeker<'a>) -> Self {
        Self {
            seeker,
            state: seeker.start.clone(),
            steps: Vec::new(),
        }
    }

    fn has_ended(&self) -> bool {
        let last = self.steps.last();
        last.is_some_and(|found| self.seeker.goal.is_reached_by(&found.step))
    }

    fn take(&mut self, found: Option<Found<'a>>) -> bool {
        let Some(found) = found else {
            return false;
        };
        self.state.apply(&found.step);
        self.steps.push(found);
        true
    }

    fn take_step_to(&mut self, goal: Goal, passes: &[&'a Pass]) -> Stoppable<bool> {
        let found = self.seeker.step_to(goal, &self.state, passes)?;
        Stoppable::Continue(self.take(found))
    }

    /// Reaches the goal by a single, unless it has been reached already.
    fn end_with_single(&mut self) -> Stoppable<bool> {
        let seeker = self.seeker;
        Stoppable::Continue(self.has_ended() || self.take_step_to(seeker.goal, seeker.singles())?)
    }

    /// Does as much of what a step did as the `later` ones rely on.
    fn take_again(&mut self, found: &Found<'a>, later: &[Found<'a>]) -> Stoppable<bool> {
        if found.position == *self.state.position() {
            return Stoppable::Continue(self.take(Some(found.clone())));
        }
        let passes = match found.pass {
            Some(pass) if is_single(pass.technique()) => self.seeker.singles(),
            _ => found.pass.as_slice(),
        };
        let deduction = found.step.deduction();
        if later.is_empty() {
            self.take_step_to(self.seeker.goal, passes)
        } else if let Some(digit) = deduction.placements.first() {
            self.take_step_to(Goal::Move(Move::Place(digit)), passes)
        } else {
            let relied_on: CandidateSet = later.iter().map(|it| footprint(&it.step)).collect();
            self.eliminate(deduction.eliminations & relied_on, passes)
        }
    }

    /// Makes each victim false by a step of the first pass that can, until the goal is reached.
    fn eliminate(&mut self, victims: CandidateSet, passes: &[&'a Pass]) -> Stoppable<bool> {
        loop {
            let left = victims & self.state.position().live();
            let Some(victim) = left.first().filter(|_| !self.has_ended()) else {
                return Stoppable::Continue(true);
            };
            let mut steps = Vec::new();
            for &pass in passes {
                steps = self.seeker.steps(&self.state, &[pass], Some(victim))?;
                if !steps.is_empty() {
                    break;
                }
            }
            let most_victims_then_cheapest = |found: &Found<'a>| {
                let removed = found.step.deduction().falsified() & left;
                (Reverse(removed.len()), cost(&found.step))
            };
            if !self.take(steps.into_iter().min_by_key(most_victims_then_cheapest)) {
                return Stoppable::Continue(false);
            }
        }
    }
}
