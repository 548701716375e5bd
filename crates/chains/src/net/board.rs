//! Follows the consequences of assumptions, breadth first, and notes what removed each candidate.

use std::collections::VecDeque;

use krakoku_grid::{Candidate, Element, Position, Truth, TruthSet};

use super::{Argument, Claim, Inference};
use crate::Node;

/// For each truth, the places of its candidates that are still possible, one bit each.
type Places = [u16; Truth::COUNT];

/// Marks a truth that a true candidate satisfies.
const MET: u16 = 1 << 15;

/// A truth has no candidate left.
pub(super) struct Emptied(Truth);

enum Event {
    Assumed(Candidate),
    /// A truth was down to these places.
    Forced(Truth, u16),
    /// An inner argument, and the earlier events that it rests on.
    Refuted(Box<(Argument, Vec<u16>)>),
}

/// A state to come back to.
pub(super) struct Mark {
    places: Places,
    events: usize,
}

pub(super) struct Board {
    start: Places,
    places: Places,
    events: Vec<Event>,
    /// For each candidate that has been removed, the event that did it.
    removers: [u16; Candidate::COUNT],
    /// The truths that may force something.
    queue: VecDeque<Truth>,
    /// The truths that an argument may use.
    pub(super) usable: TruthSet,
}

impl Board {
    pub(super) fn new(position: &Position) -> Self {
        let mut start = [0; Truth::COUNT];
        for candidate in position.live() {
            candidate
                .truths()
                .iter()
                .zip(bits(candidate))
                .for_each(|(truth, bit)| start[truth.index()] |= bit);
        }
        let (events, queue) = (Vec::with_capacity(256), VecDeque::with_capacity(256));
        Self {
            start,
            places: start,
            events,
            removers: [0; Candidate::COUNT],
            queue,
            usable: TruthSet::full(),
        }
    }

    pub(super) fn mark(&self) -> Mark {
        Mark {
            places: self.places,
            events: self.events.len(),
        }
    }

    pub(super) fn undo(&mut self, mark: &Mark) {
        self.places = mark.places;
        self.events.truncate(mark.events);
    }

    /// How much has followed from the assumptions so far.
    pub(super) fn progress(&self) -> usize {
        self.events.len()
    }

    /// Whether a candidate is neither true nor false yet.
    #[inline]
    pub(super) fn is_open(&self, candidate: Candidate) -> bool {
        let (places, bit) = (
            self.places[candidate.truths()[0].index()],
            bits(candidate)[0],
        );
        places & (bit | MET) == bit
    }

    pub(super) fn assume(&mut self, candidate: Candidate) -> Result<(), Emptied> {
        self.queue.clear();
        self.events.push(Event::Assumed(candidate));
        self.set(candidate)?;
        self.propagate()
    }

    /// Removes the assumption of an argument that has been made since the last event.
    pub(super) fn refute(&mut self, lemma: (Argument, Vec<u16>)) -> Result<(), Emptied> {
        self.queue.clear();
        let victim = lemma.0.assumption;
        self.events.push(Event::Refuted(Box::new(lemma)));
        self.remove(victim)?;
        self.propagate()
    }

