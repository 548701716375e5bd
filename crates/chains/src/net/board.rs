//! Follows the consequences of assumptions, breadth first.
//!
//! The board keeps a log of **events**, such as "this truth forced that candidate", and notes which
//! event removed each candidate. After a contradiction, the log is read backwards to find the
//! events that led to it. Those are the argument.

use std::collections::VecDeque;

use krakoku_grid::{Candidate, CandidateSet, Element, Position, Truth, TruthSet};

use super::argument::{Argument, Claim, Inference};
use super::derived::DerivedTable;
use crate::derived::AnyTruth;
use crate::node::Node;
use crate::places::{self, BOX, CELL, COLUMN, Places, ROW, bits, members};

/// Set beside a truth's places once one of its candidates is true.
const SATISFIED: Places = 1 << 15;

/// A guess at the length of the log and of the queue, by which room is reserved.
const USUAL_EVENTS: usize = 256;

/// An index into the log. Each event decides a candidate, so the log stays short.
type EventId = u16;

/// A contradiction: this truth has no candidate left.
pub(super) enum Emptied {
    Rule(Truth),
    /// The derived truth with this index.
    Derived(u32),
}

/// An argument that was made after some events, and may rest on them.
pub(super) struct Refutation {
    pub(super) argument: Argument,
    /// The events before its assumption that it needs.
    rests_on: Vec<EventId>,
}

/// An entry of the log. The large ones are boxed, since nearly all are `Forced`.
enum Event {
    Assumed(Candidate),
    /// A cell or a house was down to these places.
    Forced(Truth, Places),
    /// The derived truth with this index was down to this node.
    ForcedByDerived(u32, Box<Node>),
    /// The candidate that an earlier event made true removed a victim, by a derived weak link.
    Conflict {
        event: EventId,
        cause: Candidate,
        victim: Candidate,
    },
    /// An inner argument removed its assumption.
    Refuted(Box<Refutation>),
}

/// A state of the board to come back to.
pub(super) struct Checkpoint {
    places: [Places; Truth::COUNT],
    events: usize,
}

/// A position under some assumptions, with all that has followed from them.
pub(super) struct Board<'a> {
    /// For each truth, its live candidates before any assumption.
    initial: [Places; Truth::COUNT],
    /// For each truth, its candidates that are still possible.
    places: [Places; Truth::COUNT],
    events: Vec<Event>,
    /// For each candidate that has been removed, the event that did it.
    removed_by: [EventId; Candidate::COUNT],
    /// The truths that may force something.
    queue: VecDeque<Truth>,
    /// The cells and houses that an argument may use.
    pub(super) usable: TruthSet,
    derived: &'a DerivedTable<'a>,
}

impl<'a> Board<'a> {
    pub(super) fn new(position: &Position, derived: &'a DerivedTable<'a>) -> Self {
        let initial = places::live_places(position);
        Self {
            initial,
            places: initial,
            events: Vec::with_capacity(USUAL_EVENTS),
            removed_by: [0; Candidate::COUNT],
            queue: VecDeque::with_capacity(USUAL_EVENTS),
            usable: TruthSet::full(),
            derived,
        }
    }

    pub(super) fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            places: self.places,
            events: self.events.len(),
        }
    }

    pub(super) fn go_back(&mut self, checkpoint: &Checkpoint) {
        self.places = checkpoint.places;
        self.events.truncate(checkpoint.events);
    }

    /// How much has followed from the assumptions so far.
    pub(super) fn progress(&self) -> usize {
        self.events.len()
    }

    /// Whether a candidate is neither true nor false yet.
    #[inline]
    pub(super) fn is_open(&self, candidate: Candidate) -> bool {
        let bit = bits(candidate)[CELL];
        self.cell_places(candidate) & (bit | SATISFIED) == bit
    }

    /// Takes an open candidate as true, and follows the consequences.
    pub(super) fn assume(&mut self, candidate: Candidate) -> Result<(), Emptied> {
        self.queue.clear();
        self.events.push(Event::Assumed(candidate));
        self.make_true(candidate)?;
        self.propagate()
    }

    /// Removes the candidate that an inner argument has just refuted, and follows the consequences.
    pub(super) fn apply(&mut self, refutation: Refutation) -> Result<(), Emptied> {
        self.queue.clear();
        let victim = refutation.argument.assumption;
        self.events.push(Event::Refuted(Box::new(refutation)));
        self.remove(victim)?;
        self.propagate()
    }

    #[inline]
    fn cell_places(&self, candidate: Candidate) -> Places {
        self.places[candidate.truths()[CELL].index()]
    }

    #[inline]
    fn last_event(&self) -> EventId {
        self.events.len() as EventId - 1
    }
}

