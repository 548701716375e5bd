//! Numbers the nodes of a graph, in the order in which they first appear among the ends of links.
//!
//! Every part that could be a node has a **slot**, which tells at one look whether it is new.

use std::hint::select_unpredictable;

use krakoku_grid::branchless::{in_rounds, sieve};
use krakoku_grid::{Digit, Element, Truth};

use crate::draft::{Draft, NodeId};
use crate::node::Node;
use crate::part::{OVERLAPS, Overlap, Part};
use crate::places::{self, Places};
use crate::store::LinkStore;
use crate::table::Table;

/// The nodes of a draft.
pub(crate) struct Nodes {
    /// Each node as a part. One that is no part has no places.
    parts: Vec<Part>,
    /// The nodes that are no part.
    others: Vec<(NodeId, Node)>,
    /// The node of each of the draft's ends.
    pub(crate) of_ends: Vec<NodeId>,
}

impl Nodes {
    #[inline(always)]
    pub(crate) fn new(draft: &Draft, store: &LinkStore) -> Self {
        let slots = slots(draft, store);
        // For each slot, one more than its node's number, or 0.
        let mut known = vec![0; highest(&slots) as usize + 1];
        let mut of_ends = slots;
        let parts = sieve(
            of_ends.len(),
            #[inline(always)]
            |parts| {
                // Each end's slot is replaced by its node.
                for (of_end, &part) in of_ends.iter_mut().zip(&draft.ends) {
                    let known = &mut known[*of_end as usize];
                    let is_new = *known == 0;
                    parts.push_if(is_new, part);
                    *known = select_unpredictable(is_new, parts.next_index() as NodeId, *known);
                    *of_end = *known - 1;
                }
            },
        );
        let others = draft
            .other_ends
            .iter()
            .map(|&(end, node)| (of_ends[end], node));
        Self {
            others: others.collect(),
            parts,
            of_ends,
        }
    }

    /// The nodes as parts, if they all are.
    pub(crate) fn parts(&self) -> Option<&[Part]> {
        self.others.is_empty().then_some(&self.parts)
    }

    #[inline(always)]
    pub(crate) fn list(&self) -> Vec<Node> {
        let mut nodes = Vec::from_iter(self.parts.iter().map(|part| part.node()));
        for &(id, node) in &self.others {
            nodes[id as usize] = node;
        }
        nodes
    }

    /// For each node, what conflicts with all its candidates.
    #[inline(always)]
    pub(crate) fn conflicts(&self, store: &LinkStore, of_candidates: &Table) -> Table {
        let numbering = &*store.numbering;
        let mut table = Table::full(self.parts.len(), numbering);
        for block in 0..numbering.blocks() {
            let (of_nodes, of_members) = (table.column_mut(block), of_candidates.column(block));
            let mut add_member = |id: NodeId, member| {
                let conflicts = of_members[numbering.of_live(member) as usize];
                of_nodes[id as usize] = of_nodes[id as usize] & conflicts;
            };
            let mut cursors = Vec::from_iter(self.parts.iter().copied().zip(0..));
            if !self.others.is_empty() {
                cursors.retain(|(part, _)| part.places != 0);
            }
            in_rounds(cursors, |(part, id)| {
                add_member(*id, places::first_member(part.truth(), part.places));
                part.places &= part.places - 1;
                part.places != 0
            });
            for &(id, node) in &self.others {
                node.members().for_each(|member| add_member(id, member));
            }
        }
        table
    }
}

/// The slot of each end. Those of single candidates come first, and then those of groups where a box
/// meets a line. Wide parts, if there are any, take one for each subset of a truth's live places.
#[inline(always)]
fn slots(draft: &Draft, store: &LinkStore) -> Vec<u32> {
    const FIRST_WIDE: u32 = (Overlap::WIDE * Digit::COUNT) as u32;

    let overlaps = &*OVERLAPS;
    let if_shared = |&part: &Part| {
        u32::from(overlaps.of(part).index) * Digit::COUNT as u32 + part.digit.index() as u32
    };
    let mut slots = vec![0; draft.ends.len()];
    for (slot, part) in slots.iter_mut().zip(&draft.ends) {
        *slot = if_shared(part);
    }
    if highest(&slots) < FIRST_WIDE {
        return slots;
    }

    let mut first_of_truths = [0; Truth::COUNT];
    let mut next = FIRST_WIDE;
    for (first, truth) in first_of_truths.iter_mut().zip(Truth::all()) {
        *first = next;
        next += u32::from(!truth.is_cell()) << store.live(truth).count_ones();
    }
    for (slot, part) in slots.iter_mut().zip(&draft.ends) {
        let truth = part.truth();
        let if_wide =
            first_of_truths[truth.index()] + subset_number(part.places, store.live(truth));
        *slot = select_unpredictable(*slot >= FIRST_WIDE, if_wide, *slot);
    }

    for &(end, node) in &draft.other_ends {
        let before_first_use = draft
            .other_ends
            .iter()
            .take_while(|(_, other)| *other != node);
        slots[end] = next + before_first_use.count() as u32;
    }
    slots
}

#[inline(always)]
fn highest(slots: &[u32]) -> u32 {
    slots.iter().copied().fold(0, u32::max)
}

/// Numbers the subsets of the live places without gaps, by dropping the bits of the others. A table
/// does that for each half of the bits.
#[inline(always)]
fn subset_number(places: Places, live: Places) -> u32 {
    const HALF: u32 = 5;
    const HALVES: usize = 1 << HALF;
    static NUMBERS: [[u8; HALVES]; HALVES] = {
        let mut table = [[0; HALVES]; HALVES];
        let mut live = 0;
        while live < HALVES {
            let (mut subset, mut number) = (0, 0);
            while subset != live {
                subset = subset.wrapping_sub(live) & live;
                number += 1;
                table[live][subset] = number;
            }
            live += 1;
        }
        table
    };
    let (places, live) = (usize::from(places), usize::from(live));
    let low = NUMBERS[live % HALVES][places % HALVES];
    let high = NUMBERS[live / HALVES % HALVES][places / HALVES % HALVES];
    u32::from(low) | u32::from(high) << (live % HALVES).count_ones()
}
