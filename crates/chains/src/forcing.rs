//! Forcing chains: every candidate of one cell, or of one digit in a house, leads by a weakly ended chain to
//! the same victim. One of them is true, so the victim is false.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{
    Candidate, CandidateSet, Deduction, Element, Flow, Pattern, Position, Restate, Sink, Truth,
    TruthKind, TruthSet,
};

use crate::{Chain, Horizon, Link, Reach};

/// A truth, with a chain from each of its candidates to a victim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ForcingChain {
    stem: Truth,
    chains: Vec<Chain>,
    deduction: Deduction,
}

impl ForcingChain {
    /// The cell, or the digit and house, from which the chains start.
    pub fn stem(&self) -> Truth {
        self.stem
    }

    /// Its chains, each from a candidate of the stem to the victim.
    pub fn chains(&self) -> &[Chain] {
        &self.chains
    }

    /// Whether its stem is a cell, and each chain passes through at most one almost locked set.
    pub fn is_death_blossom(&self) -> bool {
        let is_petal = |chain: &Chain| {
            chain.nodes.len() <= 4
                && chain
                    .nodes
                    .chunks(2)
                    .all(|ends| ends[0].digit() == ends[1].digit())
                && chain.links.iter().all(|link| Link::outside(link).is_none())
        };
        let is_cell = |truth: Truth| matches!(truth.kind(), TruthKind::Cell(_));
        self.deduction.truths.iter().all(is_cell) && self.chains.iter().all(is_petal)
    }
}

impl Pattern for ForcingChain {
    fn name(&self) -> String {
        String::from(match self.stem.kind() {
            _ if self.is_death_blossom() => "Death Blossom",
            TruthKind::Cell(_) => "Cell Forcing Chain",
            TruthKind::House(..) => "House Forcing Chain",
        })
    }

    fn deduction(&self) -> &Deduction {
        &self.deduction
    }
}

/// Its chains all end at one victim, so it gains no other.
impl Restate for ForcingChain {
    fn restate(&self, position: &Position) -> Self {
        let chains = self.chains.iter().map(|chain| chain.restate(position));
        Self {
            chains: chains.collect(),
            ..self.clone()
        }
    }
}

impl Display for ForcingChain {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.stem.fmt(f)?;
        self.chains.iter().try_for_each(|chain| {
            f.write_str("; ")?;
            chain.fmt(f)
        })
    }
}

/// Finds cell and house forcing chains, those with the fewest nodes first.
pub fn forcing_chains(reach: &Reach, sink: &mut Sink<'_, ForcingChain>) -> Flow {
    search(reach, TruthSet::full(), reach.most_links - 1, sink)
}

/// Finds death blossoms, in a graph of [`Scope::Cells`](crate::Scope::Cells).
pub fn death_blossoms(reach: &Reach, sink: &mut Sink<'_, ForcingChain>) -> Flow {
    search(
        reach,
        TruthSet::of_cells(!reach.position().filled()),
        1.min(reach.most_links - 1),
        sink,
    )
}

fn search(
    reach: &Reach,
    stems: TruthSet,
    most_links: usize,
    sink: &mut Sink<'_, ForcingChain>,
) -> Flow {
    let live = reach.position().live();
    let table = reach.table_within(most_links);
    let mut horizons: Vec<Option<Horizon<'_>>> = vec![None; Candidate::COUNT];
    let mut plans: Vec<(usize, Candidate, Truth)> = Vec::new();
    for stem in stems {
        let members = stem.candidates() & live;
        if members.first().is_none() || members.single().is_some() {
            continue;
        }
        for victim in members.iter().fold(sink.wanted(), |victims, member| {
            victims & table[member.index()]
        }) {
            let horizon = horizons[victim.index()].get_or_insert_with(|| reach.horizon(victim));
            plans.push((
                members
                    .iter()
                    .filter_map(|member| horizon.distance(member))
                    .sum(),
                victim,
                stem,
            ));
        }
    }
    plans.sort_unstable();
    for (_, victim, stem) in plans {
        let Some(horizon) = horizons[victim.index()]
            .as_ref()
            .filter(|_| sink.open().contains(victim))
        else {
            continue;
        };
        let branches = (stem.candidates() & live)
            .iter()
            .map(|member| horizon.chain_to(member).map(Chain::reversed));
        let chains: Vec<Chain> = branches.collect::<Option<_>>().expect("reach is symmetric");
        let truths = chains
            .iter()
            .map(Chain::truths)
            .collect::<TruthSet>()
            .with(stem);
        sink.offer(ForcingChain {
            stem,
            chains,
            deduction: Deduction::eliminating(CandidateSet::of(victim), truths),
        })?;
    }
    Flow::Continue(())
}
