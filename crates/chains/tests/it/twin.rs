//! A slow twin of the link graph and its reach, straight from the definitions.
//! A node is a set of candidates.

use std::collections::BTreeSet;
use std::mem;

use krakoku_chains::{Chain, Link, Links};
use krakoku_grid::{Candidate, CandidateSet, Element, House, Position, Truth};
use krakoku_testdata::power_set;
use proptest::prelude::*;

pub(crate) fn any_links() -> impl Strategy<Value = Links> {
    prop::sample::select(&[Links::Plain, Links::Group, Links::Als][..])
}

pub(crate) struct Twin {
    live: CandidateSet,
    /// Each strong link, in both directions.
    strong: BTreeSet<(CandidateSet, CandidateSet)>,
    /// The ends of the strong links and the live candidates, in order.
    nodes: Vec<CandidateSet>,
    /// For each node, the places of those that it makes true across one strong link.
    next: Vec<BTreeSet<usize>>,
}

impl Twin {
    pub(crate) fn new(position: &Position, links: Links) -> Self {
        let (live, mut strong) = (position.live(), BTreeSet::new());
        let is_group =
            |node: CandidateSet| node.digits().len() == 1 && node.cells().common_houses().len() > 1;
        let is_node =
            |node: CandidateSet| node.len() == 1 || links >= Links::Group && is_group(node);
        for whole in Truth::all().map(|truth| truth.candidates() & live) {
            let splits = power_set(whole)
                .into_iter()
                .map(|part| (part, whole - part));
            strong.extend(splits.filter(|&(a, b)| is_node(a) && is_node(b)));
        }
        let cell_sets = House::all().flat_map(|house| power_set(house.cells() - position.filled()));
        for cells in cell_sets.filter(|_| links >= Links::Als) {
            let digits = position.digits_in(cells);
            if digits.len() == cells.len() + 1 {
                let node = |digit| CandidateSet::of_digit(digit, cells) & live;
                for a in digits {
                    strong.extend(digits.without(a).iter().map(|b| (node(a), node(b))));
                }
            }
        }
        let ends = strong
            .iter()
            .map(|&(from, _)| from)
            .chain(live.iter().map(CandidateSet::of));
        let nodes = Vec::from_iter(ends.collect::<BTreeSet<_>>());
        let hops = Vec::from_iter(
            strong
                .iter()
                .map(|(from, to)| (from, nodes.binary_search(to).unwrap())),
        );
        let fired = |conflicts| {
            hops.iter()
                .filter(|(from, _)| from.is_subset(conflicts))
                .map(|&(_, to)| to)
                .collect()
        };
        let next = nodes
            .iter()
            .map(CandidateSet::common_conflicts)
            .map(fired)
            .collect();
        Self {
            live,
            strong,
            nodes,
            next,
        }
    }

    /// What a candidate makes false by chains of at most so many nodes.
    pub(crate) fn reach(&self, start: Candidate, nodes: usize) -> CandidateSet {
        self.falsified(CandidateSet::of(start), nodes / 2 - 1)
            .without(start)
    }

    /// What conflicts with both ends of some AIC of at most so many nodes.
    pub(crate) fn aic_victims(&self, nodes: usize) -> CandidateSet {
        let victims = |&(start, next): &(CandidateSet, CandidateSet)| {
            start.common_conflicts() & self.falsified(next, nodes / 2 - 1)
        };
        self.strong.iter().map(victims).collect()
    }

    /// What a true node makes false, across so many strong links.
    fn falsified(&self, start: CandidateSet, links: usize) -> CandidateSet {
        let mut front = vec![self.nodes.binary_search(&start).unwrap()];
        let (mut seen, mut falsified) = (vec![false; self.nodes.len()], start.common_conflicts());
        for _ in 0..links {
            let fired = front.iter().flat_map(|&node| &self.next[node]).copied();
            front = fired
                .filter(|&node| !mem::replace(&mut seen[node], true))
                .collect();
            falsified |= front
                .iter()
                .map(|&node| self.nodes[node].common_conflicts())
                .collect();
        }
        falsified & self.live
    }

    /// Checks that a chain's links alternate, and that each is what it claims to be.
    #[track_caller]
    pub(crate) fn check(&self, chain: &Chain) {
        assert!(
            chain
                .links()
                .windows(2)
                .all(|pair| pair[0].is_strong() != pair[1].is_strong()),
            "{chain}"
        );
        for (ends, link) in chain.nodes().windows(2).zip(chain.links()) {
            let (a, b) = (ends[0].candidates(), ends[1].candidates());
            assert!(
                link.is_strong() || b.is_subset(a.common_conflicts()),
                "{chain}"
            );
            if link.is_strong() {
                assert!(self.strong.contains(&(a, b)), "{chain}");
            } else {
                let is_whole = Truth::all().any(|truth| truth.candidates() & self.live == a | b);
                assert_eq!(*link == Link::Conjugate, is_whole, "{chain:#}");
            }
        }
    }
}
