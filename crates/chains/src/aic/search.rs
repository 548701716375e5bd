//! Finds AICs, by a depth-first walk for each length in turn.
//!
//! The walk does not wander. Before it enters a node it asks the reach whether a wanted victim lies
//! within the strong links that are left, and turns back if none does.

use std::cmp::Reverse;

use krakoku_grid::{CandidateSet, Sink, Stoppable};

use super::conclude::{conclude, set_victims};
use super::pattern::Aic;
use crate::draft::{NodeId, Reason};
use crate::graph::Hop;
use crate::packed::Packed;
use crate::reach::Reach;

/// The budget is checked once in so many hops. A hop tries each weak link of its node or offers
/// one chain, which takes microseconds, so the checks are frequent and yet cost little.
const HOPS_PER_CHECK: usize = 64;

/// The strong links in a loop of two almost locked sets.
const TWO_SET_LOOP_LINKS: usize = 2;

/// The nodes in an open chain that eliminates what such a loop locks. It passes one set twice.
const TWO_SET_LOOP_UNROLLED_NODES: usize = 6;

/// Finds the AICs of a graph, shortest first. The graph's [`Scope`](crate::Scope) decides whether
/// they are X-Chains, XY-Chains or of any kind.
///
/// ```
/// use krakoku_chains::grid::{Pattern, Position, Query};
/// use krakoku_chains::{LinkGraph, Reach, Scope, aics};
///
/// let line = ".896....7.3..78.96746129358.183..76996..17835357986..262.8..97..73.9.68.891764523";
/// let position: Position = line.parse()?;
/// let graph = LinkGraph::builder(&position).scope(Scope::OneDigit).build();
/// let reach = Reach::new(graph, 14);
///
/// let mut query = Query::new().target("5r2c3".parse()?);
/// let aic = query.first(|sink| aics(&reach, sink)).expect("a chain");
/// assert_eq!(aic.name(), "Turbot Fish");
/// assert_eq!(aic.to_string(), "(5)r7c3 = (5)r8c1 - (5)r8c4 = (5)r2c4");
/// assert_eq!(aic.deduction().to_string(), "r2c3<>5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn aics(reach: &Reach, sink: &mut Sink<'_, Aic>) -> Stoppable {
    aics_where(reach, None, |_| true, sink)
}

/// As [`aics`], but only those that `shape` accepts, with at most `most_nodes` nodes if that is
/// given.
pub fn aics_where(
    reach: &Reach,
    most_nodes: Option<usize>,
    shape: impl Fn(&Aic) -> bool,
    sink: &mut Sink<'_, Aic>,
) -> Stoppable {
    let most_links = match most_nodes {
        Some(nodes) => nodes / 2,
        // A chain leaves each node at most once.
        None if sink.wants_every_pattern() => reach.graph.nodes.len(),
        // No shortest chain has more links than the reach has levels, but a loop of sets needs two.
        None => reach.depth().max(TWO_SET_LOOP_LINKS),
    };
    for links in 1..=most_links.min(reach.most_links) {
        sink.budget().check()?;
        let mut found = Walk::new(reach, &shape, sink).run(links)?;
        found.sort_by_cached_key(|aic| {
            let victims = aic.deduction.falsified().len();
            (aic.deduction.truths.len(), Reverse(victims))
        });
        for aic in found {
            sink.budget().check()?;
            sink.offer(aic)?;
        }
    }
    Stoppable::Continue(())
}

/// The search for the chains of one length.
struct Walk<'a, 'b, F> {
    reach: &'a Reach,
    shape: &'a F,
    sink: &'a mut Sink<'b, Aic>,
    /// The chain so far.
    hops: Vec<Hop>,
    /// The chain's last node must have one of these among its conflicts.
    goal: Packed,
    found: Vec<Aic>,
    hops_tried: usize,
}

impl<'a, 'b, F: Fn(&Aic) -> bool> Walk<'a, 'b, F> {
    fn new(reach: &'a Reach, shape: &'a F, sink: &'a mut Sink<'b, Aic>) -> Self {
        Self {
            reach,
            shape,
            sink,
            hops: Vec::new(),
            goal: Packed::EMPTY,
            found: Vec::new(),
            hops_tried: 0,
        }
    }

    /// Returns the chains of so many strong links, for the caller to sort. If every pattern is
    /// wanted they can be too many to hold, so they are offered as they are found.
    fn run(mut self, links: usize) -> Stoppable<Vec<Aic>> {
        let graph = &self.reach.graph;
        let lockable = self.lockable(links);
        // Most lengths have no victim at all.
        let victims = self.reach.aic_victims(2 * links) & self.sink.wanted();
        if victims.is_empty() && lockable.is_empty() {
            return Stoppable::Continue(self.found);
        }
        let wanted = graph
            .numbering
            .all_but(graph.position.live() - self.sink.wanted());
        let may_lock = self.ends_of_locking_links(lockable);
        for start in graph.node_ids() {
            self.goal = graph.conflicts.row(start) & wanted;
            if may_lock.get(start as usize) == Some(&true) {
                self.aim_for_loop(start, links);
            }
            self.enter(start, links)?;
        }
        Stoppable::Continue(self.found)
    }

