//! Real patterns as sources. Each step that uses their links goes through the proof checker.

use krakoku_chains::{
    Chain, DerivedLinks, LinkGraph, Links, Reach, Serial, aics, derived_forcing_chains,
    forcing_chains, forcing_nets, forcing_nets_with,
};
use krakoku_grid::{
    Candidate, CandidateSet, CellSet, Deduction, DigitSet, Element, HouseKind, Pattern, Position,
    Query, TruthSet,
};
use krakoku_testdata::checks::{assert_proven, victims};
use krakoku_testdata::{golden_nugget, positions, power_set};

use crate::nets::replay;

/// Derives a truth from the guardians of every unique rectangle. A tag is an index into `patterns`.
pub(crate) struct Rectangles {
    patterns: Vec<CandidateSet>,
    pub(crate) links: DerivedLinks,
}

impl Rectangles {
    pub(crate) fn of(position: &Position) -> Self {
        let two_lines = |kind: HouseKind| {
            let pairs = power_set(kind.houses()).into_iter();
            Vec::from_iter(pairs.filter(|lines| lines.len() == 2))
        };
        let all_columns = two_lines(HouseKind::Column);
        let mut patterns = Vec::new();
        let mut links = DerivedLinks::new();
        for rows in two_lines(HouseKind::Row) {
            for columns in &all_columns {
                let cells: CellSet = rows.cells() & columns.cells();
                let boxes = cells.houses() & HouseKind::Box.houses();
                if boxes.len() != 2 || cells.intersects(position.filled()) {
                    continue;
                }
                let shared =
                    DigitSet::full().filter(|digit| cells.is_subset(position.places(digit)));
                for digits in power_set(shared).into_iter().filter(|set| set.len() == 2) {
                    let pattern = CandidateSet::product(digits, cells);
                    let guardians = position.marks_in(cells) - pattern;
                    links.add_derived_truth(guardians, TruthSet::EMPTY, patterns.len());
                    patterns.push(pattern);
                }
            }
        }
        Self { patterns, links }
    }

    /// Checks a step's proof, with the deadly patterns of these tags added to it.
    #[track_caller]
    fn check(&self, position: &Position, step: &impl Pattern, tags: &[usize]) {
        let mut deduction: Deduction = step.deduction().clone();
        deduction.deadly = tags.iter().map(|&tag| self.patterns[tag]).collect();
        assert_eq!(krakoku_proof::check(position, &deduction), Ok(()), "{step}");
    }
}

/// Takes the two ends of each short weakly ended chain as a weak link, and those of each short AIC
/// as a strong link. Their truths are their whole proof.
fn shortcuts(position: &Position) -> DerivedLinks {
    let reach = Reach::new(LinkGraph::new(position, Links::Als), 4);
    let mut links = DerivedLinks::new();
    for start in position.live() {
        let distances = reach.distances(start);
        for end in (distances.all() - start.conflicts()).filter(|end| start < end) {
            let truths = distances.chain_to(end).unwrap().truths();
            links.add_weak([start, end].map(CandidateSet::of), truths, start.index());
        }
    }
    for aic in Query::new().collect(|sink| aics(&reach, sink)) {
        let chain = aic.chain();
        links.add_strong(
            [chain.start(), chain.end()],
            chain.truths(),
            Candidate::COUNT,
        );
    }
    links
}

fn some_positions() -> Vec<Position> {
    positions().into_iter().take(12).collect()
}

fn reach_with(position: &Position, derived: &DerivedLinks) -> Reach {
    let graph = LinkGraph::builder(position).links(Links::Group);
    Reach::new(graph.derived_links(derived.clone()).build(), 10)
}