/// Following consequences.
impl Board<'_> {
    /// A derived truth is tried only when cells and houses have nothing more to give.
    fn propagate(&mut self) -> Result<(), Emptied> {
        loop {
            while let Some(truth) = self.queue.pop_front() {
                let places = self.places[truth.index()];
                if places.is_power_of_two() {
                    self.events.push(Event::Forced(truth, places));
                    self.make_true(places::first_member(truth, places))?;
                } else if places & SATISFIED == 0 {
                    self.lock_candidates(truth, places)?;
                }
            }
            if self.derived.truths.is_empty() || !self.follow_a_derived_truth()? {
                return Ok(());
            }
        }
    }

    /// Removes all that conflicts with the candidate that the last event made true.
    #[inline]
    fn make_true(&mut self, candidate: Candidate) -> Result<(), Emptied> {
        let truths = candidate.truths();
        for truth in truths {
            self.places[truth.index()] |= SATISFIED;
        }
        for (truth, bit) in truths.into_iter().zip(bits(candidate)) {
            let others = self.places[truth.index()] & !(SATISFIED | bit);
            self.remove_all(truth, others)?;
        }
        match self.derived.conflicts_of(candidate) {
            Some(conflicts) => self.remove_derived_conflicts(candidate, conflicts),
            None => Ok(()),
        }
    }

    /// No victim can be true already: conflict is mutual, so it would have removed `cause`.
    #[inline(never)]
    fn remove_derived_conflicts(
        &mut self,
        cause: Candidate,
        conflicts: &CandidateSet,
    ) -> Result<(), Emptied> {
        let event = self.last_event();
        for victim in *conflicts {
            if self.is_open(victim) {
                self.events.push(Event::Conflict {
                    event,
                    cause,
                    victim,
                });
                self.remove(victim)?;
            }
        }
        Ok(())
    }

    /// Locked candidates: a digit's last places in one house all lie in a second house, the cover.
    /// So the cover loses its other places for that digit.
    fn lock_candidates(&mut self, truth: Truth, places: Places) -> Result<(), Emptied> {
        let of_first = places::first_member(truth, places).truths();
        let of_last = places::last_member(truth, places).truths();
        let is_cover = |&kind: &usize| of_first[kind] == of_last[kind] && of_first[kind] != truth;
        let Some(kind) = [ROW, COLUMN, BOX].into_iter().find(is_cover) else {
            return Ok(());
        };
        let cover = of_first[kind];
        let locked = members(truth, places).fold(0, |all, member| all | bits(member)[kind]);
        let victims = self.places[cover.index()] & !locked;
        if victims != 0 {
            self.events.push(Event::Forced(truth, places));
            self.remove_all(cover, victims)?;
        }
        Ok(())
    }

    /// Follows the first derived truth that forces something. Returns whether there was one.
    #[inline(never)]
    fn follow_a_derived_truth(&mut self) -> Result<bool, Emptied> {
        for (truth, index) in self.derived.truths.iter().zip(0..) {
            let left = truth.members().filter(|member| !self.is_removed(member));
            let Some(first) = left.first() else {
                return Err(Emptied::Derived(index));
            };
            // A member that is neither removed nor open is true, and satisfies the truth.
            let is_open_node = left
                .iter()
                .all(|member| member.digit() == first.digit() && self.is_open(member));
            if !is_open_node {
                continue;
            }
            let node = Node::new(first.digit(), left.cells_of(first.digit()));
            if node.single().is_some() {
                self.events
                    .push(Event::ForcedByDerived(index, Box::new(node)));
                self.make_true(first)?;
                return Ok(true);
            }
            let victims = left.common_conflicts().filter(|it| self.is_open(it));
            if !victims.is_empty() {
                self.events
                    .push(Event::ForcedByDerived(index, Box::new(node)));
                victims.iter().try_for_each(|victim| self.remove(victim))?;
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_removed(&self, candidate: Candidate) -> bool {
        self.cell_places(candidate) & bits(candidate)[CELL] == 0
    }

    #[inline]
    fn remove_all(&mut self, truth: Truth, places: Places) -> Result<(), Emptied> {
        members(truth, places).try_for_each(|victim| self.remove(victim))
    }

    /// Removes a candidate on account of the last event, and queues the truths that now force.
    #[inline]
    fn remove(&mut self, victim: Candidate) -> Result<(), Emptied> {
        self.removed_by[victim.index()] = self.last_event();
        let truths = victim.truths();
        let bits = bits(victim);
        for kind in [CELL, ROW, COLUMN, BOX] {
            let truth = truths[kind];
            let left = &mut self.places[truth.index()];
            *left &= !bits[kind];
            if places::is_forcing(kind, *left) && self.usable.contains(truth) {
                if *left == 0 {
                    return Err(Emptied::Rule(truth));
                }
                self.queue.push_back(truth);
            }
        }
        Ok(())
    }
}

/// Reading an argument from the log.
impl Board<'_> {
    /// The argument from the assumption that was made at `checkpoint` to a contradiction, with only
    /// the events that it needs.
    pub(super) fn refutation(&self, checkpoint: &Checkpoint, emptied: Emptied) -> Refutation {
        let Event::Assumed(assumption) = self.events[checkpoint.events] else {
            unreachable!("an assumption follows each checkpoint")
        };
        let mut needed = vec![false; self.events.len()];
        let (emptied, causes) = match emptied {
            Emptied::Rule(truth) => {
                let causes = self.causes_in_rule(truth, 0, &mut needed);
                (AnyTruth::Rule(truth), causes)
            }
            Emptied::Derived(index) => {
                let causes = self.causes_in_derived(index, CandidateSet::EMPTY, &mut needed);
                (self.derived.truth(index), causes)
            }
        };

        // An event needs only earlier ones, so one pass backwards finds them all.
        let mut inferences = Vec::new();
        let mut conflicts = Vec::new();
        for id in (checkpoint.events + 1..self.events.len()).rev() {
            if !needed[id] {
                continue;
            }
            match self.events[id] {
                Event::Assumed(_) => unreachable!("an inner assumption has been taken back"),
                Event::Forced(truth, places) => inferences.push(Inference::Forced {
                    node: places::node(truth, places),
                    truth: AnyTruth::Rule(truth),
                    causes: self.causes_in_rule(truth, places, &mut needed),
                }),
                Event::ForcedByDerived(index, ref node) => inferences.push(Inference::Forced {
                    node: **node,
                    truth: self.derived.truth(index),
                    causes: self.causes_in_derived(index, node.candidates(), &mut needed),
                }),
                Event::Conflict {
                    event,
                    cause,
                    victim,
                } => {
                    needed[usize::from(event)] = true;
                    conflicts.push(self.derived.conflict(cause, victim));
                }
                Event::Refuted(ref inner) => {
                    for &event in &inner.rests_on {
                        needed[usize::from(event)] = true;
                    }
                    inferences.push(Inference::Refuted(inner.argument.clone()));
                }
            }
        }
        inferences.reverse();
        conflicts.reverse();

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

    /// The [`causes`](Self::causes) by which a cell or a house has only these places left.
    fn causes_in_rule(&self, truth: Truth, left: Places, needed: &mut [bool]) -> Vec<Claim> {
        self.causes(members(truth, self.initial[truth.index()] & !left), needed)
    }

    /// The [`causes`](Self::causes) by which a derived truth has only these members left.
    fn causes_in_derived(&self, index: u32, left: CandidateSet, needed: &mut [bool]) -> Vec<Claim> {
        let removed = self.derived.truths[index as usize].members() - left;
        self.causes(removed.iter(), needed)
    }

    /// The claims that removed these candidates. Their events are marked as needed.
    fn causes(&self, removed: impl Iterator<Item = Candidate>, needed: &mut [bool]) -> Vec<Claim> {
        let mut causes = Vec::new();
        for candidate in removed {
            let id = usize::from(self.removed_by[candidate.index()]);
            needed[id] = true;
            let claim = self.events[id].claim();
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
