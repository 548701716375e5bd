//! Finds the chain with the fewest truths, where the other searches find the fewest links.
//!
//! The two differ only with almost locked sets. A set is one link, but each of its cells is a
//! truth. A set of seven cells often says no more than two conjugate pairs would:
//!
//! ```text
//! (1=2345678)r1c1234567        one link, seven truths
//! (1)r1c1 = (1-8)r1c9 = (8)r1c2    two links, two truths
//! ```
//!
//! The search goes on by one strong link a round, and keeps the cheapest way to each node.

use krakoku_grid::CandidateSet;

use crate::chain::Chain;
use crate::draft::{NodeId, Reason};
use crate::graph::Hop;
use crate::reach::Reach;
use crate::table::Layer;

impl Reason {
    /// How many truths a strong link with this reason has, unless it is a derived link.
    #[inline]
    pub(crate) fn truth_count(&self) -> Option<usize> {
        match self {
            Self::Truth(_) => Some(1),
            Self::Als(set) => Some(set.cells().len()),
            Self::Ahs(set) => Some(set.digits().len()),
            Self::Derived(_) => None,
        }
    }
}

impl Reach {
    /// A weakly ended chain with the same ends as this one and fewer truths, if there is one. It
    /// uses no derived link.
    fn smaller_chain(&self, chain: &Chain) -> Option<Chain> {
        let start = chain.start().single()?;
        let end = chain.end().single()?;
        let goal = Goal {
            victims: CandidateSet::of(end),
            most_links: self.most_links_if_weakly_ended(),
            fewer_truths_than: chain.truths().len(),
        };
        let hops = cheapest_hops(self, self.graph.nodes_against(start), &goal)?;
        Some(self.graph.weakly_ended_chain(start, hops.into_iter(), end))
    }

    /// These chains, each replaced by a smaller one where that makes all of them together smaller.
    /// Chains can share truths, so a smaller chain does not always do that.
    pub fn smaller_chains(&self, chains: &[Chain]) -> Vec<Chain> {
        let size = |chains: &[Chain]| Chain::premises_of(chains).truths.len();
        let mut best = chains.to_vec();
        for (index, chain) in chains.iter().enumerate() {
            if !chain.has_set() {
                continue;
            }
            if let Some(smaller) = self.smaller_chain(chain) {
                let mut changed = best.clone();
                changed[index] = smaller;
                if size(&changed) < size(&best) {
                    best = changed;
                }
            }
        }
        best
    }
}

/// What a chain must achieve.
pub(crate) struct Goal {
    /// Its last node must conflict with all of these.
    pub(crate) victims: CandidateSet,
    pub(crate) most_links: usize,
    pub(crate) fewer_truths_than: usize,
}

/// The cheapest hops that lead from one of these false nodes to the goal.
pub(crate) fn cheapest_hops(reach: &Reach, starts: &[NodeId], goal: &Goal) -> Option<Vec<Hop>> {
    let graph = &reach.graph;
    let some_victim = graph.numbering.number(goal.victims.first()?)?;
    let victims = graph.numbering.pack(goal.victims);
    let mut search = CheapestChains::new(reach, goal.fewer_truths_than);
    let mut best = None;
    search.run(
        starts,
        goal.most_links,
        |level, node| level.contains(node, some_victim),
        |index, end, _| {
            let is_goal = graph.conflicts.includes(end, &victims);
            if is_goal {
                best = Some(index);
            }
            is_goal
        },
    );
    Some(search.hops(best?))
}

/// The search for the cheapest chain to each node. A chain's cost is the sum of its links' truths,
/// so a cell that is in two sets counts twice.
pub(crate) struct CheapestChains<'a> {
    reach: &'a Reach,
    /// Only chains that cost less than this are of interest.
    bound: usize,
    chains: Vec<Partial>,
}

/// A chain: its last hop, and the rest as an index into the list of chains.
#[derive(Clone, Copy)]
struct Partial {
    hop: Hop,
    before: Option<usize>,
    cost: usize,
}

/// A node that some chain makes false.
struct Entry {
    node: NodeId,
    before: Option<usize>,
    cost: usize,
}

impl<'a> CheapestChains<'a> {
    pub(crate) fn new(reach: &'a Reach, bound: usize) -> Self {
        Self {
            reach,
            bound,
            chains: Vec::new(),
        }
    }

    /// Follows chains of up to so many strong links from these false nodes.
    ///
    /// A chain goes on through a false node only if `is_promising` accepts it. That gets the
    /// node, and a table whose row for the node has all that the remaining links can make false.
    ///
    /// `found` gets each chain that is the cheapest so far to its last node: its index, that node
    /// and its cost. If it returns true, only cheaper chains are sought from then on.
    pub(crate) fn run(
        &mut self,
        starts: &[NodeId],
        most_links: usize,
        is_promising: impl Fn(Layer<'_>, NodeId) -> bool,
        mut found: impl FnMut(usize, NodeId, usize) -> bool,
    ) {
        let graph = &self.reach.graph;
        // The least cost at which each node has been made false, and made true. An earlier round
        // has used fewer links, so a later one must be cheaper to be of use.
        let mut false_at = vec![usize::MAX; graph.nodes.len()];
        let mut true_at = false_at.clone();
        let mut entries = Vec::new();
        for &node in starts {
            false_at[node as usize] = 0;
            entries.push(Entry {
                node,
                before: None,
                cost: 0,
            });
        }

        for links_left in (1..=most_links).rev() {
            let first_of_round = self.chains.len();
            let level = self.reach.level(links_left);
            for entry in entries.drain(..) {
                let is_superseded = entry.cost > false_at[entry.node as usize];
                if is_superseded || !is_promising(level, entry.node) {
                    continue;
                }
                for &edge in graph.strong(entry.node) {
                    let Some(truths) = graph.reason(edge.reason).truth_count() else {
                        continue;
                    };
                    let cost = entry.cost + truths;
                    if cost >= self.bound.min(true_at[edge.to as usize]) {
                        continue;
                    }
                    true_at[edge.to as usize] = cost;
                    if found(self.chains.len(), edge.to, cost) {
                        self.bound = cost;
                    }
                    let hop = Hop::new(entry.node, edge);
                    self.chains.push(Partial {
                        hop,
                        before: entry.before,
                        cost,
                    });
                }
            }

            for (index, chain) in self.chains.iter().enumerate().skip(first_of_round) {
                // One more link costs at least one more truth.
                if links_left == 1 || chain.cost + 1 >= self.bound {
                    continue;
                }
                for &node in graph.weak(chain.hop.to) {
                    if chain.cost < false_at[node as usize] {
                        false_at[node as usize] = chain.cost;
                        entries.push(Entry {
                            node,
                            before: Some(index),
                            cost: chain.cost,
                        });
                    }
                }
            }
            if entries.is_empty() {
                return;
            }
        }
    }

    /// The hops of the chain with this index.
    pub(crate) fn hops(&self, index: usize) -> Vec<Hop> {
        let backwards = std::iter::successors(Some(index), |&it| self.chains[it].before);
        let mut hops: Vec<Hop> = backwards.map(|it| self.chains[it].hop).collect();
        hops.reverse();
        hops
    }
}
