//! Takes all steps at once, round after round, until some reach the goal.
//!
//! It tries the basics first. Only if they run out does it admit a harder technique: the first one
//! that then has a step. So a reasoning has nothing harder than the position needs.

use std::collections::BTreeSet;

use krakoku_grid::{CandidateSet, Pattern, Stoppable};
use krakoku_step::Step;

use super::cost::cost_on_the_way;
use super::seeker::{Found, Seeker, is_slow};
use crate::State;
use crate::search::Pass;
use crate::trim::footprint;

/// The most rounds from the start, whatever the techniques.
const MOST_ROUNDS: usize = 12;

/// The most rounds with techniques beyond the basics, in all. This bounds the time of a hint.
const MOST_HARD_ROUNDS: usize = 16;

/// A few simple steps may cost less than one hard one, so the basics go on for so many rounds after
/// the goal has been reached.
const FURTHER_ROUNDS: usize = 2;

/// Each number of candidates up to ten divides this, so costs for each candidate stay whole.
const COMMON_MULTIPLE: u32 = 2520;

/// Steps that lead to the goal, in the order in which they were found.
pub(super) type Outline<'a> = Vec<Found<'a>>;

/// The outlines with the simplest techniques that reach the goal.
pub(super) fn outlines<'a>(seeker: &Seeker<'a>, simplest: &Step) -> Stoppable<Vec<Outline<'a>>> {
    let mut lookahead = Lookahead {
        seeker,
        opening: is_slow(simplest.technique()).then(|| Found {
            step: simplest.clone(),
            position: *seeker.start.position(),
            pass: None,
        }),
        hard_rounds_left: MOST_HARD_ROUNDS,
        outlines: Vec::new(),
    };
    let (basics, quick) = (seeker.basics().len(), seeker.quick_passes());

    // A subset may take a pointing's victims a round earlier, and so hide the cheaper way to them.
    let mut end = seeker.start.clone();
    for count in seeker.singles().len()..=basics {
        end = lookahead.explore(&quick[..count])?;
    }
    let mut admitted = basics;
    while lookahead.outlines.is_empty() && admitted < quick.len() && lookahead.hard_rounds_left > 0
    {
        admitted += 1;
        if !seeker.steps(&end, &[quick[admitted - 1]], None)?.is_empty() {
            end = lookahead.explore(&quick[..admitted])?;
        }
    }

    // Hard steps hide each other's consequences too, so each is also tried alone with the basics.
    if lookahead.opening.is_none() && !lookahead.outlines.is_empty() {
        for found in seeker.steps(seeker.start, &quick[basics..admitted], None)? {
            lookahead.opening = Some(found);
            lookahead.explore(seeker.basics())?;
        }
    }
    Stoppable::Continue(lookahead.outlines)
}

struct Lookahead<'s, 'a> {
    seeker: &'s Seeker<'a>,
    /// A step that the first round has besides those of its passes.
    opening: Option<Found<'a>>,
    hard_rounds_left: usize,
    outlines: Vec<Outline<'a>>,
}

/// A step that the look-ahead has taken.
struct Taken<'a> {
    found: Found<'a>,
    cost: u32,
    /// The candidates that it makes false or true.
    settled: CandidateSet,
    /// The indexes of the steps that it relies on, directly or not, and its own.
    needs: BTreeSet<usize>,
}

impl<'a> Lookahead<'_, 'a> {
    /// Goes on from the start with these passes, adds the outlines, and returns where it ends.
    fn explore(&mut self, passes: &[&'a Pass]) -> Stoppable<State> {
        let seeker = self.seeker;
        let (basics, hard) = passes.split_at(passes.len().min(seeker.basics().len()));
        let mut state = seeker.start.clone();
        let mut taken: Vec<Taken<'a>> = Vec::new();
        let mut first_success = None;
        for round in 0..MOST_ROUNDS {
            let mut steps = seeker.steps(&state, basics, None)?;
            steps.extend(self.opening.iter().filter(|_| round == 0).cloned());
            let wants_hard_steps = round == 0 || (steps.is_empty() && first_success.is_none());
            if wants_hard_steps && !hard.is_empty() && self.hard_rounds_left > 0 {
                self.hard_rounds_left -= 1;
                steps.extend(seeker.steps(&state, hard, None)?);
            }

            let gone = seeker.start.position().live() - state.position().live();
            let earlier = taken.len();
            for found in steps {
                let mut needs = needs(footprint(&found.step) & gone, &taken[..earlier]);
                if seeker.goal.is_reached_by(&found.step) {
                    let before = needs.iter().map(|&index| taken[index].found.clone());
                    self.outlines.push(before.chain([found]).collect());
                    first_success.get_or_insert(round);
                } else {
                    let deduction = found.step.deduction();
                    needs.insert(taken.len());
                    taken.push(Taken {
                        cost: cost_on_the_way(&found.step),
                        settled: deduction.falsified() | deduction.placements,
                        found,
                        needs,
                    });
                }
            }
            let has_gone_far = first_success.is_some_and(|first| round >= first + FURTHER_ROUNDS);
            if taken.len() == earlier || has_gone_far {
                break;
            }
            for new in &taken[earlier..] {
                state.change(|position| position.apply(new.found.step.deduction()));
            }
        }
        Stoppable::Continue(state)
    }
}

/// The indexes of some earlier steps that settle these candidates, with all that they rely on. Each
/// time, it adds the step that costs least for each candidate that it settles.
fn needs(mut unsettled: CandidateSet, earlier: &[Taken<'_>]) -> BTreeSet<usize> {
    let mut needs = BTreeSet::new();
    loop {
        let cost_for_each = |step: &&Taken<'_>| {
            let new = step.needs.difference(&needs);
            let cost: u32 = new.map(|&index| earlier[index].cost).sum();
            cost * COMMON_MULTIPLE / (step.settled & unsettled).len() as u32
        };
        let useful = earlier.iter().filter(|it| it.settled.intersects(unsettled));
        let Some(cheapest) = useful.min_by_key(cost_for_each) else {
            return needs;
        };
        for &index in &cheapest.needs {
            needs.insert(index);
            unsettled -= earlier[index].settled;
        }
    }
}
