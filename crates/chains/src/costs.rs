//! What each candidate costs to make false, where a link costs more the more truths it has.
//!
//! This is the [reach](crate::reach) again, with a level for each cost and not for each number of
//! links. A strong link of cost w leads from level k of one end to level k − w of the other. So the
//! cheapest chain to any candidate is read off the levels, as the shortest is off the reach.

use krakoku_grid::Candidate;
use krakoku_grid::cpu::accelerated;

use crate::draft::NodeId;
use crate::graph::Hop;
use crate::packed::Number;
use crate::reach::Reach;
use crate::table::Table;

/// Stands for a cost that is above the limit.
pub(crate) const TOO_COSTLY: u8 = u8::MAX;

/// The costs of a reach's chains, up to a limit. It leaves out derived links.
#[derive(Debug)]
pub struct Costs<'a> {
    pub(crate) reach: &'a Reach,
    /// The cost of each reason for a strong link. It is `None` for a derived link.
    of_reasons: Vec<Option<usize>>,
    /// For each cost from 0 and each node, what is false at that cost if the node is false.
    pub(crate) if_false: Vec<Table>,
    /// The same, if the node is true.
    if_true: Vec<Table>,
}

impl<'a> Costs<'a> {
    /// Follows the chains that cost at most `most`, in a `costs` span. `cost_of_link` gives the
    /// cost of a strong link with so many truths, which must be at least 1.
    pub fn new(reach: &'a Reach, cost_of_link: fn(usize) -> usize, most: u8) -> Self {
        let _span = tracing::debug_span!("costs", levels = most).entered();
        let graph = &reach.graph;
        let most = usize::from(most);
        let truths = graph.reasons.iter().map(|reason| reason.truth_count());
        let of_reasons = Vec::from_iter(truths.map(|count| count.map(cost_of_link)));
        let mut links_by_cost = vec![Vec::new(); most + 1];
        for &(ends, reason) in &graph.strong_pairs {
            if let Some(cost) = of_reasons[reason as usize].filter(|&cost| cost <= most) {
                links_by_cost[cost].push(ends);
            }
        }

        let mut if_false = vec![Table::new(graph.nodes.len(), &graph.numbering)];
        let mut if_true = vec![graph.conflicts.clone()];
        accelerated(
            #[inline(always)]
            || {
                for cost in 1..=most {
                    let mut level = Table::new(graph.nodes.len(), &graph.numbering);
                    for (links, rest) in links_by_cost[1..].iter().zip(if_true.iter().rev()) {
                        level.add_rows_both_ways(rest, links.iter().copied());
                    }
                    if cost < most {
                        let mut next = graph.conflicts.clone();
                        next.add_rows_both_ways(&level, graph.weak_pairs.iter().copied());
                        if_true.push(next);
                    }
                    if_false.push(level);
                }
            },
        );
        Self {
            reach,
            of_reasons,
            if_false,
            if_true,
        }
    }

    /// A row for each live candidate, with the cost of its cheapest weakly ended chain to each
    /// other. Rows and columns go by the candidates' numbers.
    pub(crate) fn between_candidates(&self) -> Vec<u8> {
        let graph = &self.reach.graph;
        let count = graph.numbering.len();
        let mut costs = vec![TOO_COSTLY; count * count];
        let pairs = graph.conflict_pairs();
        accelerated(
            #[inline(always)]
            || {
                let mut cheaper = Table::new(count, &graph.numbering);
                for (level, cost) in self.if_false.iter().zip(0..) {
                    let mut within = graph.candidate_conflicts.clone();
                    within.add_rows(level, pairs.iter().copied());
                    for (row, start) in costs.chunks_exact_mut(count).zip(0..) {
                        let new = within.row(start) - cheaper.row(start);
                        let numbering = &graph.numbering;
                        numbering.for_each_number(&new, |end| row[end as usize] = cost);
                        row[start as usize] = TOO_COSTLY;
                    }
                    cheaper = within;
                }
            },
        );
        costs
    }

    /// The hops of a weakly ended chain, whose least cost is given. It is `None` if the chains of
    /// that cost have more links than the reach allows.
    pub(crate) fn hops_between(&self, start: Candidate, end: Number, cost: u8) -> Option<Vec<Hop>> {
        let starts = self.reach.graph.nodes_against(start);
        let most_links = self.reach.most_links_if_weakly_ended();
        let mut hops = Vec::new();
        (cost == 0 || self.trace(starts, end, cost.into(), most_links, &mut hops)).then_some(hops)
    }

    /// Adds the hops of a chain from one of these false nodes that makes `end` false, with at most
    /// so many links. `cost` is the least that any such chain has. Plainer links are tried first.
    pub(crate) fn trace(
        &self,
        false_nodes: &[NodeId],
        end: Number,
        cost: usize,
        most_links: usize,
        hops: &mut Vec<Hop>,
    ) -> bool {
        if most_links == 0 {
            return false;
        }
        let graph = &self.reach.graph;
        let (by_cost, by_links) = (&self.if_false[cost], self.reach.level(most_links));
        for &from in false_nodes {
            if !by_cost.contains(from, end) || !by_links.contains(from, end) {
                continue;
            }
            for &edge in graph.strong(from) {
                let rest =
                    self.of_reasons[edge.reason as usize].and_then(|it| cost.checked_sub(it));
                let Some(rest) = rest.filter(|&rest| self.if_true[rest].contains(edge.to, end))
                else {
                    continue;
                };
                hops.push(Hop::new(from, edge));
                if rest == 0 || self.trace(graph.weak(edge.to), end, rest, most_links - 1, hops) {
                    return true;
                }
                hops.pop();
            }
        }
        false
    }
}
