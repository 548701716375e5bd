//! The search for a victim's simplest kraken X-Wing, which is most of the kraken search.
//!
//! Such a fish is two parallel bases and one cover that crosses both at a candidate. The victim
//! must reach their other candidates. So each candidate is asked what the chains to the rest of its
//! row would take, and those to the rest of its column. Two such **halves** in one cover are a fish.
//!
//! The sums are the same for every victim, so several victims share them, each in a lane.

use std::ops::RangeInclusive;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u32x8};
use krakoku_chains::Distances;
use krakoku_grid::branchless::Sieve;
use krakoku_grid::{
    Candidate, Cell, CellSet, Digit, Element, House, HouseKind, HouseSet, LINES, cpu,
};

use super::plan::{Assumption, Plan};
use crate::kind::Houses;
use crate::lines::ROWS_AND_COLUMNS;

/// So many victims share the sums.
pub(super) const LANES: usize = 8;

/// A number of nodes for each victim.
type Nodes = [u32; LANES];

/// Stands for the nodes of a chain that there is not. It is more than any fish's chains can have.
const OUT_OF_REACH: u32 = 1 << 20;

/// A victim of the fish's own digit may lie in its last cover. That saves two chains of two nodes.
const MOST_SAVED_BY_OWN_COVER: usize = 4;

/// One digit's X-Wings, and what their chains take for each of some victims.
pub(super) struct XWings {
    digit: Digit,
    places: CellSet,
    max_fins: Option<usize>,
    /// The nodes of the chain to each of the places, in their order.
    of_places: Vec<Nodes>,
    /// The same for all the places of each line.
    of_lines: [Nodes; ROWS_AND_COLUMNS],
    /// For each line, the nodes of the two cheapest halves that it covers.
    by_cover: [Nodes; ROWS_AND_COLUMNS],
    /// The least of those.
    cheapest: Nodes,
}

impl XWings {
    /// `victims` has the distances of the victim of each lane.
    pub(super) fn new<'d>(
        digit: Digit,
        places: CellSet,
        max_fins: Option<usize>,
        victims: impl Iterator<Item = &'d Distances<'d>>,
    ) -> Self {
        let mut x_wings = Self {
            digit,
            places,
            max_fins,
            of_places: vec![[OUT_OF_REACH; LANES]; places.len()],
            of_lines: [[0; LANES]; ROWS_AND_COLUMNS],
            by_cover: [[OUT_OF_REACH; LANES]; ROWS_AND_COLUMNS],
            cheapest: [OUT_OF_REACH; LANES],
        };
        let mut candidates = [Candidate::default(); Cell::COUNT];
        for (candidate, cell) in candidates.iter_mut().zip(places) {
            *candidate = Candidate::new(digit, cell);
        }
        for (lane, distances) in victims.enumerate() {
            for (nodes, &candidate) in x_wings.of_places.iter_mut().zip(&candidates) {
                nodes[lane] = distances
                    .distance(candidate)
                    .map_or(OUT_OF_REACH, |it| it as u32);
            }
        }
        dispatch!(cpu::level(), simd => x_wings.add_up(simd));
        x_wings
    }

    #[inline(always)]
    fn add_up<S: Simd>(&mut self, simd: S) {
        let vector = |nodes: &Nodes| u32x8::from_slice(simd, nodes);
        // A line with a lone candidate is no base.
        for kind in HouseKind::LINES {
            for cell in self.places.alone_in(kind) {
                self.of_lines[cell.house(kind).index()] = [OUT_OF_REACH; LANES];
            }
        }
        for (cell, own) in self.places.iter().zip(&self.of_places) {
            for line in [cell.row(), cell.column()] {
                let sum = &mut self.of_lines[line.index()];
                (vector(sum) + vector(own)).store_slice(sum);
            }
        }
        let mut cheapest_halves = [u32x8::splat(simd, OUT_OF_REACH); ROWS_AND_COLUMNS];
        for (cell, own) in self.places.iter().zip(&self.of_places) {
            for [base, cover] in [[cell.row(), cell.column()], [cell.column(), cell.row()]] {
                let half = vector(&self.of_lines[base.index()]) - vector(own);
                let (other, both) = (
                    &mut cheapest_halves[cover.index()],
                    &mut self.by_cover[cover.index()],
                );
                vector(both).min(*other + half).store_slice(both);
                *other = other.min(half);
            }
        }
        for nodes in &self.by_cover {
            vector(&self.cheapest)
                .min(vector(nodes))
                .store_slice(&mut self.cheapest);
        }
    }

    /// Bounds on the nodes of the simplest plan of a lane's victim, if it may have one.
    pub(super) fn bounds(&self, lane: usize, victim: Candidate) -> Option<RangeInclusive<usize>> {
        let nodes = Some(self.cheapest[lane]).filter(|&nodes| nodes < OUT_OF_REACH)? as usize;
        // The cheapest fish may have too many fins.
        let most = self.max_fins.map_or(nodes, |_| usize::MAX);
        Some(nodes.saturating_sub(self.saving(victim))..=most)
    }

    /// The simplest plan of a lane's victim, if its chains have at most so many nodes. Of equal ones
    /// it is the first that a [`LineSearch`](crate::lines::LineSearch) meets. `tried` counts the fish
    /// that it makes plans for.
    pub(super) fn simplest(
        &self,
        lane: usize,
        victim: Candidate,
        distances: &Distances<'_>,
        mut most_nodes: usize,
        tried: &mut usize,
    ) -> Option<Plan> {
        let assumption = Assumption::new(victim, distances, self.digit, self.places, self.max_fins);
        let mut simplest: Option<(Plan, [House; 3])> = None;
        let bound = most_nodes.saturating_add(self.saving(victim));
        self.for_each_fish(lane, bound, |houses @ [first, second, cover]| {
            *tried += 1;
            let base = HouseSet::of(first).with(second);
            let plan = assumption.plan(base, HouseSet::of(cover), Houses::Basic, most_nodes);
            if let Some(plan) = plan.filter(|plan| plan.nodes <= most_nodes)
                && simplest.is_none_or(|(best, own)| (plan.rank(), houses) < (best.rank(), own))
            {
                most_nodes = plan.nodes;
                simplest = Some((plan, houses));
            }
        });
        simplest.map(|(plan, _)| plan)
    }

    /// The most nodes that a plan can have fewer than its two halves.
    fn saving(&self, victim: Candidate) -> usize {
        usize::from(victim.digit() == self.digit) * MOST_SAVED_BY_OWN_COVER
    }

    /// Visits the bases and the cover of each fish whose halves take at most so many nodes.
    fn for_each_fish(&self, lane: usize, most_nodes: usize, mut visit: impl FnMut([House; 3])) {
        let most_nodes = most_nodes.min(OUT_OF_REACH as usize - 1) as u32;
        let mut room = [House::default(); ROWS_AND_COLUMNS + 1];
        let mut covers = Sieve::new(&mut room);
        for (line, nodes) in House::all().zip(&self.by_cover) {
            covers.push_if(nodes[lane] <= most_nodes, line);
        }
        for &cover in &*covers.finish() {
            let mut halves = [(cover, 0); LINES];
            for (count, cell) in (self.places & cover.cells()).iter().enumerate() {
                let base = cell.house(cover.kind().transposed());
                let nodes =
                    self.of_lines[base.index()][lane] - self.of_places[self.rank_of(cell)][lane];
                for &(earlier, of_earlier) in &halves[..count] {
                    if of_earlier + nodes <= most_nodes {
                        visit([earlier, base, cover]);
                    }
                }
                halves[count] = (base, nodes);
            }
        }
    }

    /// How many of the places come before this one.
    fn rank_of(&self, cell: Cell) -> usize {
        (self.places.bits() & (CellSet::of(cell).bits() - 1)).count_ones() as usize
    }
}

