//! The strong links of a graph while they are gathered.

use krakoku_grid::{Digit, Element, Truth};

use crate::ahs::Ahs;
use crate::als::Als;
use crate::node::Node;
use crate::options::Links;
use crate::part::Part;

/// A node's index in its graph.
pub(crate) type NodeId = u32;

/// A reason's index in its graph. Plainer reasons have lower numbers: cells, then houses, then
/// almost locked sets by size, then almost hidden sets, then derived links.
pub(crate) type ReasonId = u32;

/// Why two nodes are strongly linked.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Reason {
    /// Together they are all of this truth.
    Truth(Truth),
    /// They are two digits of this set.
    Als(Als),
    /// They are two cells of this set.
    Ahs(Ahs),
    /// They are the ends of the derived strong link with this index.
    Derived(usize),
}

/// Room is reserved for so many, so that a usual position needs no second allocation.
const USUAL_REASONS: usize = 200;
const USUAL_REASONS_WITH_SETS: usize = 600;

/// Strong links, by their reasons. A reason has some **ends**, and links each two of them.
pub(crate) struct Draft {
    pub(crate) reasons: Vec<Reason>,
    /// How many ends each reason has.
    counts: Vec<u8>,
    /// The ends of all reasons, one after the other. One that is no part has no places.
    pub(crate) ends: Vec<Part>,
    /// The ends that are no part, each with its index. Only almost hidden sets and derived links
    /// have such.
    pub(crate) other_ends: Vec<(usize, Node)>,
}

impl Draft {
    /// No links yet, with room for those that a usual position has of this kind.
    pub(crate) fn new(links: Links) -> Self {
        let (reasons, ends) = if links.has_sets() {
            (USUAL_REASONS_WITH_SETS, 3 * USUAL_REASONS_WITH_SETS)
        } else {
            (USUAL_REASONS, 2 * USUAL_REASONS)
        };
        Self {
            reasons: Vec::with_capacity(reasons),
            counts: Vec::with_capacity(reasons),
            ends: Vec::with_capacity(ends),
            other_ends: Vec::new(),
        }
    }

    /// Adds for each of these the strong link between two parts that are all of a truth.
    #[inline(always)]
    pub(crate) fn link_in_truths<T: Copy>(
        &mut self,
        links: &[T],
        truth: impl Fn(T) -> Truth,
        ends: impl Fn(T) -> [Part; 2],
    ) {
        let links = links.iter().copied();
        let reasons = links.clone().map(|link| Reason::Truth(truth(link)));
        self.reasons.extend(reasons);
        self.counts.resize(self.reasons.len(), 2);
        for link in links {
            self.ends.extend_from_slice(&ends(link));
        }
    }

    /// Adds a strong link between each two of these parts.
    #[inline(always)]
    pub(crate) fn link_each_two(&mut self, ends: &[Part], reason: Reason) {
        self.reasons.push(reason);
        self.counts.push(ends.len() as u8);
        self.ends.extend_from_slice(ends);
    }

    /// Adds a strong link between any two nodes.
    pub(crate) fn link(&mut self, ends: [Node; 2], reason: Reason) {
        let parts = ends.map(Part::of_node);
        for (side, part) in parts.iter().enumerate() {
            if part.is_none() {
                self.other_ends.push((self.ends.len() + side, ends[side]));
            }
        }
        self.link_each_two(&parts.map(Option::unwrap_or_default), reason);
    }

    /// Each strong link, given the node of each end.
    #[inline(always)]
    pub(crate) fn strong_pairs(&self, mut ids: &[NodeId]) -> Vec<([NodeId; 2], ReasonId)> {
        let pairs_among = |count: u8| usize::from(count) * usize::from(count.saturating_sub(1)) / 2;
        let total = self.counts.iter().copied().map(pairs_among).sum();
        let mut links = vec![([0; 2], 0); total];
        let mut room = &mut links[..];
        for (&count, reason) in self.counts.iter().zip(0..) {
            let own;
            (own, room) = room.split_at_mut(pairs_among(count));
            for (link, &[earlier, later]) in own.iter_mut().zip(&PAIRS_OF_ENDS) {
                *link = ([ids[earlier], ids[later]], reason);
            }
            ids = &ids[count.into()..];
        }
        links
    }
}

/// Each two of nine ends, in an order in which those of the first few come first.
const PAIRS_OF_ENDS: [[usize; 2]; Digit::COUNT * (Digit::COUNT - 1) / 2] = {
    let mut pairs = [[0, 1]; _];
    let mut index = 1;
    while index < pairs.len() {
        pairs[index] = match pairs[index - 1] {
            [earlier, later] if earlier + 1 < later => [earlier + 1, later],
            [_, later] => [0, later + 1],
        };
        index += 1;
    }
    pairs
};
