//! The nodes and links of a graph while they are gathered.
//!
//! By the rules, two nodes are weakly linked just if they are parts of one truth with no candidate
//! in common. So each truth keeps a list of the nodes that are parts of it. That list tells whether
//! a node is new, and gives a new node all its weak links.

use krakoku_grid::{Candidate, Digit, Element, House, Truth};

use crate::ahs::Ahs;
use crate::als::{Als, HouseSet};
use crate::lists::Lists;
use crate::node::Node;
use crate::options::{Links, Scope};
use crate::packed::Number;
use crate::places::{self, KINDS, Part, Places, SETS_OF_PLACES, is_in_one_line};
use crate::store::LinkStore;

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

/// Ends a truth's list, and stands for a candidate that is not a node yet.
const NONE: u32 = u32::MAX;

/// Room is reserved for so many nodes, so that a usual position needs no second allocation.
const USUAL_NODES: usize = 192;
const USUAL_NODES_WITH_SETS: usize = 800;
const USUAL_WEAK_LINKS_OF_A_NODE: usize = 4;

/// A node in the list of a truth.
#[derive(Clone, Copy)]
struct Entry {
    node: NodeId,
    places: Places,
    /// The index of the truth's entry before this one.
    earlier: u32,
}

/// Links, whose nodes are numbered in the order in which they first appear.
pub(crate) struct Draft<'a> {
    store: &'a LinkStore,
    scope: Scope,
    pub(crate) nodes: Vec<Node>,
    /// Each candidate of each node.
    pub(crate) members: Vec<(Number, NodeId)>,
    pub(crate) strong_pairs: Vec<([NodeId; 2], ReasonId)>,
    pub(crate) reasons: Vec<Reason>,
    /// The weak links, each once, and then room for more.
    weak_pairs: Vec<[NodeId; 2]>,
    weak_count: usize,
    /// The node of each single candidate, which spares a search of a list.
    single_ids: [NodeId; Candidate::COUNT],
    /// For each truth, the index of its last entry.
    last_entries: [u32; Truth::COUNT],
    entries: Vec<Entry>,
}

impl<'a> Draft<'a> {
    /// No links yet, with room for those of this kind.
    #[inline(always)]
    pub(crate) fn new(store: &'a LinkStore, links: Links, scope: Scope) -> Self {
        let nodes = if links.has_sets() {
            USUAL_NODES_WITH_SETS
        } else {
            USUAL_NODES
        };
        Self {
            store,
            scope,
            nodes: Vec::with_capacity(nodes),
            members: Vec::with_capacity(2 * nodes),
            strong_pairs: Vec::with_capacity(2 * nodes),
            reasons: Vec::with_capacity(nodes),
            weak_pairs: vec![[0; 2]; USUAL_WEAK_LINKS_OF_A_NODE * nodes + SETS_OF_PLACES],
            weak_count: 0,
            single_ids: [NONE; Candidate::COUNT],
            last_entries: [NONE; Truth::COUNT],
            entries: Vec::with_capacity(4 * nodes),
        }
    }

    /// The weak links that the rules give between parts of truths.
    pub(crate) fn take_weak_pairs(&mut self) -> Vec<[NodeId; 2]> {
        self.weak_pairs.truncate(self.weak_count);
        std::mem::take(&mut self.weak_pairs)
    }

    /// Adds the strong link between the two parts of a truth.
    #[inline(always)]
    pub(crate) fn link_parts(&mut self, [one, other]: [Part; 2]) {
        let ends = [self.id_of_part(one), self.id_of_part(other)];
        let reason = self.add_reason(Reason::Truth(one.truth));
        self.strong_pairs.push((ends, reason));
    }

    /// Adds a strong link between any two nodes.
    pub(crate) fn link(&mut self, ends: [Node; 2], reason: Reason) {
        let ends = ends.map(|node| self.id_of_node(node));
        let reason = self.add_reason(reason);
        self.strong_pairs.push((ends, reason));
    }

    /// Adds a strong link between each two digits of each almost locked set of up to so many cells.
    #[inline(always)]
    pub(crate) fn link_sets(&mut self, most_cells: usize) {
        let sets = Vec::from_iter(House::all().flat_map(|house| self.store.sets(house)));
        let small_enough = sets.iter().filter(|set| set.size() <= most_cells);
        let with_sizes = small_enough.map(|&set| (set.size() as u32, Some(set)));
        let by_size = Lists::grouped(Digit::COUNT, with_sizes);
        for set in by_size.items().iter().flatten() {
            self.link_set(set);
        }
    }

