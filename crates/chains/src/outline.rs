//! The cheapest AICs and forcing chains of a position, each with only its victims and its cost.
//!
//! A search for a short path weighs dozens of steps for each that it takes. An **outline** is
//! enough for that, and the step is built from it only once it is chosen.

use krakoku_grid::cpu::accelerated;
use krakoku_grid::{Candidate, CandidateSet, Pattern};

use crate::aic::{Aic, conclude, victims_of};
use crate::chain::Chain;
use crate::costs::{Costs, TOO_COSTLY};
use crate::graph::{Hop, LinkGraph};
use crate::packed::{Number, Packed};
use crate::reach::Reach;

/// A step that is known to exist, but has not been built.
#[derive(Clone, Debug)]
pub struct Outline<R> {
    /// The live candidates that it makes false.
    pub victims: CandidateSet,
    /// The cost of its links, and of its stem if it has one.
    pub cost: usize,
    /// Where its chains run.
    pub route: R,
}

/// Where an AIC runs.
#[derive(Clone, Debug)]
pub struct AicRoute(Vec<Hop>);

impl AicRoute {
    /// The AIC, from the reach in which it was found.
    pub fn aic(&self, reach: &Reach) -> Aic {
        conclude(&reach.graph, &self.0, CandidateSet::full()).expect("an outline has victims")
    }
}

/// Some live candidates of which one is true.
#[derive(Clone, Copy, Debug)]
pub struct Stem {
    /// The candidates.
    pub options: CandidateSet,
    /// What a forcing chain from them costs, before its links.
    pub cost: u8,
}

/// Where the chains from a stem run.
#[derive(Clone, Debug)]
pub struct StemRoute {
    /// The index of the stem.
    pub stem: usize,
    victim: Candidate,
    branches: Vec<(Candidate, Vec<Hop>)>,
}

impl StemRoute {
    /// A chain from each candidate of the stem to one victim, from the reach in which they were
    /// found.
    pub fn chains(&self, reach: &Reach) -> Vec<Chain> {
        let graph = &reach.graph;
        let chain = |(start, hops): &(_, Vec<Hop>)| {
            graph.weakly_ended_chain(*start, hops.iter().copied(), self.victim)
        };
        self.branches.iter().map(chain).collect()
    }
}

/// What the AIC along these hops makes false.
#[inline(always)]
fn all_victims(graph: &LinkGraph, hops: &[Hop]) -> Packed {
    // Only a chain of cells with the same two digits can be a Remote Pair, which removes both.
    let digits_of = |hop: &Hop| graph.node(hop.from).digits() | graph.node(hop.to).digits();
    let digits = digits_of(&hops[0]);
    if digits.len() == 2
        && hops.iter().all(|hop| digits_of(hop) == digits)
        && let Some(aic) = conclude(graph, hops, CandidateSet::full())
    {
        return graph.numbering.pack(aic.deduction().falsified());
    }
    victims_of(graph, hops)
}

impl Costs<'_> {
    /// The cheapest AIC of each victim, and costlier ones that remove more at once. They come
    /// cheapest first, from an `aic_outlines` span.
    pub fn aics(&self) -> Vec<Outline<AicRoute>> {
        let _span = tracing::debug_span!("aic_outlines").entered();
        accelerated(
            #[inline(always)]
            || {
                let mut outlines = Vec::new();
                let mut known = Vec::new();
                for cost in 1..self.if_false.len() {
                    self.add_aics(cost, &mut known, &mut outlines);
                }
                outlines
            },
        )
    }

    /// Adds the AICs of one cost, unless their victims are all in one of the `known` sets.
    #[inline(always)]
    fn add_aics(&self, cost: usize, known: &mut Vec<Packed>, found: &mut Vec<Outline<AicRoute>>) {
        let graph = &self.reach.graph;
        let is_new = |victims: Packed, known: &[Packed]| {
            known.iter().all(|&other| !(victims - other).is_empty())
        };
        let mut hops = Vec::new();
        for start in graph.node_ids() {
            // A victim is false whether the start is true or false.
            let possible = self.if_false[cost].row(start) & graph.conflicts.row(start);
            let gained = possible - self.if_false[cost - 1].row(start);
            if gained.is_empty() || !is_new(possible, known) {
                continue;
            }
            let mut settled = Packed::EMPTY;
            graph.numbering.for_each_number(&gained, |victim| {
                hops.clear();
                if settled.contains(victim)
                    || !self.trace(&[start], victim, cost, self.reach.most_links, &mut hops)
                {
                    return;
                }
                let victims = all_victims(graph, &hops);
                settled = settled | victims;
                if is_new(victims, known) {
                    known.push(victims);
                    found.push(Outline {
                        victims: graph.numbering.unpack(&victims),
                        cost,
                        route: AicRoute(hops.clone()),
                    });
                }
            });
        }
    }

    /// The cheapest forcing chain of each victim from these stems, if it costs at most `most`. It
    /// runs in a `forcing_outlines` span.
    pub fn forcing_chains(&self, stems: &[Stem], most: usize) -> Vec<Outline<StemRoute>> {
        let _span = tracing::debug_span!("forcing_outlines", stems = stems.len()).entered();
        let numbering = &self.reach.graph.numbering;
        let count = numbering.len();
        let between = self.between_candidates();
        let costs_from = |option| &between[numbering.of_live(option) as usize * count..][..count];

        // For each victim, its least cost and the stem that gives it.
        let mut cheapest = vec![(TOO_COSTLY, 0); count];
        let mut sums = vec![0; count];
        for (index, stem) in stems.iter().enumerate() {
            sums.fill(stem.cost);
            for option in stem.options {
                for (sum, &cost) in sums.iter_mut().zip(costs_from(option)) {
                    *sum = sum.saturating_add(cost);
                }
            }
            for (best, &sum) in cheapest.iter_mut().zip(&sums) {
                if sum < best.0 {
                    *best = (sum, index);
                }
            }
        }

        let outline = |((cost, stem), victim): ((u8, usize), Number)| {
            if cost == TOO_COSTLY || usize::from(cost) > most {
                return None;
            }
            let branch = |option| {
                let cost = costs_from(option)[victim as usize];
                Some((option, self.hops_between(option, victim, cost)?))
            };
            let options: CandidateSet = stems[stem].options;
            let route = StemRoute {
                stem,
                victim: numbering.candidate(victim),
                branches: options.iter().map(branch).collect::<Option<_>>()?,
            };
            Some(Outline {
                victims: self.common_victims(&route),
                cost: cost.into(),
                route,
            })
        };
        cheapest.into_iter().zip(0..).filter_map(outline).collect()
    }

    /// The candidates that conflict with the last true node of each branch.
    fn common_victims(&self, route: &StemRoute) -> CandidateSet {
        let graph = &self.reach.graph;
        let mut victims = graph.numbering.live();
        for (start, hops) in &route.branches {
            let of_last = hops.last().map(|last| graph.conflicts.row(last.to));
            victims = victims & of_last.unwrap_or_else(|| graph.conflicts_of(*start));
        }
        graph.numbering.unpack(&victims)
    }
}