#[cfg(test)]
mod tests {
    use krakoku_chains::{LinkGraph, Links, Reach};
    use krakoku_grid::Stoppable;
    use krakoku_testdata::{any_position, seeded};
    use proptest::prelude::*;

    use super::*;
    use crate::lines::{Covers, LineSearch};

    fn simplest_of_all(assumption: &Assumption<'_>) -> Option<Plan> {
        let mut plans = Vec::new();
        let search = LineSearch::new(assumption.places, assumption.falsified);
        let _ = search.run(2, Covers::MeetTwo, &mut 0, &mut |base, cover| {
            plans.extend(assumption.plan(base, cover, Houses::Basic, usize::MAX));
            Stoppable::Continue(())
        });
        plans.into_iter().min_by_key(Plan::rank)
    }

    proptest! {
        #![proptest_config(seeded(12))]

        #[test]
        fn it_finds_the_plan_that_a_search_of_every_fish_does(
            position in any_position(),
            most_nodes in 2..30usize,
        ) {
            let reach = Reach::new(LinkGraph::new(&position, Links::Group), 14);
            for victim in position.live() {
                let distances = reach.distances(victim);
                for digit in Digit::all() {
                    let places = position.places(digit);
                    let assumption = Assumption::new(victim, &distances, digit, places, None);
                    let x_wings = XWings::new(digit, places, None, [&distances].into_iter());
                    let found = x_wings.simplest(0, victim, &distances, most_nodes, &mut 0);
                    let simplest = simplest_of_all(&assumption);
                    let bounds = x_wings.bounds(0, victim);
                    prop_assert_eq!(bounds.is_some(), simplest.is_some());
                    if let Some((bounds, plan)) = bounds.zip(simplest) {
                        prop_assert!(bounds.contains(&plan.nodes));
                    }
                    let expected = simplest
                        .filter(|plan| plan.nodes <= most_nodes);
                    prop_assert_eq!(found.map(|it| it.body), expected.map(|it| it.body));
                }
            }
        }
    }
}
