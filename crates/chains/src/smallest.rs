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

use krakoku_grid::{Candidate, CandidateSet};

use crate::chain::Chain;
use crate::draft::{NodeId, Reason};
use crate::graph::Hop;
use crate::reach::Reach;

impl Reach {
    /// A weakly ended chain with the same ends as this one and fewer truths, if there is one. It
    /// uses no outside link.
    pub fn smaller_chain(&self, chain: &Chain) -> Option<Chain> {
        let start = chain.start().single()?;
        let end = chain.end().single()?;
        let goal = Goal {
            victims: CandidateSet::of(end),
            most_links: self.most_links_if_weakly_ended(),
            fewer_truths_than: chain.truths().len(),
        };
        let hops = cheapest_hops(self, self.graph.nodes_against(start), &goal)?;
        Some(self.graph.weakly_ended_chain(start, &hops, end))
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

/// A chain so far: its last hop, and the rest as an index into the list of such chains.
#[derive(Clone, Copy)]
struct Partial {
    hop: Hop,
    before: Option<usize>,
    /// The sum of its links' truths. A cell in two sets counts twice.
    cost: usize,
}

/// A node that some chain so far makes false.
struct Entry {
    node: NodeId,
    before: Option<usize>,
    cost: usize,
}

/// The cheapest hops that lead from one of these false nodes to the goal.
pub(crate) fn cheapest_hops(reach: &Reach, starts: &[NodeId], goal: &Goal) -> Option<Vec<Hop>> {
    let graph = &reach.graph;
    let some_victim: Candidate = goal.victims.first()?;
    let mut bound = goal.fewer_truths_than;
    let mut partials: Vec<Partial> = Vec::new();
    let mut best = None;
    // The least cost at which each node has been made false, and made true. An earlier round has
    // used fewer links, so a later one must be cheaper to be of use.
    let mut false_at = vec![usize::MAX; graph.nodes.len()];
    let mut true_at = false_at.clone();

    let start_at = |&node: &NodeId| Entry {
        node,
        before: None,
        cost: 0,
    };
    let mut entries: Vec<Entry> = starts.iter().map(start_at).collect();
    for entry in &entries {
        false_at[entry.node as usize] = 0;
    }
    for links_left in (1..=goal.most_links).rev() {
        if entries.is_empty() {
            break;
        }
        let first_of_round = partials.len();
        let level = reach.level(links_left);
        for entry in entries.drain(..) {
            let is_superseded = entry.cost > false_at[entry.node as usize];
            if is_superseded || !level[entry.node as usize].contains(some_victim) {
                continue;
            }
            for &edge in graph.strong.of(entry.node) {
                let cost = match graph.reason(edge.reason) {
                    Reason::Truth(_) => entry.cost + 1,
                    Reason::Als(set) => entry.cost + set.cells().len(),
                    Reason::Outside(_) => continue,
                };
                if cost >= bound.min(true_at[edge.to as usize]) {
                    continue;
                }
                true_at[edge.to as usize] = cost;
                if goal.victims.is_subset(*graph.foes_of_node(edge.to)) {
                    bound = cost;
                    best = Some(partials.len());
                }
                let hop = Hop::new(entry.node, edge);
                partials.push(Partial {
                    hop,
                    before: entry.before,
                    cost,
                });
            }
        }
        for (index, partial) in partials.iter().enumerate().skip(first_of_round) {
            // One more link costs at least one more truth.
            if partial.cost + 1 >= bound {
                continue;
            }
            for &node in graph.weak.of(partial.hop.to) {
                if partial.cost < false_at[node as usize] {
                    false_at[node as usize] = partial.cost;
                    entries.push(Entry {
                        node,
                        before: Some(index),
                        cost: partial.cost,
                    });
                }
            }
        }
    }

    let backwards = std::iter::successors(Some(best?), |&index| partials[index].before);
    let mut hops: Vec<Hop> = backwards.map(|index| partials[index].hop).collect();
    hops.reverse();
    Some(hops)
}