    /// The wanted victims that a loop of two sets might eliminate by locking their other digits.
    /// The reach knows them only as victims of a longer chain.
    fn lockable(&self, links: usize) -> CandidateSet {
        if links == TWO_SET_LOOP_LINKS && self.reach.graph.links.has_sets() {
            self.reach.aic_victims(TWO_SET_LOOP_UNROLLED_NODES) & self.sink.wanted()
        } else {
            CandidateSet::EMPTY
        }
    }

    /// For each node, whether a loop through one of its links would lock a set against one of these
    /// candidates. The list is empty if they are none.
    fn ends_of_locking_links(&self, lockable: CandidateSet) -> Vec<bool> {
        if lockable.is_empty() {
            return Vec::new();
        }
        let graph = &self.reach.graph;
        let victims = Vec::from_iter(lockable);
        let mut is_end = vec![false; graph.nodes.len()];
        for links in graph.strong_pairs.chunk_by(|one, other| one.1 == other.1) {
            let (_, reason) = links[0];
            let may_lock = match graph.reason(reason) {
                Reason::Als(set) => !set.digits_against(&graph.position, &victims).is_empty(),
                Reason::Ahs(_) => true,
                Reason::Truth(_) | Reason::Derived(_) => false,
            };
            for &([from, to], _) in links.iter().filter(|_| may_lock) {
                if set_victims(graph, Hop { from, to, reason }).intersects(lockable) {
                    is_end[from as usize] = true;
                    is_end[to as usize] = true;
                }
            }
        }
        is_end
    }

    /// Makes it a goal to come back to the start, if the reach allows that. A loop that locks a set
    /// is worth finding even where its weak links eliminate nothing.
    fn aim_for_loop(&mut self, start: NodeId, links: usize) {
        let graph = &self.reach.graph;
        let first = graph.numbering.of_live(graph.node(start).first());
        if self.reach.level(links).contains(start, first) {
            self.goal.insert(first);
        }
    }

    /// Goes on from a false node, with so many strong links left, if that leads to the goal. Most
    /// nodes do not, so this test is kept apart from the walk and inlined.
    #[inline(always)]
    fn enter(&mut self, node: NodeId, links: usize) -> Stoppable {
        if self.reach.level(links).intersects(node, &self.goal) {
            self.go_on_from(node, links)
        } else {
            Stoppable::Continue(())
        }
    }

    fn go_on_from(&mut self, node: NodeId, links: usize) -> Stoppable {
        let graph = &self.reach.graph;
        if self.hops.iter().any(|hop| hop.from == node) {
            return Stoppable::Continue(());
        }
        for &edge in graph.strong(node) {
            if self.hops.iter().any(|hop| hop.to == edge.to) {
                continue;
            }
            self.hops_tried += 1;
            if self.hops_tried.is_multiple_of(HOPS_PER_CHECK) {
                self.sink.budget().check()?;
            }
            self.hops.push(Hop::new(node, edge));
            if links > 1 {
                for &next in graph.weak(edge.to) {
                    self.enter(next, links - 1)?;
                }
            } else if graph.conflicts.intersects(edge.to, &self.goal) {
                self.finish_chain()?;
            }
            self.hops.pop();
        }
        Stoppable::Continue(())
    }

    /// Takes the chain so far as an AIC, if it concludes something and has the right shape.
    fn finish_chain(&mut self) -> Stoppable {
        let wants_every_pattern = self.sink.wants_every_pattern();
        // Each chain is met from both its ends, and a full listing keeps one of the two.
        let is_backwards = self.hops[0].from > self.hops[self.hops.len() - 1].to;
        if wants_every_pattern && is_backwards {
            return Stoppable::Continue(());
        }
        let aic = conclude(&self.reach.graph, &self.hops, self.sink.wanted());
        let Some(aic) = aic.filter(self.shape) else {
            return Stoppable::Continue(());
        };
        if wants_every_pattern {
            // The caller may take long over each chain.
            self.sink.budget().check()?;
            return self.sink.offer(aic);
        }
        self.goal = self.goal - self.reach.graph.numbering.pack(aic.deduction.falsified());
        self.found.push(aic);
        Stoppable::Continue(())
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use krakoku_grid::{Budget, CancelToken, Query, Stop};
    use krakoku_testdata::positions;

    use super::*;
    use crate::graph::LinkGraph;
    use crate::options::Links;

    /// No chain has the shape, so nothing is offered, and the walk has to notice by itself.
    #[test]
    fn a_walk_that_finds_nothing_stops() {
        let reach = Reach::new(LinkGraph::new(&positions()[0], Links::Als), 14);
        let token = CancelToken::new();
        let tried_since = Cell::new(0);
        let shape = |aic: &Aic| {
            if aic.chain().nodes().len() >= 6 {
                token.cancel();
                tried_since.set(tried_since.get() + 1);
                assert!(tried_since.get() <= 100, "the walk goes on");
            }
            false
        };
        let budget = Budget::UNLIMITED.cancelled_by(token.clone());
        let mut query = Query::new().every_pattern().within(budget);
        let outcome = query.try_first(|sink| aics_where(&reach, None, shape, sink));
        assert_eq!(outcome, Err(Stop::Cancelled));
    }
}
