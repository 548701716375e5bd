//! Looks for a smaller proof of what an AIC concludes.

use krakoku_grid::Pattern;

use super::conclude::conclude;
use super::pattern::Aic;
use crate::draft::NodeId;
use crate::reach::Reach;
use crate::smallest::{Goal, cheapest_hops};

impl Aic {
    /// An AIC of at most so many nodes that makes false all that this one does, from fewer truths.
    /// Each cell of an almost locked set is a truth, so it may well have more links.
    ///
    /// ```
    /// use krakoku_chains::grid::{Pattern, Position, Query};
    /// use krakoku_chains::{LinkGraph, Links, Reach, aics};
    ///
    /// let line =
    ///     ".6...47.......2.641...6....7...2..9..8.....3..2..1...8....3...997.4.......59...1.";
    /// let position: Position = line.parse()?;
    /// let reach = Reach::new(LinkGraph::new(&position, Links::Als), 14);
    ///
    /// let size = |aic: &krakoku_chains::Aic| aic.deduction().truths.len();
    /// let shortest = Query::new().collect(|sink| aics(&reach, sink));
    /// let saving = |aic| Some(size(aic) - size(&aic.smaller(&reach, 14)?));
    /// let saved = shortest.iter().filter_map(saving);
    /// assert!(saved.max() > Some(3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn smaller(&self, reach: &Reach, most_nodes: usize) -> Option<Self> {
        let graph = &reach.graph;
        let deduction = self.deduction();
        let goal = Goal {
            victims: deduction.falsified() & graph.position.live(),
            most_links: reach.most_links.min(most_nodes / 2),
            fewer_truths_than: deduction.truths.len(),
        };
        let victims = graph.numbering.pack(goal.victims);
        let sees_victims = |&node: &NodeId| graph.conflicts.includes(node, &victims);
        let near = graph.nodes_against(goal.victims.first()?).iter().copied();
        let starts: Vec<NodeId> = near.filter(sees_victims).collect();
        let hops = cheapest_hops(reach, &starts, &goal)?;
        let smaller = conclude(graph, &hops, goal.victims)?;
        deduction
            .placements
            .is_subset(smaller.deduction.placements)
            .then_some(smaller)
    }
}