    #[inline(always)]
    fn link_set(&mut self, set: &HouseSet) {
        let reason = self.add_reason(Reason::Als(set.als));
        let mut ends = [0; Digit::COUNT];
        let mut count = 0;
        for digit in set.als.digits() {
            let whole = self.store.live(Truth::house(digit, set.house));
            let part = whole.with_places(whole.places & set.places);
            // No chain can enter or leave the set by a group that conflicts with nothing.
            if part.places.is_power_of_two() || self.store.is_seen(part) {
                let later = self.id_of_part(part);
                let links = ends[..count].iter().map(|&it| ([it, later], reason));
                self.strong_pairs.extend(links);
                ends[count] = later;
                count += 1;
            }
        }
    }

    #[inline(always)]
    fn add_reason(&mut self, reason: Reason) -> ReasonId {
        self.reasons.push(reason);
        self.reasons.len() as ReasonId - 1
    }

    /// The number of a part's node. A node that is new gets the next one.
    #[inline(always)]
    fn id_of_part(&mut self, part: Part) -> NodeId {
        if let Some(candidate) = part.single() {
            if self.single_ids[candidate.index()] == NONE {
                self.single_ids[candidate.index()] = self.add_single(candidate);
            }
            return self.single_ids[candidate.index()];
        }
        let mut index = self.last_entries[part.truth.index()];
        while let Some(entry) = self.entries.get(index as usize) {
            if entry.places == part.places {
                return entry.node;
            }
            index = entry.earlier;
        }
        self.add_group(part)
    }

    /// The same for any node. One of a derived link need not be part of a truth.
    fn id_of_node(&mut self, node: Node) -> NodeId {
        if let Some(part) = common_parts(node.members()).into_iter().flatten().next() {
            return self.id_of_part(part);
        }
        let known = self.nodes.iter().position(|&it| it == node);
        known.map_or_else(|| self.add_node(node, node.members()), |id| id as NodeId)
    }

    #[inline(always)]
    fn add_node(&mut self, node: Node, members: impl Iterator<Item = Candidate>) -> NodeId {
        let id = self.nodes.len() as NodeId;
        self.nodes.push(node);
        for member in members {
            self.members
                .push((self.store.numbering.of_live(member), id));
        }
        id
    }

    #[inline(always)]
    fn add_single(&mut self, candidate: Candidate) -> NodeId {
        let id = self.add_node(candidate.into(), [candidate].into_iter());
        let [of_cell, of_houses @ ..] = Part::of_candidate(candidate);
        if self.scope.has_every_weak_link() {
            self.enter(id, of_cell);
        }
        for part in of_houses {
            self.enter(id, part);
        }
        id
    }

    #[inline(always)]
    fn add_group(&mut self, part: Part) -> NodeId {
        let id = self.add_node(places::node(part.truth, part.places), part.members());
        // Only places where a box meets a line can be part of a second truth.
        if is_in_one_line(part.places) {
            for part in common_parts(part.members()).into_iter().flatten() {
                self.enter(id, part);
            }
        } else {
            self.enter(id, part);
        }
        id
    }

    /// Adds a new node to a truth's list, and links it weakly to those that are there.
    #[inline(always)]
    fn enter(&mut self, node: NodeId, part: Part) {
        if self.weak_pairs.len() < self.weak_count + SETS_OF_PLACES {
            self.weak_pairs.resize(2 * self.weak_pairs.len(), [0; 2]);
        }
        let last = &mut self.last_entries[part.truth.index()];
        let earlier = std::mem::replace(last, self.entries.len() as u32);
        let (places, is_in_a_box) = (part.places, part.is_in_a_box());

        let mut count = self.weak_count;
        let mut index = earlier;
        while let Some(other) = self.entries.get(index as usize) {
            // Two parts of a box that lie in one line have been linked in that line.
            let is_repeat = is_in_a_box & is_in_one_line(places | other.places);
            // Each is written, and kept only if it passes. A branch could not be predicted.
            self.weak_pairs[count] = [other.node, node];
            count += usize::from((places & other.places == 0) & !is_repeat);
            index = other.earlier;
        }
        self.weak_count = count;
        self.entries.push(Entry {
            node,
            places,
            earlier,
        });
    }
}

/// Some candidates as a part of a cell, a row, a column and a box, where they all lie in one.
#[inline(always)]
fn common_parts(mut members: impl Iterator<Item = Candidate>) -> [Option<Part>; KINDS] {
    let first = members.next().expect("a node has a candidate");
    let mut parts = Part::of_candidate(first).map(Some);
    for member in members {
        for (part, own) in parts.iter_mut().zip(Part::of_candidate(member)) {
            let shared = part.filter(|part| part.truth == own.truth);
            *part = shared.map(|part| part.with_places(part.places | own.places));
        }
    }
    parts
}
