//! A kraken as it is shown: a fish, its type and its chains.

use std::fmt::{self, Display, Formatter};

use krakoku_chains::{Chain, ForcingChain, Node, Reach};
use krakoku_grid::{
    Candidate, CandidateSet, Deduction, Digit, House, Pattern, Position, Restate, Truth, TruthSet,
};

use super::stem;
use crate::body::Body;

/// What a kraken's victim must reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KrakenType {
    /// Every fin. The victim lies in a cover, or the fish lacks a cover.
    One,
    /// Every fin, and every base candidate of this cover.
    Two(House),
}

impl KrakenType {
    /// 1 or 2.
    pub fn number(self) -> u8 {
        match self {
            Self::One => 1,
            Self::Two(_) => 2,
        }
    }
}

/// A fish with a chain from its victim to each candidate that could spoil it.
///
/// It prints as the fish and its chains, which `{:#}` writes in the long form. The
/// [crate's page](crate) has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kraken {
    body: Body,
    kind: KrakenType,
    chains: Vec<Chain>,
    /// The stem and the other base, if it reads as a [forcing chain](Self::as_forcing_chain).
    stem_and_other: Option<[House; 2]>,
    deduction: Deduction,
}

impl Kraken {
    pub(super) fn new(victim: Candidate, body: Body, kind: KrakenType, chains: Vec<Chain>) -> Self {
        let truths = truths(&body, &chains);
        Self {
            body,
            kind,
            stem_and_other: stem::stem_and_other(&body, &chains),
            chains,
            deduction: Deduction::eliminating(CandidateSet::of(victim), truths),
        }
    }

    /// Its houses and fins.
    pub fn body(&self) -> &Body {
        &self.body
    }

    /// Whether it is of Type 1 or 2.
    pub fn kraken_type(&self) -> KrakenType {
        self.kind
    }

    /// Its chains, each from the victim: to the fins, then to the rest of a Type 2's cover.
    ///
    /// With [several victims](crate::FishFinder::with_further_victims), those that enter the chains
    /// at the same nodes are one group, and each group has such a list of chains in turn.
    pub fn chains(&self) -> &[Chain] {
        &self.chains
    }

    /// The Kraken Row, Column or Box that it is named and shown as, if it has one cover house and
    /// can be written with a chain from each candidate of one base.
    pub fn as_forcing_chain(&self) -> Option<ForcingChain> {
        let victims = self.deduction.eliminations;
        stem::forcing_chain(
            &self.body,
            self.stem_and_other?,
            self.first_chains(),
            victims,
        )
    }

    /// The stem of [that forcing chain](Self::as_forcing_chain), which is quicker to tell.
    pub fn stem(&self) -> Option<Truth> {
        let [stem, _] = self.stem_and_other?;
        Some(Truth::house(self.body.digit(), stem))
    }

    /// The chains of its first group of victims.
    fn first_chains(&self) -> &[Chain] {
        let start = self.chains[0].start();
        &self.chains[..self.chains.partition_point(|chain| chain.start() == start)]
    }

    /// Whether its victims see all that they must reach. Such a kraken is really a plainer pattern.
    pub fn is_by_sight_alone(&self) -> bool {
        let is_sight = |chain: &Chain| chain.nodes().len() == 2 && chain.source_tags().is_empty();
        self.chains.iter().all(is_sight)
    }

    /// The same kraken, with the [smaller chains](Reach::smaller_chains) that the reach has. One
    /// with a derived link stays as it is.
    #[must_use]
    pub fn with_smaller_chains(mut self, reach: &Reach) -> Self {
        if !self.has_derived_link() {
            self.chains = reach.smaller_chains(&self.chains);
            self.stem_and_other = stem::stem_and_other(&self.body, self.first_chains());
            self.deduction.truths = truths(&self.body, &self.chains);
        }
        self
    }

