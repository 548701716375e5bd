//! Reads an argument from a board's log: backwards from the contradiction, to the events that led to
//! it.

use krakoku_grid::{Candidate, CandidateSet, Element, Truth};

use super::argument::{Argument, Claim, Inference};
use super::board::{Board, Checkpoint, Emptied, Event, EventId, Refutation};
use crate::derived::AnyTruth;
use crate::places::{self, Places, members};

impl Board<'_> {
    /// The [size](Argument::size) of a flat [`refutation`](Self::refutation), which takes much less
    /// time to tell.
    pub(super) fn size_of_refutation(&self, checkpoint: &Checkpoint, emptied: Emptied) -> usize {
        let needed = self.needed_events(checkpoint, emptied);
        let after_assumption = &needed[checkpoint.events + 1..];
        after_assumption.iter().filter(|&&it| it).count() + 1
    }

    /// The argument from the assumption that was made at `checkpoint` to a contradiction, with only
    /// the events that it needs.
    pub(super) fn refutation(&self, checkpoint: &Checkpoint, emptied: Emptied) -> Refutation {
        let Event::Assumed(assumption) = self.events[checkpoint.events] else {
            unreachable!("an assumption follows each checkpoint")
        };
        let needed = self.needed_events(checkpoint, emptied);
        let mut inferences = Vec::new();
        let mut conflicts = Vec::new();
        for id in (checkpoint.events + 1..self.events.len()).filter(|&id| needed[id]) {
            match self.events[id] {
                Event::Assumed(_) => unreachable!("an inner assumption has been taken back"),
                Event::Forced(truth, places) => inferences.push(Inference::Forced {
                    node: places::node(truth, places),
                    truth: AnyTruth::Rule(truth),
                    causes: self.causes(self.lost_by_rule(truth, places)),
                }),
                Event::ForcedByDerived(index, ref node) => inferences.push(Inference::Forced {
                    node: **node,
                    truth: self.derived.truth(index),
                    causes: self.causes(self.lost_by_derived(index, node.candidates())),
                }),
                Event::Conflict { cause, victim, .. } => {
                    conflicts.push(self.derived.conflict(cause, victim));
                }
                Event::Refuted(ref inner) => {
                    inferences.push(Inference::Refuted(inner.argument.clone()));
                }
            }
        }
        let (emptied, causes) = match emptied {
            Emptied::Rule(truth) => (
                AnyTruth::Rule(truth),
                self.causes(self.lost_by_rule(truth, 0)),
            ),
            Emptied::Derived(index) => (
                self.derived.truth(index),
                self.causes(self.lost_by_derived(index, CandidateSet::EMPTY)),
            ),
        };

        let earlier = 0..checkpoint.events as EventId;
        Refutation {
            argument: Argument {
                assumption,
                inferences,
                conflicts,
                emptied,
                causes,
            },
            rests_on: earlier.filter(|&id| needed[usize::from(id)]).collect(),
        }
    }

    /// For each event, whether the contradiction needs it. What those before the checkpoint need
    /// is not followed.
    fn needed_events(&self, checkpoint: &Checkpoint, emptied: Emptied) -> Vec<bool> {
        let mut needed = vec![false; self.events.len()];
        match emptied {
            Emptied::Rule(truth) => self.mark(self.lost_by_rule(truth, 0), &mut needed),
            Emptied::Derived(index) => {
                self.mark(
                    self.lost_by_derived(index, CandidateSet::EMPTY),
                    &mut needed,
                );
            }
        }
        // An event needs only earlier ones, so one pass backwards finds them all.
        for id in (checkpoint.events + 1..self.events.len()).rev() {
            match self.events[id] {
                _ if !needed[id] => {}
                Event::Assumed(_) => {}
                Event::Forced(truth, places) => {
                    self.mark(self.lost_by_rule(truth, places), &mut needed);
                }
                Event::ForcedByDerived(index, ref node) => {
                    self.mark(self.lost_by_derived(index, node.candidates()), &mut needed);
                }
                Event::Conflict { event, .. } => needed[usize::from(event)] = true,
                Event::Refuted(ref inner) => {
                    for &event in &inner.rests_on {
                        needed[usize::from(event)] = true;
                    }
                }
            }
        }
        needed
    }

    /// What a cell or a house has lost, if it has only these places left.
    fn lost_by_rule(&self, truth: Truth, left: Places) -> impl Iterator<Item = Candidate> {
        members(truth, self.initial[truth.index()] & !left)
    }

    /// What a derived truth has lost, if it has only these members left.
    fn lost_by_derived(&self, index: u32, left: CandidateSet) -> impl Iterator<Item = Candidate> {
        let members = self.derived.members[index as usize].iter().copied();
        members.filter(move |&member| !left.contains(member))
    }

    /// Marks the events that removed these candidates.
    fn mark(&self, removed: impl Iterator<Item = Candidate>, needed: &mut [bool]) {
        removed
            .for_each(|candidate| needed[usize::from(self.removed_by[candidate.index()])] = true);
    }

    /// The claims that removed these candidates.
    fn causes(&self, removed: impl Iterator<Item = Candidate>) -> Vec<Claim> {
        let mut causes = Vec::new();
        for candidate in removed {
            let claim = self.events[usize::from(self.removed_by[candidate.index()])].claim();
            if !causes.contains(&claim) {
                causes.push(claim);
            }
        }
        causes
    }
}

impl Event {
    /// What it assumed or showed.
    fn claim(&self) -> Claim {
        match *self {
            Self::Assumed(candidate) => Claim::True(candidate.into()),
            Self::Forced(truth, places) => Claim::True(places::node(truth, places)),
            Self::ForcedByDerived(_, ref node) => Claim::True(**node),
            Self::Conflict { victim, .. } => Claim::False(victim),
            Self::Refuted(ref inner) => Claim::False(inner.argument.assumption),
        }
    }
}
