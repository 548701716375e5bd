//! All that each candidate makes false through chains, found for every candidate at once.
//!
//! The work is a table of **levels**. Level k holds, for each node, the candidates that are false
//! if that node is false, by chains of at most k strong links. Take this chain:
//!
//! ```text
//!     a  =  b  -  c  =  d        If a is false, b is true, c is false and d is true.
//!           |           |
//!        conflicts(b)     conflicts(d)
//!
//!     level 1 of c  =  conflicts(d)
//!     level 1 of a  =  conflicts(b)
//!     level 2 of a  =  conflicts(b) + level 1 of c
//! ```
//!
//! So a level comes from the one before by two unions of bitsets: one along every weak link, and
//! one along every strong link. A true candidate makes some nodes false, and its reach is its own
//! conflicts together with the last level of those nodes.
//!
//! The sets are [packed](crate::packed), so that each of those unions is one instruction.
//!
//! The levels also serve as distances. A shortest chain is read off them without a search, and only
//! for the steps that are shown.

use std::ops::BitOr;
use std::sync::OnceLock;

use krakoku_grid::cpu::accelerated;
use krakoku_grid::{Budget, Candidate, CandidateSet, Position, Stoppable};
use tracing::field::Empty;

use crate::graph::LinkGraph;
use crate::table::{Layer, Stack, Table};
use crate::tally::Tally;

/// Room is reserved for at most so many levels, since they soon stop growing.
const USUAL_LEVELS: usize = 8;

/// What every candidate makes false, within a limit on the length of chains.
///
/// ```
/// use krakoku_chains::grid::{Candidate, Position};
/// use krakoku_chains::{LinkGraph, Links, Reach};
///
/// let line = "2973165481869542375347821698..2.367....8.792.7..5.1384...179856978625413615438792";
/// let position: Position = line.parse()?;
/// let reach = Reach::new(LinkGraph::new(&position, Links::Plain), 14);
///
/// // These two share no house, but a chain shows that they are not both true.
/// let here: Candidate = "4r4c2".parse()?;
/// let there: Candidate = "4r5c5".parse()?;
/// assert!(!here.conflicts_with(there));
/// assert!(reach.of(here).contains(there));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Reach {
    pub(crate) graph: LinkGraph,
    /// The most strong links in an AIC.
    pub(crate) most_links: usize,
    /// The levels from 1 on. They stop early where they stop growing.
    levels: Stack,
    /// The rows of its [`table`](Self::table), once a search has needed them.
    pub(crate) table: OnceLock<Table>,
}

impl Reach {
    /// Follows chains of at most `max_chain` nodes, both ends counted, in a `reach` span.
    pub fn new(graph: LinkGraph, max_chain: usize) -> Self {
        Self::new_within(graph, max_chain, &Budget::UNLIMITED)
            .continue_value()
            .expect("an unlimited budget never runs out")
    }

    /// As [`new`](Self::new), but gives up once the budget runs out.
    pub fn new_within(graph: LinkGraph, max_chain: usize, budget: &Budget) -> Stoppable<Self> {
        let span =
            tracing::debug_span!("reach", links = graph.strong_links(), levels = Empty).entered();
        let most_links = (max_chain / 2).clamp(1, Tally::MOST);
        let levels = accelerated(
            #[inline(always)]
            || levels(&graph, most_links, budget),
        )?;
        let reach = Self {
            graph,
            most_links,
            levels,
            table: OnceLock::new(),
        };
        span.record("levels", reach.depth());
        Stoppable::Continue(reach)
    }

    /// The position that it describes.
    pub fn position(&self) -> &Position {
        &self.graph.position
    }

    /// The other candidates that a weakly ended chain joins to this one: if it is true, they are
    /// false. The relation is symmetric.
    pub fn of(&self, candidate: Candidate) -> CandidateSet {
        let links = self.most_links_if_weakly_ended();
        let mut all = self.graph.conflicts_of(candidate);
        if links > 0 {
            let nodes = self.graph.nodes_against(candidate).iter();
            let rows = nodes.map(|&node| self.level(links).row(node));
            all = rows.fold(all, BitOr::bitor);
        }
        self.graph.numbering.unpack(&all).without(candidate)
    }

    /// What AICs of at most so many nodes eliminate, found without tracing any.
    pub fn aic_victims(&self, most_nodes: usize) -> CandidateSet {
        let links = (most_nodes / 2).min(self.most_links);
        if links == 0 {
            return CandidateSet::EMPTY;
        }
        // A victim is false whether some node is false or true.
        let victims = self.level(links).common_to_some_row(&self.graph.conflicts);
        self.graph.numbering.unpack(&victims)
    }

    /// The most strong links in a weakly ended chain. Its two ends take the place of one.
    #[inline]
    pub(crate) fn most_links_if_weakly_ended(&self) -> usize {
        self.most_links - 1
    }

    /// How many levels are stored.
    pub(crate) fn depth(&self) -> usize {
        if self.graph.nodes.is_empty() {
            return 0;
        }
        self.levels.len()
    }

    /// For each node, what is false if it is false, by chains of at most so many strong links.
    /// `links` is at least 1. Every level after the last that is stored equals that one.
    #[inline]
    pub(crate) fn level(&self, links: usize) -> Layer<'_> {
        self.levels.layer(links.min(self.levels.len()) - 1)
    }
}

/// Works out the levels, up to this one or until they stop growing.
#[inline(always)]
fn levels(graph: &LinkGraph, most_links: usize, budget: &Budget) -> Stoppable<Stack> {
    let mut levels = Stack::with_room(most_links.min(USUAL_LEVELS), &graph.conflicts);
    // For each node, what is false if it is true, by the levels so far.
    let mut if_true = graph.conflicts.clone();
    let strong = graph.strong_pairs.iter().map(|&(ends, _)| ends);
    loop {
        if levels.len().is_multiple_of(USUAL_LEVELS) {
            budget.check()?;
        }

        // A false node makes each node true that it is strongly linked to.
        levels.push().add_rows_both_ways(&if_true, strong.clone());
        let count = levels.len();
        let level = levels.layer(count - 1);
        if count == most_links || (count > 1 && level == levels.layer(count - 2)) {
            return Stoppable::Continue(levels);
        }

        // A true node makes each node false that it is weakly linked to.
        if_true.add_rows_both_ways(&level, graph.weak_pairs.iter().copied());
    }
}