    /// The same kraken, with those of the `eligible` candidates that are victims of it too.
    pub(crate) fn with_victims_among(self, eligible: CandidateSet, position: &Position) -> Self {
        if self.has_derived_link() {
            return self;
        }
        let first_start = self.chains[0].start();
        let own_chains = self.first_chains();
        let mut further = self.further_victims(own_chains, eligible, position);
        if !further.is_empty() && self.stem().is_some() {
            // A victim of a forcing chain sees the end of each branch.
            for chain in own_chains {
                further &= conflicts(&chain.nodes()[1]);
            }
        }
        if further.is_empty() {
            return self;
        }

        // The groups of victims, each with the node at which it enters each chain.
        let mut groups = vec![(first_start, vec![1; own_chains.len()])];
        let victims = self.deduction.eliminations | further;
        for victim in victims - first_start.candidates() {
            let entries = own_chains
                .iter()
                .filter_map(|chain| chain.last_entry_for(victim));
            let entries: Vec<usize> = entries.collect();
            let is_alike = |(node, known): &&mut (Node, Vec<usize>)| {
                node.digit() == victim.digit() && *known == entries
            };
            match groups.iter_mut().find(is_alike) {
                Some((node, _)) => {
                    *node = Node::new(victim.digit(), node.cells().with(victim.cell()));
                }
                None => groups.push((victim.into(), entries)),
            }
        }

        let mut chains = Vec::new();
        for (start, entries) in groups {
            let entered = own_chains.iter().zip(entries);
            chains.extend(entered.map(|(chain, entry)| chain.entered_at(entry, start, position)));
        }
        let deduction = Deduction::eliminating(victims, self.deduction.truths);
        Self {
            stem_and_other: stem::stem_and_other(&self.body, &chains[..own_chains.len()]),
            chains,
            deduction,
            ..self
        }
    }

    /// The other eligible candidates that could start all of these chains in the victim's place.
    ///
    /// Such a candidate conflicts with a false node in each chain, and enters the chain there.
    fn further_victims(
        &self,
        chains: &[Chain],
        eligible: CandidateSet,
        position: &Position,
    ) -> CandidateSet {
        let mut victims = eligible - self.deduction.eliminations;
        if self.kind == KrakenType::One && !self.body.lacks_a_cover() {
            // The victim itself must use up a cover.
            let digit = self.body.digit();
            victims &=
                CandidateSet::of_digit(digit, self.body.false_without_fins(position.places(digit)));
        }
        // The short chains rule out most candidates, and for least work.
        let is_short = |chain: &&Chain| chain.nodes().len() == 2;
        let long = chains.iter().filter(|chain| !is_short(chain));
        for chain in chains.iter().filter(is_short).chain(long) {
            let mut can_enter = CandidateSet::EMPTY;
            for [_, false_node] in chain.nodes().as_chunks().0 {
                can_enter |= conflicts(false_node);
            }
            victims &= can_enter;
            if victims.is_empty() {
                return victims;
            }
        }
        victims
            - chains
                .iter()
                .map(|chain| chain.end().candidates())
                .collect()
    }

    fn has_derived_link(&self) -> bool {
        self.chains
            .iter()
            .any(|chain| !chain.source_tags().is_empty())
    }
}

/// The candidates that conflict with all of a node's.
#[inline]
fn conflicts(node: &Node) -> CandidateSet {
    match node.single() {
        Some(candidate) => candidate.conflicts(),
        None if node.has_several_digits() => node.candidates().common_conflicts(),
        None => CandidateSet::of_digit(node.digit(), node.cells().common_peers()),
    }
}

/// A kraken's proof: its base, and its chains' strong links.
fn truths(body: &Body, chains: &[Chain]) -> TruthSet {
    body.truths() | chains.iter().map(Chain::truths).collect()
}

impl Pattern for Kraken {
    fn name(&self) -> String {
        if let Some(stem) = self.stem() {
            return ForcingChain::name_from(stem).into();
        }
        let kind = match self.kind {
            KrakenType::One => " (Type 1)",
            KrakenType::Two(_) => " (Type 2)",
        };
        ["Kraken ", &self.body.name(), kind].concat()
    }

    fn deduction(&self) -> &Deduction {
        &self.deduction
    }

    fn digit(&self) -> Option<Digit> {
        Some(self.body.digit())
    }
}

impl Restate for Kraken {
    /// It keeps its victims, and its fish lies in its truths. Only its weak links can change.
    fn restate(&self, position: &Position) -> Self {
        Self {
            body: self.body,
            kind: self.kind,
            stem_and_other: self.stem_and_other,
            chains: self
                .chains
                .iter()
                .map(|chain| chain.restate(position))
                .collect(),
            deduction: self.deduction.clone(),
        }
    }
}

impl Display for Kraken {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(forcing) = self.as_forcing_chain() {
            return forcing.fmt(f);
        }
        self.body.fmt(f)?;
        // The chains of further victims are parts of the first victim's, so they are only named.
        let mut by_victims = self.chains.chunk_by(|a, b| a.start() == b.start());
        for chain in by_victims.next().unwrap_or_default() {
            f.write_str("; ")?;
            chain.fmt(f)?;
        }
        by_victims.try_for_each(|chains| write!(f, "; {} joins these chains", chains[0].start()))
    }
}
