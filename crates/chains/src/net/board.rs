//! Follows the consequences of assumptions, breadth first.
//!
//! The board keeps a log of **events**, such as "this truth forced that candidate", and notes which
//! event removed each candidate. After a contradiction, the argument is [read](super::log) from that.

use krakoku_grid::{Candidate, CandidateSet, Element, Position, Truth, TruthSet};

use super::argument::Argument;
use super::derived::DerivedTable;
use super::queue::Queue;
use crate::node::Node;
use crate::places::{self, BOX, CELL, COLUMN, Places, ROW, bits, members};

/// Set beside a truth's places once one of its candidates is true.
const SATISFIED: Places = 1 << 15;

/// A guess at the length of the log, by which room is reserved.
const USUAL_EVENTS: usize = 256;

/// An index into the log. Each event decides a candidate, so the log stays short.
pub(super) type EventId = u16;

/// A contradiction: this truth has no candidate left.
#[derive(Clone, Copy)]
pub(super) enum Emptied {
    Rule(Truth),
    /// The derived truth with this index.
    Derived(u32),
}

/// An argument that was made after some events, and may rest on them.
pub(super) struct Refutation {
    pub(super) argument: Argument,
    /// The events before its assumption that it needs.
    pub(super) rests_on: Vec<EventId>,
}

/// An entry of the log. The large ones are boxed, since nearly all are `Forced`.
pub(super) enum Event {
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
    pub(super) events: usize,
}

/// A position under some assumptions, with all that has followed from them.
pub(super) struct Board<'a> {
    /// For each truth, its live candidates before any assumption.
    pub(super) initial: [Places; Truth::COUNT],
    /// For each truth, its candidates that are still possible.
    places: [Places; Truth::COUNT],
    pub(super) events: Vec<Event>,
    /// For each candidate that has been removed, the event that did it.
    pub(super) removed_by: [EventId; Candidate::COUNT],
    /// The truths that may force something.
    queue: Queue,
    /// The cells and houses that an argument may use.
    pub(super) usable: TruthSet,
    pub(super) derived: &'a DerivedTable<'a>,
}

impl<'a> Board<'a> {
    pub(super) fn new(position: &Position, derived: &'a DerivedTable<'a>) -> Self {
        let initial = places::live_places(&position.live().to_vec());
        Self {
            initial,
            places: initial,
            events: Vec::with_capacity(USUAL_EVENTS),
            removed_by: [0; Candidate::COUNT],
            queue: Queue::default(),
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
            while let Some(truth) = self.queue.pop() {
                let places = self.places[truth.index()];
                if places.is_power_of_two() {
                    self.events.push(Event::Forced(truth, places));
                    self.make_true(places::first_member(truth, places))?;
                } else if places & SATISFIED == 0 {
                    self.lock_candidates(truth, places)?;
                }
            }
            if self.derived.members.is_empty() || !self.follow_a_derived_truth()? {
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
        for (members, index) in self.derived.members.iter().zip(0..) {
            // A truth forces only if what it has left is of one digit. A member that is neither
            // removed nor open is true, and satisfies it.
            let (mut digits, mut are_all_open) = (0, true);
            for &member in members {
                let left = self.cell_places(member) & bits(member)[CELL];
                digits |= left;
                are_all_open &= (left == 0) | self.is_open(member);
            }
            if digits & digits.wrapping_sub(1) != 0 || !are_all_open {
                continue;
            }
            let left = members.iter().copied().filter(|&it| !self.is_removed(it));
            let left = CandidateSet::from_iter(left);
            let Some(first) = left.first() else {
                return Err(Emptied::Derived(index));
            };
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
            let is_usable = self.usable.contains(truth);
            if *left == 0 && is_usable {
                return Err(Emptied::Rule(truth));
            }
            self.queue
                .push_if(places::is_forcing(kind, *left) & is_usable, truth);
        }
        Ok(())
    }
}
