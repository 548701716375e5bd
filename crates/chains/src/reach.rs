//! All that each candidate makes false through chains, found for every candidate at once.
//!
//! The work is a table of **levels**. Level k holds, for each node, the candidates that are false
//! if that node is false, by chains of at most k strong links. Take this chain:
//!
//! ```text
//!     a  =  b  -  c  =  d        If a is false, b is true, c is false and d is true.
//!           |           |
//!        foes(b)     foes(d)
//!
//!     level 1 of c  =  foes(d)
//!     level 1 of a  =  foes(b)
//!     level 2 of a  =  foes(b) + level 1 of c
//! ```
//!
//! So a level comes from the one before by two unions of bitsets: one along every weak link, and
//! one along every strong link. A true candidate makes some nodes false, and its reach is its own
//! foes together with the last level of those nodes.
//!
//! The levels also serve as distances. A shortest chain is read off them without a search, and only
//! for the steps that are shown.

use krakoku_grid::cpu::accelerated;
use krakoku_grid::{Budget, Candidate, CandidateSet, Element, Flow, Position};
use tracing::field::Empty;

use crate::graph::LinkGraph;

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
    /// The levels from 1 on, end to end. They stop early where they stop growing.
    levels: Vec<CandidateSet>,
}

impl Reach {
    /// Follows chains of at most `max_chain` nodes, both ends counted, in a `reach` span.
    pub fn new(graph: LinkGraph, max_chain: usize) -> Self {
        Self::new_within(graph, max_chain, &Budget::UNLIMITED)
            .continue_value()
            .expect("an unlimited budget never runs out")
    }

    /// As [`new`](Self::new), but gives up once the budget runs out.
    pub fn new_within(graph: LinkGraph, max_chain: usize, budget: &Budget) -> Flow<Self> {
        let span =
            tracing::debug_span!("reach", links = graph.strong_links(), levels = Empty).entered();
        let most_links = (max_chain / 2).max(1);
        let levels = accelerated(
            #[inline(always)]
            || levels(&graph, most_links, budget),
        )?;
        let reach = Self {
            graph,
            most_links,
            levels,
        };
        span.record("levels", reach.depth());
        Flow::Continue(reach)
    }

    /// The position that it describes.
    pub fn position(&self) -> &Position {
        &self.graph.position
    }

    /// The other candidates that a weakly ended chain joins to this one: if it is true, they are
    /// false. The relation is symmetric.
    pub fn of(&self, candidate: Candidate) -> CandidateSet {
        self.within(candidate, self.most_links_if_weakly_ended())
    }

    /// [`of`](Self::of) for every candidate, by its index.
    pub fn table(&self) -> Vec<CandidateSet> {
        self.table_within(self.most_links_if_weakly_ended())
    }

    /// What AICs of at most so many nodes eliminate, found without tracing any.
    #[doc(hidden)]
    pub fn aic_victims(&self, most_nodes: usize) -> CandidateSet {
        let links = (most_nodes / 2).min(self.most_links);
        if links == 0 {
            return CandidateSet::EMPTY;
        }
        // A victim is false whether some node is false or true.
        self.level(links)
            .iter()
            .zip(&self.graph.foes)
            .map(|(&if_false, &if_true)| if_false & if_true)
            .collect()
    }

    /// The most strong links in a weakly ended chain. Its two ends take the place of one.
    #[inline]
    pub(crate) fn most_links_if_weakly_ended(&self) -> usize {
        self.most_links - 1
    }

    /// The [`table`](Self::table) for chains of at most so many strong links.
    pub(crate) fn table_within(&self, links: usize) -> Vec<CandidateSet> {
        accelerated(
            #[inline(always)]
            || {
                let mut table = vec![CandidateSet::EMPTY; Candidate::COUNT];
                for candidate in self.position().live() {
                    table[candidate.index()] = self.within(candidate, links);
                }
                table
            },
        )
    }

    /// What a true candidate makes false, by chains of at most so many strong links.
    #[inline(always)]
    pub(crate) fn within(&self, candidate: Candidate, links: usize) -> CandidateSet {
        let mut all = self.graph.foes_of(candidate);
        if links > 0 {
            let level = self.level(links);
            for &node in self.graph.nodes_against(candidate) {
                all |= level[node as usize];
            }
        }
        all.without(candidate)
    }

    /// How many levels are stored.
    pub(crate) fn depth(&self) -> usize {
        self.levels.len() / self.graph.nodes.len().max(1)
    }

    /// For each node, what is false if it is false, by chains of at most so many strong links.
    /// `links` is at least 1. Every level after the last that is stored equals that one.
    #[inline]
    pub(crate) fn level(&self, links: usize) -> &[CandidateSet] {
        let nodes = self.graph.nodes.len();
        let end = links.saturating_mul(nodes).min(self.levels.len());
        &self.levels[end - nodes..end]
    }
}

/// Works out the levels, up to this one or until they stop growing.
#[inline(always)]
fn levels(graph: &LinkGraph, most_links: usize, budget: &Budget) -> Flow<Vec<CandidateSet>> {
    let mut levels = Vec::with_capacity(graph.nodes.len() * most_links.min(USUAL_LEVELS));
    // For each node, what is false if it is true, by the levels so far.
    let mut if_true = graph.foes.clone();
    for links in 1..=most_links {
        budget.check()?;

        // A false node makes each node true that it is strongly linked to.
        let start = levels.len();
        for node in graph.node_ids() {
            let edges = graph.strong.of(node).iter();
            let if_false: CandidateSet = edges.map(|edge| if_true[edge.to as usize]).collect();
            levels.push(if_false);
        }
        let (earlier, level) = levels.split_at(start);
        let has_stopped_growing = earlier.ends_with(level);
        if links == most_links || has_stopped_growing {
            break;
        }

        // A true node makes each node false that it is weakly linked to.
        for (node, known) in graph.node_ids().zip(&mut if_true) {
            let others = graph.weak.of(node).iter();
            *known = others.fold(*known, |all, &other| all | level[other as usize]);
        }
    }
    Flow::Continue(levels)
}