    fn propagate(&mut self) -> Result<(), Emptied> {
        while let Some(truth) = self.queue.pop_front() {
            let places = self.places[truth.index()];
            if places.is_power_of_two() {
                self.events.push(Event::Forced(truth, places));
                self.set(truth.candidate(places.trailing_zeros() as usize))?;
            } else if places & MET == 0 {
                self.confine(truth, places)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn set(&mut self, candidate: Candidate) -> Result<(), Emptied> {
        let truths = candidate.truths();
        truths
            .iter()
            .for_each(|truth| self.places[truth.index()] |= MET);
        for (truth, bit) in truths.into_iter().zip(bits(candidate)) {
            self.remove_all(truth, self.places[truth.index()] & !(MET | bit))?;
        }
        Ok(())
    }

    /// Locked candidates: a house's last places all lie in a second house, which loses its others.
    fn confine(&mut self, truth: Truth, places: u16) -> Result<(), Emptied> {
        let [first, last] =
            [places.trailing_zeros(), places.ilog2()].map(|place| truth.candidate(place as usize));
        let shared = (1..4).find(|&kind| {
            first.truths()[kind] == last.truths()[kind] && first.truths()[kind] != truth
        });
        let Some(kind) = shared else { return Ok(()) };
        let cover = first.truths()[kind];
        let victims = self.places[cover.index()]
            & !members(truth, places).fold(0, |all, member| all | bits(member)[kind]);
        if victims != 0 {
            self.events.push(Event::Forced(truth, places));
            self.remove_all(cover, victims)?;
        }
        Ok(())
    }

    #[inline]
    fn remove_all(&mut self, truth: Truth, places: u16) -> Result<(), Emptied> {
        members(truth, places).try_for_each(|victim| self.remove(victim))
    }

    #[inline]
    fn remove(&mut self, victim: Candidate) -> Result<(), Emptied> {
        self.removers[victim.index()] = self.events.len() as u16 - 1;
        for ((truth, bit), forcing) in victim.truths().into_iter().zip(bits(victim)).zip(&FORCING) {
            let places = &mut self.places[truth.index()];
            *places &= !bit;
            if forcing.get(usize::from(*places)) == Some(&true) && self.usable.contains(truth) {
                if *places == 0 {
                    return Err(Emptied(truth));
                }
                self.queue.push_back(truth);
            }
        }
        Ok(())
    }

    /// The argument from the assumption that follows `mark` to a contradiction, with only the events that it
    /// needs. Beside it, the events before the mark that it rests on.
    pub(super) fn argument(&self, mark: &Mark, Emptied(emptied): Emptied) -> (Argument, Vec<u16>) {
        let mut needed = vec![false; self.events.len()];
        let mut inferences = Vec::new();
        let causes = self.causes(emptied, 0, &mut needed);
        for place in (mark.events + 1..self.events.len()).rev() {
            match &self.events[place] {
                &Event::Forced(truth, places) if needed[place] => {
                    let causes = self.causes(truth, places, &mut needed);
                    inferences.push(Inference::Forced {
                        node: node(truth, places),
                        truth,
                        causes,
                    });
                }
                Event::Refuted(lemma) if needed[place] => {
                    lemma
                        .1
                        .iter()
                        .for_each(|&event| needed[usize::from(event)] = true);
                    inferences.push(Inference::Refuted(lemma.0.clone()));
                }
                _ => {}
            }
        }
        inferences.reverse();
        let Event::Assumed(assumption) = self.events[mark.events] else {
            unreachable!("an assumption follows each mark")
        };
        let premises = (0..mark.events as u16)
            .filter(|&event| needed[usize::from(event)])
            .collect();
        (
            Argument {
                assumption,
                inferences,
                emptied,
                causes,
            },
            premises,
        )
    }

    /// The claims that took a truth down to these places. Their events are marked as needed.
    fn causes(&self, truth: Truth, places: u16, needed: &mut [bool]) -> Vec<Claim> {
        let mut causes = Vec::new();
        for gone in members(truth, self.start[truth.index()] & !places) {
            let event = usize::from(self.removers[gone.index()]);
            needed[event] = true;
            let claim = match &self.events[event] {
                &Event::Assumed(candidate) => Claim::True(candidate.into()),
                &Event::Forced(truth, places) => Claim::True(node(truth, places)),
                Event::Refuted(lemma) => Claim::False(lemma.0.assumption),
            };
            if !causes.contains(&claim) {
                causes.push(claim);
            }
        }
        causes
    }
}

#[inline]
fn members(truth: Truth, mut places: u16) -> impl Iterator<Item = Candidate> {
    std::iter::from_fn(move || {
        let place = (places != 0).then(|| places.trailing_zeros() as usize)?;
        places &= places - 1;
        Some(truth.candidate(place))
    })
}

fn node(truth: Truth, places: u16) -> Node {
    Node::new(
        truth.candidate(places.trailing_zeros() as usize).digit(),
        members(truth, places).map(Candidate::cell).collect(),
    )
}

/// A candidate's place in each of its truths.
#[inline]
fn bits(candidate: Candidate) -> [u16; 4] {
    BITS[candidate.index()]
}

static BITS: [[u16; 4]; Candidate::COUNT] = {
    let (mut table, mut index) = ([[0; 4]; Candidate::COUNT], 0);
    while index < Candidate::COUNT {
        let (digit, row, column) = (index / 81, index % 81 / 9, index % 9);
        table[index] = [
            1 << digit,
            1 << column,
            1 << row,
            1 << (row % 3 * 3 + column % 3),
        ];
        index += 1;
    }
    table
};

/// For a cell, a row, a column and a box: whether a truth with these places forces anything.
static FORCING: [[bool; 512]; 4] = {
    let (mut table, mut places) = ([[false; 512]; 4], 0);
    while places < 512 {
        let in_third = places & !0o007 == 0 || places & !0o070 == 0 || places & !0o700 == 0;
        let in_column = places & !0o111 == 0 || places & !0o222 == 0 || places & !0o444 == 0;
        table[0][places] = in_third && in_column;
        table[1][places] = in_third;
        table[2][places] = in_third;
        table[3][places] = in_third || in_column;
        places += 1;
    }
    table
};