#[test]
fn two_guardians_are_a_strong_link_in_chains() {
    let mut derived_aics = 0;
    let mut derived_forcing_chains = 0;
    for position in positions() {
        let rectangles = Rectangles::of(&position);
        let reach = reach_with(&position, &rectangles.links);
        for aic in Query::new().collect(|sink| aics(&reach, sink)) {
            rectangles.check(&position, &aic, aic.source_tags());
            derived_aics += usize::from(!aic.source_tags().is_empty());
        }
        for forcing in Query::new().collect(|sink| forcing_chains(&reach, sink)) {
            rectangles.check(&position, &forcing, forcing.source_tags());
            assert_eq!(
                forcing.source_tags(),
                Chain::source_tags_of(forcing.chains())
            );
            derived_forcing_chains += usize::from(!forcing.source_tags().is_empty());
        }
    }
    assert!(derived_aics > 0);
    assert!(derived_forcing_chains > 0);
}

#[test]
fn guardians_are_a_stem_for_all_that_they_reach() {
    let mut largest_stem = 0;
    for position in some_positions() {
        let rectangles = Rectangles::of(&position);
        let reach = reach_with(&position, &rectangles.links);
        let steps = Query::new().collect(|sink| derived_forcing_chains(&reach, sink));
        for step in &steps {
            rectangles.check(&position, step, step.source_tags());
            assert!(!step.source_tags().is_empty());
            let starts = step.chains().iter().map(|chain| chain.start().candidates());
            assert_eq!(starts.collect::<CandidateSet>(), step.stem().candidates());
            largest_stem = largest_stem.max(step.stem().candidates().len());
        }

        let mut expected = CandidateSet::EMPTY;
        for &pattern in &rectangles.patterns {
            let guardians = position.marks_in(pattern.cells()) - pattern;
            if guardians.len() > 1 {
                let reaches = guardians.iter().map(|guardian| reach.of(guardian));
                expected |= reaches.fold(position.live(), |all, one| all & one);
            }
        }
        assert_eq!(victims(&steps), expected);
    }
    assert!(largest_stem > 2);
}

#[test]
fn nets_refute_more_with_guardians() {
    let mut gained = 0;
    for position in some_positions() {
        let rectangles = Rectangles::of(&position);
        let plain = Query::new().collect(|sink| forcing_nets(&position, 1, sink));
        let nets = Query::new()
            .collect(|sink| forcing_nets_with(&position, &rectangles.links, 1, &Serial, sink));
        for net in &nets {
            replay(&position, net.argument(), Vec::new());
            rectangles.check(&position, net, net.source_tags());
        }
        assert!(victims(&plain).is_subset(victims(&nets)));
        gained += nets.len() - plain.len();
    }
    assert!(gained > 0);
}

#[test]
fn nets_refute_more_with_derived_links() {
    let mut gained = 0;
    let mut conflicts = 0;
    for position in some_positions() {
        let links = shortcuts(&position);
        let plain = Query::new().collect(|sink| forcing_nets(&position, 1, sink));
        let nets =
            Query::new().collect(|sink| forcing_nets_with(&position, &links, 1, &Serial, sink));
        for net in &nets {
            replay(&position, net.argument(), Vec::new());
            assert_proven(&position, net);
            let assumption = net.argument().assumption();
            for conflict in net.argument().conflicts_of(assumption.into()) {
                let lower = conflict.cause().min(conflict.victim());
                assert!(net.source_tags().contains(&lower.index()));
                conflicts += 1;
            }
        }
        assert!(victims(&plain).is_subset(victims(&nets)));
        gained += nets.len() - plain.len();
    }
    assert!(gained > 0);
    assert!(conflicts > 0);
}

#[test]
fn a_nested_net_uses_derived_links_too() {
    let mut position = golden_nugget();
    let links = shortcuts(&position);
    let first = |position: &Position| {
        let net = Query::new().first(|sink| forcing_nets_with(position, &links, 2, &Serial, sink));
        net.expect("a net")
    };
    let mut net = first(&position);
    while net.argument().depth() == 1 {
        position.apply(net.deduction());
        net = first(&position);
    }
    replay(&position, net.argument(), Vec::new());
    assert_proven(&position, &net);
    assert!(!net.source_tags().is_empty());
}