#[cfg(test)]
mod tests {
    use krakoku_grid::{Element, Truth};
    use krakoku_testdata::{any_position, seeded};
    use proptest::prelude::*;

    use super::*;
    use crate::smallest::{Goal, cheapest_hops};
    use crate::{AnyTruth, ForcingChain, Links};

    /// No chain of this cost has more links than the reach allows.
    const MOST_COST: u8 = 5;

    fn cost_of(chain: &Chain) -> usize {
        chain.links().iter().map(|link| link.truths().len()).sum()
    }

    /// The least cost of a chain between two candidates, by the search that goes node by node.
    fn least_cost(reach: &Reach, start: Candidate, end: Candidate) -> Option<usize> {
        let goal = Goal {
            victims: CandidateSet::of(end),
            most_links: MOST_COST.into(),
            fewer_truths_than: usize::from(MOST_COST) + 1,
        };
        let hops = cheapest_hops(reach, reach.graph.nodes_against(start), &goal)?;
        Some(cost_of(&reach.graph.strongly_ended_chain(&hops)))
    }

    proptest! {
        #![proptest_config(seeded(8))]

        #[test]
        fn each_victim_has_its_cheapest_aic(position in any_position()) {
            let reach = Reach::new(LinkGraph::new(&position, Links::Ahs), 14);
            let outlines = Costs::new(&reach, |truths| truths, MOST_COST).aics();
            for outline in &outlines {
                let aic = outline.route.aic(&reach);
                prop_assert_eq!(krakoku_proof::check(&position, aic.deduction()), Ok(()));
                prop_assert_eq!(aic.deduction().falsified() & position.live(), outline.victims);
                prop_assert_eq!(cost_of(aic.chain()), outline.cost);
            }
            for victim in position.live() {
                // A loop's set can remove a victim for less than any open chain.
                if let Some(least) = least_cost(&reach, victim, victim) {
                    let first = outlines.iter().find(|it| it.victims.contains(victim));
                    prop_assert!(first.is_some_and(|it| it.cost <= least), "{}", victim);
                }
            }
        }

        #[test]
        fn a_forcing_chain_has_the_cheapest_branches(position in any_position()) {
            let reach = Reach::new(LinkGraph::new(&position, Links::Ahs), 14);
            let options = |truth: &Truth| truth.candidates() & position.live();
            let truths = Vec::from_iter(Truth::all().filter(|it| options(it).len() == 3));
            let stems = Vec::from_iter(truths.iter().map(|it| Stem { options: options(it), cost: 0 }));
            let costs = Costs::new(&reach, |truths| truths, MOST_COST);
            for outline in costs.forcing_chains(&stems, usize::MAX) {
                let Outline { victims, cost, route } = outline;
                let chains = route.chains(&reach);
                prop_assert_eq!(chains.iter().map(cost_of).sum::<usize>(), cost);
                let cost_from = |option: Candidate| match option.conflicts_with(route.victim) {
                    true => Some(0),
                    false => least_cost(&reach, option, route.victim),
                };
                let least: Option<usize> = stems[route.stem].options.iter().map(cost_from).sum();
                prop_assert_eq!(least, Some(cost));
                let forcing = ForcingChain::new(AnyTruth::Rule(truths[route.stem]), chains, victims);
                prop_assert_eq!(krakoku_proof::check(&position, forcing.deduction()), Ok(()));
            }
        }
    }
}
